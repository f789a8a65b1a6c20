"""How much time has surely passed, whatever the clock says now.

The site notes each date on which it runs. A day has passed only where one noted date follows
another, so a clock that jumps passes no time, and nothing is deleted for it.
"""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

from game.models import RunningDay

DAY = timedelta(days=1)
BEFORE_ANY_CLOCK = datetime(1900, 1, 1, tzinfo=UTC)


def note_today() -> None:
    """Make today the latest of the noted dates."""
    today = timezone.now().date()
    latest = RunningDay.objects.order_by("pk").last()
    if latest and latest.day == today:
        return
    RunningDay.objects.filter(day=today).delete()
    RunningDay.objects.bulk_create([RunningDay(day=today)], ignore_conflicts=True)


def surely_older_than(age: timedelta) -> datetime:
    """A time such that whatever is stamped before it has at least this age.

    That is the earliest date that the clock has shown in so many days. A clock that was behind
    therefore holds it back, until what was stamped meanwhile has reached the age too.
    """
    latest_first: list[date] = list(
        RunningDay.objects.order_by("-pk").values_list("day", flat=True)
    )
    noted = set(latest_first)
    earliest = (timezone.now() - age).date()
    passed = timedelta()
    for day in latest_first:
        earliest = min(earliest, day)
        if passed >= age:
            return datetime.combine(earliest, time.min, UTC)
        if day - DAY in noted:
            passed += DAY
    return BEFORE_ANY_CLOCK
