"""Matching a browser's cookies to its player."""

from contextlib import suppress

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from game.limits import TooFastError
from game.middleware import Handler
from game.players import following, identity, joining, sessions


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
    """Lead a device on from an id whose record has been joined to another, or erased.

    A page catches up here. An action does so under its lock, in `sessions.locked`.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        sent = dict(request.COOKIES)
        if request.method == "GET":
            with suppress(DatabaseError, InterfaceError):  # The next page tries again.
                _catch_up(request)
        response = get_response(request)

        def is_due(cookie: str) -> bool:
            changed = request.COOKIES.get(cookie) != sent.get(cookie)
            return changed and cookie not in response.cookies

        if is_due(identity.COOKIE):
            identity.remember(response, identity.identify(request))
        if is_due(following.ERASED_COOKIE):
            following.tell_of_erasure(request, response)
        return response

    return middleware


def _catch_up(request: HttpRequest) -> None:
    player = identity.known(request)
    if player and following.catch_up(request) != player:
        joining.gather(player)
