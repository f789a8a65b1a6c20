"""Every page and action of the heaviest puzzles that the workshop can make.

Each request is timed with nothing kept from an earlier one, against one search of its puzzle.
"""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, islice
from random import Random
from time import process_time
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.http.response import HttpResponseBase
from django.test import Client

from game.codec import checks, links
from game.display.maps import key_of
from game.engine.kinds import KINDS, Rule
from game.engine.parties import Party
from game.engine.party_solver import MAX_MINUTES, MAX_TIMED_TIDE
from game.engine.puzzles import GENTLE, STRICT, Puzzle
from game.engine.review import to_go
from game.engine.rounds import MAX_TRIPS, Round
from game.engine.rules import group_of
from game.engine.solver import distance
from game.engine.tables import table_of
from game.engine.themes import LETTERS
from game.management.servers import sweep_less
from game.players.saves import Save
from game.puzzles.made import made_puzzle
from riverreckoning.assets import collect
from tests.support import HTMX, Page

from .engine import forget
from .timing import Report

PUZZLES = int(os.environ.get("PUZZLES", "300"))
SEARCHES = 5
SPARE_SECONDS = 0.2
ISLAND_TRAVELLERS = 8
REPORTED = Party(12, (3, 2), 2**12 - 1, minutes=(1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 90))

Request = Callable[[], HttpResponseBase]


class Cost(NamedTuple):
    """One request's seconds of processor time, and those of a search of its puzzle."""

    seconds: float
    search: float
    url: str

    @property
    def allowed(self) -> float:
        return SEARCHES * self.search + SPARE_SECONDS


def _tide(chance: Random, longest: int) -> tuple[int, ...]:
    most = chance.choice((3, 5, checks.MAX_ITEMS))
    return tuple(chance.randint(1, most) for _ in range(chance.randint(1, longest)))


def _ferried(chance: Random) -> Puzzle:
    every_pair = list(combinations(range(checks.MAX_ITEMS), 2))
    pairs = tuple(sorted(chance.sample(every_pair, chance.randint(1, 20))))
    tide = _tide(chance, checks.MAX_TIDE)
    if chance.random() < 0.3:
        return Puzzle(LETTERS, pairs, tide, STRICT)
    return Puzzle(LETTERS, pairs, tide, GENTLE, hidden=chance.choice(pairs))


def _rule(chance: Random, size: int) -> Rule:
    kind = chance.choice(list(KINDS.values()))
    free = chance.sample(range(size), size)
    groups = {
        field: group_of(free.pop() for _ in range(kind.who_count or chance.randint(1, size // 3)))
        for field in kind.required()
    }
    figures = {
        field: tuple(chance.randint(1, 999) for _ in range(groups[field].bit_count()))
        for field in kind.figured
    }
    return kind.of(groups, figures)


def _rowed(chance: Random) -> Puzzle:
    island = chance.choice((None, None, None, "beside", "between"))
    size = ISLAND_TRAVELLERS if island else checks.MAX_ITEMS
    rowers = group_of(chance.sample(range(size), chance.choice((size, size, size // 2))))
    party = Party(size, _tide(chance, checks.MAX_TIDE), rowers, island=island)
    if chance.random() < 0.7:
        minutes = tuple(chance.sample(range(1, MAX_MINUTES + 1), size))
        party = party._replace(minutes=minutes, tide=party.tide[:MAX_TIMED_TIDE])
    if chance.random() < 0.5:
        weights = tuple(chance.randint(1, 999) for _ in range(size))
        party = party._replace(weights=weights, limit=chance.randint(1500, 4000))
    if chance.random() < 0.25:
        party = party._replace(starts_far=group_of(chance.sample(range(size), size // 3)))
    for _ in range(chance.randint(0, checks.MAX_RULES)):
        stricter = party._replace(rules=(*party.rules, _rule(chance, size)))
        if distance(stricter._replace(minutes=())):
            party = stricter
    return Puzzle.of_party(LETTERS[:size], party)


def _puzzles(chance: Random) -> Iterator[Puzzle]:
    yield Puzzle.of_party(LETTERS, REPORTED)
    while True:
        puzzle = chance.choice((_ferried, _rowed, _rowed, _rowed))(chance)
        if checks.playable(puzzle):
            yield puzzle


def _longest_round(chance: Random, puzzle: Puzzle) -> Round:
    """Random safe crossings that leave the round open, up to one short of the most allowed."""
    now = Round(puzzle)
    table = table_of(puzzle.river)
    while len(now.trips) < MAX_TRIPS - 1:
        onward = list(table.onward(now.position))
        tried = chance.sample(onward, min(len(onward), 20))
        following = (now.trip(*now.position.move_to(position)) for position in tried)
        after = next((each for each in following if not each.outcome and to_go(each)), None)
        if after is None:
            break
        now = after
    return now


def _requests(client: Client, chance: Random, puzzle: Puzzle) -> Iterator[tuple[str, Request]]:
    """One player's requests, in order. The long round is uploaded, as if played on a device."""
    client.cookies.clear()
    named = made_puzzle(puzzle, puzzle.items)
    played = _longest_round(chance, puzzle)
    upload = {"address": named.address, "rounds": [Save(played).as_data()]}

    def press(action: str) -> Request:
        board = Page(client.get(named.url, headers=HTMX))
        form = {"action": action, "revision": board.revision}
        return partial(client.post, named.url, form, headers=HTMX)

    yield "opening the board", partial(client.get, named.url)
    yield "the answer sheet", partial(client.get, f"/print{named.url}?answer=1")
    yield "editing a copy", partial(client.get, f"/workshop/?edit={named.seed}")
    yield "uploading", partial(client.post, "/upload/", upload, "application/json")
    load, landing = next(table_of(puzzle.river).best_moves(played.position))
    for item in puzzle.named(load)[1:]:
        press(f"item-{item}")()
    if load:
        yield "loading", press(f"item-{puzzle.named(load)[0]}")
    yield "casting off", press(f"cast-off-{landing}")
    yield "giving up", press("confirm-give-up")
    yield "the ended board", partial(client.get, named.url)
    yield "the review", partial(client.get, f"/review{named.url}?reveal=1&step=100")
    map_url = f"/map{named.url}"
    yield "the map", partial(client.get, map_url)
    yield "a position's loads", partial(client.get, f"{map_url}?at={key_of(puzzle.river.start)}")
    yield "a step of a search", partial(client.get, f"{map_url}?search=depth&step=99")
    yield "beginning practice", partial(client.post, f"/practice{named.url}", {"trip": 1})
    yield "starting again", press("restart")


def _seconds_afresh(work: Callable[[], object]) -> float:
    forget()
    links.decoded.cache_clear()
    cache.clear()  # The rate limits.
    start = process_time()
    work()
    return process_time() - start


def _succeed(request: Request) -> None:
    response = request()
    assert response.status_code in (200, 303), response


def _worst_costs() -> dict[str, Cost]:
    """For each kind of request, the one that took most of what it is allowed."""
    chance = Random(21)
    client = Client()  # A new one would load the middleware again, during its first request.
    for _, request in _requests(client, chance, Puzzle(LETTERS[:3], (), (1,), GENTLE)):
        _succeed(request)  # Templates and sentences are loaded once a process, whatever the puzzle.
    sweep_less()  # As `serve` does. Otherwise a request may pay for sweeping the benchmark itself.
    worst: dict[str, Cost] = {}
    for puzzle in islice(_puzzles(chance), PUZZLES):
        search = _seconds_afresh(partial(distance, puzzle.river))
        url = made_puzzle(puzzle, puzzle.items).url
        for name, request in _requests(client, chance, puzzle):
            cost = Cost(_seconds_afresh(partial(_succeed, request)), search, url)
            known = worst.get(name, cost)
            worst[name] = max(known, cost, key=lambda each: each.seconds / each.allowed)
    return worst


def worst_case() -> Report:
    settings.ALLOWED_HOSTS = ["testserver"]
    database = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    collect()
    try:
        worst = _worst_costs()
    finally:
        connection.creation.destroy_test_db(database, verbosity=0)
    for name, cost in worst.items():
        met = cost.seconds <= cost.allowed
        figures = f"{cost.seconds:.2f} s where a search takes {cost.search:.3f} s"
        line = f"{name}, worst of {PUZZLES}: {figures} (target {cost.allowed:.2f} s)"
        yield met, line if met else f"{line} at {cost.url}"
