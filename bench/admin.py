"""The admin's pages at a million results, against one figure read from the results' rows."""

from datetime import timedelta
from functools import partial

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import F, Func, OuterRef, Subquery
from django.test import Client

from game.engine.levels import LEVELS
from game.models import Puzzle, Result
from game.puzzles import catalogue, dailies

from .timing import Report, interleaved

RESULTS, LISTED = 1_000_000, 2000
TARGETS = {"sqlite": 0.5, "postgresql": 3}  # PostgreSQL reads the rows far faster.
PAGES = {
    "the list": "/admin/game/puzzle/",
    "the list by win rate": "/admin/game/puzzle/?o=-10",
    "the desk by win rate": "/admin/game/puzzle/9/change/?_changelist_filters=o%3D-10",
    "the front page": "/admin/",
}
# Every result is counted and on a listed layout, which is the worst case. One in four is a daily.
FILL = f"""
WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < {RESULTS - 1})
INSERT INTO game_result (player, address, layout, attempts, found, first_outcome, first_trips,
    first_at_par, won_at_par, counted, history)
SELECT CAST(n AS text), CASE WHEN n %% 4 = 0 THEN %s ELSE game || '/' || seed END, layout, 1, false,
    CASE WHEN n %% 13 < id %% 11 THEN 'won' ELSE 'stranded' END, 7, n %% 7 = 0, false, true, '[]'
FROM numbers JOIN game_puzzle ON id = 1 + n %% {LISTED}
"""


def _fill() -> None:
    for key in ("cross", "reckoning/hard"):
        Puzzle.objects.bulk_create(catalogue.unlisted(LEVELS[key], LISTED // 2))
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("PRAGMA cache_size = -500000")
        cursor.execute(FILL, [f"daily/{dailies.latest_day() - timedelta(1)}"])
        if connection.vendor == "postgresql":
            cursor.execute("VACUUM ANALYZE")  # As autovacuum would have.
    connection.close()


def admin() -> Report:
    settings.ALLOWED_HOSTS = ["testserver"]
    if connection.vendor == "sqlite":  # On disk, as in use.
        connection.settings_dict["TEST"]["NAME"] = str(settings.DATA_DIR / "bench.sqlite3")
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        _fill()
        client = Client()
        client.force_login(User.objects.create_superuser("bench"))
        rounds = Result.objects.filter(layout=OuterRef("layout"), counted=True)
        trips = Subquery(rounds.values(total=Func(F("first_trips"), function="SUM")))

        def read_rows() -> None:
            list(Puzzle.objects.values(trips=trips))  # No index holds that column.

        def show(url: str) -> None:
            assert client.get(url).status_code == 200

        rival, *times = interleaved(3, read_rows, *(partial(show, url) for url in PAGES.values()))
        target = TARGETS[connection.vendor]
        for page, time in zip(PAGES, times, strict=True):
            figures = (
                f"{time:.0f} ms against {rival:.0f} ms: {time / rival:.2f}x (target {target}x)"
            )
            yield time <= target * rival, f"admin, {page}, {connection.vendor}: {figures}"
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
