"""The review of a round, described for its template: marks, idea, chart and step-through."""

from typing import Any

from game.engine import review
from game.engine.review import Mark, Verdict
from game.engine.rounds import Outcome, Round
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import position_map
from .narration import Narration
from .notice import in_words
from .solution import idea, move_phrase, snapshot, trips_in_words

WIDTH, HEIGHT, LEFT, TOP, BOTTOM = 420, 220, 62, 14, 38


def _why(named: NamedPuzzle, mark: Mark) -> str:
    after = mark.after
    if mark.verdict is Verdict.BEST:
        return say("why-best")
    if mark.verdict is Verdict.MOOT:
        return say("why-lost-already")
    if after.stranded:
        why = say("why-stranded", pairs=named.pair_phrase(after.stranded))
    elif after.position == mark.before.position:
        why = say("why-turned-back")
    elif mark.cost is None:
        why = say("why-no-route")
    else:
        key = (
            "why-short"
            if after.outcome is Outcome.SHORT
            else "why-cost" + "-minutes" * named.puzzle.timed
        )
        why = say(key, count=mark.cost)
    if better := mark.better_move:
        advice = say("better" if better.load else "better-empty", items=move_phrase(named, better))
        why = f"{why} {advice}"
    return say("why-unlucky", why=why) if mark.before.looks_best(*mark.move) else why


def _chart(distances: list[int | None], best: list[int | None]) -> dict[str, Any]:
    """Coordinates for the distance to the goal after each trip. "No route" has the top line."""
    last = max(len(distances), len(best)) - 1
    highest = max(each or 0 for each in distances)
    y_step, x_step = highest // 7 + 1, last // 12 + 1
    top = highest + y_step if None in distances else highest

    def x(trip: int) -> str:
        return f"{LEFT + trip * (WIDTH - LEFT - 14) / last:.1f}"

    def y(to_go: int | None) -> str:
        share = 1 if to_go is None else to_go / top
        return f"{HEIGHT - BOTTOM - share * (HEIGHT - BOTTOM - TOP):.1f}"

    levels = [(y(to_go), str(to_go)) for to_go in range(0, highest + 1, y_step)]
    return {
        "points": [(x(trip), y(to_go)) for trip, to_go in enumerate(distances)],
        "best": " ".join(f"{x(trip)},{y(to_go)}" for trip, to_go in enumerate(best)),
        "levels": [*levels, (y(None), say("no-route"))] if None in distances else levels,
        "ticks": [(x(trip), trip) for trip in range(0, last + 1, x_step)],
    }


def describe(named: NamedPuzzle, played: Round, step: int) -> dict[str, Any]:
    """All that the review page shows, with the step-through at `step`."""
    best, puzzle = review.best_after(played), named.puzzle
    distances = [review.to_go(state) for state in played.states]
    last = max(len(played.trips), len(best.trips))
    step = min(step, last)
    rows = [
        {
            "trip": trip,
            "seats": say("seats", count=mark.before.capacity),
            "verdict": mark.verdict,
            "why": _why(named, mark),
            "to_go": say("to-go-none" if to_go is None else "to-go", count=to_go),
        }
        for trip, mark, to_go in zip(
            trips_in_words(named, played), review.marks(played), distances[1:], strict=True
        )
    ]
    return {
        "idea": idea(named, best),
        "result": Narration(named, played).result
        or say("review-dead-end", count=len(played.trips)),
        "attempt": played.attempt,
        "rules": in_words(named),
        "map": position_map.describe(named, played, best),
        "hidden": named.pair_phrase((puzzle.hidden,)) if puzzle.hidden else "",
        "rows": rows,
        "best_route": [
            (trip, say("seats", count=puzzle.river.capacity(made)))
            for made, trip in enumerate(trips_in_words(named, best))
        ],
        "chart": _chart(distances, [review.to_go(state) for state in best.states]),
        "step": step,
        "last": last,
        "snapshots": [
            (say("route-yours"), snapshot(named, played, step)),
            (say("route-best"), snapshot(named, best, step)),
        ],
    }
