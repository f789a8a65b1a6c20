"""The answer to a form that fails the check against forgery."""

import logging

from django.db import Error
from django.http import HttpRequest, HttpResponse

from game.text import say

from . import errors, play

logger = logging.getLogger(__name__)


def refuse(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Tell a wrong origin, which only the owner can mend, from a missing cookie."""
    if reason.startswith(("Origin", "Referer")):
        logger.error(
            "Refused a form from %r, as this site takes itself for %r. If the first is the "
            "address that your players use, set RIVER_PUBLIC_URL to it. (%r)",
            request.headers.get("Origin") or request.headers.get("Referer"),
            f"{request.scheme}://{request.get_host()}",
            reason,
        )
        return errors.explain(request, 403, say("stale-form-heading"), say("wrong-origin"))
    try:
        return play.csrf_failure(request, reason)
    except Error as error:  # No middleware sees an exception from here.
        if response := errors.database_away(request, error):
            return response
        raise
