"""SQLite keeps what it acknowledges, and never checkpoints while another connection can write."""

import sqlite3
from contextlib import closing

import pytest
from django.db.utils import ConnectionHandler

from riverreckoning import checkpoints, environment
from tests.servers import Server, wait_until
from tests.support import CROSS

from .test_real_servers import arrive

FILL = "CREATE TABLE filler AS SELECT zeroblob(5000000)"


@pytest.fixture
def site(tmp_path, monkeypatch, django_db_blocker):
    """A cursor on a new file, with the site's settings."""
    monkeypatch.setenv("DATABASE_URL", "")
    own = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    with django_db_blocker.unblock(), closing(own):
        yield own.cursor()


def test_every_commit_is_synced_and_none_checkpoints(site, tmp_path):
    assert site.execute("PRAGMA synchronous").fetchone() == (2,)
    site.execute(FILL)
    assert (tmp_path / "db.sqlite3").stat().st_size < 100_000


def test_a_checkpoint_waits_for_the_write_lock(site, tmp_path):
    database = tmp_path / "db.sqlite3"
    site.execute(FILL)
    site.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        checkpoints.checkpoint(database)
    assert database.stat().st_size < 100_000
    site.execute("COMMIT")
    checkpoints.checkpoint(database)
    assert database.stat().st_size > 5_000_000


def test_the_server_keeps_its_log_short(tmp_path):
    log = tmp_path / "data/db.sqlite3-wal"
    with Server(tmp_path, DATABASE_URL="") as server:
        visitor = arrive(server)
        visitor.press(CROSS.url, "item-A", 0)
        with closing(sqlite3.connect(tmp_path / "data/db.sqlite3")) as other:
            other.execute("PRAGMA wal_autocheckpoint=0")
            other.execute(FILL)
            assert log.stat().st_size > checkpoints.LOG_LIMIT

        def shortened():
            assert visitor.request("/health/").status == 200  # It writes.
            return log.stat().st_size <= checkpoints.LOG_LIMIT

        wait_until(shortened)
        assert server.log == ""
