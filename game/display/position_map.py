"""A puzzle's positions as a drawing: the nearer the goal, the lower, with dead ends to one side."""

from collections import Counter, defaultdict
from itertools import islice, pairwise
from typing import Any

from game.engine import review
from game.engine.rounds import Round
from game.engine.rules import Position
from game.engine.tables import Table, table_of
from game.puzzles.named import NamedPuzzle
from game.text import joined, say

WHOLE = 80  # The most positions that are drawn in full.
BESIDE = 3  # Otherwise, how many are added beside each position of the routes.
STEP = 28
MARGIN = 18
DEAD_COLUMNS = 3

Edge = tuple[Position, Position]
Spots = dict[Position, tuple[int, int]]  # A column and a row for each position.
Distances = dict[Position, int | None]


def _every_edge(table: Table) -> list[Edge] | None:
    """Every safe crossing that play can reach, unless they join too many positions to draw."""
    reached = [table.river.start]
    edges = []
    for position in reached:
        for after in table.onward(position):
            edges.append((position, after))
            if after not in reached:
                reached.append(after)
            if len(reached) > WHOLE:
                return None
    return edges


def _edges_beside(table: Table, routes: list[Position]) -> list[Edge]:
    """From each position of the routes, a few crossings to positions not yet shown."""
    shown = set(routes)
    edges = []
    for position in dict.fromkeys(routes):
        fresh = (after for after in table.onward(position) if after not in shown)
        for after in islice(fresh, BESIDE):
            shown.add(after)
            edges.append((position, after))
    return edges


def _live_spots(to_go: Distances, best: list[Position]) -> Spots:
    """A row for each distance. The best route runs down column 0, with the rest on either side."""
    distances = sorted({left for left in to_go.values() if left is not None}, reverse=True)
    rows = {left: row for row, left in enumerate(distances)}
    beside: Counter[int] = Counter()
    spots = {}
    for position, left in to_go.items():
        if left is None:
            continue
        column = 0
        if position not in best:
            beside[left] += 1
            column = (beside[left] + 1) // 2
            if beside[left] % 2 == 0:
                column = -column
        spots[position] = (column, rows[left])
    return spots


def _spots(to_go: Distances, best: list[Position], edges: list[Edge]) -> Spots:
    """Where every position is drawn. Each dead end goes beside a position that leads to it."""
    live = _live_spots(to_go, best)
    half = max(column for column, _ in live.values())
    spots = {position: (half + column, row) for position, (column, row) in live.items()}
    dead: Counter[int] = Counter()
    while len(spots) < len(to_go):
        for source, position in edges:
            if source in spots and position not in spots:
                row = spots[source][1]
                while dead[row] == DEAD_COLUMNS:
                    row += 1
                spots[position] = (2 * half + 2 + dead[row], row)
                dead[row] += 1
    return spots


def _summary(played: Round, whole: bool, to_go: Distances) -> str:
    dead = list(to_go.values()).count(None)
    costs = [review.judged(before, after)[1] for before, after in pairwise(played.states)]
    parts = [
        say("map-whole" if whole else "map-part", count=len(to_go)),
        say("map-dead" if dead else "map-no-dead", count=dead),
    ]
    if left_at := next((at for at, cost in enumerate(costs, 1) if cost != 0), None):
        parts.append(say("map-left", at=left_at))
    elif costs:
        parts.append(say("map-kept"))
    if None in costs:
        parts.append(say("map-entered", at=costs.index(None) + 1))
    return " ".join(parts)


def _place(named: NamedPuzzle, position: Position) -> str:
    far = named.phrase(position.far)
    if named.puzzle.river.island:
        island = named.phrase(position.island)
        return say("map-place-with-island", far=far, island=island, ferry=position.ferry)
    return say(f"map-place-{position.ferry}", far=far)


def _node(
    named: NamedPuzzle, position: Position, to_go: int | None, visits: list[str], on_best: bool
) -> dict[str, str]:
    """A position's kind, its label, and all that is known of it in words."""
    facts = [_place(named, position)]
    if to_go is None:
        kind = "dead"
        facts.append(say("map-dead-end"))
    else:
        kind = "open" if to_go else "goal"
        facts.append(say("to-go", count=to_go))
    label = visits[0] if visits else ""
    if position == named.puzzle.river.start:
        label = "0"
        facts.append(say("map-start"))
    if on_best:
        facts.append(say("map-best"))
    if visits:
        facts.append(say("map-yours", count=len(visits), trips=joined(visits)))
    return {"kind": kind, "label": label, "text": " ".join(facts)}


def describe(named: NamedPuzzle, played: Round, best: Round) -> dict[str, Any]:
    """The map, with a round's route and a best one on it, and the same facts in words."""
    river = named.puzzle.river
    table = table_of(river)
    par = [river.wrapped(now.position) for now in best.states]
    safe = [river.wrapped(now.position) for now in played.states if not now.stranded]
    every_edge = _every_edge(table)
    edges = every_edge or [*pairwise(par), *pairwise(safe), *_edges_beside(table, par + safe)]
    shown = dict.fromkeys([*par, *safe, *(after for _, after in edges)])
    to_go = {position: table.distance(position) for position in shown}

    yours = list(safe)
    if played.stranded:  # A position of its own, though a safe crossing might lead to its like.
        lost = river.wrapped(played.position)
        yours.append(lost._replace(crossings=lost.crossings + river.period))
        to_go[yours[-1]] = None
    visits = defaultdict(list)
    for trip, position in enumerate(yours[1:], 1):
        visits[position].append(str(trip))

    spots = _spots(to_go, par, [*edges, *pairwise(yours)])
    points = {each: f"{MARGIN + STEP * x},{MARGIN + STEP * y}" for each, (x, y) in spots.items()}
    lines = {"M{}L{}".format(*sorted((points[one], points[two]))) for one, two in edges}
    in_reading_order = sorted(spots, key=lambda each: spots[each][::-1])
    return {
        "width": 2 * MARGIN + STEP * max(x for x, _ in spots.values()),
        "height": 2 * MARGIN + STEP * max(y for _, y in spots.values()),
        "edges": "".join(sorted(lines)),
        "yours": " ".join(points[position] for position in yours),
        "best": " ".join(points[position] for position in par),
        "nodes": [
            _node(named, each, to_go[each], visits[each], each in par) | {"at": points[each]}
            for each in in_reading_order
        ],
        "summary": _summary(played, bool(every_edge), to_go),
    }
