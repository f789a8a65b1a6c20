"""A puzzle on paper."""

from itertools import groupby
from math import ceil
from operator import itemgetter
from typing import Any

import segno
from django.utils.safestring import SafeString, mark_safe

from game.engine.puzzles import STRICT
from game.engine.rules import Position
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import solution
from .art import item_arts
from .notice import bank, ferry_facts, grouped, rule_rows

YES = ("1", "on", "yes", "true")  # How a query may ask for the answer.
MOST_ROWS = 36
ONE_COLUMN = 13


def qr_code(link: str) -> SafeString:
    """A link as an inline SVG."""
    code = segno.make_qr(link, error="l")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", title=say("qr-code")))


def _goal(named: NamedPuzzle) -> str:
    puzzle = named.puzzle
    if puzzle.party:
        par = say("sheet-minutes" if puzzle.timed else "sheet-par", count=puzzle.par)
        return f"{say('sheet-party')} {ferry_facts(named)} {par}"
    empty = say("sheet-empty-either" if puzzle.rules.empty_outbound else "sheet-empty-back")
    key = "sheet-budget" if puzzle.budget else "sheet-par"
    return f"{say('sheet-goal')} {empty} {say(key, count=puzzle.par, budget=puzzle.budget)}"


def describe(named: NamedPuzzle, link: str, with_answer: bool) -> dict[str, Any]:
    """All that a worksheet shows."""
    puzzle = named.puzzle
    pairs = grouped(list(puzzle.pairs), len(puzzle.items))
    needed = len(solution.best_round(named).trips) + (STRICT.spare or 0)
    rows = [
        (made + 1, say(f"way-{bank(Position(0, made))}"), puzzle.river.capacity(made))
        for made in range(min(needed, MOST_ROWS))
    ]
    height = ceil(len(rows) / ceil(len(rows) / ONE_COLUMN))
    return {
        "named": named,
        "goal": _goal(named),
        "code": qr_code(link),
        "pieces": list(zip(item_arts(named), named.names, strict=True)),
        "foes": [
            (named.names[hub], [named.names[two] for _, two in led])
            for hub, led in groupby(pairs, itemgetter(0))
        ],
        "rules": rule_rows(named),
        "tables": [rows[at : at + height] for at in range(0, len(rows), height)],
        "more_rows": needed > MOST_ROWS,
        "wordy": len(pairs) > 16 or len(link) > 400,
        "idea": with_answer and solution.idea(named),
        "answer": with_answer and solution.trips_in_words(named, solution.best_round(named)),
    }
