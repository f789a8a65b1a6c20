"""Each day's totals of rounds and players. A result keeps only the time of its latest round."""

from django.db.models import F
from django.utils import timezone

from game.models import Result, Tally


def count_round(player: str) -> None:
    """Add a round to today's totals, before its result is saved."""
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    newcomer = not Result.objects.filter(player=player, played_at__gte=midnight).exists()
    today = Tally.objects.filter(day=midnight.date())
    more = {"rounds": F("rounds") + 1, "players": F("players") + int(newcomer)}
    if not today.update(**more):
        Tally.objects.bulk_create([Tally(midnight.date())], ignore_conflicts=True)
        today.update(**more)
