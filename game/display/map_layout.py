"""Where a map's boxes, lines and labels go.

Boxes stand in layers. *Along* is the direction from layer to layer, and *across* is the other, so
one method lays a map out for a wide screen or a tall one. A line that skips layers is given a
*gate* in each, to keep it clear of the boxes there.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

MARGIN = 14
BOX_GAP = 20
GATE = 9
PORT_GAP = 11  # Between the lines that meet one side of a box.
CLEARANCE = 13  # Between a label and the layers on either side.
WIDENINGS = (1, 1.7, 2.4, 3.2)  # The gaps to try between two layers, in labels.
SPOTS = (0.5, 0.38, 0.62, 0.27, 0.73, 0.18, 0.82, 0.1, 0.9)  # Where on its curve a label may go.
FAN = 3  # With this many more lines at one end, a label keeps towards the other.
LINES_A_LABEL = 4  # A gap is at least one label long for every so many lines in it.
SWEEPS = 3
STEEPEST = 5  # How far a line may run across, for each unit of its gap.
SPINE_PULL = 100  # How many other stops it takes to push the spine aside.


class Point(NamedTuple):
    along: float
    across: float


Size = Point
Curve = tuple[Point, Point, Point, Point]  # A cubic Bézier.
Label = tuple[Point, Size]


class Line(NamedTuple):
    """Two boxes, by index, of which the first is in the earlier layer or the same one."""

    first: int
    last: int
    label: Size


class Layout(NamedTuple):
    size: Size
    boxes: list[Point]  # Their centres.
    lines: list[list[Curve]]  # For each line, a curve in each gap that it crosses.
    labels: list[Point]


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


def _point_on(curve: Curve, t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    along = across = 0.0
    for weight, point in zip(weights, curve, strict=True):
        along += weight * point.along
        across += weight * point.across
    return Point(along, across)


def _overlap(one: Label, two: Label) -> float:
    along = (one[1].along + two[1].along) / 2 + 2 - abs(one[0].along - two[0].along)
    across = (one[1].across + two[1].across) / 2 + 2 - abs(one[0].across - two[0].across)
    return max(along, 0) * max(across, 0)


class _Plan:
    """A layout in the making. A *stop* is a box or a gate, by index. The boxes come first."""

    def __init__(
        self, depths: Sequence[int], lines: Sequence[Line], box: Size, spine: set[int]
    ) -> None:
        self.spine = spine
        self.box = box
        self.lines = lines
        self.box_count = len(depths)
        self.depths = list(depths)
        self.chains = [self._chain(line) for line in lines]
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

    def _chain(self, line: Line) -> list[int]:
        """The stops of a line, with new gates for the layers that it skips."""
        chain = [line.first]
        for depth in range(self.depths[line.first] + 1, self.depths[line.last]):
            chain.append(len(self.depths))
            self.depths.append(depth)
        return [*chain, line.last]

    def _width(self, stop: int) -> float:
        if stop < self.box_count:
            return self.box.across + BOX_GAP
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
        gap = min(PORT_GAP, self.box.across / (len(side) + 1))
        return centre + gap * (side.index(other) - (len(side) - 1) / 2)


class _Leg(NamedTuple):
    """The part of a line that lies in one gap."""

    line: int
    leaves: float
    arrives: float
    turns_back: bool  # Whether it joins two boxes of one layer.
    label: Size | None
    spot: float  # Where on its curve the label would best go.

    def curve(self, start: float, gap: float) -> Curve:
        bend = start + gap / 2
        end = start + gap
        if self.turns_back:
            bend = start + gap * 0.7
            end = start
        return (
            Point(start, self.leaves),
            Point(bend, self.leaves),
            Point(bend, self.arrives),
            Point(end, self.arrives),
        )


def _best_spot(plan: _Plan, one: int, two: int) -> float:
    """Where lines fan out from a box, a label is plainest near its own line's other end."""
    crowding = len(plan.neighbours[one]) - len(plan.neighbours[two])
    if crowding >= FAN:
        return 0.8
    if crowding <= -FAN:
        return 0.2
    return 0.5


def _legs_by_gap(plan: _Plan) -> dict[int, list[_Leg]]:
    legs = defaultdict(list)
    for index, chain in enumerate(plan.chains):
        for one, two in pairwise(chain):
            turns_back = plan.depths[one] == plan.depths[two]
            label = plan.lines[index].label if one == chain[0] else None
            leg = _Leg(
                index,
                plan.port(one, two),
                plan.port(two, one),
                turns_back,
                label,
                _best_spot(plan, one, two),
            )
            legs[plan.depths[one]].append(leg)
    return legs


def _label_spots(legs: list[_Leg], start: float, gap: float) -> tuple[dict[int, Point], bool]:
    """A spot for each label in a gap, by line, and whether they are all clear of each other."""
    placed: dict[int, Label] = {}
    clear = True
    for leg in sorted(legs, key=lambda leg: abs(leg.leaves - leg.arrives)):
        if not leg.label:
            continue
        curve = leg.curve(start, gap)
        tried: list[tuple[float, int, Point]] = []
        for t in sorted(SPOTS, key=lambda t: abs(t - leg.spot)):
            spot = _point_on(curve, t)
            if abs(spot.along - start - gap / 2) > (gap - leg.label.along - CLEARANCE) / 2:
                continue
            covered = sum(_overlap((spot, leg.label), other) for other in placed.values())
            tried.append((covered, len(tried), spot))
            if not covered:
                break
        covered, _, spot = min(tried)
        placed[leg.line] = (spot, leg.label)
        clear = clear and not covered
    return {line: spot for line, (spot, _) in placed.items()}, clear


def _fitted_gap(legs: list[_Leg], start: float, least: float) -> tuple[float, dict[int, Point]]:
    """The narrowest gap in which these labels are clear, or else the widest, and their spots."""
    longest = max((leg.label.along for leg in legs if leg.label), default=0)
    steepest = max(abs(leg.leaves - leg.arrives) for leg in legs)
    least = max(least, steepest / STEEPEST, longest * len(legs) / LINES_A_LABEL)
    for widening in WIDENINGS:
        gap = max(longest * widening + 2 * CLEARANCE, least)
        spots, clear = _label_spots(legs, start, gap)
        if clear:
            break
    return gap, spots


def lay_out(
    depths: Sequence[int], lines: Sequence[Line], box: Size, spine: set[int], shape: float
) -> Layout:
    """Place boxes of one size, each in the layer that its depth gives, and the lines between.

    The boxes of the `spine` keep to the middle. The gaps are stretched, if need be, until the
    whole is `shape` times as long as it is broad.
    """
    plan = _Plan(depths, lines, box, spine)
    plan.untangle()
    least_gap = shape * plan.room / len(plan.layers) - box.along
    legs = _legs_by_gap(plan)
    middles = []
    curves: list[list[Curve]] = [[] for _ in lines]
    labels: dict[int, Point] = {}
    along: float = MARGIN
    for depth in range(len(plan.layers)):
        middles.append(along + box.along / 2)
        along += box.along
        if not legs[depth]:
            continue
        gap, spots = _fitted_gap(legs[depth], along, least_gap)
        labels |= spots
        for leg in legs[depth]:
            curves[leg.line].append(leg.curve(along, gap))
        along += gap
    return Layout(
        Size(along + MARGIN, plan.room + 2 * MARGIN),
        [Point(middles[depth], MARGIN + plan.across[at]) for at, depth in enumerate(depths)],
        curves,
        [labels[line] for line in range(len(lines))],
    )
