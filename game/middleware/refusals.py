"""Pages for the failures that we expect."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.limits import TooFastError
from game.middleware import Handler
from game.players.pace import TooManyPuzzlesError
from game.puzzles.named import NoPuzzleError
from game.text import say
from game.views import errors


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
        if isinstance(error, TooManyPuzzlesError):
            return errors.explain(request, 429, say("error-429-heading"), say("too-many-puzzles"))
        if isinstance(error, TooFastError):
            return errors.refuse(request, 429, retry_after=60)
        return errors.database_away(request, error)
