"""Moving a record to another device."""

from math import ceil
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game import limits
from game.display.worksheet import qr_code
from game.models import Transfer
from game.players import following, identity, records, transfers
from game.text import say

from .common import origin, see_other


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move(request: HttpRequest) -> HttpResponse:
    """Show this device's code, or take another's. Only a confirming POST uses a code up."""
    player = following.catch_up(request)
    typed = request.POST.get("code", request.GET.get("code"))
    if typed is None:
        return _show_code(request, player)
    limits.check_codes(request, _browser(request))
    transfer = transfers.find(typed)
    if transfer and transfer.player == player:
        return _own_code(request, transfer, typed)
    if not transfer or not transfers.works(transfer, _browser(request)):
        return _wrong_code(request, typed)
    if "confirm" not in request.POST:
        return _ask(request, player, transfer)
    keeper = transfers.redeem(transfer, identity.identify(request), _browser(request))
    if keeper is None:
        return _wrong_code(request, typed)
    return _joined(keeper)


def _browser(request: HttpRequest) -> str:
    """What tells browsers apart even before they play: the secret that guards their forms."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])


def _show_code(request: HttpRequest, player: str | None) -> HttpResponse:
    context: dict[str, Any] = {}
    if player:
        limits.count(request, "sessions")
        transfer = transfers.code_for(player)
        half = len(transfer.code) // 2
        context = {
            "code": f"{transfer.code[:half]}-{transfer.code[half:]}",
            "qr": qr_code(f"{origin(request)}{reverse('move')}?code={transfer.code}"),
            "minutes": ceil((transfer.expires - timezone.now()).total_seconds() / 60),
        }
    return render(request, "record/move.html", context)


def _own_code(request: HttpRequest, transfer: Transfer, typed: str) -> HttpResponse:
    """Answer a code of the record that this device has, as Back after joining sends."""
    if not transfer.used_by:
        return _refuse(request, typed, say("move-own"))
    if "confirm" in request.POST:
        return _joined(transfer.player)
    return render(request, "record/joined.html")


def _wrong_code(request: HttpRequest, typed: str) -> HttpResponse:
    limits.count_wrong_code(request, _browser(request))
    return _refuse(request, typed, say("move-wrong"))


def _refuse(request: HttpRequest, typed: str, error: str) -> HttpResponse:
    return render(request, "record/move.html", {"typed": typed, "error": error}, status=400)


def _ask(request: HttpRequest, player: str | None, transfer: Transfer) -> HttpResponse:
    today = identity.now(request).date()
    context = {
        "code": transfer.code,
        "ours": records.summary(player or "", today),
        "theirs": records.summary(transfer.player, today),
    }
    return render(request, "record/join.html", context)


def _joined(keeper: str) -> HttpResponse:
    response = see_other(f"{reverse('record')}?joined")
    identity.remember(response, keeper)
    return response
