"""Backups. Each is a dated folder that holds the database and its key."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from game.text import say

from . import database, keys

NAME = r"river-\d{8}-\d{6}-\d{6}"
NUMBER_FILE = "backup_number"  # Backups are counted, since a wrong clock misorders their names.
PG_VARIABLES = {
    "NAME": "PGDATABASE",
    "USER": "PGUSER",
    "PASSWORD": "PGPASSWORD",
    "HOST": "PGHOST",
    "PORT": "PGPORT",
}


def make(folder: Path) -> Path:
    """Back up into a folder, safely while serving. Only a whole backup gets a backup's name."""
    if not database.exists():
        raise CommandError(say("backup-nothing", name=connection.settings_dict["NAME"]))
    keys.ensure()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
        backup = Path(scratch, "backup")
        backup.mkdir(mode=0o700)
        (backup / "secret_key").write_text(settings.SECRET_KEY)
        latest = max(map(_number, _backups_in(folder)), default=0)
        (backup / NUMBER_FILE).write_text(str(latest + 1))
        if connection.vendor == "sqlite":
            _copy_sqlite(backup)
        else:
            _dump_postgres(backup)
        for path in backup.iterdir():
            path.chmod(0o600)
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        return backup.rename(folder / f"river-{timezone.now():%Y%m%d-%H%M%S-%f}")


def _copy_sqlite(backup: Path) -> None:
    with closing(sqlite3.connect(backup / "db.sqlite3")) as copy:
        connection.connection.backup(copy)  # One snapshot, which keeps no writer waiting.
        copy.execute("PRAGMA journal_mode=DELETE")  # So that the copy is one file.
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def _dump_postgres(backup: Path) -> None:
    if not shutil.which("pg_dump"):
        raise CommandError(say("backup-no-pg-dump"))
    config = connection.settings_dict
    login = {variable: str(config[key]) for key, variable in PG_VARIABLES.items() if config[key]}
    for option, value in config["OPTIONS"].items():
        login[f"PG{option.upper()}"] = str(value)
    dump = ["pg_dump", "--format=custom", "--no-password", f"--file={backup / 'db.dump'}"]
    done = subprocess.run(dump, env=os.environ | login, capture_output=True, text=True)
    if done.returncode:
        raise OSError(done.stderr)


def _backups_in(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if re.fullmatch(NAME, path.name)]


def _number(backup: Path) -> int:
    """A backup's place in the order of making, or 0 for one from before they were counted."""
    try:
        return int((backup / NUMBER_FILE).read_text())
    except (FileNotFoundError, ValueError):
        return 0


def prune(newest: Path, keep: int) -> None:
    """Delete the first-made backups beside this one, leaving that many. Other files stay."""
    others = _backups_in(newest.parent)
    others.remove(newest)
    others.sort(key=lambda backup: (_number(backup), backup.name), reverse=True)
    for backup in others[keep - 1 :]:
        shutil.rmtree(backup)
