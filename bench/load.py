"""Two hundred players on a real server on this machine, each acting once a second."""

import gzip
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import quantiles
from tempfile import TemporaryDirectory

from django.db import connection

from game.engine.levels import LEVELS
from game.puzzles.named import dealt
from tests.servers import Server, Visitor
from tests.support import HTMX, presses

from .timing import Report

PLAYERS, SECONDS, WORKERS = 200, 60, 2
KEYS = ("cross", "reckoning/easy", "reckoning/medium", "reckoning/hard")


def _play(server: Server, number: int, start: float) -> tuple[list[float], int, int]:
    """Wins and starts again, over and over. Returns latencies, errors and lost actions."""
    named, visitor = dealt(LEVELS[KEYS[number % len(KEYS)]], f"load-{number}"), Visitor(server)
    visitor.request(named.url)
    script, times, errors = cycle([*presses(named.puzzle), "restart"]), [], 0
    for second in range(SECONDS):
        due = start + second + number / PLAYERS
        time.sleep(max(0, due - time.monotonic()))
        form = {"action": next(script), "revision": second}
        try:
            answer = visitor.request(named.url, form, HTMX | {"Accept-Encoding": "gzip"})
            errors += (
                answer.status != 200 or _revision(gzip.decompress(answer.content)) != second + 1
            )
        except OSError:
            errors += 1
        times.append((time.monotonic() - due) * 1000)  # From when it was due, so a backlog shows.
    time.sleep(1)
    return times, errors, SECONDS - _revision(visitor.request(named.url).content)


def _revision(html: bytes) -> int:
    found = re.search(rb'name="revision" value="(\d+)"', html)
    return int(found[1]) if found else 0


def _megabytes(server: Server) -> float:
    """The largest resident size among the server's processes."""
    table = subprocess.check_output(["ps", "-A", "-o", "pgid=,rss="], text=True).splitlines()
    return (
        max(int(rss) for group, rss in map(str.split, table) if int(group) == server.process.pid)
        / 1024
    )


def load() -> Report:
    with (
        TemporaryDirectory() as folder,
        Server(folder, "--workers", str(WORKERS)) as server,
        ThreadPoolExecutor(PLAYERS) as pool,
    ):
        start = time.monotonic() + 5
        played = list(pool.map(lambda number: _play(server, number, start), range(PLAYERS)))
        memory = _megabytes(server)
    percentiles = quantiles([each for times, _, _ in played for each in times], n=100)
    errors, lost = sum(each[1] for each in played), sum(each[2] for each in played)
    yield (
        errors == lost == 0,
        f"load, {connection.vendor}: {PLAYERS * SECONDS} actions, {errors} errors, {lost} lost; "
        f"median {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms; {memory:.0f} MB a worker",
    )
