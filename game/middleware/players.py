"""Matching a browser's cookies to its player."""

from contextlib import suppress

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from game.limits import TooFastError
from game.middleware import Handler
from game.players import identity, joining, sessions


def rounds_apart(get_response: Handler) -> Handler:
    """Keep rounds out of `request.session`, which signing in moves and signing out deletes."""

    def middleware(request: HttpRequest) -> HttpResponse:
        key = request.session.session_key
        player = identity.known(request)
        if key and player and key == sessions.own_key(player):
            del request.COOKIES[settings.SESSION_COOKIE_NAME]
            request.session = SessionStore()
        elif key and player:
            with suppress(DatabaseError, InterfaceError, TooFastError):  # The next request retries.
                if not joining.reunite(request.session, player):
                    sessions.keep_past_logout(request)
        return get_response(request)

    return middleware


def follow_joins(get_response: Handler) -> Handler:
    """Lead a device whose player has been joined to another on to that one, as it opens a page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        keeper = _follow_join(request)
        response = get_response(request)
        if keeper:
            identity.remember(response, keeper)
        return response

    return middleware


def _follow_join(request: HttpRequest) -> str | None:
    """The player that this request now belongs to, if that has changed."""
    if request.method != "GET":
        return None
    player = identity.known(request)
    with suppress(DatabaseError, InterfaceError):  # The next page tries again.
        if player and (keeper := joining.joined_to(player)):
            joining.join(player, keeper)
            identity.assume(request, keeper)
            return keeper
    return None
