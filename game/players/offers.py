"""The approved puzzles that "New puzzle" has dealt to this browser lately.

Opening a page stores nothing on the server, so a cookie holds their ids.
"""

import re
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

COOKIE = "offered"
LIFETIME = 24 * 3600
KEPT = 100


def recall(request: HttpRequest) -> list[int]:
    """The ids, the earliest first."""
    found = re.findall(r"[0-9]{1,18}", request.COOKIES.get(COOKIE, ""))
    return [int(text) for text in found[-KEPT:]]


def remember(response: HttpResponse, earlier: Sequence[int], new: Sequence[int]) -> None:
    """Add ids to the earlier ones."""
    added = [pk for pk in new if pk not in earlier]
    if not added:
        return
    ids = [*earlier, *added][-KEPT:]
    response.set_cookie(
        COOKIE, ".".join(map(str, ids)), max_age=LIFETIME, httponly=True, samesite="Lax"
    )
