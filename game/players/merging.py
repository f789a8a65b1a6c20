"""Making one player's rounds and results out of two."""

from contextlib import suppress
from dataclasses import replace

from game.engine.rounds import Outcome
from game.models import Result
from game.puzzles import addresses
from game.puzzles.named import NamedPuzzle, NoPuzzleError

from .records import HISTORY, Played, best_mark
from .saves import DamagedError, Save, restore
from .sessions import RoundStore


def merge(leaving: RoundStore, keeping: RoundStore) -> None:
    """Move all that one player has to another. Both stores must be locked."""
    for address in _addresses(leaving) & _addresses(keeping):
        _merge_puzzle(address, leaving, keeping)
    Result.objects.filter(player=leaving.player).update(player=keeping.player)
    keeping.take_over(leaving)


def _addresses(store: RoundStore) -> set[str]:
    """The puzzles of which a player has a round or a result."""
    ended = Result.objects.filter(player=store.player).values_list("address", flat=True)
    return {*store.rounds, *ended}


def _merge_puzzle(address: str, leaving: RoundStore, keeping: RoundStore) -> None:
    """Leave one result and one round of a puzzle that both have played."""
    both = Result.objects.filter(player__in=(leaving.player, keeping.player), address=address)
    results = list(both.order_by("pk"))
    shifts: dict[str | None, int] = {}  # How far a player's attempt numbers move up.
    if len(results) == 2:
        first, later = results
        shifts[later.player] = first.attempts
        _append(first, later)
    result = next(iter(results), None)
    if address in leaving.rounds or address in keeping.rounds:
        with suppress(NoPuzzleError):
            _keep_one_round(addresses.resolve(address), leaving, keeping, result, shifts)


def _append(result: Result, later: Result) -> None:
    """Number the later result's attempts after the first's, and keep the best of both."""
    shift = result.attempts
    if result.fresh_mark is not None or later.fresh_mark is not None:
        result.fresh_mark = best_mark(result.pupil_mark, later.pupil_mark)
    if later.win_attempt and not result.win_attempt:
        result.win_attempt = later.win_attempt + shift
        result.win_trips = later.win_trips
        result.win_helped = later.win_helped
    renumbered = [_shifted(Played(*each), shift) for each in later.history]
    result.history = [*result.history, *renumbered][-HISTORY:]
    result.attempts += later.attempts
    result.best = min(filter(None, (result.best, later.best)), default=None)
    result.played_at = max(filter(None, (result.played_at, later.played_at)), default=None)
    result.found = result.found or later.found
    result.won_at_par = result.won_at_par or later.won_at_par
    result.streak_day = result.streak_day or later.streak_day
    later.delete()
    result.save()


def _shifted(played: Played, shift: int) -> Played:
    """A round under a later number. A device may still send it under the one that it had."""
    return played._replace(
        attempt=played.attempt + shift, device_attempt=played.device_attempt or played.attempt
    )


def _keep_one_round(
    named: NamedPuzzle,
    leaving: RoundStore,
    keeping: RoundStore,
    result: Result | None,
    shifts: dict[str | None, int],
) -> None:
    """Keep the round with more progress. The other, if it is open, costs no attempt."""
    saves: dict[str | None, Save] = {}
    for store in (keeping, leaving):
        with suppress(DamagedError):
            saves[store.player] = restore(named.puzzle, store.rounds.pop(named.address, None))
    if not saves:
        return
    owner = max(saves, key=lambda player: _progress(saves[player]))
    survivor = saves.pop(owner)
    if survivor.round.outcome:
        survivor = _renumbered(survivor, survivor.round.attempt + shifts.get(owner, 0))
    elif result:
        survivor = _following(survivor, result)
    for other in saves.values():
        survivor = _in_place_of(survivor, other, named)
    keeping.rounds[named.address] = survivor.for_session()


def _progress(save: Save) -> tuple[bool, bool, bool, int, int]:
    """Ranks a round under way first, then a win, then any open round. Nearer the goal is better."""
    played = save.round
    still_open = not played.outcome and not played.dead_end
    under_way = still_open and bool(played.trips)
    left = played.shortest or 0
    moves = len(played.trips) + played.load.bit_count()
    return under_way, played.outcome is Outcome.WON, still_open, -left, moves


def _renumbered(save: Save, attempt: int) -> Save:
    if attempt == save.round.attempt:
        return save
    device_attempt = save.device_attempt or save.round.attempt
    return replace(save, round=replace(save.round, attempt=attempt), device_attempt=device_attempt)


def _following(save: Save, result: Result) -> Save:
    """An open round as the attempt after all those in the result."""
    if not save.round.trips:  # Trips made in ignorance of the hidden pair would replay otherwise.
        save = replace(save, round=replace(save.round, knew=result.found))
    reviewable = any(Played(*each).outcome for each in result.history)
    save = replace(save, follows_finish=save.follows_finish or reviewable)
    return _renumbered(save, result.attempts + 1)


def _in_place_of(survivor: Save, other: Save, named: NamedPuzzle) -> Save:
    """The surviving round, with what it inherits from the one that gives way."""
    # A page that still shows the other round must not be able to act on this one.
    survivor = replace(survivor, revision=max(survivor.revision, other.revision + 1))
    if other.round.outcome or survivor.round.outcome:
        return survivor
    if other.round.helped:  # The two are one attempt now.
        survivor = replace(survivor, round=replace(survivor.round, helped=True))
    if other.began and other.began.date() == named.day:
        return replace(survivor, began=other.began)
    return survivor
