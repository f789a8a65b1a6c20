"""The two panels of a map's own page: a chosen position's loads, and a step of a search."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil
from typing import Any

from game.engine import walks
from game.engine.parties import Breach, Party, breaches_in, pairs_in
from game.engine.rules import Move, Position
from game.puzzles.named import NamedPuzzle
from game.text import run_on, say

from . import map_words
from .lesson_plan import is_four_and_four
from .map_cards import Cards
from .map_drawing import View, load_pieces
from .maps import PuzzleMap, key_of
from .notice import in_words, rule_sentence

LOADS_A_PAGE = 48
SEARCHES = {"breadth": walks.breadth_first, "depth": walks.depth_first}


def numbered_rules(named: NamedPuzzle) -> list[str]:
    """A puzzle in words, with each rule under the number that a position's panel quotes."""
    sentences = in_words(named)
    if is_four_and_four(named):  # As a made puzzle, its rule would list all eight by name.
        sentences[0] = say("classic-missionaries-and-cannibals-rule")
    if party := named.puzzle.party:
        for index in range(len(party.rules)):  # They come first.
            sentences[index] = say("map-rule", number=index + 1, rule=sentences[index])
    return sentences


def _breach(shown: PuzzleMap, party: Party, position: Position, breach: Breach) -> str:
    if breach.rule is None:
        return say(f"map-{breach.reason}", weight=party.weight(breach.who), limit=party.limit)
    return say("map-breaks-rule", number=breach.rule + 1, place=party.where(position, breach))


def _why_not(shown: PuzzleMap, position: Position, move: Move) -> tuple[str, set[int]]:
    """All that forbids a crossing, and the indexes of the rules that it breaks."""
    river = shown.atlas.river
    faults = river.faults(position, *move)
    if isinstance(river, Party):
        breaches = breaches_in(faults)
        why = run_on(*(_breach(shown, river, position, breach) for breach in breaches))
        return why, {breach.rule for breach in breaches if breach.rule is not None}
    if not move.load and not river.may_go_empty(position):
        return say("map-needs-load"), set()
    return say("map-strands", pairs=shown.named.pair_phrase(pairs_in(faults))), set()


def choice(shown: PuzzleMap, view: View, position: Position, page: int) -> dict[str, Any]:
    """One page of the loads from a position, those that may cross first. It marks the view."""
    view.states[position] = "chosen"
    view.lit = {frozenset((position, after)) for after in shown.graph[position]}
    leads_to: dict[Move, Position] = {}
    moves = []
    if position != shown.lost:
        leads_to = {move: after for after, move in shown.atlas.exits(position)}
        moves = sorted(shown.atlas.loads(position), key=lambda move: move not in leads_to)
    pages = max(ceil(len(moves) / LOADS_A_PAGE), 1)
    page = min(max(page, 1), pages)

    rows = []
    broken: set[int] = set()
    for move in moves[(page - 1) * LOADS_A_PAGE : page * LOADS_A_PAGE]:
        row: dict[str, Any] = {
            "pieces": load_pieces(shown, move),
            "name": map_words.load(shown, move),
            "allowed": move in leads_to,
        }
        if move not in leads_to:
            row["why"], rules = _why_not(shown, position, move)
            broken |= rules
        elif leads_to[move] in shown.numbers:
            row["number"] = shown.numbers[leads_to[move]]
            row["url"] = view.link_to(leads_to[move])
        rows.append(row)
    return {
        "key": key_of(position),
        "number": shown.numbers[position],
        "card": Cards(shown).of(position),
        "place": map_words.place(shown, position),
        "standing": map_words.standing(shown, position),
        "allowed": len(leads_to),
        "count": len(moves),
        "rows": rows,
        "rules": [(index + 1, rule_sentence(shown.named, index)) for index in sorted(broken)],
        "page": page,
        "pages": pages,
    }


def _what_happened(shown: PuzzleMap, name: str, step: walks.Step) -> str:
    if not step.visited:
        return say("search-begins", search=name)
    position = step.visited[-1]
    number = shown.numbers[position]
    if shown.atlas.river.won(position):
        sentences = [say("search-found", number=number, count=len(step.route) - 1)]
        if shown.named.puzzle.timed:
            loads = [shown.graph[one][two].load for one, two in pairwise(step.route)]
            minutes = sum(map(shown.atlas.river.cost, loads))
            sentences.append(say("search-minutes", count=minutes, par=shown.named.puzzle.par))
        return run_on(*sentences)
    if not step.frontier:
        return say("search-exhausted", number=number)
    return say("search-visits", search=name, number=number, count=len(step.added))


def search(shown: PuzzleMap, view: View, name: str, number: int) -> dict[str, Any]:
    """A search of the map after this many steps, or at its end. It marks the view."""
    steps = list(SEARCHES[name](shown.graph, shown.atlas.river.won))
    number = min(number, len(steps) - 1)
    step = steps[number]
    view.routes = False
    view.states = dict.fromkeys(shown.graph, "unfound")
    view.states |= dict.fromkeys(step.frontier, "frontier")
    view.states |= dict.fromkeys(step.visited, "visited")
    view.states |= dict.fromkeys(step.visited[-1:], "current")
    view.lit = set(map(frozenset, pairwise(step.route)))

    def numbers(positions: Iterable[Position]) -> list[tuple[str, bool]]:
        return [(str(shown.numbers[each]), each in step.added) for each in positions]

    current = step.visited[-1] if step.visited else shown.atlas.start
    return {
        "name": name,
        "step": number,
        "last": len(steps) - 1,
        "card": Cards(shown).of(current),
        "place": map_words.place(shown, current),
        "happened": _what_happened(shown, name, step),
        "frontier": numbers(step.frontier),
        "visited": numbers(step.visited),
        "of_part": not shown.is_whole,
    }
