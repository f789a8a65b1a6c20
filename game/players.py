"""Who is playing: a random id in a signed cookie, and a time zone. Nothing else is known."""

import secrets
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "player"
ZONE_COOKIE = "zone"  # Set by site.js.
YEAR = 366 * 24 * 3600


def known(request: HttpRequest) -> str | None:
    """The player id that the browser sent, if it is one of ours."""
    return request.get_signed_cookie(COOKIE, default=None)


def identify(request: HttpRequest) -> str:
    """The player's id, new if need be."""
    return known(request) or secrets.token_hex(16)


def remember(response: HttpResponse, player: str) -> None:
    """Keep the player's id for another year."""
    secure = settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(
        COOKIE, player, max_age=YEAR, httponly=True, samesite="Lax", secure=secure
    )


def zone(request: HttpRequest) -> ZoneInfo | None:
    """The time zone that the browser reports."""
    name = request.COOKIES.get(ZONE_COOKIE)
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError, TypeError):
        return None


def now(request: HttpRequest) -> datetime:
    """The time on the player's clock, or else on the server's."""
    return datetime.now(UTC).astimezone(zone(request) or timezone.get_default_timezone())
