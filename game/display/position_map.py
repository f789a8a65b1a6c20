"""A puzzle's positions as a drawing: the nearer the goal, the lower, with dead ends to one side."""

from collections import Counter
from itertools import islice, pairwise
from typing import Any

from game.engine import review
from game.engine.parties import AnyRiver
from game.engine.rounds import Round
from game.engine.rules import START, Position
from game.engine.solver import distance
from game.puzzles.named import NamedPuzzle
from game.text import joined, say

from .notice import bank

WHOLE = 80  # The most positions that are drawn in full.
BESIDE = 3  # Otherwise, how many are added beside each position of the routes.
STEP, MARGIN = 28, 18
DEAD_COLUMNS = 3

Spots = dict[Position, tuple[int, int]]


def _onward(river: AnyRiver, position: Position) -> list[Position]:
    loads = () if position.far == river.everything else river.safe_loads(position)
    return [river.wrapped(position.after(load)) for load in loads]


def _shown(river: AnyRiver, routes: list[Position]) -> tuple[list[Position], bool]:
    """The positions to draw, those of the routes first, and whether they are all that there are."""
    reached = [START]
    for position in reached:
        reached += [each for each in _onward(river, position) if each not in reached]
        if len(reached) > WHOLE:
            shown = list(dict.fromkeys(routes))
            for on_route in list(shown):
                fresh = (each for each in _onward(river, on_route) if each not in shown)
                shown += list(islice(fresh, BESIDE))
            return shown, False
    return list(dict.fromkeys([*routes, *reached])), True


def _spots(
    to_go: dict[Position, int | None], best: list[Position], edges: list[tuple[Position, Position]]
) -> Spots:
    """A column and a row for each position. The best route runs down the middle."""
    rows = sorted({each for each in to_go.values() if each is not None}, reverse=True)
    beside = Counter(left for each, left in to_go.items() if left is not None and each not in best)
    half = (max(beside.values(), default=0) + 1) // 2
    spots: Spots = {}
    for position, left in to_go.items():
        if left is not None:
            nth = (
                0
                if position in best
                else 1 + sum(to_go[each] == left and each not in best for each in spots)
            )
            spots[position] = (half + (nth + 1) // 2 * (1 if nth % 2 else -1), rows.index(left))
    dead: Counter[int] = Counter()
    while len(spots) < len(to_go):  # Each dead end goes beside a position that leads to it.
        for source, position in edges:
            if source in spots and position not in spots:
                row = spots[source][1]
                while dead[row] == DEAD_COLUMNS:
                    row += 1
                spots[position] = (2 * half + 2 + dead[row], row)
                dead[row] += 1
    return spots


def _summary(played: Round, whole: bool, to_go: dict[Position, int | None]) -> str:
    dead, marks = [*to_go.values()].count(None), list(enumerate(review.marks(played), 1))
    left = next((at for at, mark in marks if mark.cost != 0), None)
    entered = next((at for at, mark in marks if mark.cost is None), None)
    parts = [
        say("map-whole" if whole else "map-part", count=len(to_go)),
        say("map-dead" if dead else "map-no-dead", count=dead),
        say("map-left" if left else "map-kept", at=left) if marks else "",
        say("map-entered", at=entered) if entered else "",
    ]
    return " ".join(filter(None, parts))


def describe(named: NamedPuzzle, played: Round, best: Round) -> dict[str, Any]:
    """The map, with a round's route and a best one on it, and the same facts in words."""
    river = named.puzzle.river
    yours, par = ([river.wrapped(now.position) for now in review.states(r)] for r in (played, best))
    safe = yours[:-1] if played.stranded else yours
    shown, whole = _shown(river, [*par, *safe])
    to_go = {position: distance(river, position) for position in shown}
    edges = [(one, two) for one in shown for two in _onward(river, one) if two in to_go]
    if played.stranded:
        yours[-1] = yours[-1]._replace(crossings=yours[-1].crossings + river.period)
        to_go[yours[-1]] = None
    spots = _spots(to_go, par, [*edges, *pairwise(yours)])
    points = {each: f"{MARGIN + STEP * x},{MARGIN + STEP * y}" for each, (x, y) in spots.items()}

    def node(position: Position) -> dict[str, Any]:
        visits = [str(trip) for trip, each in enumerate(yours) if each == position and trip]
        facts = [
            say(f"map-place-{bank(position)}", far=named.phrase(position.far)),
            say("map-dead-end" if to_go[position] is None else "to-go", count=to_go[position]),
            say("map-start") if position == START else "",
            say("map-best") if position in par else "",
            say("map-yours", count=len(visits), trips=joined(visits)) if visits else "",
        ]
        kind = "dead" if to_go[position] is None else "goal" if not to_go[position] else "open"
        label = "0" if position == START else visits[0] if visits else ""
        text = " ".join(filter(None, facts))
        return {"at": points[position], "kind": kind, "label": label, "text": text}

    return {
        "width": 2 * MARGIN + STEP * max(x for x, _ in spots.values()),
        "height": 2 * MARGIN + STEP * max(y for _, y in spots.values()),
        "edges": "".join(
            sorted({"M{}L{}".format(*sorted((points[a], points[b]))) for a, b in edges})
        ),
        "yours": " ".join(points[position] for position in yours),
        "best": " ".join(points[position] for position in par),
        "nodes": [node(position) for position in sorted(spots, key=lambda each: spots[each][::-1])],
        "summary": _summary(played, whole, to_go),
    }
