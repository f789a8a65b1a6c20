"""Pages for the failures that we expect."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.limits import TooFastError
from game.middleware import Handler
from game.players.pace import TooManyPuzzlesError
from game.puzzles.named import NoPuzzleError
from game.text import say
from game.views import checker, errors, sets, workshop

MAX_BODY = 64 * 1024
# These get as much as Django will read, so that a paste which is too long can stay in its box.
TAKE_PASTES = (checker.check, sets.new_set, workshop.workshop)


class Refusals:
    """Turns each expected failure into a page that explains it."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponse], *arguments: object
    ) -> HttpResponse | None:
        """The page for a request that is larger than its view takes, or None to go on."""
        most = MAX_BODY
        if view in TAKE_PASTES:
            most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE or MAX_BODY
        length = str(request.META.get("CONTENT_LENGTH") or "")
        if length.isdecimal() and float(length) > most:
            return errors.too_large(request, most)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """The page for an exception, or None to let it be a 500."""
        if isinstance(error, NoPuzzleError):
            return errors.no_puzzle(request, error)
        if isinstance(error, TooManyPuzzlesError):
            return errors.explain(request, 429, say("error-429-heading"), say("too-many-puzzles"))
        if isinstance(error, TooFastError):
            return errors.refuse(request, 429, retry_after=60)
        return errors.database_away(request, error)
