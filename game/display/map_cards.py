"""The small picture of a position, in map units, for templates/map/card.html."""

from collections import Counter
from math import ceil
from typing import Any

from django.utils.html import format_html

from game.engine.atlas import depths_of
from game.engine.rules import NEAR, Landing, Position

from .maps import PuzzleMap

PIECE = 20
PADDING = 3
WATER = 17
FERRY = 11
ONE_ROW = 6  # The most items that a card puts in one row.
CROWDED_LAYER = 6
PIECE_AT = '<use href="#map-{item}" x="{x}" y="{y}" width="{size}" height="{size}"/>'


def _is_crowded(shown: PuzzleMap) -> bool:
    return max(Counter(depths_of(shown.graph).values()).values()) >= CROWDED_LAYER


def _columns(shown: PuzzleMap) -> int:
    """How many items stand in a row of a card. Where a screen's height is short, cards are flat."""
    river = shown.atlas.river
    if river.size <= ONE_ROW and (river.island or _is_crowded(shown)):
        return max(river.size, 3)
    if river.size in (2, 3, 5, 6, 9):
        return 3
    return 4


class Cards:
    """The small pictures of one puzzle's positions. The far bank is at the top."""

    def __init__(self, shown: PuzzleMap, for_writing_in: bool = False) -> None:
        self.puzzle = shown.named.puzzle
        river = self.puzzle.river
        columns = _columns(shown)
        rows = ceil(river.size / columns)
        if for_writing_in and shown.is_whole and not _is_crowded(shown):
            rows += 1  # Any other map would print smaller for it.
        self.land = PIECE * rows + 2 * PADDING
        self.tops = {
            landing: row * (self.land + WATER) for row, landing in enumerate(river.landings[::-1])
        }
        self.width = PIECE * columns + 2 * PADDING
        self.height = self.tops[NEAR] + self.land
        # A map has hundreds of pieces in a few dozen spots, so each spot is written only once.
        self._spots = {
            (item, landing): format_html(
                PIECE_AT,
                item=item,
                x=PADDING + PIECE * (item % columns),
                y=top + PADDING + PIECE * (item // columns),
                size=PIECE,
            )
            for item in range(river.size)
            for landing, top in self.tops.items()
        }

    def backdrops(self) -> list[dict[str, Any]]:
        """For each landing: the edge of its land, and where the ferry lies when it is there."""
        return [
            {"landing": landing, "top": top, "ferry_y": self._ferry_top(landing)}
            for landing, top in self.tops.items()
        ]

    def _ferry_top(self, landing: Landing) -> int:
        if landing == NEAR:
            return self.tops[landing] - FERRY + 3
        return self.tops[landing] + self.land - 3

    def of(self, position: Position) -> dict[str, Any]:
        """One position's picture. Each item keeps its own spot, whichever bank it is on."""
        river = self.puzzle.river
        seats = ""
        if self.puzzle.tidal and not river.won(position):
            seats = str(river.capacity(position.crossings))
        return {
            "ferry": position.ferry,
            "pieces": [self._spots[item, position.landing_of(item)] for item in range(river.size)],
            "seats": seats,
            "seats_y": str(self._ferry_top(position.ferry) + FERRY - 2),
        }
