"""The player's record, erasing it, and unlinking a device from it."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY as LOGIN
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.display import calendar
from game.players import following, identity, joining, leaving, records, sessions
from game.puzzles import addresses
from game.text import first_known, say

from .common import is_htmx, see_other

RECENT = 20


@require_safe
@never_cache
def record(request: HttpRequest) -> HttpResponse:
    player = identity.known(request) or ""
    today = identity.now(request).date()
    days = calendar.recent_days(today)
    dailies = records.results_for(player, [f"daily/{day}" for day in days])
    recent = records.latest(player)[:RECENT]
    shared = joining.devices(player) > 1
    empty = not recent and not sessions.read(request).rounds
    context = {
        "today": today,
        "summary": records.summary(player, today),
        "recent": [(addresses.resolve(result.address), result) for result in recent],
        "shared": shared,
        "months": calendar.months(days, dailies),
        "sections": [
            (say(first_known(f"section-{section}", f"game-{section}")), *counts)
            for section, *counts in records.by_section(player)
        ],
        **_news(request, shared, empty),
    }
    return render(request, "record/page.html", context)


def _news(request: HttpRequest, shared: bool, empty: bool) -> dict[str, str]:
    """What has just been done to the record. Back can ask again when it is no longer so."""
    if shared:
        if "joined" in request.GET:
            return {"news_id": "joined", "news": say("record-joined")}
    elif empty:
        if "erased" in request.GET:
            return {"news_id": "erased", "news": say("record-erased-note")}
        if "unlinked" in request.GET:
            return {"news_id": "unlinked", "news": say("record-unlinked-note")}
        if following.last_erasure(request):
            return {"news_id": "erased-elsewhere", "news": say("record-erased-elsewhere-note")}
    return {}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def erase(request: HttpRequest) -> HttpResponse:
    """Ask, then delete the player's results, rounds and id."""
    player = following.catch_up(request)
    if request.method != "POST":
        return render(request, "record/erase.html", {"shared": joining.devices(player) > 1})
    if player:
        leaving.erase(player)
    return _forget(request, "erased")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def unlink(request: HttpRequest) -> HttpResponse:
    """Ask, then take the record off this device and leave it to the others."""
    player = following.catch_up(request)
    if request.method != "POST":
        return render(request, "record/unlink.html", {"shared": joining.devices(player) > 1})
    if player:
        leaving.unlink(player)
    return _forget(request, "unlinked")


def _forget(request: HttpRequest, news: str) -> HttpResponse:
    """The answer that leaves this browser with nothing that leads to the record."""
    if is_htmx(request):  # The page now clears the device's copies, and goes on by itself.
        response = HttpResponse(status=204)
    else:
        response = see_other(f"{reverse('record')}?{news}")
        response["Clear-Site-Data"] = '"storage"'
    response.delete_cookie(identity.COOKIE, samesite="Lax")
    response.delete_cookie(following.ERASED_COOKIE, samesite="Lax")
    if LOGIN not in request.session:
        response.delete_cookie(settings.SESSION_COOKIE_NAME, samesite="Lax")
    return response
