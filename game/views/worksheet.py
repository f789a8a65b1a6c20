"""A puzzle on paper."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.display.worksheet import YES, describe
from game.puzzles import addresses

from .common import origin


@require_safe
def worksheet(request: HttpRequest, address: str) -> HttpResponse:
    named = addresses.resolve(address)
    with_answer = request.GET.get("answer") in YES
    sheet = describe(named, origin(request) + named.url, with_answer)
    return render(request, "worksheet/page.html", {"sheet": sheet})
