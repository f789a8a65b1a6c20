"""The choice to stay aboard after landing. It is a cookie, which the device reads and sets too."""

from django.http import HttpRequest, HttpResponse

from .identity import YEAR

COOKIE = "stay-aboard"
ACTIONS = {"stay-aboard": True, "step-ashore": False}  # What the button posts without a script.


def stays_aboard(request: HttpRequest) -> bool:
    """Whether this browser has chosen to stay aboard."""
    return request.COOKIES.get(COOKIE) == "yes"


def remember(response: HttpResponse, staying: bool) -> None:
    """Keep the choice for a year."""
    if not staying:
        response.delete_cookie(COOKIE, samesite="Lax")
        return
    response.set_cookie(COOKIE, "yes", max_age=YEAR, samesite="Lax")
