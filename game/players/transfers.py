"""The short codes by which one device joins another."""

import re
import secrets
import unicodedata
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.models import Transfer

from . import joining

LIFE = timedelta(minutes=15)
MOST_LEFT = 2 * LIFE  # A code with more to live was made by a wrong clock.
LEAST_LEFT = timedelta(minutes=5)  # A code with less to live is not shown again.
SECOND_TAP = timedelta(minutes=1)  # How long a used code still works in the browser that used it.
LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # None is mistaken for another.
LENGTH = 10


def code_for(player: str) -> Transfer:
    """The player's code, new if need be."""
    now = timezone.now()
    unused = Transfer.objects.filter(player=player, used_by="")
    if live := unused.filter(expires__range=(now + LEAST_LEFT, now + MOST_LEFT)).first():
        return live
    code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
    return Transfer.objects.create(code=code, player=player, expires=now + LIFE)


def find(typed: str) -> Transfer | None:
    """The code that was typed, in any case and with any spacing. It may be used or expired."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return Transfer.objects.filter(code=re.sub("[^A-Z0-9]", "", plain)).first()


def works(transfer: Transfer, browser: str) -> bool:
    """Whether this browser may use the code. After a double tap, only the second answer is seen."""
    time_left = transfer.expires - timezone.now()
    in_date = timedelta() < time_left <= MOST_LEFT
    return in_date and transfer.used_by in ("", _fingerprint(browser))


@transaction.atomic
def redeem(transfer: Transfer, player: str, browser: str) -> str | None:
    """Use a code up, and join this player to its maker. Returns the keeper, unless it was used."""
    joining.lock_both(player, transfer.player)  # Before the code's row, as every join does.
    row = Transfer.objects.filter(pk=transfer.pk)
    used_by = _fingerprint(browser)
    first_use = row.filter(used_by="").update(used_by=used_by, expires=timezone.now() + SECOND_TAP)
    ours = row.filter(used_by=used_by).first()
    if ours is None:
        return None
    return joining.join(player, ours.player, same_device=not first_use)


def _fingerprint(browser: str) -> str:
    return salted_hmac("transfer receipt", browser).hexdigest()
