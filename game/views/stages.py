"""The Voyage."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.display import stages
from game.players import identity, records
from game.puzzles.voyage import STAGES


@require_safe
@never_cache
def voyage(request: HttpRequest) -> HttpResponse:
    results = records.results_for(identity.known(request), list(STAGES))
    marks = {address: result.mark for address, result in results.items()}
    return render(request, "stages/voyage.html", stages.of_voyage(marks))
