"""Crowds on the default `serve` on this machine. BENCH_SCALE=0.1 tries a tenth of each."""

import asyncio
import os
import re
import resource
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode, urljoin

from django.db import connection
from django.urls import reverse

from game.engine.levels import LEVELS
from game.puzzles.named import dealt
from tests.servers import Server, Visitor
from tests.support import CROSS, presses

from .client import CONNECTIONS, Browser
from .timing import Report

SCALE = float(os.environ.get("BENCH_SCALE", "1"))
FEW = round(100 * SCALE)
MANY = round(1000 * SCALE)
VISITORS = round(300 * SCALE)
PACE = 3.0  # Seconds between a player's actions.
ACTIONS = 7
RUSH_PACE = 0.5 * SCALE  # So that 2,000 actions a second are offered, at any scale.
RUSH_ACTIONS = round(6 / SCALE)
GIVES_UP = 6000  # Milliseconds, after which the page stops waiting.
KEYS = ("cross", "reckoning/easy", "reckoning/medium", "reckoning/hard")
AFTER_THE_PAGE = ("manifest", "worker", "pack", "dailies")  # What offline play fetches.
BROKEN = 0  # In place of a status, when the connection broke or the action was not made.


class Timed(NamedTuple):
    status: int
    milliseconds: float


class Player(Browser):
    """Plays a puzzle of their own, over and over. Some win it, and others give up on the way."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.named = dealt(LEVELS[KEYS[number % len(KEYS)]], f"load-{number}")
        played = presses(self.named.puzzle)
        patience = 3 + number % 23
        if patience < len(played):
            played = [*played[:patience], "confirm-give-up"]
        self.script = cycle([*played, "restart"])
        self.action = next(self.script)
        self.revision = 0
        self.chance = Random(number)

    async def arrive(self, port: int) -> None:
        await self.connect(port)
        page = await self.request(self.named.url)
        style = re.findall(r'href="([^"]+\.css)"', page.text)[0]
        for line in range(1, CONNECTIONS):
            await self.request(style, line=line)
        assert await self.press() == 200

    async def press(self) -> int:
        form = {"action": self.action, "revision": self.revision}
        form["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        try:
            answer = await self.request(self.named.url, urlencode(form))
        except (OSError, EOFError):
            return BROKEN
        if answer.status != 200:
            return answer.status
        self.action = next(self.script)
        self.revision += 1
        if _revision(answer.text) != self.revision:
            return BROKEN
        return 200

    async def play(self, pace: float, actions: int) -> list[Timed]:
        """Each action, timed from when it was due."""
        due = time.monotonic() + pace * self.chance.random()
        answers = []
        for _ in range(actions):
            await asyncio.sleep(due - time.monotonic())
            status = await self.press()
            answers.append(Timed(status, _since(due)))
            due = max(due + pace, time.monotonic())  # A page sends one action at a time.
        return answers

    async def leave(self) -> int:
        """How far the stored round is from the acknowledged one."""
        page = await self.request(self.named.url)
        self.close()
        return abs(self.revision - _revision(page.text))


def _revision(html: str) -> int:
    found = re.search(r'name="revision" value="(\d+)"', html)
    return int(found[1]) if found else 0


def _since(start: float) -> float:
    return (time.monotonic() - start) * 1000


def _percentile(answers: list[Timed], rank: int) -> float:
    times = [answer.milliseconds for answer in answers]
    return quantiles(times, n=100, method="inclusive")[rank - 1]


def _spread(answers: list[Timed]) -> str:
    return f"median {_percentile(answers, 50):.0f} ms, p99 {_percentile(answers, 99):.0f} ms"


def _megabytes(server: Server) -> float:
    """The largest resident size among the server's processes."""
    table = subprocess.check_output(["ps", "-A", "-o", "pgid=,rss="], text=True).splitlines()
    rows = (map(int, row.split()) for row in table)
    return max(size for group, size in rows if group == server.process.pid) / 1024


@contextmanager
def _serving() -> Iterator[Server]:
    with TemporaryDirectory() as folder, Server(folder) as server:
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (MANY * CONNECTIONS + 1024, most))
        yield server


async def _seat(players: list[Player], server: Server) -> None:
    for first in range(0, len(players), 4):
        await asyncio.gather(*(each.arrive(server.port) for each in players[first : first + 4]))


async def _crowd(players: list[Player], pace: float, actions: int) -> list[Timed]:
    played = await asyncio.gather(*(player.play(pace, actions) for player in players))
    return [answer for answers in played for answer in answers]


async def _none_lost(players: list[Player]) -> tuple[bool, str]:
    lost = sum([await player.leave() for player in players])
    return not lost, f"actions lost or doubled: {lost}"


async def _steady(server: Server) -> list[tuple[bool, str]]:
    players = [Player(number) for number in range(MANY)]
    report = []
    tails = []
    for seated, count in ((0, FEW), (FEW, MANY)):
        await _seat(players[seated:count], server)
        answers = await _crowd(players[:count], PACE, ACTIONS)
        errors = sum(answer.status != 200 for answer in answers)
        figures = f"{len(answers)} actions, {errors} errors; {_spread(answers)}"
        figures += f"; {_megabytes(server):.0f} MB a worker"
        report.append((not errors, f"{count} players, {connection.vendor}: {figures}"))
        tails.append(_percentile(answers, 99))
    ratio = tails[1] / tails[0]
    report.append((ratio <= 10, f"p99 at {MANY} against {FEW}: {ratio:.1f}x (target 10x)"))
    report.append(await _none_lost(players))
    return report


async def _rush(server: Server) -> list[tuple[bool, str]]:
    players = [Player(number) for number in range(MANY)]
    await _seat(players, server)
    answers = await _crowd(players, RUSH_PACE, RUSH_ACTIONS)
    made = [answer for answer in answers if answer.status == 200]
    refused = [answer for answer in answers if answer.status == 503]
    sound = len(made) + len(refused) == len(answers)
    quick = _percentile(answers, 99) < GIVES_UP
    figures = f"{len(made)} made, {len(refused)} refused of {len(answers)}"
    figures += f"; {_spread(answers)} (target {GIVES_UP})"
    if len(refused) > 1:
        figures += f"; refusals alone: {_spread(refused)}"
    line = f"overloaded, {MANY / RUSH_PACE:.0f} actions a second: {figures}"
    return [(sound and quick, line), await _none_lost(players)]


def _first_visit_paths(server: Server) -> list[str]:
    """The files that a play page names, those that they name, and what offline play fetches."""
    visitor = Visitor(server)
    page = visitor.request(CROSS.url).content.decode()
    paths = sorted(set(re.findall(r"/static/[\w./-]+\.(?:css|js|svg)", page)))
    for path in paths:  # It grows as it is read.
        text = visitor.request(path).content.decode()
        for name in re.findall(r"""[("'](\.[\w./-]+\.[\da-f]{12}\.\w+)""", text):
            if urljoin(path, name) not in paths:
                paths.append(urljoin(path, name))
    return paths + [reverse(name) for name in AFTER_THE_PAGE]


async def _visit(port: int, paths: list[str]) -> list[Timed]:
    """The page, and then the rest over six connections. Each is timed from the visit's start."""
    start = time.monotonic()
    browser = Browser()
    await browser.connect(port)
    answers = []

    async def fetch(line: int, share: list[str]) -> None:
        for path in share:
            answer = await browser.request(path, line=line, coding="gzip, br")
            answers.append(Timed(answer.status, _since(start)))

    await fetch(0, [CROSS.url])
    await asyncio.gather(*(fetch(line, paths[line::CONNECTIONS]) for line in range(CONNECTIONS)))
    browser.close()
    return answers


async def _class(server: Server) -> tuple[bool, str]:
    paths = _first_visit_paths(server)
    visits = await asyncio.gather(*(_visit(server.port, paths) for _ in range(VISITORS)))
    statuses = Counter(answer.status for visit in visits for answer in visit)
    figures = f"{len(paths) + 1} requests each, answered {dict(statuses)}"
    figures += f"; the page: {_spread([visit[0] for visit in visits])}"
    figures += f"; all: {_spread([visit[-1] for visit in visits])}"
    return set(statuses) == {200}, f"{VISITORS} first visits at once: {figures}"


def load() -> Report:
    """A hundred players and then a thousand, at a steady pace."""
    with _serving() as server:
        yield from asyncio.run(_steady(server))


def overload() -> Report:
    """More actions than the server can make."""
    with _serving() as server:
        yield from asyncio.run(_rush(server))


def visits() -> Report:
    """A crowd that opens one link together, with nothing cached."""
    with _serving() as server:
        yield asyncio.run(_class(server))
