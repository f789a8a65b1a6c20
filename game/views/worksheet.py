"""A puzzle on paper."""

from itertools import groupby
from math import ceil
from operator import itemgetter

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from game.display import review
from game.display.board import grouped
from game.display.narration import bank
from game.engine.puzzles import STRICT
from game.engine.rules import Position
from game.puzzles import addresses
from game.text import say

from .common import origin

MOST_ROWS = 36
ONE_COLUMN = 13


@require_safe
def worksheet(request: HttpRequest, address: str) -> HttpResponse:
    named = addresses.resolve(address)
    puzzle, link = named.puzzle, origin(request) + named.url
    pairs = grouped(list(puzzle.pairs), len(puzzle.items))
    needed = puzzle.par + (STRICT.spare or 0)
    rows = [
        (made + 1, say(f"way-{bank(Position(0, made))}"), puzzle.river.capacity(made))
        for made in range(min(needed, MOST_ROWS))
    ]
    columns = ceil(len(rows) / ONE_COLUMN)
    height = ceil(len(rows) / columns)
    code = segno.make_qr(link, error="l").svg_inline(omitsize=True, light="#fff", title="QR code")
    context = {
        "named": named,
        "link": link,
        "code": mark_safe(code),
        "pieces": zip(puzzle.items, named.names, strict=True),
        "foes": [
            (named.names[hub], [named.names[two] for _, two in led])
            for hub, led in groupby(pairs, itemgetter(0))
        ],
        "tables": [rows[at : at + height] for at in range(0, len(rows), height)],
        "more_rows": needed > MOST_ROWS,
        "wordy": len(pairs) > 16 or len(link) > 400,
    }
    if request.GET.get("answer") in ("1", "on", "yes", "true"):
        context["idea"] = review.idea(named)
        context["answer"] = review.trips_in_words(named, review.best_round(named))
    return render(request, "worksheet/page.html", context)
