"""An action in each language, against the same action in English."""

from functools import partial
from random import Random
from statistics import median

from django.conf import settings
from django.db import connection
from django.test import Client

from game.engine.levels import LEVELS
from game.puzzles.named import dealt
from game.text.folders import ENGLISH, translations
from riverreckoning.assets import collect
from tests.support import Tab, presses

from .timing import Report, timed

PUZZLES = 4
TARGET = 1.1


def _press(client: Client, url: str, action: str, revision: int) -> None:
    form = {"action": action, "revision": revision}
    assert client.post(url, form, headers={"HX-Request": "true"}).status_code == 200


def _against_english(code: str, level: str) -> Report:
    """Two players win the same puzzles, press for press, in a random order."""
    clients = {each: Client(headers={"Accept-Language": each}) for each in (ENGLISH, code)}
    times: dict[str, list[float]] = {each: [] for each in clients}
    order = Random(0)
    for number in range(PUZZLES):
        named = dealt(LEVELS[level], f"{code}-{number}")
        for each, client in clients.items():
            assert f'<html lang="{each[:2]}' in Tab(client, named).page.html
        for revision, action in enumerate(presses(named.puzzle)):
            for each in order.sample(list(clients), 2):
                times[each].append(
                    timed(partial(_press, clients[each], named.url, action, revision))
                )
    ours = median(times[code])
    english = median(times[ENGLISH])
    figures = f"{ours:.2f} ms against {english:.2f} ms: {ours / english:.2f}x (target {TARGET}x)"
    yield ours <= TARGET * english, f"an action in {code}, {level}: {figures}"


def languages() -> Report:
    settings.ALLOWED_HOSTS = ["testserver"]
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    collect()
    try:
        for code in translations():
            for level in ("reckoning/hard", "company/hard"):
                yield from _against_english(code, level)
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
