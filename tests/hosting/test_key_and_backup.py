import sqlite3

import pytest
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.utils.crypto import salted_hmac

from game.management import backups, database, keys
from game.models import KeyFingerprint
from riverreckoning import environment
from tests.servers import Server, command
from tests.support import CROSS, Page, Tab

from .test_real_servers import arrive


@pytest.fixture
def start(db, settings, tmp_path, monkeypatch):
    """Loads the key as a starting server does."""
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(database, "exists", lambda: True)

    def load(check=keys.ensure_for_serving):
        settings.SECRET_KEY = environment.stored_key(tmp_path)
        return check()

    load()
    return load


@pytest.mark.parametrize("evidence", ["fingerprint", "release 1's session", "release 1's file"])
@pytest.mark.parametrize(
    "damage",
    [lambda key: b" \n", lambda key: key[:-1], lambda key: key[::-1], lambda key: b"\xff\0" * 40],
    ids=["emptied", "cut short", "another", "binary"],
)
def test_a_damaged_key_is_refused_until_it_is_back(start, client, tmp_path, damage, evidence):
    Tab(client, CROSS).win()
    if evidence == "release 1's file":
        checksum = salted_hmac("key checksum", "", algorithm="sha256").hexdigest()
        (tmp_path / "secret_key.check").write_text(checksum)
    if evidence != "release 1's session":
        Session.objects.all().delete()
    if evidence != "fingerprint":
        KeyFingerprint.objects.all().delete()
    key = (path := tmp_path / "secret_key").read_bytes()
    path.write_bytes(damage(key))
    with pytest.raises(ImproperlyConfigured, match=r"Restore that file.*newkey"):
        start()
    assert path.read_bytes() == damage(key)
    path.write_bytes(key + b"\r\n")
    start()
    assert Page(client.get("/record/"))["won"] == "1"


def test_newkey_goes_on_and_leaves_the_way_back_open(start, client, tmp_path, monkeypatch):
    Tab(client, CROSS).press("item-A")
    assert not start(keys.replace)
    monkeypatch.setenv("SECRET_KEY", "another")
    with pytest.raises(ImproperlyConfigured, match="Set it back"):
        start()
    assert start(keys.replace)
    start()
    monkeypatch.delenv("SECRET_KEY")
    with pytest.raises(ImproperlyConfigured, match="not the one"):
        start()
    assert start(keys.replace)
    start()
    assert Tab(client, CROSS).page.place("A") == "ferry"


def test_serve_refuses_a_missing_key_and_no_other_command_makes_one(tmp_path):
    def run(*arguments):
        return command(tmp_path / "data", *arguments, **server.settings)

    with Server(tmp_path, "--workers", "1") as server:
        arrive(server).press(CROSS.url, "item-A", 0)
        server.kill()
        (tmp_path / "data/secret_key").unlink()
        for arguments in (("backup", tmp_path / "backups"), ("serve", "--port", "0")):
            code, _, error = run(*arguments)
            assert (code, error.count("\n"), "missing or empty" in error) == (1, 1, True)
        assert run("newkey")[0] == 0
        assert Page(arrive(server.start()).press(CROSS.url, "item-B", 0)).place("B") == "ferry"


def test_backing_up_nothing_fails_and_writes_nothing(tmp_path):
    code, _, error = command(tmp_path, "backup", tmp_path / "backups")
    assert (code, "RIVER_DATA_DIR" in error) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["static"]


def test_only_a_whole_backup_displaces_old_ones(start, tmp_path, monkeypatch):
    def copy(backup):
        if failing:
            raise sqlite3.OperationalError("database or disk is full")

    for name in ("_copy_sqlite", "_dump_postgres"):
        monkeypatch.setattr(backups, name, copy)
    folder, failing = tmp_path / "backups", False
    (folder / "river-notes").mkdir(parents=True)
    *_, older, newer = [backups.make(folder) for _ in range(3)]
    backups.prune(newer, 2)
    failing = True
    with pytest.raises(CommandError, match="disk is full"):
        call_command("backup", folder, keep=1)
    assert sorted(folder.iterdir()) == [older, newer, folder / "river-notes"]


def test_the_latest_backups_stay_whatever_the_clock_said(
    start, tmp_path, monkeypatch, time_machine
):
    for name in ("_copy_sqlite", "_dump_postgres"):
        monkeypatch.setattr(backups, name, lambda backup: None)
    folder = tmp_path / "backups"
    unnumbered = folder / "river-20991231-000000-000000"
    unnumbered.mkdir(parents=True)
    made = [unnumbered]
    for day in ("2026-12-01", "2028-01-01", "2028-01-02", "1999-01-01", "2026-12-05", "2026-12-06"):
        time_machine.move_to(day)
        made.append(backups.make(folder))
        backups.prune(made[-1], 3)
        assert set(folder.iterdir()) == set(made[-3:])
