"""The choice to stay aboard after landing."""

from game.engine.actions import act
from game.engine.puzzles import Puzzle
from game.engine.rounds import Round
from game.engine.rules import members
from game.engine.solver import route
from game.engine.staying import stay_aboard
from game.puzzles import addresses
from tests.support import CROSS, HARD, Page, Tab, presses

FIRST_TRIP = presses(CROSS.puzzle)[: presses(CROSS.puzzle).index("cast-off") + 1]


def aboard(tab):
    return {item for item in tab.named.puzzle.items if tab.page.place(item) == "ferry"}


def staying_tab(client, named):
    tab = Tab(client, named)
    tab.press("stay-aboard")
    return tab


def after(puzzle: Puzzle, *actions):
    now = Round(puzzle, knew=True)
    for action in actions:
        now, event = stay_aboard(*act(now, action))
    return now, event


def test_passengers_step_off_unless_the_player_chooses(client, db):
    tab = Tab(client, CROSS)
    tab.press(*FIRST_TRIP)
    assert not aboard(tab)
    tab.press("stay-aboard", "step-ashore", "confirm-restart", *FIRST_TRIP)
    assert not aboard(tab)


def test_the_choice_needs_no_script_and_no_fresh_page(client, db):
    page = Page(client.post(CROSS.url, {"action": "stay-aboard", "revision": 7}, follow=True))
    assert page["status"] == "Passengers will stay aboard after landing."
    button = Tab(client, HARD).page.attrs["stay-aboard"]
    assert (button["aria-pressed"], button["value"]) == ("true", "step-ashore")


def test_the_board_is_as_if_the_load_had_been_put_back(client, db):
    tab = Tab(client, CROSS)
    by_hand = tab.press(*FIRST_TRIP, *FIRST_TRIP[:-1])
    tab.press("confirm-restart", "stay-aboard", *FIRST_TRIP)
    assert "Still aboard" in tab.page["status"]
    for page in (tab.page, tab.reload()):
        assert page["warning"] == by_hand["warning"]
        assert page["in-words"] == by_hand["in-words"]
        assert page.attrs["cast-off"] == by_hand.attrs["cast-off"]


def test_the_last_seat_steps_off_if_the_tide_leaves_too_few_seats(client, db):
    tab = staying_tab(client, HARD)
    tab.press(*presses(HARD.puzzle)[:3])  # Two cross, and one seat comes back.
    first = presses(HARD.puzzle)[0].removeprefix("item-")
    assert f"room for only {first} to stay" in tab.page["status"]
    assert aboard(tab) == {first}


def test_a_passenger_whose_seat_goes_moves_up():
    crossed, event = after(HARD.puzzle, *presses(HARD.puzzle)[:3])
    crossed = crossed.clear()
    passenger = event.seats[1]
    landed, _ = stay_aboard(crossed, event._replace(kind="crossed", seats=(None, passenger)))
    assert landed.seats == (passenger,)


def test_a_lost_round_leaves_nobody_aboard():
    lost, event = after(CROSS.puzzle, "item-A", "cast-off")
    assert (lost.outcome, lost.load, event.kind) == ("stranded", 0, "crossed")


def test_a_long_voyage_takes_half_the_taps_and_ends_ashore(client, db):
    named = addresses.resolve("deep/hard/voyage-15/")
    tab = staying_tab(client, named)
    taps = 0
    for load in route(named.puzzle.river):
        wanted = {named.puzzle.items[item] for item in members(load)}
        changes = [*sorted(aboard(tab) - wanted), *sorted(wanted - aboard(tab))]
        taps += len(changes)
        tab.press(*(f"item-{item}" for item in changes), "cast-off")
    assert tab.page.outcome == "won"
    assert not aboard(tab)
    assert taps == 22  # It is 48 when everyone steps off.


def test_practice_stays_aboard_too(client, db):
    staying_tab(client, CROSS).press(*FIRST_TRIP, "confirm-give-up")
    url = f"/practice{CROSS.url}"
    page = Page(client.post(url, {"trip": 1}, follow=True))
    for action in FIRST_TRIP:
        page = Page(client.post(url, {"action": action, "revision": page.revision}, follow=True))
    assert "Still aboard" in page["status"]
