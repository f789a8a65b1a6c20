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
from game.text import run_on, say

from . import solution
from .places import craft
from .sketch import SIGN, Pictured, Piece, sketch

YES = ("1", "on", "yes", "true")  # How a query may ask for the answer.
MOST_ROWS = 36
TABLE_COLUMNS = 3
TALLEST_TABLE = 9
LONG_LINK = 450
FEW_PICTURES = 18  # Rules with more than this in all are drawn smaller.
# Each size of QR code, with the longest link that a phone can read from it on paper.
CODE_SIZES = {"small": 150, "medium": 450, "large": 1000}
# Each size of cut-out, with the most that fit across the page.
CUT_SIZES = {"large": 6, "medium": 9}


def qr_code(link: str) -> SafeString:
    """A link as an inline SVG."""
    # Scoring all eight masks takes most of the time, and a printed set has twenty codes.
    mask = 0 if len(link) > LONG_LINK else None
    code = segno.make_qr(link, error="l", mask=mask)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", title=say("qr-code")))


def _size(sizes: dict[str, int], needed: int, otherwise: str) -> str:
    """The first size that holds what is needed."""
    return next((size for size, most in sizes.items() if needed <= most), otherwise)


def _par(puzzle: Puzzle) -> str:
    if puzzle.timed:
        return say("sheet-minutes", count=puzzle.par)
    if puzzle.budget:
        return say("sheet-budget", count=puzzle.par, budget=puzzle.budget)
    return say("sheet-par", count=puzzle.par)


def _key(rules: list[Pictured]) -> dict[str, str]:
    """What each sign in these rules means, by its drawing."""
    signs = [art for rule in rules for art, is_sign in rule.pictures if is_sign]
    return {art: say(f"company-{art.removeprefix(SIGN)}") for art in signs}


def _pace(puzzle: Puzzle, pieces: list[Piece]) -> list[Piece]:
    """The quickest and the slowest, to show whose minutes a crossing takes."""
    if not puzzle.timed:
        return []
    by_pace = sorted(pieces, key=lambda piece: piece.minutes or 0)
    return [by_pace[0], by_pace[-1]]


def _goal(named: NamedPuzzle) -> str:
    puzzle = named.puzzle
    if craft(named) == "bridge":
        return say("sheet-goal-bridge")
    if not puzzle.party:
        return say("sheet-goal")
    goal = "sheet-goal-two-shores" if puzzle.party.starts_far else "sheet-goal-party"
    where = "sheet-rules-hold-island" if puzzle.party.island else "sheet-rules-hold"
    return run_on(say(goal), say(where))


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
    height = min(ceil(len(rows) / TABLE_COLUMNS), TALLEST_TABLE)
    return [rows[at : at + height] for at in range(0, len(rows), height)]


def describe(named: NamedPuzzle, link: str, with_answer: bool) -> dict[str, Any]:
    """All that worksheet/sheet.html and worksheet/answer.html show. They take it as `sheet`."""
    puzzle = named.puzzle
    drawn = sketch(named)
    best = solution.best_round(named)
    rows_needed = len(best.trips) + (STRICT.spare or 0)
    sheet = {
        "named": named,
        "sketch": drawn,
        "goal": _goal(named),
        "par": _par(puzzle),
        "pace": _pace(puzzle, drawn["pieces"]),
        "key": _key(drawn["rules"]),
        "crowded": sum(len(rule.pictures) for rule in drawn["rules"]) > FEW_PICTURES,
        "code": qr_code(link),
        "code_size": _size(CODE_SIZES, len(link), otherwise="largest"),
        "cut_size": _size(CUT_SIZES, len(drawn["pieces"]), otherwise="small"),
        "tables": _tables(puzzle, rows_needed),
        "more_rows": rows_needed > MOST_ROWS,
    }
    if with_answer:
        sheet["idea"] = solution.idea(named, best)
        sheet["answer"] = _answer(named, best, drawn["pieces"])
    return sheet
