"""Making sure of the secret key. Under a wrong one, each visitor's id would be overwritten."""

import re
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.exceptions import ImproperlyConfigured
from django.db import Error
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.models import KeyFingerprint, Player
from game.text import say
from riverreckoning import environment
from riverreckoning.connections import drop_connection

from . import database

WHOLE_KEY = r"[!-~]{50,}"


def ensure() -> None:
    """Refuse a key that is not the players'. A site with neither is given a key."""
    if _is_missing():  # Another process may have made one since the settings were read.
        settings.SECRET_KEY = environment.stored_key(settings.DATA_DIR)
    if not _fits():
        raise ImproperlyConfigured(_complaint())
    if _is_missing():
        settings.SECRET_KEY = environment.secret_key(settings.DATA_DIR)


def ensure_for_serving() -> None:
    """The same, and note the key as the players'. With a key, the database may be away."""
    try:
        ensure()
        _record()
    except Error:
        if _is_missing():
            raise
    finally:
        drop_connection()  # Workers must not share one.


def replace() -> bool:
    """Make the key in place the players', or a new one if that is damaged. Nothing is deleted."""
    if _fits():
        return False
    if not _is_usable():
        with suppress(FileNotFoundError):
            _key_file().rename(_key_file(f".{timezone.now():%Y%m%d-%H%M%S}"))
        settings.SECRET_KEY = environment.secret_key(settings.DATA_DIR)
    _record()
    return True


def _key_file(suffix: str = "") -> Path:
    return Path(settings.DATA_DIR, f"secret_key{suffix}")


def _is_missing() -> bool:
    return settings.SECRET_KEY == environment.NO_KEY


def _is_usable() -> bool:
    if _is_missing():
        return False
    return bool(environment.text("SECRET_KEY") or re.fullmatch(WHOLE_KEY, settings.SECRET_KEY))


def _fingerprint() -> str:
    return salted_hmac("key checksum", "", algorithm="sha256").hexdigest()


def _recorded() -> str | None:
    if not database.has_table(KeyFingerprint):
        return None
    return KeyFingerprint.objects.values_list("digest", flat=True).first()


def _record() -> None:
    if _recorded() != _fingerprint():
        KeyFingerprint.objects.update_or_create(pk=1, defaults={"digest": _fingerprint()})


def _fits() -> bool:
    """Whether the key in use is the players'. Any key fits a site that has none."""
    if not (database.exists() and Player.objects.exists()):
        return True
    if _is_missing():
        return False
    if recorded := _recorded():
        return recorded == _fingerprint()
    return _fits_release_1()


def _fits_release_1() -> bool:
    """Its databases have no fingerprint, so ask the newest session, or the file that it left."""
    newest = Session.objects.exclude(session_data="").order_by("expire_date").last()
    if newest:
        try:
            signing.Signer(salt=SessionStore().key_salt).unsign(newest.session_data)
        except signing.BadSignature:
            return False
        return True
    if _key_file(".check").exists():
        return _key_file(".check").read_bytes() == _fingerprint().encode()
    return _is_usable()


def _complaint() -> str:
    if environment.text("SECRET_KEY"):
        return say("key-changed", path=_key_file())
    if _is_missing():
        return say("key-missing", path=_key_file())
    return say("key-damaged", path=_key_file())
