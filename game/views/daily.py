"""Today's daily, and the archive."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.display.calendar import standing
from game.display.choices import LEVEL_CHOICES
from game.models import Daily, Result
from game.players import identity
from game.puzzles import dailies


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    """Go to the daily for the player's date."""
    day = max(identity.now(request).date(), dailies.FIRST_DAY)
    response = redirect("play", f"daily/{day}/")
    if "again" not in request.GET:
        # The zone may be unknown or out of date. site.js sees this, and asks again if need be.
        response.set_cookie("guessed-day", str(day), max_age=60, samesite="Lax")
    return response


@require_safe
@never_cache
def archive(request: HttpRequest) -> HttpResponse:
    """Every daily so far, newest first, with how the player did."""
    last = identity.now(request).date()
    chosen = {daily.day: daily.puzzle.level for daily in Daily.objects.select_related("puzzle")}
    mine = Result.objects.filter(player=identity.known(request) or "", address__startswith="daily/")
    results = {result.address: result for result in mine}
    names = dict(LEVEL_CHOICES)
    days = [last - timedelta(days=back) for back in range((last - dailies.FIRST_DAY).days + 1)]
    rows = [
        {
            "day": day,
            "url": reverse("play", args=[f"daily/{day}/"]),
            "level": names[(chosen.get(day) or dailies.scheduled_level(day)).key],
            "standing": standing(results.get(f"daily/{day}")),
        }
        for day in days
    ]
    return render(request, "record/archive.html", {"rows": rows, "today": last})
