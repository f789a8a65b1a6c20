"""What real rounds and practice share: taking a press, and answering with the board."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect

from game.display import art, endings, links, stages
from game.display.board import describe, focus_after, stored
from game.display.narration import CATCHING_UP
from game.engine.actions import CAST_OFFS, Event
from game.engine.rounds import Outcome
from game.players import flash, identity, records, sessions, shown
from game.players.saves import Save
from game.players.sessions import RoundStore
from game.puzzles.named import NamedPuzzle
from game.puzzles.sets import MAX_TOKEN

from .common import is_htmx, origin, see_other
from .forms import ActionForm

KEPT_OPTIONS = ("guide", "set")  # What a play page's query may say, which its actions carry on.
Press = Callable[[Save, str], tuple[Save, Event]]


def own_url(request: HttpRequest, named: NamedPuzzle) -> str:
    """Where this board's actions go."""
    options = {name: request.GET[name] for name in KEPT_OPTIONS if name in request.GET}
    path = links.page_url("practice", named) if named.practice else named.url
    return f"{path}?{urlencode(options)}" if options else path


def leave(request: HttpRequest, url: str) -> HttpResponse:
    """Answer an action by going to another page."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else see_other(url)


def pressed(
    request: HttpRequest, store: RoundStore, named: NamedPuzzle, save: Save, press: Press
) -> tuple[Save, Event]:
    """Make the posted action, unless its page was out of date."""
    form = ActionForm(request.POST)
    if not form.is_valid():
        return save, Event("unknown")
    action, revision = form.cleaned_data["action"], form.cleaned_data["revision"]
    # Without a script, a double click posts twice, and only the second answer is seen.
    this = [own_url(request, named), revision, action]
    if revision != save.revision:
        last, fields = store.session.get("last", (None, None))
        if this == last and revision + 1 == save.revision and not is_htmx(request):
            return save, flash.event_from(fields)
        return save, Event("damaged" if save.damaged else "outdated")
    save, event = press(save, action)
    if store.session.get("set", "") != (token := request.GET.get("set", "")[:MAX_TOKEN]):
        store.session["set"] = token  # So that "carry on" stays in it.
    if revision != save.revision and not is_htmx(request):
        store.session["last"] = this, event
    return save, event


def _landing_place(button: str) -> str:
    """The id that a page lands on after this button. As a fragment, it keeps the board in view."""
    if button in CAST_OFFS:
        return "landing"  # Focus leaves the ferry, so that a held key crosses once.
    if button == "position":
        return "status"  # The button is in the menu, which has closed.
    return button


def answer(
    request: HttpRequest, store: RoundStore, named: NamedPuzzle, save: Save, event: Event
) -> HttpResponse:
    """The partial after an action or, without a script, the redirect."""
    if is_htmx(request):
        response = show(request, named, save, event)
    else:
        button = request.POST.get("action", "")[:40]
        focus = focus_after(named, event.kind) or _landing_place(button)
        browser = "text/html" in request.headers.get("Accept", "")  # Programs get the plain URL.
        response = see_other(own_url(request, named) + f"#{focus}" * browser)
        flash.put(response, named, event, focus)
    sessions.renew(response, store)
    return response


def look(request: HttpRequest, named: NamedPuzzle, save: Save) -> HttpResponse:
    """The board as it stands, with any news that is waiting."""
    if is_htmx(request):  # The page is catching up, after a failed request or an upload.
        why = request.GET.get("event", "")
        return show(request, named, save, Event(why) if why in CATCHING_UP else None)
    event, focus = flash.get(request, named)
    response = show(request, named, save, Event("damaged") if save.damaged else event, focus)
    if event:
        flash.clear(response, named)
    return response


def show(
    request: HttpRequest, named: NamedPuzzle, save: Save, event: Event | None, focus: str = ""
) -> HttpResponse:
    """The page, or the partial. `focus` is the id to land on after a press without a script."""
    now, won = identity.now(request), save.round.outcome is Outcome.WON
    board = {
        **describe(named, save.round, event, origin(request)),
        **stored(named, save, shown.beginning(request, named, save), now.date()),
        "url": own_url(request, named),
    }
    token = request.GET.get("set", "")
    board |= endings.review_links(named, save.round, token)
    if token and won and not named.practice:
        board |= endings.onward_in_set(named, token)
    if won and named.day and not named.practice:
        days = records.won_days(identity.known(request) or "")
        board["daily_news"] = endings.daily_news(records.streaks(days, now.date())[0], now)
    context = {"board": board, "autofocus": ""}
    if is_htmx(request):
        response = HttpResponse(render_to_string("play/partial.html", context))
    else:
        stage = stages.place(named, token)
        if stage.get("idea") and save.round.untouched and not event:
            board["said"] = stage["idea"]
        page = {
            "stage": stage,
            "whole_page": True,
            "named": named,
            "origin": origin(request),
            "card": art.card(named),
            "autofocus": focus,
            "today": named.day and now.date(),
        }
        response = render(request, "play/page.html", context | page)
    if not named.practice:
        shown.note(request, response, named, save)
    add_never_cache_headers(response)
    patch_vary_headers(response, ["HX-Request"])
    return response
