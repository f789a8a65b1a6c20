import re
from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.display.board import describe
from game.engine.actions import Event
from game.engine.levels import LEVELS
from game.engine.rounds import Round
from game.models import Result
from game.players import sessions
from game.puzzles import addresses
from game.puzzles.named import dealt
from tests.support import CROSS, DEEP, HARD, HTMX, LESSON, Page, Tab, presses, surprise


@pytest.mark.parametrize("key", LEVELS)
def test_every_level_is_won_at_par_through_redirects(client, key):
    named = dealt(LEVELS[key], "a-test")
    page = Page(client.get(named.url))
    for action in presses(named.puzzle):
        response = client.post(named.url, {"action": action, "revision": page.revision})
        focus = "landing" if action.startswith("cast-off") else action
        assert (response.status_code, response["Location"]) == (303, named.url)
        page = Page(client.get(named.url))
        assert "autofocus" in page.attrs[focus]
    assert (page.outcome, page["crossings"]) == ("won", str(named.puzzle.par))
    assert "Across at par!" in page["status"]
    assert "autofocus" not in client.get(named.url).content.decode()


def test_htmx_gets_a_partial_that_is_never_cached(client):
    response = client.post(CROSS.url, {"action": "item-C", "revision": 0}, headers=HTMX)
    assert b"<html" not in response.content
    assert Page(response)["warning"] == "Warning: A and D would be left together on the near bank."
    assert "no-store" in response["Cache-Control"]
    assert "HX-Request" in response["Vary"]


def test_the_warning_names_every_pair_and_the_status_only_two(client):
    page = Tab(client, CROSS).press("item-A")
    assert page["warning"].endswith("B and C; C and E; C and F.")
    assert page["status"].endswith("3 pairs would be left together, including B and C; C and E.")
    assert page["cast-off"] == "Cast off and lose"


def test_the_opening_is_calm_and_names_the_pairs_in_the_notices_order(client):
    page = Tab(client, DEEP).page
    pairs = re.findall("[A-L] and [A-L]", page["notice"])
    assert (len(pairs), re.findall("[A-L] and [A-L]", page["warning"])) == (
        len(DEEP.puzzle.pairs),
        pairs,
    )
    assert page["warning"].startswith("Load something first.")
    assert 'data-risk="yes"' not in page.html
    assert page["cast-off"].startswith("Cast off and lose")


@pytest.mark.parametrize(("tide", "shown"), [((3, 2, 2, 3, 2), "2 2 3 2 3"), ((2, 1, 2, 1), "1 2")])
def test_the_tide_shows_one_whole_cycle_from_the_next_crossing(tide, shown):
    named = replace(CROSS, puzzle=replace(CROSS.puzzle, tide=tide, pairs=()))
    board = describe(named, Round(named.puzzle).trip(1), Event("crossed"), "")
    assert " ".join(step["seats"][0] for step in board["tide"]) == shown
    assert f"now, then {shown[2:].replace(' ', ', ')}, repeating" in board["standing"]


def test_each_way_to_lose_is_named(client):
    tab = Tab(client, CROSS)
    assert (
        "You left A and D together on the near bank" in tab.press("item-C", "cast-off")["outcome"]
    )
    page = tab.press("restart", *["item-C", "item-D", "cast-off"] * 6)
    assert (page.outcome, page["shortest"], page["budget"]) == ("short", "7", "11")
    assert "2 crossings short" in page["outcome"]
    assert tab.press("restart", "give-up", "confirm-give-up").outcome == "gave-up"


def test_finding_the_hidden_pair_is_reported_in_full(client):
    tab = Tab(client, HARD)
    page = tab.press(*presses(HARD.puzzle, [surprise(HARD.puzzle)]))
    assert "You found the hidden pair: bucket and wolf" in page["status"]
    assert "bucket and wolf" in page["notice"]
    tab.press("clear")
    assert "8 crossings: par 7, plus 1 finding the hidden pair." in tab.win()["outcome"]


def test_nothing_sent_depends_on_which_pair_is_hidden(monkeypatch):
    pages = []
    for hidden in ((0, 3), (0, 1)):
        pairs = tuple(sorted((*HARD.puzzle.published.pairs, hidden)))
        named = replace(HARD, puzzle=replace(HARD.puzzle, pairs=pairs, hidden=hidden))
        assert named.puzzle.par == 7
        monkeypatch.setattr(addresses, "resolve", lambda address, named=named: named)
        tab = Tab(Client(), named)
        seen = [re.sub(r'token" value="\w+', "", tab.page.html)]
        for action in ("item-fox", "item-bucket", "cast-off", "give-up", "confirm-give-up"):
            seen.append(tab.press(action).html)
        pages.append(seen)
    assert pages[0] == pages[1]


def test_the_lesson_guides_every_step_that_can_be_reached(client):
    reached, guides = {Round(LESSON.puzzle).position: ()}, set()
    for _ in range(7):
        for position, loads in list(reached.items()):
            for load in LESSON.puzzle.river.safe_loads(position) if position.far != 7 else ():
                after = position.after(load)
                reached.setdefault(after._replace(crossings=after.crossings % 2), (*loads, load))
    for loads in reached.values():
        guides.add(Tab(Client(), LESSON).press(*presses(LESSON.puzzle, loads))["guide"])
    assert len(guides) == len(reached) == 10
    assert "right load" in Tab(client, LESSON).press("item-goat")["guide"]


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (["item-C", "item-D", "cast-off", "item-A"], "the ferry is at the other bank"),
        (["item-A", "item-B", "item-C"], "The ferry is full"),
        (["cast-off", "item-A"], "This round is over"),
        (["teleport"], "not a move"),
        (["item-Z"], "not a move"),
        ([""], "not a move"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(client, actions, message):
    tab = Tab(client, CROSS)
    before = tab.press(*actions[:-1])
    after = tab.press(actions[-1])
    assert message in after["status"]
    assert (after.revision, after["in-words"]) == (before.revision, before["in-words"])


def test_an_outdated_page_gets_the_present_board_even_across_a_restart(client):
    old, new = Tab(client, CROSS), Tab(client, CROSS)
    new.press("item-C", "item-D", "cast-off", "confirm-restart")
    page = old.press("cast-off")
    assert "out of date" in page["status"]
    assert (page["crossings"], page.outcome, page.revision) == ("0", None, 4)


def test_opening_pages_writes_nothing(client):
    Tab(client, CROSS).press("item-A")
    for visitor in (client, Client()):
        with CaptureQueriesContext(connection) as queries:
            for url in ("/", "/cross/", CROSS.url, HARD.url, "/daily/", "/record/", "/workshop/"):
                assert visitor.get(url, follow=True).status_code == 200
        assert all(query["sql"].startswith("SELECT") for query in queries)
    assert Session.objects.count() == 1


@pytest.mark.parametrize(
    "damage",
    [{"trips": [63]}, {"trips": "no"}, {"seats": [0, 0]}, {"seats": [9]}, {"format": 99}, None],
)
def test_a_damaged_round_starts_afresh_and_harms_no_other(client, damage):
    Tab(client, CROSS).press("item-A")
    Tab(client, HARD).press("item-fox")
    session = client.session
    rounds = session["rounds"]
    session["rounds"] = rounds | {CROSS.address: damage and rounds[CROSS.address] | damage}
    session.save()
    tab = Tab(client, CROSS)
    assert "could not be read" in tab.page["status"]
    assert tab.press("item-B").place("B") == "ferry"
    assert Tab(client, HARD).page.place("fox") == "ferry"


def test_a_missing_cookie_is_explained_and_the_next_press_works():
    client = Client(enforce_csrf_checks=True)
    form = {"action": "item-A", "revision": 0}
    assert "cookie" in Page(client.post(CROSS.url, form))["status"]
    client.cookies.clear()
    response = client.post(CROSS.url, form, headers=HTMX)
    assert (response.status_code, Page(response).place("A")) == (200, "near")
    form["csrfmiddlewaretoken"] = client.cookies["csrftoken"].value
    assert Page(client.post(CROSS.url, form, headers=HTMX)).place("A") == "ferry"


def test_the_oldest_finished_round_goes_first_and_the_record_carries_on(client):
    Tab(client, CROSS).press("item-A")
    Tab(client, HARD).win()
    for number in range(sessions.MAX_ROUNDS - 1):
        Tab(client, dealt(LEVELS["cross"], str(number))).press("item-A")
    assert len(client.session["rounds"]) == sessions.MAX_ROUNDS
    assert Tab(client, CROSS).page.place("A") == "ferry"
    again = Tab(client, HARD)
    assert (again.page.outcome, "bucket and wolf" in again.page["notice"]) == (None, True)
    assert "on attempt 2" in again.win()["share-text"]
    assert Result.objects.get().win_attempt == 1


def test_an_unfinished_round_that_is_dropped_still_counts_as_an_attempt(client):
    Tab(client, HARD).press(*presses(HARD.puzzle, [surprise(HARD.puzzle)]))
    for number in range(sessions.MAX_ROUNDS):
        Tab(client, dealt(LEVELS["cross"], str(number))).press("item-A")
    result = Result.objects.get()
    assert (result.address, result.attempts, result.found) == (HARD.address, 1, True)


def test_an_action_makes_the_same_few_queries_whatever_the_history(client):
    tab, counts = Tab(client, CROSS), set()
    tab.press("item-A")
    for number in range(3):
        with CaptureQueriesContext(connection) as queries:
            tab.press("item-A")
        counts.add(sum("SAVEPOINT" not in query["sql"] for query in queries))
        Tab(client, dealt(LEVELS["cross"], str(number))).win()
    assert counts == {3}


def test_a_double_click_without_a_script_tells_what_the_first_did(client):
    revision = Tab(client, CROSS).press("item-C", "item-D").revision
    for _ in range(2):
        page = Page(
            client.post(CROSS.url, {"action": "cast-off", "revision": revision}, follow=True)
        )
        assert (page["crossings"], page["status"][:7]) == ("1", "Crossed")
    assert "<title>Crossed to the far bank with C and D." in page.html
    other = client.post(CROSS.url, {"action": "item-A", "revision": revision}, follow=True)
    assert "out of date" in Page(other)["status"]


def test_home_has_one_next_step(client):
    def primary():
        return re.findall(r'button primary"[^>]* href="([^"]+)', client.get("/").content.decode())

    assert primary() == [LESSON.url]
    Tab(client, HARD).press("item-fox")
    Tab(client, CROSS).win()
    assert primary() == [HARD.url]
    Tab(client, HARD).press("confirm-give-up")
    assert primary() == ["/daily/"]
    Tab(client, addresses.resolve(client.get("/daily/")["Location"][1:])).win()
    assert primary() == ["/company/easy/voyage-5/"]


def test_the_menu_has_every_level(client):
    html = client.get("/rules/").content.decode().partition("<main")[0]
    assert {f"/{key}/" for key in (*LEVELS, "classic", "voyage")} <= set(
        re.findall('href="(.*?)"', html)
    )


def test_a_browser_without_a_script_is_sent_back_to_its_place_on_the_board(client):
    form = {"action": "item-C", "revision": 0}
    response = client.post(CROSS.url, form, headers={"Accept": "text/html, */*"})
    assert response["Location"] == f"{CROSS.url}#item-C"
