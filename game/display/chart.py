"""The review's chart of the distance to the goal after each trip."""

from typing import Any

from game.text import say

# The edges of the plot, in the units of review/chart.html's viewBox.
LEFT = 62
RIGHT = 406
TOP = 14
BOTTOM = 182
MOST_LEVELS = 7
MOST_TICKS = 12


def describe(yours: list[int | None], best: list[int | None]) -> dict[str, Any]:
    """Coordinates for the distances along two routes. "No route" has the top line."""
    last_trip = max(len(yours), len(best)) - 1
    highest = max(to_go or 0 for to_go in yours)
    level_step = highest // MOST_LEVELS + 1
    tick_step = last_trip // MOST_TICKS + 1
    top = highest
    if None in yours:
        top += level_step

    def x(trip: int) -> str:
        return f"{LEFT + (RIGHT - LEFT) * trip / last_trip:.1f}"

    def y(to_go: int | None) -> str:
        share = 1 if to_go is None else to_go / top
        return f"{BOTTOM - (BOTTOM - TOP) * share:.1f}"

    levels = [(y(to_go), str(to_go)) for to_go in range(0, highest + 1, level_step)]
    if None in yours:
        levels.append((y(None), say("chart-no-route")))
    return {
        "points": [(x(trip), y(to_go)) for trip, to_go in enumerate(yours)],
        "best": " ".join(f"{x(trip)},{y(to_go)}" for trip, to_go in enumerate(best)),
        "levels": levels,
        "ticks": [(x(trip), trip) for trip in range(0, last_trip + 1, tick_step)],
    }
