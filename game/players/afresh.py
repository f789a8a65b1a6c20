"""Starting a set afresh for the next pupil at a shared computer.

No win leaves the record. Each result keeps a second mark, which counts only the rounds since.
"""

from dataclasses import replace
from datetime import datetime

from game.puzzles.named import NamedPuzzle

from . import records
from .saves import Save
from .sessions import RoundStore


def start(store: RoundStore, puzzles: list[NamedPuzzle], now: datetime) -> dict[str, Save]:
    """Clear these puzzles' ticks and boards. Returns each fresh round, by address."""
    saves = {}
    for named in puzzles:
        save = store.get(named)
        if not store.is_new(named, save):
            saves[named.address] = _fresh_round(store, named, save, now)
    records.start_afresh(store.player, list(saves))
    return saves


def _fresh_round(store: RoundStore, named: NamedPuzzle, save: Save, now: datetime) -> Save:
    """Start again as "Start again" does, but with the hidden pair hidden once more."""
    restarted = store.advance(named, save, save.round.restart(), now, afresh=True)
    unspoiled = replace(restarted.round, knew=False)
    return store.put(named, replace(restarted, round=unspoiled, follows_finish=False))


def marks(store: RoundStore, puzzles: list[NamedPuzzle]) -> dict[str, str]:
    """The present pupil's "won" or "par", by address."""
    results = records.results_for(store.player, [named.address for named in puzzles])
    return {address: result.pupil_mark for address, result in results.items()}


def has_played(store: RoundStore, puzzles: list[NamedPuzzle]) -> bool:
    """Whether a board of these puzzles shows anything of the last pupil's."""
    rounds = [store.get(named).round for named in puzzles]
    return any(not each.untouched or each.found for each in rounds)
