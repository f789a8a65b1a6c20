"""A puzzle on paper."""

from collections.abc import Iterator
from itertools import cycle, pairwise, repeat
from math import ceil
from typing import Any

import segno
from django.utils.safestring import SafeString, mark_safe

from game.engine.parties import AnyRiver
from game.engine.puzzles import STRICT, Puzzle
from game.engine.rounds import Round
from game.engine.rules import leads_away, members
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import solution
from .sketch import Piece, sketch

YES = ("1", "on", "yes", "true")  # How a query may ask for the answer.
MOST_ROWS = 36
ONE_COLUMN = 9


def qr_code(link: str) -> SafeString:
    """A link as an inline SVG."""
    code = segno.make_qr(link, error="l")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", title=say("qr-code")))


def _par(puzzle: Puzzle) -> str:
    key = "sheet-minutes" if puzzle.timed else "sheet-budget" if puzzle.budget else "sheet-par"
    return say(key, count=puzzle.par, budget=puzzle.budget)


def _goal(puzzle: Puzzle) -> str:
    if not puzzle.party:
        return say("sheet-goal")
    goal = "sheet-goal-two-shores" if puzzle.party.starts_far else "sheet-goal-party"
    where = "sheet-rules-hold-island" if puzzle.party.island else "sheet-rules-hold"
    return " ".join([say(goal), say(where)])


def _answer(named: NamedPuzzle, best: Round, pieces: list[Piece]) -> list[dict[str, Any]]:
    """Each crossing of a route, in words and in pictures."""
    return [
        {
            "words": solution.trip_in_words(named, before, after),
            "arts": [pieces[item].art for item in members(after.trips[-1])],
            "away": leads_away(before.position.ferry, after.position.ferry),
        }
        for before, after in pairwise(best.states)
    ]


def _ways(river: AnyRiver) -> Iterator[str]:
    """Each crossing's direction in a word, which is left blank if an island gives a choice."""
    if river.island:
        return repeat("")
    return cycle([say(f"way-{origin}") for origin in river.landings])


def _tables(puzzle: Puzzle, crossings: int) -> list[list[tuple[int, str, int]]]:
    """Blank rows for a route, in three columns or more."""
    ways = _ways(puzzle.river)
    rows = [
        (made + 1, next(ways), puzzle.river.capacity(made))
        for made in range(min(crossings, MOST_ROWS))
    ]
    height = min(ceil(len(rows) / 3), ONE_COLUMN)
    return [rows[at : at + height] for at in range(0, len(rows), height)]


def describe(named: NamedPuzzle, link: str, with_answer: bool) -> dict[str, Any]:
    """All that worksheet/sheet.html and worksheet/answer.html show. They take it as `sheet`."""
    puzzle, drawn, best = named.puzzle, sketch(named), solution.best_round(named)
    needed = len(best.trips) + (STRICT.spare or 0)
    pieces, rules = drawn["pieces"], drawn["rules"]
    by_pace = sorted(pieces, key=lambda piece: piece.minutes or 0)
    return {
        "named": named,
        "sketch": drawn,
        "goal": _goal(puzzle),
        "par": _par(puzzle),
        "pace": puzzle.timed and (by_pace[0], by_pace[-1]),
        "code": qr_code(link),
        "cut": "large" if len(pieces) <= 6 else "medium" if len(pieces) <= 9 else "small",
        "tables": _tables(puzzle, needed),
        "more_rows": needed > MOST_ROWS,
        # Beyond this the rules are pictures alone, to leave room for the river.
        "wordy": sum(60 + len(rule.text) for rule in rules) + 12 * min(needed, MOST_ROWS) > 900,
        "long_link": len(link) > 400,
        "idea": with_answer and solution.idea(named, best),
        "answer": with_answer and _answer(named, best, pieces),
    }
