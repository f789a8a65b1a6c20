"""Practice: a reviewed round, taken up again from one of its positions. Nothing is recorded."""

from dataclasses import replace

from game.engine.actions import Event, act
from game.engine.parties import Party
from game.engine.review import to_go
from game.engine.rounds import MAX_TRIPS, Round
from game.engine.staying import stay_aboard
from game.engine.tables import table_of
from game.puzzles.named import NamedPuzzle

from .saves import DamagedError, Save, restore
from .sessions import RoundStore

KEPT = 5  # Puzzles that can be practised at once.
RESTARTS = ("restart", "confirm-restart")


def _knowing(played: Round) -> Round:
    """The round with its hidden pair on the notice, since the review has named it."""
    if played.turned_back:
        return played  # It found the pair itself, by a trip that would be refused if it knew.
    return replace(played, knew=True)


def get(store: RoundStore, named: NamedPuzzle) -> Save | None:
    """The practice round of this puzzle, if there is one."""
    stored = store.session.get("practice", {})
    try:
        save = restore(named.puzzle, stored.get(named.address))
    except DamagedError:
        return None
    return replace(save, round=_knowing(save.round))


def start_of(store: RoundStore, named: NamedPuzzle) -> int:
    """How many trips had been made where this puzzle's practice began."""
    return int(store.session["practice"][named.address]["start"])


def _put(store: RoundStore, named: NamedPuzzle, after: Round, start: int) -> Save:
    """Store a practice round as the latest."""
    before = get(store, named)
    save = Save(after, revision=before.revision + 1 if before else 0)
    stored = dict(store.session.get("practice", {}))
    stored.pop(named.address, None)
    stored[named.address] = save.as_data() | {"start": start}
    store.session["practice"] = dict(list(stored.items())[-KEPT:])
    return save


def can_begin_at(now: Round) -> bool:
    """Whether a round can still be won, within the trips that a round may take."""
    needed = to_go(now)
    if now.outcome or needed is None:
        return False
    trips_left = MAX_TRIPS - len(now.trips)
    river = now.puzzle.river
    if needed > trips_left and isinstance(river, Party) and river.minutes:
        untimed = table_of(river._replace(minutes=()))
        needed = untimed.distance(now.position) or 0  # The limit is on trips, not on minutes.
    return needed <= trips_left


def _begin_at(store: RoundStore, named: NamedPuzzle, now: Round) -> Save:
    unloaded = replace(now, seats=(), helped=False)
    return _put(store, named, _knowing(unloaded), start=len(now.trips))


def begin(store: RoundStore, named: NamedPuzzle, played: Round, trip: int) -> bool:
    """Practise from just before this trip, if a win is left there. Says whether it began.

    Trips are counted from 1, and the one after the last is where the player stopped.
    """
    positions = played.states
    if not 1 <= trip <= len(positions) or not can_begin_at(positions[trip - 1]):
        return False
    _begin_at(store, named, positions[trip - 1])
    return True


def press(
    store: RoundStore, named: NamedPuzzle, save: Save, action: str, staying: bool = False
) -> tuple[Save, Event]:
    """Act on a practice round. Starting again goes back to where the practice began."""
    start = start_of(store, named)
    if action in RESTARTS:
        return _begin_at(store, named, save.round.states[start]), Event("practising")
    if action == "take-back" and named.puzzle.party and len(save.round.trips) == start:
        return save, Event("practice-began-here")
    after, event = act(save.round, action)
    if staying:
        after, event = stay_aboard(after, event)
    if after is not save.round:
        save = _put(store, named, after, start)
    return save, event
