"""No page and no action searches its puzzle more than a few times, however long the round."""

import pytest

from game.engine import party_solver, solver, tables
from game.engine.parties import Party
from game.engine.puzzles import GENTLE, Puzzle
from game.engine.rounds import MAX_TRIPS
from game.engine.themes import LETTERS
from game.puzzles.made import made_puzzle
from tests.support import Tab

MINUTES = (1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 90)
TIMED = Puzzle.of_party(LETTERS, Party(12, (3, 2), 2**12 - 1, minutes=MINUTES))
HIDDEN = Puzzle(LETTERS, ((0, 1), (0, 2)), (3, 2, 2), GENTLE, hidden=(0, 2))


@pytest.fixture
def searches(monkeypatch):
    """Counts the searches that a request makes when no table has been kept."""
    made = []

    def counted(search):
        def counting(*arguments):
            made.append(search)
            return search(*arguments)

        return counting

    for module, name in ((tables, "Table"), (party_solver, "_layers"), (solver, "layers")):
        monkeypatch.setattr(module, name, counted(getattr(module, name)))

    def count(request):
        tables.table_of.cache_clear()
        made.clear()
        request()
        return len(made)

    return count


@pytest.mark.parametrize("puzzle", [TIMED, HIDDEN], ids=["timed", "hidden pair"])
def test_a_long_round_is_ended_reviewed_and_answered_in_a_few_searches(client, searches, puzzle):
    named = made_puzzle(puzzle, LETTERS)
    tab = Tab(client, named)
    tab.press(*["item-A", "cast-off"] * (MAX_TRIPS // 5))

    def get(url):
        assert client.get(url).status_code == 200

    counts = [
        searches(lambda: tab.press("item-A", "cast-off")),
        searches(lambda: tab.press("confirm-give-up")),
        searches(lambda: get(named.url)),
        searches(lambda: get(f"/review{named.url}?reveal=1")),
        searches(lambda: get(f"/print{named.url}?answer=1")),
    ]
    assert tab.page.outcome == "gave-up"
    assert 1 <= max(counts) <= 3
