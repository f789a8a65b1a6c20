"""A player's record: what ended rounds leave behind."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import zip_longest
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Value
from django.db.models.functions import Left, StrIndex
from django.utils import timezone

from game.engine.rounds import Outcome, Round
from game.engine.rules import Landing
from game.models import HELPED, Erasure, Player, Result, Transfer
from game.puzzles.named import NamedPuzzle

from . import running_days
from .saves import Save, stored_landings

KEPT = timedelta(days=367)  # A day longer than the cookie, as `seen` is written once a day.
HISTORY = 40  # Rounds remembered for each puzzle: twice what one upload holds.
TOTALS = {
    "played": Count("pk"),
    "won": Count("win_attempt"),
    "at_par": Count("pk", Q(first_at_par=True)),
}


class Played(NamedTuple):
    """As much of a round as it takes to know it again in an upload."""

    attempt: int
    device_attempt: int | None
    trips: list[int]
    outcome: str | None
    knew: bool
    landings: Sequence[Landing] = ()  # As a save has them: only with an island.
    helped: bool = False
    taken_back: int = 0

    @classmethod
    def of(cls, save: Save) -> "Played":
        """What the record keeps of a save."""
        return cls(
            attempt=save.round.attempt,
            device_attempt=save.device_attempt,
            trips=list(save.round.trips),
            outcome=save.round.outcome,
            knew=save.round.knew,
            landings=stored_landings(save.round),
            helped=save.round.helped,
            taken_back=save.round.taken_back,
        )

    @property
    def moves(self) -> list[tuple[int, Landing | None]]:
        """The trips, each with its landing if it has one."""
        return list(zip_longest(self.trips, self.landings))


class Summary(NamedTuple):
    """The figures on the record page."""

    played: int
    won: int
    at_par: int
    streak: int
    best_streak: int


def result_for(player: str | None, named: NamedPuzzle) -> Result | None:
    """A player's result for one puzzle, if a round of it has ended."""
    if not player:
        return None
    return Result.objects.filter(player=player, address=named.address).first()


def next_round(player: str | None, named: NamedPuzzle) -> Round:
    """A fresh round that carries on from the record, for a puzzle with no stored round."""
    result = result_for(player, named)
    if result is None:
        return Round(named.puzzle)
    return Round(named.puzzle, result.attempts + 1, result.found)


def history(player: str | None, named: NamedPuzzle) -> list[Played]:
    """A puzzle's latest ended rounds, oldest first."""
    result = result_for(player, named)
    if result is None:
        return []
    return [Played(*each) for each in result.history]


def results_for(player: str | None, addresses: list[str]) -> dict[str, Result]:
    """A player's results for these puzzles, by address."""
    if not player:
        return {}
    results = Result.objects.filter(player=player, address__in=addresses)
    return {result.address: result for result in results}


def latest(player: str) -> QuerySet[Result]:
    """A player's results, the most recently played first."""
    results = Result.objects.filter(player=player)
    return results.order_by(F("played_at").desc(nulls_last=True), "-pk")


def enter(
    player: str, named: NamedPuzzle, save: Save, when: datetime | None = None, staff: bool = False
) -> bool:
    """Record a round that has ended, or that its player is about to start again.

    Returns whether it is new: entering the same round twice changes nothing but the time.
    Staff's rounds count in no figures.
    """
    ended = save.round
    when = when or timezone.now()
    result = result_for(player, named) or _new_result(player, named, save, staff)
    others = [each for each in result.history if Played(*each).attempt != ended.attempt]
    is_new = len(others) == len(result.history)
    in_order = sorted([*others, Played.of(save)], key=lambda each: Played(*each).attempt)
    result.history = in_order[-HISTORY:]
    result.attempts = max(result.attempts, ended.attempt)
    result.found = result.found or ended.found
    result.played_at = max(result.played_at or when, when)
    if ended.outcome is Outcome.WON:
        _note_win(result, named, save)
    result.save()
    return is_new


def _new_result(player: str, named: NamedPuzzle, save: Save, staff: bool) -> Result:
    """The result that this first round begins."""
    first = save.round
    same_layout = Result.objects.filter(player=player, layout=named.layout)
    new_layout = bool(named.layout) and not same_layout.exists()
    return Result(
        player=player,
        address=named.address,
        layout=named.layout,
        attempts=0,
        found=False,
        first_outcome=_first_outcome(first),
        first_trips=len(first.trips),
        first_at_par=first.at_par,
        counted=new_layout and not save.uploaded and not staff,
    )


def _first_outcome(first: Round) -> str:
    if first.outcome is Outcome.WON and first.helped:
        return HELPED
    return first.outcome or "restarted"


def _note_win(result: Result, named: NamedPuzzle, save: Save) -> None:
    won = save.round
    if not won.helped:
        result.best = min(result.best or won.spent, won.spent)
    result.won_at_par = result.won_at_par or won.at_par
    if result.fresh_mark is not None:
        result.fresh_mark = best_mark(result.fresh_mark, "par" if won.at_par else "won")
    if result.win_attempt is None:
        result.win_attempt = won.attempt
        result.win_trips = len(won.trips)
        result.win_helped = won.helped
    if save.began and save.began.date() == named.day:
        result.streak_day = named.day


def best_mark(*marks: str) -> str:
    """The best of some marks."""
    return max(marks, key=["", "won", "par"].index)


def start_afresh(player: str | None, addresses: list[str]) -> None:
    """Clear the marks that sets show for these puzzles, and forget that their pairs were found."""
    Result.objects.filter(player=player, address__in=addresses).update(fresh_mark="", found=False)


def retract(player: str | None, named: NamedPuzzle, attempt: int) -> datetime | None:
    """Take the latest round out of the record, if it has this number. It must not be a win.

    Returns when that round ended.
    """
    result = result_for(player, named)
    if result is None or result.attempts != attempt:
        return None
    if attempt == 1:
        result.delete()
        return result.played_at
    result.attempts -= 1
    result.history = [each for each in result.history if Played(*each).attempt != attempt]
    result.save()
    return result.played_at


def seen(player: str) -> None:
    """Note that the player acted today."""
    running_days.note_today()
    Player.objects.bulk_create(
        [Player(player, timezone.now().date())],
        update_conflicts=True,
        update_fields=["seen"],
        unique_fields=["id"],
    )


def streaks(days: set[date], today: date) -> tuple[int, int]:
    """The present run of days, which today's unplayed daily does not break, and the longest."""
    day = timedelta(days=1)
    runs: dict[date, int] = {}  # The length of the run that ends on each day.
    for won in sorted(days):
        runs[won] = runs.get(won - day, 0) + 1
    longest = max(runs.values(), default=0)
    last_won = max(days, default=date.min)
    if last_won < today - day:
        return 0, longest
    return runs[last_won], longest


def summary(player: str, today: date) -> Summary:
    """A player's totals, over all puzzles, and daily streaks."""
    totals = Result.objects.filter(player=player).aggregate(**TOTALS)
    streak, best_streak = streaks(won_days(player), today)
    return Summary(**totals, streak=streak, best_streak=best_streak)


def won_days(player: str) -> set[date]:
    """The dates whose dailies count for the player's streak."""
    results = Result.objects.filter(player=player, streak_day__isnull=False)
    return {day for day in results.values_list("streak_day", flat=True) if day}


def by_section(player: str) -> list[tuple[str, int, int, int]]:
    """Puzzles played, won and won at par, by the first part of their address."""
    section = Left("address", StrIndex("address", Value("/")) - 1)
    rows = Result.objects.filter(player=player).annotate(section=section).values_list("section")
    return list(rows.annotate(**TOTALS).order_by(F("played").desc(), "section"))


def discount(player: str) -> None:
    """Take a player's results out of the admin's figures."""
    Result.objects.filter(player=player).update(counted=False)


def erase(player: str) -> None:
    """Delete all that is stored under a player's id."""
    Result.objects.filter(player=player).delete()
    Player.objects.filter(Q(pk=player) | Q(joined=player)).delete()
    Transfer.objects.filter(player=player).delete()


def is_erased(player: str) -> bool:
    """Whether this id's record was erased, so that nothing may be stored under it again."""
    return Erasure.objects.filter(pk=player).exists()
