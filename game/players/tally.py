"""Each day's totals of rounds and players. A result keeps only the time of its latest round."""

from datetime import datetime

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import F
from django.utils import timezone

from game.models import Result, Tally


def is_counted_today(session: SessionBase, player: str) -> bool:
    """Whether the player is in today's total. Ask before their next result is saved.

    Results alone cannot tell: an uploaded one has the device's time, and one may be taken back.
    """
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    if session.get("tallied") == midnight.date().isoformat():
        return True
    return Result.objects.filter(player=player, played_at__gte=midnight).exists()


def count_round(session: SessionBase, new_player: bool) -> None:
    """Add a round to today's totals."""
    day = timezone.localdate()
    more = {"rounds": F("rounds") + 1}
    if new_player:
        more["players"] = F("players") + 1
    today = Tally.objects.filter(day=day)
    if not today.update(**more):
        Tally.objects.bulk_create([Tally(day)], ignore_conflicts=True)
        today.update(**more)
    session["tallied"] = day.isoformat()


def take_back_round(ended: datetime) -> None:
    """Take a round off the totals of the day on which it ended."""
    that_day = Tally.objects.filter(day=timezone.localdate(ended), rounds__gt=0)
    that_day.update(rounds=F("rounds") - 1)
