"""Erasing a record on every device, and unlinking one device from it."""

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from game.models import Erasure, Player, Transfer

from . import records, sessions
from .following import keeper_of


@transaction.atomic
def erase(player: str) -> None:
    """Delete a player's rounds and record, and note each id that led to them as erased."""
    sessions.lock_store(player)  # This waits for an action or a join in hand.
    if keeper_of(player) != player:
        erase(keeper_of(player))
        return
    rows = Player.objects.filter(Q(pk=player) | Q(joined=player))
    ids = list(rows.values_list("pk", flat=True))
    now = timezone.now()
    Erasure.objects.bulk_create([Erasure(each, now) for each in ids], ignore_conflicts=True)
    for each in {player, *ids}:
        Session.objects.filter(pk=sessions.own_key(each)).delete()
        records.erase(each)


@transaction.atomic
def unlink(player: str) -> None:
    """Note that one device has let go of a record. No code that it saw or used leads back."""
    sessions.lock_store(player)
    Player.objects.filter(pk=player, devices__gt=1).update(devices=F("devices") - 1)
    Transfer.objects.filter(player=player).update(expires=timezone.now())
