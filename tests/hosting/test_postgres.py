"""Collected only when the suite runs on PostgreSQL."""

from tests.servers import administer
from tests.support import CROSS, Page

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
