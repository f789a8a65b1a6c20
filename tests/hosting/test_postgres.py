"""Collected only when the suite runs on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction

from game.engine.levels import LEVELS
from game.models import Puzzle
from game.puzzles import catalogue, verdicts
from tests.servers import Server, administer
from tests.support import CROSS, Page

from .relay import Relay
from .test_real_servers import arrive


def test_play_resumes_after_postgres_was_away(own_server):
    visitor, name = arrive(own_server), own_server.database
    visitor.press(CROSS.url, "item-C", 0)
    administer(
        f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
    )
    assert visitor.press(CROSS.url, "item-D", 1).status == 503
    assert "Your round is safe" in Page(visitor.request(CROSS.url))["message"]
    assert visitor.request("/health/").status == 503
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert Page(visitor.press(CROSS.url, "item-D", 1))["warning"] == ""
    assert "database is unavailable" in own_server.log


def test_play_resumes_after_postgres_fell_silent_without_closing(tmp_path):
    server = Server(tmp_path, "--workers", "1")
    url = urlsplit(server.settings["DATABASE_URL"])
    with closing(Relay((url.hostname, url.port or 5432))) as relay:
        login = url.netloc.rpartition("@")[0]
        relayed = url._replace(netloc=f"{login}@127.0.0.1:{relay.port}")
        server.settings["DATABASE_URL"] = relayed.geturl()
        with server, ThreadPoolExecutor(8) as pool:
            visitor = arrive(server)
            visitor.press(CROSS.url, "item-C", 0)
            paths = [CROSS.url] * 7 + ["/health/"]
            assert {each.status for each in pool.map(visitor.request, paths)} == {200}
            relay.fall_silent()
            assert {each.status for each in pool.map(visitor.request, paths)} <= {200, 503}
            assert {each.status for each in pool.map(visitor.request, paths)} == {200}
            assert Page(visitor.press(CROSS.url, "item-D", 1)).place("D") == "ferry"
            assert server.log.count("has not answered") in (1, 2)


@pytest.mark.django_db(transaction=True)
def test_two_reviewers_cannot_reject_a_levels_last_puzzles_between_them():
    list(catalogue.generate(LEVELS["reckoning/easy"], 114))
    *_, x, y, z = Puzzle.objects.values_list("pk", flat=True)
    Puzzle.objects.filter(pk__lt=x).update(status="rejected")

    def reject(*pks):
        try:
            return verdicts.judge(Puzzle.objects.filter(pk__in=pks), "rejected", "", "second")
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        with transaction.atomic():
            verdicts.judge(Puzzle.objects.filter(pk__in=[x, y]), "rejected", "", "first")
            second = pool.submit(reject, x, z)
            with connection.cursor() as cursor:  # Commit only once the other is waiting.
                while not second.done():
                    cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
                    if cursor.fetchone():
                        break
        with pytest.raises(verdicts.LastPuzzleError):
            second.result()
    assert Puzzle.objects.exclude(status="rejected").get().pk == z
