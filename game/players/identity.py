"""Who is playing: a random id in a signed cookie, and a time zone. Nothing else is known."""

import secrets
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "player"
ZONE_COOKIE = "zone"  # Set by site.js, as is the next.
OFFSET_COOKIE = "offset"  # Minutes ahead of UTC.
YEAR = 366 * 24 * 3600


def known(request: HttpRequest) -> str | None:
    """The player id that the browser sent, if it is one of ours."""
    return request.get_signed_cookie(COOKIE, default=None)


def assume(request: HttpRequest, player: str) -> None:
    """Treat the rest of this request as that player's."""
    carrier = HttpResponse()
    remember(carrier, player)
    request.COOKIES[COOKIE] = carrier.cookies[COOKIE].value


def new_id() -> str:
    """An id that nobody has."""
    return secrets.token_hex(16)


def identify(request: HttpRequest) -> str:
    """The player's id, new if need be."""
    return known(request) or new_id()


def remember(response: HttpResponse, player: str) -> None:
    """Keep the player's id for another year."""
    response.set_signed_cookie(COOKIE, player, max_age=YEAR, httponly=True, samesite="Lax")


def zone(request: HttpRequest) -> ZoneInfo | None:
    """The time zone that the browser reports."""
    name = request.COOKIES.get(ZONE_COOKIE)
    if not name:
        return None
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError, TypeError):
        return None


def _offset(request: HttpRequest) -> tzinfo | None:
    """The browser's offset from UTC, which serves where its zone is unknown here."""
    try:
        minutes = int(request.COOKIES.get(OFFSET_COOKIE, ""))
    except ValueError:
        return None
    if not -12 * 60 <= minutes <= 14 * 60:
        return None
    return timezone.get_fixed_timezone(minutes)


def now(request: HttpRequest) -> datetime:
    """The time on the player's clock, or else on the server's."""
    clock = zone(request) or _offset(request) or timezone.get_default_timezone()
    return datetime.now(UTC).astimezone(clock)
