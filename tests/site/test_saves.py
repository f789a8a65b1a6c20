"""Stored rounds of every format, with and without landings."""

import json
from pathlib import Path

import pytest

from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rounds import Round
from game.engine.rules import Position
from game.players.records import Played
from game.players.saves import DamagedError, Save, restore

STORED = json.loads((Path(__file__).parents[1] / "fixtures/round-formats.json").read_text())
BANKS = Puzzle.of_party(("a", "b", "c"), Party(3, (2,), 0b001))
ISLAND = Puzzle.of_party(BANKS.items, BANKS.party._replace(island="beside"))


@pytest.mark.parametrize("version", ["1", "2", "3"])
def test_every_format_opens_as_the_same_round(version):
    save = restore(BANKS, STORED[version])
    assert (save.round.position, save.round.seats) == (Position(0b010, 2), (None, 2))
    assert save.as_data().items() >= STORED["3"].items()


def test_a_round_with_an_island_is_stored_with_its_landings():
    save = restore(ISLAND, STORED["3 with an island"])
    assert save.round.position == Position(far=0, crossings=2, island=0b010, ferry="near")
    assert save.as_data().items() >= STORED["3 with an island"].items()


@pytest.mark.parametrize(
    "landings",
    [[], ["island"], ["island", "near", "far"], ["near", "far"], ["island", "moon"], [[], 1], None],
)
def test_landings_that_do_not_fit_the_trips_are_damage(landings):
    with pytest.raises(DamagedError):
        restore(ISLAND, STORED["3 with an island"] | {"landings": landings})


def test_the_record_tells_rounds_apart_by_their_landings():
    one, two = (Played.of(Save(Round(ISLAND).trip(0b011, each))) for each in ("island", "far"))
    assert one.moves != two.moves
    assert Played(*json.loads(json.dumps(one))).moves == one.moves


def test_a_row_of_history_from_before_landings_is_still_the_same_round():
    stored = Played(1, None, [0b011], None, False)
    assert stored.moves == Played.of(Save(Round(BANKS).trip(0b011))).moves
