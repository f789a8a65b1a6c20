"""Moving a record to another device."""

from math import ceil
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game import limits
from game.display.worksheet import qr_code
from game.players import identity, joining, records
from game.text import say

from .common import origin, see_other


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move(request: HttpRequest) -> HttpResponse:
    """Show this device's code, or take another's. Only a confirming POST uses a code up."""
    player = identity.known(request)
    typed = request.POST.get("code", request.GET.get("code"))
    if typed is None:
        return _page(request, player)
    limits.check(request, "codes")
    transfer = joining.find(typed)
    if transfer and transfer.player == player:
        return _page(request, player, typed, say("move-own"))
    if transfer and "confirm" not in request.POST:
        today = identity.now(request).date()
        ours, theirs = (records.summary(each or "", today) for each in (player, transfer.player))
        context = {"code": transfer.code, "ours": ours, "theirs": theirs}
        return render(request, "record/join.html", context)
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    keeper = joining.redeem(transfer, player, browser) if transfer else None
    if not keeper and browser and "confirm" in request.POST:
        keeper = joining.just_joined(typed, browser)
    if not keeper:
        limits.count(request, "codes")
        return _page(request, player, typed, say("move-wrong"))
    response = see_other(f"{reverse('record')}?joined")
    identity.remember(response, keeper)
    return response


def _page(
    request: HttpRequest, player: str | None, typed: str = "", error: str = ""
) -> HttpResponse:
    context: dict[str, Any] = {"typed": typed, "error": error}
    if player and not error:
        limits.count(request, "sessions")
        transfer, half = joining.code_for(player), joining.LENGTH // 2
        context |= {
            "code": f"{transfer.code[:half]}-{transfer.code[half:]}",
            "qr": qr_code(f"{origin(request)}{reverse('move')}?code={transfer.code}"),
            "minutes": ceil((transfer.expires - timezone.now()).total_seconds() / 60),
        }
    return render(request, "record/move.html", context, status=400 if error else 200)
