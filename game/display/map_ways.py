"""The directions in which a map is drawn: for a wide screen, a tall one and a narrow one."""

from collections.abc import Iterable, Sequence
from math import ceil, inf
from typing import NamedTuple

from .map_layers import BOX_GAP
from .map_layout import Curve, Point


class Way(NamedTuple):
    """One direction of drawing."""

    name: str
    flipped: bool  # Whether along is downwards.
    shape: float = 0  # The least length, for each unit of breadth.
    breadth: float = inf  # The most that a row of boxes may take up.

    def xy(self, point: Point) -> tuple[str, str]:
        if self.flipped:
            return f"{point.across:.0f}", f"{point.along:.0f}"
        return f"{point.along:.0f}", f"{point.across:.0f}"

    def path(self, curves: Iterable[Curve]) -> str:
        """The curves, joined by straight lines through the layers between them."""
        pairs = [[",".join(self.xy(point)) for point in curve] for curve in curves]
        return "M" + "L".join("{}C{} {} {}".format(*curve) for curve in pairs)

    def rows(self, depths: Sequence[int], box_breadth: float) -> list[int]:
        """The row of each box. A layer is one row, or is folded into several if it is too broad."""
        rows: list[list[int]] = []
        for depth in range(max(depths) + 1):
            layer = [box for box, each in enumerate(depths) if each == depth]
            folds = max(ceil(len(layer) * (box_breadth + BOX_GAP) / self.breadth), 1)
            length = ceil(len(layer) / folds)
            rows += [layer[start : start + length] for start in range(0, len(layer), length)]
        row_of = {box: number for number, row in enumerate(rows) for box in row}
        return [row_of[box] for box in range(len(depths))]


WIDE = Way("wide", flipped=False, shape=2.1)
TALL = Way("tall", flipped=True)
NARROW = Way("narrow", flipped=True, breadth=430)
