"""Players on the default `serve` on this machine, each with a browser's kept-alive connections."""

import asyncio
import re
import resource
import subprocess
import time
from itertools import cycle
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import brotli
from django.db import connection

from game.engine.levels import LEVELS
from game.puzzles.named import dealt
from tests.servers import Server
from tests.support import presses

from .timing import Report

FEW, MANY = 100, 1000
CONNECTIONS = 6  # What a browser opens to one host. One of them carries the actions.
PACE, ACTIONS = 3.0, 7  # Seconds between a player's actions, and how many are timed.
RUSH_PACE, RUSH_ACTIONS = 0.5, 6
GIVES_UP = 6000  # Milliseconds, after which the page stops waiting.
KEYS = ("cross", "reckoning/easy", "reckoning/medium", "reckoning/hard")


class Player:
    """Plays a puzzle of their own, over and over. Some win it, and others give up on the way."""

    def __init__(self, number: int) -> None:
        self.named = dealt(LEVELS[KEYS[number % len(KEYS)]], f"load-{number}")
        route, patience = presses(self.named.puzzle), 3 + number % 23
        played = route if patience >= len(route) else [*route[:patience], "confirm-give-up"]
        self.script = cycle([*played, "restart"])
        self.action, self.revision, self.chance = next(self.script), 0, Random(number)
        self.cookies: dict[str, str] = {}

    async def request(self, path: str, form: str = "", line: int = 0) -> tuple[int, bytes]:
        reader, writer = self.lines[line]
        head = [f"{'POST' if form else 'GET'} {path} HTTP/1.1", "Host: localhost"]
        head += ["Accept-Encoding: br", f"Cookie: {'; '.join(map('='.join, self.cookies.items()))}"]
        if form:
            head += ["HX-Request: true", "Content-Type: application/x-www-form-urlencoded"]
        writer.write("\r\n".join([*head, f"Content-Length: {len(form)}", "", form]).encode())
        answer = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.cookies.update(re.findall(r"(?i)set-cookie: ([^=]+)=([^;]*)", answer))
        body = await reader.readexactly(int(re.findall(r"(?i)content-length: (\d+)", answer)[0]))
        return int(answer[9:12]), brotli.decompress(
            body
        ) if "encoding: br" in answer.lower() else body

    async def arrive(self, port: int) -> None:
        self.lines = [await asyncio.open_connection("127.0.0.1", port) for _ in range(CONNECTIONS)]
        _, page = await self.request(self.named.url)
        style = re.findall(r'href="([^"]+\.css)"', page.decode())[0]
        for line in range(1, CONNECTIONS):
            await self.request(style, line=line)
        assert await self.press() == 200

    async def press(self) -> int:
        """The status, which is 0 if the connection broke or the action was not made."""
        form = {"action": self.action, "revision": self.revision}
        form["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        try:
            status, board = await self.request(self.named.url, urlencode(form))
        except (OSError, EOFError):
            return 0
        if status != 200:
            return status
        self.action, self.revision = next(self.script), self.revision + 1
        return status if _revision(board) == self.revision else 0

    async def play(self, pace: float, actions: int) -> list[tuple[int, float]]:
        """Each action's status, and its milliseconds from when it was due."""
        due, answers = time.monotonic() + pace * self.chance.random(), []
        for _ in range(actions):
            await asyncio.sleep(due - time.monotonic())
            answers.append((await self.press(), (time.monotonic() - due) * 1000))
            due = max(due + pace, time.monotonic())  # A page sends one action at a time.
        return answers

    async def leave(self) -> int:
        """How far the stored round is from the acknowledged one."""
        _, page = await self.request(self.named.url)
        for _, writer in self.lines:
            writer.close()
        return abs(self.revision - _revision(page))


def _revision(html: bytes) -> int:
    found = re.search(rb'name="revision" value="(\d+)"', html)
    return int(found[1]) if found else 0


def _megabytes(server: Server) -> float:
    """The largest resident size among the server's processes."""
    table = subprocess.check_output(["ps", "-A", "-o", "pgid=,rss="], text=True).splitlines()
    rows = (map(int, row.split()) for row in table)
    return max(size for group, size in rows if group == server.process.pid) / 1024


async def _crowd(
    players: list[Player], pace: float, actions: int
) -> tuple[list[int], float, float]:
    """Every status, and the median and the 99th percentile of the times."""
    played = await asyncio.gather(*(player.play(pace, actions) for player in players))
    statuses, times = zip(*(answer for answers in played for answer in answers), strict=True)
    percentiles = quantiles(times, n=100)
    return list(statuses), percentiles[49], percentiles[98]


async def _measure(server: Server) -> list[tuple[bool, str]]:
    players, report, tails = [Player(number) for number in range(MANY)], [], []
    for before, count in ((0, FEW), (FEW, MANY)):
        for first in range(before, count, 4):
            await asyncio.gather(*(each.arrive(server.port) for each in players[first : first + 4]))
        statuses, median, tail = await _crowd(players[:count], PACE, ACTIONS)
        errors = len(statuses) - statuses.count(200)
        figures = f"{len(statuses)} actions, {errors} errors; median {median:.1f} ms"
        figures += f", p99 {tail:.1f} ms; {_megabytes(server):.0f} MB a worker"
        report.append((not errors, f"{count} players, {connection.vendor}: {figures}"))
        tails.append(tail)
    ratio = tails[1] / tails[0]
    report.append((ratio <= 10, f"p99 at {MANY} against {FEW}: {ratio:.1f}x (target 10x)"))
    statuses, median, tail = await _crowd(players, RUSH_PACE, RUSH_ACTIONS)
    figures = f"{statuses.count(200)} made, {statuses.count(503)} refused of {len(statuses)}"
    figures += f"; median {median:.0f} ms, p99 {tail:.0f} ms (target {GIVES_UP})"
    sound = set(statuses) <= {200, 503} and tail < GIVES_UP
    report.append((sound, f"overloaded, {MANY / RUSH_PACE:.0f} actions a second: {figures}"))
    lost = sum([await player.leave() for player in players])
    return [*report, (not lost, f"actions lost or doubled: {lost}")]


def load() -> Report:
    with TemporaryDirectory() as folder, Server(folder) as server:
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (MANY * CONNECTIONS + 1024, most))
        yield from asyncio.run(_measure(server))
