"""The manifest, the service worker and its pack, and the page that plays by itself."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from game.codec.links import decoded
from game.display import art, languages
from game.offline import pack
from game.offline.data import puzzle_data, twin_data
from game.offline.stencil import Blank
from game.offline.worker import worker_script
from game.puzzles import addresses, dailies
from game.text import say
from game.text.folders import language


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": reverse("home"),
        "lang": languages.in_use().tag,
        "dir": languages.in_use().direction,
        "name": say("site"),
        "short_name": say("site-short"),
        "description": say("site-purpose"),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f7f2e4",
        "theme_color": "#f7f2e4",
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(worker_script(languages.in_use()), "text/javascript; charset=utf-8")


@require_safe
@never_cache
def whole_pack(request: HttpRequest) -> HttpResponse:
    """All that the service worker caches."""
    return HttpResponse(pack.as_json(language()), "application/json")


@require_safe
def shell(request: HttpRequest) -> HttpResponse:
    """The page that the service worker shows in place of any that it cannot fetch."""
    context = {
        "stencil": render_to_string("play/table.html", {"board": Blank(), "autofocus": ""}),
        "data": twin_data(),
        "drawings": art.symbols((f"drawing-{name}", name) for name in art.drawings()),
    }
    return render(request, "play/shell.html", context)


@require_safe
@never_cache
def current_dailies(request: HttpRequest) -> HttpResponse:
    """What a device needs in order to deal today's daily, wherever it is."""
    return JsonResponse(dailies.current())


@require_safe
def kept_puzzle(request: HttpRequest, address: str) -> HttpResponse:
    """A puzzle for a device to keep. It is not in the play page, since it names the hidden pair."""
    named = addresses.resolve(address)
    # A device words an untitled puzzle's subtitle itself, so that it follows a change of language.
    untitled = named.game == "workshop" and not decoded(named.seed).title
    return JsonResponse(puzzle_data(named) | {"untitled": untitled})
