"""Joining two devices' records into one."""

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction

from game.models import Player, Transfer

from . import merging, records, sessions
from .following import keeper_of
from .sessions import RoundStore


def devices(player: str | None) -> int:
    """How many devices are known to have this player's record."""
    return Player.objects.filter(pk=player).values_list("devices", flat=True).first() or 1


@transaction.atomic
def join(player: str, keeper: str, same_device: bool = False) -> str:
    """Give all of a player's rounds and results to another. Returns who has them now."""
    leaving, keeping = lock_both(player, keeper)
    if keeper_of(player) != player or keeper_of(keeper) != keeper:  # Another join came first.
        return join(keeper_of(player), keeper_of(keeper), same_device)
    if player == keeper:
        return keeper
    _move(leaving, keeping)
    records.seen(player)
    records.seen(keeper)
    count = devices(player) + devices(keeper)
    if same_device:
        count -= 1
    Player.objects.filter(pk=keeper).update(devices=count)
    # A device may still hold any of the old ids, and is led on from it.
    Player.objects.filter(joined=player).update(joined=keeper)
    Player.objects.filter(pk=player).update(joined=keeper)
    return keeper


@transaction.atomic
def gather(old_id: str) -> None:
    """Hand on what is stored under an id that was joined to another, as 1.1 could leave."""
    keeper = keeper_of(old_id)
    if keeper != old_id and sessions.has_played(old_id):
        _move(*lock_both(old_id, keeper))


def reunite(session: SessionBase, player: str) -> bool:
    """Give a player what their browser earned under the id that it held just before.

    Each request that leaves with no id is given a new one, and the last answer's cookie stays.
    The session cookie, which only an action sets, still leads to the id that was played under.
    Returns whether it led to one.
    """
    earlier = sessions.owner(session)
    if earlier is None:
        return False
    gather(earlier)
    if keeper_of(earlier) != keeper_of(player) and not records.is_erased(player):
        join(earlier, player, same_device=True)
    return True


def lock_both(player: str, keeper: str) -> tuple[RoundStore, RoundStore]:
    """Lock two stores, always in one order, so that two joins cannot wait for each other."""
    stores = {each: sessions.lock_store(each) for each in sorted((player, keeper))}
    return stores[player], stores[keeper]


def _move(leaving: RoundStore, keeping: RoundStore) -> None:
    merging.merge(leaving, keeping)
    Transfer.objects.filter(player=leaving.player).update(player=keeping.player)
    leaving.session.save()
    keeping.session.save()
