"""The order of a map's boxes within their layers, and where each stands across the map.

A line that skips layers is given a *gate* in each, to keep it clear of the boxes there. A *stop* is
a box or a gate, by index, and the boxes come first.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

MARGIN = 14
BOX_GAP = 20
GATE = 9
PORT_GAP = 11  # Between the lines that meet one side of a box.
SWEEPS = 3
SPINE_PULL = 100  # How many other stops it takes to push the spine aside.


class _Wish(NamedTuple):
    """Where something in a row would stand, if it had the room."""

    centre: float
    width: float
    pull: int


class _Run(NamedTuple):
    """Things in a row that touch, and so move together."""

    shift: float
    pull: int
    length: int

    def joined(self, other: "_Run") -> "_Run":
        pull = self.pull + other.pull
        shift = (self.shift * self.pull + other.shift * other.pull) / pull
        return _Run(shift, pull, self.length + other.length)


def _packed(wishes: list[_Wish], room: float) -> list[float]:
    """Centres for things in a row, each as near as may be to its wish."""
    offsets = []
    runs: list[_Run] = []
    taken = 0.0
    for wish in wishes:
        offsets.append(taken + wish.width / 2)
        taken += wish.width
        run = _Run(wish.centre - offsets[-1], wish.pull, 1)
        while runs and runs[-1].shift > run.shift:
            run = runs.pop().joined(run)
        runs.append(run)
    shifts = []
    for run in runs:
        shifts += [min(max(run.shift, 0), room - taken)] * run.length
    return [offset + shift for offset, shift in zip(offsets, shifts, strict=True)]


class Plan:
    """Each stop's layer, and its place across the map."""

    def __init__(
        self,
        depths: Sequence[int],
        lines: Sequence[tuple[int, int]],
        breadth: float,
        spine: set[int],
    ) -> None:
        self.spine = spine
        self.box_breadth = breadth
        self.box_count = len(depths)
        self.depths = list(depths)
        self.chains = [self._chain(first, last) for first, last in lines]
        self.layers: list[list[int]] = [[] for _ in range(max(depths) + 1)]
        for stop, depth in enumerate(self.depths):
            self.layers[depth].append(stop)
        self.neighbours: dict[int, list[int]] = defaultdict(list)
        for chain in self.chains:
            for one, two in pairwise(chain):
                self.neighbours[one].append(two)
                self.neighbours[two].append(one)
        self.room = max(sum(map(self._width, layer)) for layer in self.layers)
        self.across = [self.room / 2] * len(self.depths)

    def _chain(self, first: int, last: int) -> list[int]:
        """The stops of a line, with new gates for the layers that it skips."""
        chain = [first]
        for depth in range(self.depths[first] + 1, self.depths[last]):
            chain.append(len(self.depths))
            self.depths.append(depth)
        return [*chain, last]

    def _width(self, stop: int) -> float:
        if stop < self.box_count:
            return self.box_breadth + BOX_GAP
        return GATE

    def untangle(self) -> None:
        """Move each stop towards its neighbours, sweeping down the layers and back up."""
        for _ in range(SWEEPS):
            for layer in self.layers:
                self._settle(layer, (-1,))
            for layer in reversed(self.layers):
                self._settle(layer, (1,))
        for layer in self.layers:
            self._settle(layer, (-1,))
        for layer in self.layers:
            self._settle(layer, (-1, 0, 1))

    def _settle(self, layer: list[int], towards: tuple[int, ...]) -> None:
        wishes = {stop: self._wish(stop, towards) for stop in layer}
        layer.sort(key=lambda stop: wishes[stop].centre)
        for stop in self.spine.intersection(layer):
            layer.remove(stop)
            layer.insert(len(layer) // 2, stop)
        centres = _packed([wishes[stop] for stop in layer], self.room)
        for stop, centre in zip(layer, centres, strict=True):
            self.across[stop] = centre

    def _wish(self, stop: int, towards: tuple[int, ...]) -> _Wish:
        if stop in self.spine:
            return _Wish(self.room / 2, self._width(stop), SPINE_PULL)
        pulls = [
            self.across[other]
            for other in self.neighbours[stop]
            if self.depths[other] - self.depths[stop] in towards
        ]
        pulls = pulls or [self.across[stop]]
        return _Wish(sum(pulls) / len(pulls), self._width(stop), 1)

    def port(self, stop: int, other: int) -> float:
        """Where across the map the line to another stop meets this one."""
        centre = MARGIN + self.across[stop]
        if stop >= self.box_count:
            return centre
        behind = self.depths[other] < self.depths[stop]
        side = [
            each
            for each in self.neighbours[stop]
            if (self.depths[each] < self.depths[stop]) == behind
        ]
        side.sort(key=self.across.__getitem__)
        gap = min(PORT_GAP, self.box_breadth / (len(side) + 1))
        return centre + gap * (side.index(other) - (len(side) - 1) / 2)
