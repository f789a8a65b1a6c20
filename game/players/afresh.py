"""Starting a set afresh for the next pupil at a shared computer.

Nothing leaves the record. The session notes the attempt at which the new pupil begins each puzzle,
and a set's ticks count only the rounds from there on.
"""

from dataclasses import replace
from datetime import datetime
from hashlib import sha256

from game.engine.rounds import Outcome, Round
from game.models import Result
from game.puzzles.named import NamedPuzzle

from . import records
from .saves import Save
from .sessions import RoundStore

KEPT = 100  # The puzzles whose fresh start the session remembers.


def _key(named: NamedPuzzle) -> str:
    """A short stand-in for an address, since every action reads the whole session."""
    return sha256(named.address.encode()).hexdigest()[:12]


def start(store: RoundStore, puzzles: list[NamedPuzzle], now: datetime) -> dict[str, Save]:
    """Clear these puzzles' ticks and boards. Returns each fresh round, by address."""
    first_attempts = store.session.get("afresh", {})
    saves = {}
    for named in puzzles:
        save = store.get(named)
        if store.is_new(named, save):
            continue
        fresh = _fresh_round(store, named, save, now)
        first_attempts.pop(_key(named), None)
        first_attempts[_key(named)] = fresh.round.attempt
        saves[named.address] = fresh
    store.session["afresh"] = dict(list(first_attempts.items())[-KEPT:])
    return saves


def _fresh_round(store: RoundStore, named: NamedPuzzle, save: Save, now: datetime) -> Save:
    """Start again as "Start again" does, but with the hidden pair hidden once more."""
    restarted = store.advance(named, save, save.round.restart(), now, afresh=True)
    unspoiled = replace(restarted.round, knew=False)
    return store.put(named, replace(restarted, round=unspoiled, follows_finish=False))


def marks(store: RoundStore, puzzles: list[NamedPuzzle]) -> dict[str, str]:
    """The present pupil's "won" or "par", by address."""
    first_attempts = store.session.get("afresh", {})
    results = records.results_for(store.player, [named.address for named in puzzles])
    found = {}
    for named in puzzles:
        result = results.get(named.address)
        if result and _key(named) in first_attempts:
            found[named.address] = _mark_since(named, result, first_attempts[_key(named)])
        elif result:
            found[named.address] = result.mark
    return found


def _replayed(named: NamedPuzzle, played: records.Played) -> Round:
    begun = Round(named.puzzle, knew=played.knew, helped=played.helped)
    return begun.replay(played.trips, landings=played.landings)


def _mark_since(named: NamedPuzzle, result: Result, first_attempt: int) -> str:
    history = [records.Played(*each) for each in result.history]
    wins = [
        _replayed(named, played)
        for played in history
        if played.attempt >= first_attempt and played.outcome == Outcome.WON
    ]
    if any(win.at_par for win in wins):
        return "par"
    if wins:
        return "won"
    return ""


def has_played(store: RoundStore, puzzles: list[NamedPuzzle]) -> bool:
    """Whether a board of these puzzles shows anything of the last pupil's."""
    rounds = [store.get(named).round for named in puzzles]
    return any(not each.untouched or each.found for each in rounds)
