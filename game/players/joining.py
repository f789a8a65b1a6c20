"""Joining two devices' records into one, by a short code."""

import re
import secrets
import unicodedata
from datetime import timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.models import Player, Result, Transfer

from . import records, sessions
from .sessions import RoundStore

LIFE = timedelta(minutes=15)
LEAST_LEFT = timedelta(minutes=5)  # A code with less to live is not shown again.
RECEIPT_LIFE = timedelta(minutes=1)
LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # None is mistaken for another.
LENGTH = 8
FIRST_ROUND = ("first_outcome", "first_trips", "first_at_par", "counted")


def code_for(player: str) -> Transfer:
    """The player's code, new if need be."""
    now = timezone.now()
    live = Transfer.objects.filter(player=player, expires__gt=now + LEAST_LEFT).first()
    code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
    return live or Transfer.objects.create(code=code, player=player, expires=now + LIFE)


def find(typed: str) -> Transfer | None:
    """The live code that was typed, in any case and with any spacing."""
    code = re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", typed[:100]).upper())
    return Transfer.objects.filter(code=code, expires__gt=timezone.now()).first()


def _receipt(typed: str, browser: str) -> str:
    """Stands for a used code, for the browser that used it. Nobody can type it: it has a dash."""
    return "-" + salted_hmac("transfer receipt", f"{typed} {browser}").hexdigest()[: LENGTH - 1]


def just_joined(typed: str, browser: str) -> str | None:
    """The player whom this browser has just joined by this code, as a double tap finds."""
    receipts = Transfer.objects.filter(code=_receipt(typed, browser), expires__gt=timezone.now())
    return receipts.values_list("player", flat=True).first()


def joined_to(player: str) -> str | None:
    """The player who has this one's record now, if another does."""
    return Player.objects.filter(pk=player).values_list("joined", flat=True).first() or None


@transaction.atomic
def redeem(transfer: Transfer, player: str | None, browser: str) -> str | None:
    """Use a code up, and join this player to its maker. Returns the maker, unless it was used."""
    if not Transfer.objects.filter(pk=transfer.pk).delete()[0]:
        return None
    keeper = joined_to(transfer.player) or transfer.player
    if player and player != keeper:
        join(player, keeper)
    receipt, expires = _receipt(transfer.code, browser), timezone.now() + RECEIPT_LIFE
    Transfer.objects.create(code=receipt, player=keeper, expires=expires)
    return keeper


@transaction.atomic
def join(player: str, keeper: str) -> None:
    """Give all of a player's rounds and results to another."""
    stores = {each: sessions.lock_store(each) for each in sorted((player, keeper))}
    _join_rounds(stores[player], stores[keeper])
    kept = {result.address: result for result in Result.objects.filter(player=keeper)}
    for result in Result.objects.filter(player=player):
        if result.address in kept:
            _join_results(kept[result.address], result)
    Result.objects.filter(player=player).update(player=keeper)
    Transfer.objects.filter(player=player).update(player=keeper)
    for store in stores.values():
        store.session.save()
    for each in (player, keeper):
        records.seen(each)
    # A third device may still hold the old id, and is led on from it.
    (Player.objects.filter(pk=player) | Player.objects.filter(joined=player)).update(joined=keeper)


def reunite(session: SessionBase, player: str) -> bool:
    """Give a player what their browser earned under the id that it held just before.

    Each request that leaves with no id is given a new one, and the last answer's cookie stays.
    The session cookie, which only an action sets, still leads to the id that was played under.
    Returns whether it led to one.
    """
    earlier = sessions.owner(session)
    if earlier and earlier != (keeper := joined_to(player) or player):
        join(earlier, keeper)
    return bool(earlier)


def _join_rounds(leaving: RoundStore, keeping: RoundStore) -> None:
    """Where both have a round of one puzzle, the keeper's stays, and the other is recorded."""
    for address in leaving.rounds.keys() & keeping.rounds.keys():
        leaving.drop(address)
    keeping.session["rounds"] = leaving.rounds | keeping.rounds
    leaving.erase()


def _join_results(kept: Result, other: Result) -> None:
    """The earlier first round and first win stand, with the best of everything else."""
    first, second = sorted((kept, other), key=lambda result: result.pk)
    won = first if first.win_attempt else second
    for field in FIRST_ROUND:
        setattr(kept, field, getattr(first, field))
    kept.win_attempt, kept.win_trips = won.win_attempt, won.win_trips
    kept.best = min(filter(None, (kept.best, other.best)), default=None)
    kept.played_at = max(filter(None, (kept.played_at, other.played_at)), default=None)
    kept.attempts = max(kept.attempts, other.attempts)
    for field in ("found", "won_at_par", "streak_day", "history"):
        setattr(kept, field, getattr(kept, field) or getattr(other, field))
    other.delete()
    kept.save()
