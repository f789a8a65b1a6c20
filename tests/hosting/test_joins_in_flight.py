"""Joins and erasures that race with moves, and with each other, on a real server."""

from concurrent.futures import ThreadPoolExecutor

from tests.servers import Visitor
from tests.support import CROSS, HARD, Page

MOVE = "/record/move/"
RACES = 8
PRESSES = 6


def player_of(server, named, action):
    visitor = Visitor(server)
    visitor.request(named.url)
    visitor.press(named.url, action, 0)
    return visitor


def confirmation(visitor):
    """The form that joins another device to this one."""
    return {"code": Page(visitor.request(MOVE))["transfer-code"], "confirm": 1}


def keep_pressing(visitor):
    """The revision that each press is answered with."""
    return [
        Page(visitor.press(CROSS.url, "item-A", revision)).revision
        for revision in range(1, PRESSES + 1)
    ]


def test_every_move_made_during_a_join_is_kept(server):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(RACES):
            mover = player_of(server, CROSS, "item-A")
            keeper = player_of(server, HARD, "item-fox")
            form = confirmation(keeper)
            pressing = pool.submit(keep_pressing, mover)
            assert mover.request(MOVE, form).status == 303
            assert pressing.result() == list(range(2, PRESSES + 2))
            for visitor in (keeper, mover):
                assert Page(visitor.request(CROSS.url)).revision == PRESSES + 1


def test_two_devices_that_join_each_other_at_once_share_one_record(server):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(RACES):
            one = player_of(server, CROSS, "item-A")
            two = player_of(server, HARD, "item-fox")
            forms = {one: confirmation(two), two: confirmation(one)}
            sent = [pool.submit(visitor.request, MOVE, form) for visitor, form in forms.items()]
            assert {each.result().status for each in sent} <= {303, 400}
            for visitor in (one, two):
                assert Page(visitor.request(CROSS.url)).place("A") == "ferry"
                assert Page(visitor.request(HARD.url)).place("fox") == "ferry"


def test_no_move_made_during_an_erasure_keeps_the_round(server):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(RACES):
            mover = player_of(server, CROSS, "item-A")
            eraser = Visitor(server, mover.cookies)
            pressing = pool.submit(keep_pressing, mover)
            assert eraser.request("/record/erase/", {"sure": 1}).status == 303
            pressing.result()
            assert Page(mover.request(CROSS.url)).revision == 0
