"""The review of a round, described for its template: marks, idea, chart and step-through."""

from typing import Any

from game.engine import review
from game.engine.review import Mark, Verdict
from game.engine.rounds import Outcome, Round
from game.players.practice import can_begin_at
from game.puzzles.named import NamedPuzzle
from game.text import run_on, say

from . import chart
from .narration import Narration, unit_of
from .notice import in_words
from .places import craft
from .solution import idea, move_phrase, snapshot, trips_in_words

LEADING_MISTAKES = 3


def _harm(named: NamedPuzzle, mark: Mark) -> str:
    """What a trip that was not best did."""
    after = mark.after
    if after.stranded:
        return say("why-stranded", pairs=named.pair_phrase(after.stranded))
    if after.position == mark.before.position:
        return say("why-turned-back")
    if mark.cost is None:
        return say("why-no-route")
    if after.outcome is Outcome.SHORT:
        return say("why-short", count=mark.cost)
    return say("why-cost", count=mark.cost, unit=unit_of(named.puzzle))


def _why(named: NamedPuzzle, mark: Mark) -> str:
    """The reasons for a trip's verdict."""
    if mark.verdict is Verdict.BEST:
        return say("why-best")
    if mark.verdict is Verdict.MOOT:
        return say("why-lost-already")
    sentences = []
    if mark.misled:
        sentences.append(say("why-unlucky"))
    sentences.append(_harm(named, mark))
    if better := mark.better_move:
        items = move_phrase(named, better)
        sentences.append(say("better-load", items=items, count=better.load.bit_count()))
    return run_on(*sentences)


def _to_go(now: Round) -> str:
    distance = review.to_go(now)
    if distance is None:
        return say("to-go-none")
    return say("to-go", count=distance, unit=unit_of(now.puzzle))


def _seats(named: NamedPuzzle, count: int) -> str:
    """A crossing's seats. A bridge has none."""
    if craft(named) == "bridge":
        return ""
    return say("seats", count=count)


def _rows(named: NamedPuzzle, played: Round) -> list[dict[str, Any]]:
    """Each trip, with its verdict."""
    trips = zip(trips_in_words(named, played), review.marks(played), strict=True)
    return [
        {
            "number": number,
            "trip": trip,
            "seats": _seats(named, mark.before.capacity),
            "verdict": mark.verdict.value,
            "label": say(f"verdict-{mark.verdict}"),
            "is_mistake": mark.verdict not in (Verdict.BEST, Verdict.MOOT),
            "cost": mark.cost,
            "why": _why(named, mark),
            "to_go": _to_go(mark.after),
            "can_practise": mark.verdict is not Verdict.BEST and can_begin_at(mark.before),
        }
        for number, (trip, mark) in enumerate(trips, 1)
    ]


def _worst(mistakes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The few mistakes to lead with, in order: any fatal one, then the costliest and earliest."""
    ranked = sorted(
        mistakes, key=lambda row: (row["verdict"] != Verdict.FATAL, -(row["cost"] or 0))
    )
    return [row for row in mistakes if row in ranked[:LEADING_MISTAKES]]


def _distances(played: Round) -> list[int | None]:
    return [review.to_go(state) for state in played.states]


def _trip_not_made(played: Round) -> int | None:
    """The number of the next trip, if the player gave up where a win was still to be had."""
    if played.outcome is Outcome.GAVE_UP and can_begin_at(played.states[-1]):
        return len(played.trips) + 1
    return None


def _captioned(route: str, shot: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """A snapshot, after words that say which route it is of and how it got there."""
    if shot["ended"]:
        return say("route-ended", name=route, count=shot["number"]), shot
    if shot["trip"]:
        return say("route-at", name=route, trip=shot["trip"]), shot
    return route, shot


def describe(
    named: NamedPuzzle, played: Round, best: Round, step: int, start: int = 0
) -> dict[str, Any]:
    """All that the review page shows but its map, with the step-through at `step`.

    Practice begins with `start` trips already made, and those get no verdict.
    """
    puzzle = named.puzzle
    rows = _rows(named, played)[start:]
    mistakes = [row for row in rows if row["is_mistake"]]
    leading = _worst(mistakes)
    for row in rows:
        row["leads"] = row in leading
    last = max(len(played.trips), len(best.trips))
    step = min(step, last)
    result = Narration(named, played).result or say("review-dead-end", count=len(played.trips))
    return {
        "idea": idea(named, best),
        "result": result,
        "attempt": played.attempt,
        "unit": unit_of(puzzle),
        "rules": in_words(named),
        "hidden": named.pair_phrase((puzzle.hidden,)) if puzzle.hidden else "",
        "first_trip": start + 1,
        "rows": rows,
        "mistakes": leading,
        "more_mistakes": len(mistakes) - len(leading),
        "trip_not_made": _trip_not_made(played),
        "best_route": [
            (trip, _seats(named, puzzle.river.capacity(made)))
            for made, trip in enumerate(trips_in_words(named, best))
        ],
        "chart": chart.describe(_distances(played), _distances(best)),
        "step": step,
        "last": last,
        "snapshots": [
            _captioned(say("route-yours"), snapshot(named, played, step)),
            _captioned(say("route-best"), snapshot(named, best, step)),
        ],
    }
