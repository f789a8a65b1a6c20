"""The box that checks a pasted answer."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from game import limits
from game.display import checker
from game.engine.rounds import MAX_TRIPS
from game.puzzles import addresses
from game.text import say


@csrf_exempt  # A check stores nothing. It is a POST to keep the answer out of logs and history.
@require_http_methods(["GET", "HEAD", "POST"])
def check(request: HttpRequest, address: str) -> HttpResponse:
    """The box and, after a POST, what the answer in it comes to."""
    named = addresses.resolve(address)
    text = request.POST.get("answer", "")
    context: dict[str, Any] = {
        "named": named,
        "text": text,
        "names": say("comma").join(named.names),
        "most_characters": checker.MAX_CHARACTERS,
        "most_crossings": MAX_TRIPS,
    }
    if request.method != "POST":
        return render(request, "checker/page.html", context)
    try:
        limits.count(request, "workshop")
    except limits.TooFastError:
        context["error"] = say("checker-too-fast")  # An error page would lose the typing.
        return render(request, "checker/page.html", context, status=429)
    context |= checker.describe(named, text, dict(request.POST.lists()))
    return render(request, "checker/page.html", context)
