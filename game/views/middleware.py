"""Answers that come before, or instead of, a view's."""

from contextlib import suppress

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from game.limits import TooFastError
from game.middleware import Handler
from game.players import identity, joining, sessions
from game.puzzles.named import NoPuzzleError

from . import errors


def rounds_apart(get_response: Handler) -> Handler:
    """Keep rounds out of `request.session`, which signing in moves and signing out deletes."""

    def middleware(request: HttpRequest) -> HttpResponse:
        key, player = request.session.session_key, identity.known(request)
        if key and player and key == sessions.own_key(player):
            del request.COOKIES[settings.SESSION_COOKIE_NAME]
            request.session = SessionStore()
        elif key and player:
            with suppress(DatabaseError, InterfaceError, TooFastError):  # The next request retries.
                if not joining.reunite(request.session, player):
                    sessions.keep_past_logout(request)
        return get_response(request)

    return middleware


class Refusals:
    """Turns each expected failure into a page that explains it."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH") or "")
        if length.isdecimal() and float(length) > (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0):
            return errors.refuse(request, 413)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """The page for an exception, or None to let it be a 500."""
        if isinstance(error, NoPuzzleError):
            return errors.no_puzzle(request, error)
        if isinstance(error, TooFastError):
            return errors.refuse(request, 429, retry_after=60)
        return errors.database_away(request, error)
