"""How a map is printed: which way round, how large, and in which strips if one sheet is too small.

Paper is measured in millimetres, and is what a landscape sheet of either A4 or Letter has room for.
"""

from bisect import bisect_right
from math import sqrt
from typing import Any, NamedTuple

from .map_layers import MARGIN
from .map_layout import Layout, Point, Size
from .map_ways import Way

WIDTH = 258
HEIGHT = 156  # Under the heading.
HEIGHT_WITH_RULES = 134  # And above the key and the rules.
LEAST_UNIT = 0.16  # A piece is 20 units.
STRIP_UNIT = 0.25
LEAST_BLANK = 300  # The area of a box that is to be filled in.


class Strip(NamedTuple):
    """Some layers of a map, from the middle of the first to the middle of the last."""

    first: float
    last: float


class Paper(NamedTuple):
    """A map as it is printed. Each strip begins with the layer that ended the one before."""

    way: Way
    layout: Layout
    unit: float
    strips: list[Strip]

    def _strip_of(self, spot: Point) -> int:
        """The index of the last strip that has this spot."""
        return bisect_right([strip.first for strip in self.strips], spot.along) - 1

    def shared_out(self, boxes: list[Any], labels: list[Any]) -> list[dict[str, list[Any]]]:
        """For each strip: its boxes, its labels, and the boxes of the next with which it ends."""
        strips: list[dict[str, list[Any]]] = [
            {"boxes": [], "labels": [], "ending": []} for _ in self.strips
        ]
        for label, spot in zip(labels, self.layout.labels, strict=True):
            strips[self._strip_of(spot)]["labels"].append(label)
        for box, spot in zip(boxes, self.layout.boxes, strict=True):
            index = self._strip_of(spot)
            strips[index]["boxes"].append(box)
            if index and spot.along == self.strips[index].first:
                strips[index - 1]["ending"].append(box)
        return strips

    def coordinates(self) -> str:
        """The scale, and what each strip shows, as properties for map-print.css to read."""
        rules = [f".map{{--paper-unit:{self.unit:.3f}mm}}"]
        for number, strip in enumerate(self.strips, 1):
            corner, size = self._frame(strip)
            x, y = self.way.xy(corner)
            width, height = self.way.xy(size)
            rules.append(
                f"#strip-{number}{{--strip-x:{x};--strip-y:{y};"
                f"--strip-width:{width};--strip-height:{height}}}"
            )
        return "".join(rules)

    def _frame(self, strip: Strip) -> tuple[Point, Size]:
        """The corner and the size of what a strip shows."""
        edge = _edge(self.layout)
        end = strip.last + edge
        if strip == self.strips[-1]:
            end = self.layout.size.along
        start = strip.first - edge
        return Point(start, 0), Size(end - start, self.layout.size.across)


def _edge(layout: Layout) -> float:
    """From the middle of a layer to the edge of a strip: half a box, and a margin."""
    return min(box.along for box in layout.boxes)


def _room(way: Way, height: float) -> Size:
    if way.flipped:
        return Size(height, WIDTH)
    return Size(WIDTH, height)


def _strips(layout: Layout, longest: float) -> list[Strip]:
    """The fewest strips that keep to this length. Each has two layers at least."""
    start, *layers = sorted({box.along for box in layout.boxes})
    strips = [Strip(start, start)]
    for layer in layers:
        first, last = strips[-1]
        if first == last or layer - first + 2 * _edge(layout) <= longest:
            strips[-1] = Strip(first, layer)
        else:
            strips.append(Strip(last, layer))
    return strips


def _printed(way: Way, layout: Layout, least_unit: float) -> Paper:
    """The map on one sheet if it can be read there, or else in strips."""
    size = layout.size
    room = _room(way, HEIGHT_WITH_RULES)
    unit = min(room.along / size.along, room.across / size.across)
    if unit >= least_unit:
        return Paper(way, layout, unit, _strips(layout, size.along + MARGIN))
    room = _room(way, HEIGHT)
    unit = min(STRIP_UNIT, room.across / size.across)
    return Paper(way, layout, unit, _strips(layout, room.along / unit))


def plan(layouts: dict[Way, Layout], blank_area: int | None) -> Paper:
    """Of the ways that are large enough, the one with the fewest strips, and then the largest.

    `blank_area` is a box's, in map units, if the boxes are to be filled in.
    """
    least_unit = LEAST_UNIT
    if blank_area:
        least_unit = max(least_unit, sqrt(LEAST_BLANK / blank_area))
    papers = [_printed(way, layout, least_unit) for way, layout in layouts.items()]
    readable = [paper for paper in papers if paper.unit >= least_unit]
    if not readable:
        return max(papers, key=lambda paper: paper.unit)
    return min(readable, key=lambda paper: (len(paper.strips), -paper.unit))
