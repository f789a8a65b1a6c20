"""Teachers' sets: making one, playing it, starting it afresh and printing it."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from game import limits
from game.display import endings, languages, links, stages, worksheet
from game.engine.seeds import tidy
from game.players import afresh, identity, joining, sessions
from game.puzzles import sets
from game.puzzles.named import NamedPuzzle

from .common import is_htmx, origin, see_other
from .rounds import number_in
from .set_forms import SetForm

LONGEST_QR = 2300  # A little under what the largest code holds.


def _tidied(token: str) -> str:
    """A token without what a chat or a mail program has added."""
    return tidy(token[: 2 * sets.MAX_TOKEN])


def _pupils_language(request: HttpRequest) -> languages.Language | None:
    """The language that a teacher wants a set's link and sheets in, whatever their own is."""
    return languages.named(request.GET.get("pupils"))


def _sharing(request: HttpRequest, token: str) -> dict[str, Any]:
    """What stages/sharing.html shows."""
    language = _pupils_language(request)
    link = languages.link_in(language, origin(request) + links.set_url(token))
    code = None
    if len(link) < LONGEST_QR:
        code = worksheet.qr_code(link)
    return {
        "token": token,
        "title": sets.opened(token).title,
        "link": link,
        "code": code,
        "pupils_language": language,
    }


def _own_link(request: HttpRequest, named: NamedPuzzle) -> str:
    """A stage's link outside the set."""
    link = origin(request) + named.url
    if sets.guide_is_off(named):
        return links.with_query(link, {"guide": "off"})
    return link


@csrf_exempt  # Making a set stores nothing.
@require_http_methods(["GET", "HEAD", "POST"])
def new_set(request: HttpRequest) -> HttpResponse:
    """Make a set from pasted links, a ladder or both, and go to its own address."""
    if request.method != "POST":
        return render(request, "stages/new_set.html", _unsent_form(request))
    limits.count(request, "sets")
    form = SetForm(request.POST)
    if not form.is_valid():
        return render(request, "stages/new_set.html", {"form": form}, status=400)
    url = f"{links.set_url(form.cleaned_data['token'])}?made"
    if left_out := form.cleaned_data["left_out"]:
        url += f"&left-out={left_out}"
    return see_other(url)


def _unsent_form(request: HttpRequest) -> dict[str, Any]:
    """The empty form, or the form filled with the set that is to be changed."""
    if "edit" not in request.GET:
        return {"form": SetForm()}
    edited = sets.opened(_tidied(request.GET["edit"]))
    listed = "\n".join(_own_link(request, named) for named in edited.puzzles())
    return {"form": SetForm(initial={"title": edited.title, "puzzles": listed}), "editing": True}


@require_safe
@never_cache
def puzzle_set(request: HttpRequest, token: str) -> HttpResponse:
    """A set's stages with this pupil's ticks, or its maker's page, or the way to one stage."""
    canonical = _tidied(token)
    its = sets.opened(canonical)
    if token != f"{canonical}/":
        url = links.with_query(links.set_url(canonical), request.GET.dict())
        return HttpResponsePermanentRedirect(url)
    by_number = {str(number): address for number, address in enumerate(its.addresses, 1)}
    if address := by_number.get(request.GET.get("stage", "")):
        return redirect(endings.in_set(address, canonical))
    puzzles = its.puzzles()
    if request.GET.get("guide") == "off":
        unguided = its.unguided | {named.address for named in puzzles if named.guided}
        return redirect(links.set_url(sets.token(its.title, its.addresses, unguided)))
    if "made" in request.GET:
        return _makers_page(request, canonical, puzzles)
    return _pupils_page(request, canonical, puzzles)


def _makers_page(request: HttpRequest, token: str, puzzles: list[NamedPuzzle]) -> HttpResponse:
    context = {
        **_sharing(request, token),
        "stages": [
            (named, endings.in_set(named.address, token), sets.guide_is_off(named))
            for named in puzzles
        ],
        "left_out": number_in(request.GET.get("left-out", "")),
    }
    return render(request, "stages/made.html", context)


def _pupils_page(request: HttpRequest, token: str, puzzles: list[NamedPuzzle]) -> HttpResponse:
    store = sessions.read(request)
    names = {named.address: stages.name_in_set(named) for named in puzzles}
    marks = afresh.marks(store, puzzles)
    context = {
        **_sharing(request, token),
        **stages.describe(names, marks, partial(endings.in_set, token=token)),
        "begun": any(marks.values()) or afresh.has_played(store, puzzles),
        "cleared": "cleared" in request.GET,
    }
    return render(request, "stages/set.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start_afresh(request: HttpRequest, token: str) -> HttpResponse:
    """Ask, then clear a set's ticks and boards for the next pupil. The record keeps everything."""
    token = _tidied(token)
    puzzles = sets.opened(token).puzzles()
    set_url = links.set_url(token)
    if request.method != "POST":
        shared = joining.devices(identity.known(request)) > 1
        return render(request, "stages/afresh.html", {"set_url": set_url, "shared": shared})
    with sessions.locked(request) as store:
        saves = afresh.start(store, puzzles, identity.now(request))
    response: HttpResponse
    if is_htmx(request):  # The page replaces the device's copies, and goes on by itself.
        response = JsonResponse({address: save.for_device() for address, save in saves.items()})
    else:
        response = see_other(f"{set_url}?cleared")
    sessions.renew(response, store)
    return response


@require_safe
def print_set(request: HttpRequest, token: str) -> HttpResponse:
    """Every worksheet of a set in one job, and then the answers if they are asked for."""
    language = _pupils_language(request)
    with translation.override((language or languages.in_use()).code):
        response = _printed(request, _tidied(token), language)
        response["Content-Language"] = languages.in_use().tag
    return response


def _printed(request: HttpRequest, token: str, language: languages.Language | None) -> HttpResponse:
    its = sets.opened(token)
    with_answers = request.GET.get("answer") in worksheet.YES
    set_link = origin(request) + links.set_url(token)
    fits_a_code = len(set_link) < LONGEST_QR
    sheets = []
    for number, named in enumerate(its.puzzles(), 1):
        if fits_a_code:
            link = links.with_query(set_link, {"stage": str(number)})
        else:
            link = _own_link(request, named)
        sheets.append(worksheet.describe(named, languages.link_in(language, link), with_answers))
    context = {
        "title": its.title,
        "set_url": links.set_url(token),
        "sheets": sheets,
        "answers": with_answers,
        "codes_leave_the_set": not fits_a_code,
    }
    return render(request, "stages/print.html", context)
