"""Breadth-first and depth-first search as they are taught: one position at a time."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .atlas import Graph
from .rules import Position

IsGoal = Callable[[Position], bool]


class Step(NamedTuple):
    """How a search stands once it has visited some positions."""

    visited: tuple[Position, ...]  # In order, so the last is the one just visited.
    frontier: tuple[Position, ...]  # Found, and waiting. The next to be visited comes first.
    added: tuple[Position, ...]  # What this step put in the frontier.
    route: tuple[Position, ...]  # How the search came to the position just visited.


def breadth_first(graph: Graph, is_goal: IsGoal) -> Iterator[Step]:
    """The steps of a search whose frontier is a queue, until it visits a goal or runs out."""
    return _search(graph, is_goal, newest_first=False)


def depth_first(graph: Graph, is_goal: IsGoal) -> Iterator[Step]:
    """The same with a stack. A position that is found again while it waits moves to the top."""
    return _search(graph, is_goal, newest_first=True)


def _search(graph: Graph, is_goal: IsGoal, newest_first: bool) -> Iterator[Step]:
    start = next(iter(graph))
    routes: dict[Position, tuple[Position, ...]] = {start: (start,)}
    visited: list[Position] = []
    frontier = [start]
    yield Step((), (start,), (start,), ())
    while frontier:
        position = frontier.pop(0)
        visited.append(position)
        if newest_first:
            added = [after for after in graph[position] if after not in visited]
            frontier = added + [waiting for waiting in frontier if waiting not in added]
        else:
            added = [after for after in graph[position] if after not in routes]
            frontier += added
        for after in added:
            routes[after] = (*routes[position], after)
        yield Step(tuple(visited), tuple(frontier), tuple(added), routes[position])
        if is_goal(position):
            return
