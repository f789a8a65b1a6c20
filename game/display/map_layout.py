"""Where a map's boxes, lines and labels go.

Boxes stand in layers. *Along* is the direction from layer to layer, and *across* is the other, so
one method lays a map out for a wide screen or a tall one.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .map_layers import MARGIN, Plan

CLEARANCE = 13  # Between a label and the layers on either side.
LABEL_GAP = 2  # Between two labels.
WIDENINGS = (1, 1.7, 2.4, 3.2)  # The gaps to try between two layers, in labels.
SPOTS = (0.5, 0.38, 0.62, 0.27, 0.73, 0.18, 0.82, 0.1, 0.9)  # Where on its curve a label may go.
FAN = 3  # With this many more lines at one end, a label keeps towards the other.
LINES_A_LABEL = 4  # A gap is at least one label long for every so many lines in it.
STEEPEST = 5  # How far a line may run across, for each unit of its gap.


class Point(NamedTuple):
    along: float
    across: float


Size = Point
Curve = tuple[Point, Point, Point, Point]  # A cubic Bézier.


class Label(NamedTuple):
    centre: Point
    size: Size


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


def _point_on(curve: Curve, t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    along = across = 0.0
    for weight, point in zip(weights, curve, strict=True):
        along += weight * point.along
        across += weight * point.across
    return Point(along, across)


def _overlap(one: Label, two: Label) -> float:
    """The area that two labels share, if each keeps a little room around it."""
    along = (one.size.along + two.size.along) / 2 - abs(one.centre.along - two.centre.along)
    across = (one.size.across + two.size.across) / 2 - abs(one.centre.across - two.centre.across)
    return max(along + LABEL_GAP, 0) * max(across + LABEL_GAP, 0)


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


def _best_spot(plan: Plan, one: int, two: int) -> float:
    """Where lines fan out from a box, a label is plainest near its own line's other end."""
    crowding = len(plan.neighbours[one]) - len(plan.neighbours[two])
    if crowding >= FAN:
        return 0.8
    if crowding <= -FAN:
        return 0.2
    return 0.5


def _legs_by_gap(plan: Plan, lines: Sequence[Line]) -> dict[int, list[_Leg]]:
    legs = defaultdict(list)
    for index, chain in enumerate(plan.chains):
        legs_ends = list(pairwise(chain))
        labelled = legs_ends[0]
        if len(plan.neighbours[chain[0]]) > len(plan.neighbours[chain[-1]]):
            labelled = legs_ends[-1]  # Fewer lines meet there.
        for one, two in legs_ends:
            turns_back = plan.depths[one] == plan.depths[two]
            label = lines[index].label if (one, two) == labelled else None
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
            covered = sum(_overlap(Label(spot, leg.label), other) for other in placed.values())
            tried.append((covered, len(tried), spot))
            if not covered:
                break
        covered, _, spot = min(tried)
        placed[leg.line] = Label(spot, leg.label)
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
    plan = Plan(depths, [(line.first, line.last) for line in lines], box.across, spine)
    plan.untangle()
    least_gap = shape * plan.room / len(plan.layers) - box.along
    legs = _legs_by_gap(plan, lines)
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
