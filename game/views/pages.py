"""The home page, the seed box, the rules, and files for crawlers."""

from contextlib import suppress

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.display import languages, links
from game.display.choices import LEVEL_CHOICES
from game.display.families import FAMILIES
from game.display.home import Standing, carry_on, next_step, standing_of
from game.display.signs import every_sign
from game.engine.levels import GAMES
from game.offline.stencil import Blank
from game.players import answering, identity, sessions
from game.puzzles.classics import every_classic

from .common import origin
from .forms import SeedForm


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    now = identity.now(request)
    standing = Standing()
    unfinished = None
    open_round = None
    with suppress(DatabaseError, InterfaceError):  # The page is of use without them.
        store = sessions.read(request)
        standing = standing_of(store, now)
        if unfinished := store.latest_open():
            open_round = carry_on(store, unfinished, answering.recall(request, unfinished))
    context = {
        "families": FAMILIES,
        "levels": LEVEL_CHOICES,
        "origin": origin(request),
        "standing": standing,
        "unfinished": unfinished,
        "step": next_step(standing, open_round, now),
        "blank": Blank(),
    }
    return render(request, "pages/home.html", context)


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("art/icon.svg"))


@require_safe
def go(request: HttpRequest) -> HttpResponse:
    """Open the puzzle for a typed seed or a pasted link."""
    form = SeedForm(request.GET)
    if form.is_valid():
        return redirect(form.cleaned_data["url"])
    return render(request, "pages/go.html", {"levels": LEVEL_CHOICES, "form": form}, status=400)


@require_safe
def rules(request: HttpRequest, game: str = "index") -> HttpResponse:
    return render(request, f"rules/{game}.html", {"games": GAMES, "signs": every_sign()})


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    """The pages that are worth a search engine's while."""
    pages = ("home", "voyage", "classics", "new-set", "archive", "workshop", "rules", "teachers")
    paths = [reverse(name) for name in pages]
    paths += [reverse("rules", args=[game]) for game in GAMES]
    for named in every_classic():
        solutions = languages.alternates(reverse("solution", args=[named.seed]))
        paths += [named.url, *solutions.values()]
    context = {"origin": origin(request), "paths": paths}
    return render(request, "pages/sitemap.xml", context, "application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Keeps crawlers from pages that are one player's, and from maps."""
    private = [
        reverse("admin:index"),
        reverse("record"),
        reverse("go"),
        *map(links.prefix, ("review", "practice", "map")),
    ]
    context = {"origin": origin(request), "paths": private}
    return render(request, "pages/robots.txt", context, "text/plain; charset=utf-8")
