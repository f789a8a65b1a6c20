"""What the site stores, and who runs it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.players import sessions


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {
        "contact": settings.CONTACT,
        "rounds": sessions.MAX_ROUNDS,
        "days": settings.SESSION_COOKIE_AGE // (24 * 3600),
    }
    return render(request, "pages/about.html", context)
