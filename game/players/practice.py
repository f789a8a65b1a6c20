"""Practice: a reviewed round, taken up again from before one of its trips. Nothing is recorded."""

from dataclasses import replace

from game.engine.actions import Event, act
from game.engine.review import states
from game.engine.rounds import Round
from game.puzzles.named import NamedPuzzle

from .saves import DamagedError, Save, restore
from .sessions import RoundStore

KEPT = 5  # Puzzles that can be practised at once.
RESTARTS = ("restart", "confirm-restart")


def get(store: RoundStore, named: NamedPuzzle) -> Save | None:
    """The practice round of this puzzle, if there is one."""
    try:
        return restore(named.puzzle, store.session.get("practice", {}).get(named.address))
    except DamagedError:
        return None


def _put(store: RoundStore, named: NamedPuzzle, after: Round, start: int) -> Save:
    before, kept = get(store, named), dict(store.session.get("practice", {}))
    save = Save(after, before.revision + 1 if before else 0)
    kept.pop(named.address, None)
    kept[named.address] = save.as_data() | {"start": start}
    store.session["practice"] = dict(list(kept.items())[-KEPT:])
    return save


def _after(played: Round, trips: int) -> Round:
    return replace(states(played)[trips], seats=())


def begin(store: RoundStore, named: NamedPuzzle, played: Round, trip: int) -> None:
    """Practise from just before this trip, which is counted from 1."""
    _put(store, named, _after(played, trip - 1), trip - 1)


def press(store: RoundStore, named: NamedPuzzle, save: Save, action: str) -> tuple[Save, Event]:
    """Act on a practice round. Starting again goes back to where the practice began."""
    start = store.session["practice"][named.address]["start"]
    if action in RESTARTS:
        return _put(store, named, _after(save.round, start), start), Event("practising")
    after, event = act(save.round, action)
    return save if after is save.round else _put(store, named, after, start), event
