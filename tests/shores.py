"""Puzzles with two shores or an island, and the buttons that play them."""

from game.engine.actions import cast_off_buttons
from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.engine.tables import table_of
from game.puzzles.classics import classic
from game.puzzles.named import dealt

MERCHANTS = classic("merchants-and-robbers")
COUPLES = classic("four-couples-and-an-island")
TWO_SHORES = dealt(LEVELS["shores/easy"], "misty-otter")
ISLAND = dealt(LEVELS["shores/hard"], "misty-otter")


def best_moves(named):
    return table_of(named.puzzle.river).route()


def buttons(named, moves, made=()):
    """The buttons that make these moves, after those that are already made."""
    now = Round(named.puzzle).follow(made)
    pressed = []
    for load, landing in moves:
        pressed += [f"item-{item}" for item in named.puzzle.named(load)]
        pressed.append(cast_off_buttons(now)[landing])
        now = now.trip(load, landing)
    return pressed
