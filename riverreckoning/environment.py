"""Settings from the environment. A value that makes no sense is an error that names it."""

import os
import re
import secrets
import sys
import tempfile
import warnings
from contextlib import suppress
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit
from zoneinfo import ZoneInfo

import environ
import idna
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

OURS = (
    "RIVER_DATA_DIR",
    "RIVER_HSTS",
    "RIVER_PROXY_COUNT",
    "RIVER_PUBLIC_URL",
    "RIVER_RATE_LIMIT",
    "RIVER_CONTACT",
    "RIVER_FRAME_ANCESTORS",
)
COMMAND_PATIENCE = 20  # Seconds to wait for SQLite's write lock. A server waits less.
LOG_LIMIT = 4 * 1024 * 1024  # Bytes of SQLite's log, past which a checkpoint is due.
NO_KEY = secrets.token_urlsafe(50)  # Stands in until game/management/keys.py has seen to the key.
PORTS = {"http": 80, "https": 443}
SQLITE = "django.db.backends.sqlite3"
POSTGRES = "django.db.backends.postgresql"
PRAGMAS = (
    "PRAGMA journal_mode=WAL",
    "PRAGMA synchronous=FULL",  # What is acknowledged outlasts a power cut.
    "PRAGMA fullfsync=ON",  # On macOS too.
    "PRAGMA wal_autocheckpoint=0",  # checkpoints.py says why.
    f"PRAGMA journal_size_limit={LOG_LIMIT}",
)
SQLITE_OPTIONS: dict[str, Any] = {
    "transaction_mode": "IMMEDIATE",
    "timeout": COMMAND_PATIENCE,
    "init_command": "; ".join(PRAGMAS),
}
# Keepalives free a command from a machine that has vanished. A server has watchdog.py as well.
POSTGRES_OPTIONS = {"connect_timeout": 3, "keepalives_idle": 30, "keepalives_interval": 10}


def text(name: str) -> str:
    """A variable's value, or nothing."""
    return os.environ.get(name, "").strip()


def _wrong(name: str, expected: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} must be {expected}, not {text(name)!r}.")


def reject_typos() -> None:
    """Refuse a name that is nearly one of ours. Other software may use RIVER_ too."""
    for name in os.environ.keys() - OURS:
        if name.startswith("RIVER_") and (close := get_close_matches(name, OURS, 1, 0.75)):
            raise ImproperlyConfigured(f"{name} is not a setting. Did you mean {close[0]}?")


def switch(name: str, default: bool) -> bool:
    """An on-or-off variable."""
    value = text(name).lower()
    if value in ("on", "true", "yes", "1"):
        return True
    if value in ("off", "false", "no", "0"):
        return False
    if value:
        raise _wrong(name, "on or off")
    return default


def debug() -> bool:
    """DEBUG. Other tools use that name too, so only `runserver` minds a strange value."""
    try:
        return switch("DEBUG", False)
    except ImproperlyConfigured:
        if "runserver" in sys.argv:
            raise
        return False


def count(name: str, default: int) -> int:
    """A whole number."""
    if text(name) and not text(name).isdecimal():
        raise _wrong(name, "a whole number")
    return int(text(name) or default)


def _ascii_host(name: str) -> str:
    """A host name as a browser sends it."""
    if name.isascii():
        return name.lower()
    _, wildcard, rest = re.split(r"^(\*?\.?)", name, maxsplit=1)
    return f"{wildcard}{idna.encode(rest, uts46=True).decode()}"


def hosts() -> list[str]:
    """The names in ALLOWED_HOSTS."""
    names = text("ALLOWED_HOSTS").replace(",", " ").split()
    with suppress(ValueError):
        if not any("/" in name or ":" in name.rpartition("]")[2] for name in names):
            return [_ascii_host(name) for name in names]
    raise _wrong("ALLOWED_HOSTS", "host names without a scheme or port")


def time_zone() -> str:
    """The server's time zone."""
    try:
        return ZoneInfo(text("TIME_ZONE") or "UTC").key
    except (KeyError, ValueError, OSError):
        raise _wrong("TIME_ZONE", "a name like Europe/Paris") from None


def _site(address: str) -> tuple[str, str]:
    """An address's origin, spelled as a browser spells it, and its path. Or a ValueError."""
    url = urlsplit(address)
    host = _ascii_host(re.sub(r":\d*$", "", url.netloc))
    sound = re.fullmatch(r"(\*\.)?[\w.-]+|\[[\da-f:.]+\]", host) and url.port != 0
    if not sound or url.scheme not in PORTS or url.query or url.fragment:
        raise ValueError(address)
    port = "" if url.port in (None, PORTS[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{host}{port}", unquote(url.path).rstrip("/")


def public_url() -> str:
    """The address that players see, if given, in ASCII and without its last slash."""
    if not text("RIVER_PUBLIC_URL"):
        return ""
    with suppress(ValueError):
        origin, path = _site(text("RIVER_PUBLIC_URL"))
        if "*" not in origin and re.fullmatch(r"(/[\w~-][\w.~-]*)*", path):
            return origin + quote(path)
    raise _wrong("RIVER_PUBLIC_URL", "like https://river.example or https://school.example/river")


def frame_ancestors() -> list[str]:
    """The origins in RIVER_FRAME_ANCESTORS."""
    with suppress(ValueError):
        sites = [_site(each) for each in text("RIVER_FRAME_ANCESTORS").replace(",", " ").split()]
        if not any(path or "[" in origin for origin, path in sites):
            return [origin for origin, _ in sites]
    raise _wrong("RIVER_FRAME_ANCESTORS", "addresses with no path, like https://school.example")


def data_dir() -> Path:
    """The data folder, made if need be."""
    chosen = text("RIVER_DATA_DIR") or user_data_path("riverreckoning", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"cannot write to the data folder {folder}: {error.strerror}. Set RIVER_DATA_DIR."
        ) from None
    return folder


def stored_key(folder: Path) -> str:
    """SECRET_KEY, or the key in the data folder, or else NO_KEY."""
    path = folder / "secret_key"
    try:
        return text("SECRET_KEY") or path.read_text(errors="replace").strip() or NO_KEY
    except FileNotFoundError:
        return NO_KEY
    except OSError as error:
        raise ImproperlyConfigured(f"cannot read the key in {path}: {error.strerror}.") from None


def secret_key(folder: Path) -> str:
    """SECRET_KEY, or a key made once and kept: a new key would void every round and record."""
    path = folder / "secret_key"
    draft = folder / "secret_key.draft"
    try:
        with FileLock(folder / "secret_key.lock"):
            if stored_key(folder) == NO_KEY:
                draft.touch(mode=0o600)
                with draft.open("w") as file:
                    print(secrets.token_urlsafe(50), end="", file=file, flush=True)
                    os.fsync(file.fileno())
                draft.replace(path)
            return stored_key(folder)
    except OSError as error:
        raise ImproperlyConfigured(f"cannot keep a key in {path}: {error.strerror}.") from None


def database(folder: Path) -> dict[str, Any]:
    """DATABASE_URL, or SQLite in the data folder, set up for concurrent writers."""
    config = _database_address(folder)
    if config.get("ENGINE") == SQLITE and config["NAME"] != ":memory:":
        options = SQLITE_OPTIONS
    elif config.get("ENGINE") != POSTGRES:
        # The value is not repeated, as it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must be like postgres://user:password@host:5432/name or sqlite:////path."
        )
    elif find_spec("psycopg"):
        options = POSTGRES_OPTIONS
    else:
        raise ImproperlyConfigured("DATABASE_URL needs psycopg: install the [postgres] extra.")
    options = options | config.get("OPTIONS", {})
    return config | {"OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def _database_address(folder: Path) -> dict[str, Any]:
    """Django's settings for which database to use. They are empty if the URL cannot be read."""
    if not text("DATABASE_URL"):
        return {"ENGINE": SQLITE, "NAME": folder / "db.sqlite3"}
    try:
        with warnings.catch_warnings(action="ignore"):
            return dict(environ.Env.db_url_config(text("DATABASE_URL")))
    except ValueError:
        return {}
