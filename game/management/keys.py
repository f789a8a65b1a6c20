"""Making sure of the secret key. Under a wrong one, each visitor's id would be overwritten."""

import re
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.exceptions import ImproperlyConfigured
from django.db import Error
from django.db.models import Max
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.models import Player
from game.text import say
from riverreckoning import environment
from riverreckoning.connections import drop_connection

from . import database

SAMPLE = 20


def _key_file(suffix: str = "") -> Path:
    return Path(settings.DATA_DIR, f"secret_key{suffix}")


def _checksum() -> bytes:
    return salted_hmac("key checksum", "", algorithm="sha256").hexdigest().encode()


def _signed_by_us(data: str) -> bool:
    with suppress(signing.BadSignature):
        return bool(signing.Signer(salt=SessionStore().key_salt).unsign(data))
    return False


def _signed_sessions() -> list[str]:
    """The newest sessions and the oldest, the newest first."""
    rows = Session.objects.order_by("-expire_date").values_list("session_data", flat=True)
    ends = (*rows[:SAMPLE], *rows.reverse()[:SAMPLE])
    return [data for data in ends if re.search(r":[\w-]{43}$", data)]


def _fits() -> bool:
    """Whether the key in use is the players', by their newest session or else by the last start."""
    if not (database.exists() and Player.objects.exists()):
        return True
    if settings.SECRET_KEY == environment.NO_KEY:
        return False
    if signed := _signed_sessions():
        return _signed_by_us(signed[0])
    if _key_file(".check").exists():
        return _key_file(".check").read_bytes() == _checksum()
    return bool(environment.text("SECRET_KEY") or re.fullmatch("[!-~]{50,}", settings.SECRET_KEY))


def _used_before() -> bool:
    return any(map(_signed_by_us, _signed_sessions()))


def _load() -> None:
    """Take up a key that another process has made since the settings were read."""
    if settings.SECRET_KEY == environment.NO_KEY:
        settings.SECRET_KEY = environment.stored_key(settings.DATA_DIR)


def ensure() -> None:
    """Refuse a key that is not the players'. A site with neither is given a key."""
    _load()
    if not _fits():
        fault = "key-missing" if settings.SECRET_KEY == environment.NO_KEY else "key-damaged"
        fault = "key-changed" if environment.text("SECRET_KEY") else fault
        fault = "key-retired" if _used_before() else fault
        raise ImproperlyConfigured(say(fault, path=_key_file()))
    if settings.SECRET_KEY == environment.NO_KEY:
        settings.SECRET_KEY = environment.secret_key(settings.DATA_DIR)
    with suppress(OSError):  # A full disk must not stop the site from saying so.
        if not _key_file(".check").exists() or _key_file(".check").read_bytes() != _checksum():
            _key_file(".check").write_bytes(_checksum())


def ensure_if_possible() -> None:
    """The same, but a server that has a key may start while its database is away."""
    try:
        ensure()
    except Error:
        if settings.SECRET_KEY == environment.NO_KEY:
            raise
    finally:
        drop_connection()  # Workers must not share one.


def replace() -> bool:
    """Go on without the players' key, unless it is in place. Nothing is deleted."""
    if _fits():
        return False
    if not (environment.text("SECRET_KEY") or _used_before()):
        if _key_file().exists():
            _key_file().rename(_key_file(f".{timezone.now():%Y%m%d-%H%M%S}"))
        settings.SECRET_KEY = environment.secret_key(settings.DATA_DIR)
    # The newest session vouches for the key, so this one outlasts the rest.
    latest = Session.objects.aggregate(latest=Max("expire_date"))["latest"] or timezone.now()
    voucher = SessionStore()
    voucher.set_expiry(max(latest, timezone.now()) + timedelta(milliseconds=1))
    voucher.create()
    ensure()
    return True
