"""The player's record, and erasing it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.display import calendar
from game.players import identity, records, sessions
from game.puzzles import addresses
from game.text import first_known, say

from .common import is_htmx, see_other

RECENT = 20


@require_safe
@never_cache
def record(request: HttpRequest) -> HttpResponse:
    player = identity.known(request) or ""
    recent = records.latest(player)[:RECENT]
    days = calendar.recent_days(today := identity.now(request).date())
    context = {
        "today": today,
        "summary": records.summary(player, today),
        "recent": [(addresses.resolve(result.address), result) for result in recent],
        "erased": "erased" in request.GET,
        "joined": "joined" in request.GET,
        "months": calendar.months(
            days, records.results_for(player, [f"daily/{day}" for day in days])
        ),
        "sections": [
            (say(first_known(f"section-{section}", f"game-{section}")), *counts)
            for section, *counts in records.by_section(player)
        ],
    }
    return render(request, "record/page.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def erase(request: HttpRequest) -> HttpResponse:
    """Ask, then delete the player's results, rounds and id."""
    if request.method != "POST":
        return render(request, "record/erase.html")
    if player := identity.known(request):
        sessions.erase(player)
    if is_htmx(request):  # The page now clears the device's copies, and goes on by itself.
        response = HttpResponse(status=204)
    else:
        response = see_other(f"{reverse('record')}?erased")
        response["Clear-Site-Data"] = '"storage"'
    response.delete_cookie(identity.COOKIE, samesite="Lax")
    if not request.session.session_key:
        response.delete_cookie(settings.SESSION_COOKIE_NAME, samesite="Lax")
    return response
