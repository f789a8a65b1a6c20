"""Starting a set afresh at a shared computer."""

import pytest
from django.contrib.sessions.models import Session
from django.db import transaction
from django.test import Client

from game.players import merging, records, sessions
from game.puzzles import dailies, sets
from tests.support import CROSS, HARD, LESSON, Page, Tab, presses

from .test_stages import stages


def set_of(*puzzles):
    return f"/set/{sets.token('', [named.address for named in puzzles])}/"


def marks(client, url):
    return [mark for mark, _ in stages(client, url)]


def start_afresh(client, url):
    link = Page(client.get(url)).attrs["afresh"]["href"]
    assert "confirm" in Page(client.get(link))
    return Page(client.post(link, follow=True))


def test_the_next_pupil_meets_no_ticks_no_moves_and_no_revealed_pair(client):
    url = set_of(HARD, CROSS, LESSON)
    assert "afresh" not in Page(client.get(url))
    unspoiled = Tab(Client(), HARD).page["notice"]
    Tab(client, HARD).win()
    Tab(client, CROSS).press(*presses(CROSS.puzzle)[:3])
    page = start_afresh(client, url)
    assert ("cleared" in page, "afresh" in page) == (True, False)
    assert marks(client, url) == ["", "", ""]
    assert Tab(client, HARD).page["notice"] == unspoiled
    assert Tab(client, CROSS).page["crossings"] == "0"


def player_of(client):
    return client.cookies["player"].value.partition(":")[0]


def test_the_last_pupils_pair_stays_hidden_in_later_attempts(client):
    unspoiled = Tab(Client(), HARD).page["notice"]
    Tab(client, HARD).win()
    start_afresh(client, set_of(HARD))
    tab = Tab(client, HARD)
    tab.press(*presses(HARD.puzzle)[: presses(HARD.puzzle).index("cast-off") + 1], "restart")
    Session.objects.all().delete()
    assert Tab(client, HARD).page["notice"] == tab.page["notice"] == unspoiled


def test_old_ticks_do_not_return_when_the_session_ends(client):
    Tab(client, CROSS).win()
    start_afresh(client, set_of(CROSS))
    Session.objects.all().delete()
    assert marks(client, set_of(CROSS)) == [""]


@pytest.mark.parametrize(("wins_elsewhere", "mark"), [(False, ""), (True, "par")])
def test_a_joined_record_brings_only_its_own_ticks(client, wins_elsewhere, mark):
    other = Client()
    if wins_elsewhere:
        Tab(other, CROSS).win()
    else:
        Tab(other, CROSS).press(*presses(CROSS.puzzle)[:3], "restart")
    Tab(client, CROSS).win()
    start_afresh(client, set_of(CROSS))
    with transaction.atomic():
        merging.merge(sessions.lock_store(player_of(client)), sessions.lock_store(player_of(other)))
    assert marks(other, set_of(CROSS)) == [mark]


def test_each_pupil_earns_their_own_mark(client):
    url = set_of(CROSS)
    Tab(client, CROSS).win()
    start_afresh(client, url)
    tab = Tab(client, CROSS)
    first_load = presses(CROSS.puzzle)[:3]
    tab.press(*first_load, *first_load)
    tab.win()
    assert marks(client, url) == ["won"]
    start_afresh(client, url)
    Tab(client, CROSS).win()
    assert marks(client, url) == ["par"]


def test_the_streak_and_other_puzzles_stay_even_with_the_daily_in_the_set(client):
    daily = dailies.opened(client.get("/daily/")["Location"].split("/")[2])
    for named in (daily, LESSON):
        Tab(client, named).win()
    player = player_of(client)
    before = records.summary(player, daily.day)
    start_afresh(client, set_of(daily))
    assert marks(client, set_of(daily, LESSON)) == ["", "par"]
    assert records.summary(player, daily.day) == before
    assert before.streak == 1


def test_a_tab_left_open_by_the_last_pupil_changes_nothing(client):
    url = set_of(CROSS)
    tab = Tab(client, CROSS)
    tab.press(*presses(CROSS.puzzle)[:-1])
    start_afresh(client, url)
    assert tab.press("cast-off").outcome is None
    assert marks(client, url) == [""]
