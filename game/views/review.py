"""The review of a round that is over."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.display.narration import Narration
from game.display.review import describe
from game.players import sessions
from game.puzzles import addresses


@require_safe
@never_cache
def review(request: HttpRequest, address: str) -> HttpResponse:
    named = addresses.resolve(address)
    played = sessions.read(request).get(named).round
    if not played.outcome:
        return render(request, "review/not_yet.html", {"named": named}, status=403)
    step = request.GET.get("step", "")[:4]
    context = describe(named, played, int(step) if step.isdecimal() else 0)
    words = Narration(named, played)
    return render(request, "review/page.html", context | {"named": named, "words": words})
