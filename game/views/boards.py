"""What real rounds and practice share: taking a press, and answering with the board."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect

from game.display import art, challenge, endings, languages, links, stages
from game.display import crowd as crowd_chart
from game.display.board import describe, focus_after, stored
from game.display.help import describe_trail
from game.display.narration import CATCHING_UP, LOADING
from game.engine.actions import CAST_OFFS, Event
from game.engine.rounds import Outcome, Round
from game.players import answering, choices, flash, following, identity, sessions, shown, streaks
from game.players.crowd import crowd
from game.players.saves import Save
from game.players.sessions import RoundStore
from game.puzzles import challenges, voyage
from game.puzzles.challenges import Challenge
from game.puzzles.named import NamedPuzzle
from game.puzzles.sets import MAX_TOKEN

from .common import is_htmx, origin, see_other
from .forms import ACTION, REVISION

REVIEW_OPTIONS = ("set", "via", challenges.OPTION)  # What goes to the review, and comes back.
KEPT_OPTIONS = ("guide", *REVIEW_OPTIONS)  # What a play page's actions carry on from its query.
Press = Callable[[Save, str], tuple[Save, Event]]


def _given(request: HttpRequest, names: tuple[str, ...]) -> dict[str, str]:
    return {name: request.GET.get(name, "") for name in names if request.GET.get(name)}


def via(request: HttpRequest) -> str:
    """The list that the query says a classic was chosen from, if it names one."""
    given = request.GET.get("via", "")
    if given in (voyage.VIA_VOYAGE, voyage.VIA_CLASSICS):
        return given
    return ""


def challenge_in(request: HttpRequest, named: NamedPuzzle) -> Challenge | None:
    """The friend's win that the query holds, if it is whole. Practice does not compete."""
    if named.practice:
        return None
    return challenges.opened(named, request.GET.get(challenges.OPTION, ""))


def own_url(request: HttpRequest, named: NamedPuzzle) -> str:
    """Where this board's actions go."""
    path = links.page_url("practice", named) if named.practice else named.url
    return links.with_query(path, _given(request, KEPT_OPTIONS))


def leave(request: HttpRequest, url: str) -> HttpResponse:
    """Answer an action by going to another page."""
    if is_htmx(request):
        return HttpResponseClientRedirect(url)
    return see_other(url)


def pressed(
    request: HttpRequest, store: RoundStore, named: NamedPuzzle, save: Save, press: Press
) -> tuple[Save, Event]:
    """Make the posted action, unless its page was out of date."""
    try:
        action = ACTION.clean(request.POST.get("action"))
        revision = REVISION.clean(request.POST.get("revision"))
    except ValidationError:
        return save, Event("unknown")
    if action in choices.ACTIONS:  # It changes no round, so even an outdated page may choose.
        return save, Event(action)
    # Without a script, a double click posts twice, and only the second answer is seen.
    this = [request.path, revision, action]
    if revision != save.revision:
        last, fields = store.session.get("last", (None, None))
        if this == last and revision + 1 == save.revision and not is_htmx(request):
            return save, flash.event_from(fields)
        return save, _out_of_step(request, store, named, save)
    save, event = press(save, action)
    _note_list(request, store)
    if revision != save.revision and not is_htmx(request):
        store.session["last"] = this, event
    return save, event


def _note_list(request: HttpRequest, store: RoundStore) -> None:
    """Remember the set or the list that is being played, so that "Carry on" stays in it."""
    chosen = {"set": request.GET.get("set", "")[:MAX_TOKEN], "via": via(request)}
    for name, value in chosen.items():
        if store.session.get(name, "") != value:
            store.session[name] = value


def _out_of_step(request: HttpRequest, store: RoundStore, named: NamedPuzzle, save: Save) -> Event:
    """Why the round is not the one that the page showed."""
    if save.damaged:
        return Event("damaged")
    if following.last_erasure(request) and store.is_new(named, save):
        return Event("erased-elsewhere")
    return Event("outdated")


def _landing_place(button: str) -> str:
    """The id that a page lands on after this button. As a fragment, it keeps the board in view."""
    if button in CAST_OFFS:
        return "landing"  # Focus leaves the ferry, so that a held key crosses once.
    if button == "position" or button in choices.ACTIONS:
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
        url = own_url(request, named)
        if "text/html" in request.headers.get("Accept", ""):  # Programs get the plain URL.
            url += f"#{focus}"
        response = see_other(url)
        flash.put(response, named, event, focus)
    if event.kind in choices.ACTIONS:
        choices.remember(response, choices.ACTIONS[event.kind])
    if not named.practice:
        answering.note(request, response, named, over=bool(save.round.outcome))
    sessions.renew(response, store)
    return response


def look(request: HttpRequest, named: NamedPuzzle, save: Save) -> HttpResponse:
    """The board as it stands, with any news that is waiting."""
    if is_htmx(request):  # The page is catching up, after a failed request or an upload.
        why = request.GET.get("event", "")
        if why in CATCHING_UP:
            return show(request, named, save, Event(why))
        return show(request, named, save, None)
    event, focus = flash.get(request, named)
    response = show(request, named, save, Event("damaged") if save.damaged else event, focus)
    if event:
        flash.clear(response, named)
    return response


def show(
    request: HttpRequest, named: NamedPuzzle, save: Save, event: Event | None, focus: str = ""
) -> HttpResponse:
    """The page, or the partial. `focus` is the id to land on after a press without a script."""
    board = {
        **describe(named, save.round, event, origin(request)),
        **stored(named, save, shown.beginning(request, named, save), identity.now(request).date()),
        **endings.review_links(named, save.round, _given(request, REVIEW_OPTIONS)),
        "url": own_url(request, named),
    }
    # Loading changes neither the text to share nor the trail, so its answer leaves them out.
    only_loading = is_htmx(request) and event and event.kind in LOADING
    context: dict[str, object] = {"board": board, "autofocus": "", "only_loading": only_loading}
    if save.round.outcome and not named.practice:
        board |= _after_the_round(request, named, save.round)
        context["crowd"] = named.day and _crowd(named, save.round)
    if named.puzzle.party and not only_loading:
        board |= describe_trail(named, save.round)
        context["sends_trail"] = True
    if is_htmx(request):
        response = HttpResponse(render_to_string("play/partial.html", context))
    else:
        board["url"] = languages.link_in(languages.of_the_tab(request), own_url(request, named))
        stage = stages.place(named, request.GET.get("set", ""))
        if stage.get("tale") and save.round.untouched and not event:
            board["calm"] = stage["tale"]  # In place of the opening advice, so as to add no line.
        page = _around_the_board(request, named) | {"stage": stage, "autofocus": focus}
        response = render(request, "play/page.html", context | page)
    if not named.practice:
        shown.note(request, response, named, save)
    add_never_cache_headers(response)
    patch_vary_headers(response, ["HX-Request"])
    return response


def _after_the_round(request: HttpRequest, named: NamedPuzzle, ended: Round) -> dict[str, object]:
    """The board's fields for a challenge, a set and a streak, which no earlier action pays for."""
    fields: dict[str, object] = {}
    if challenged := challenge_in(request, named):
        fields["challenge_news"] = challenge.verdict(challenged, ended)
    if ended.outcome is not Outcome.WON:
        return fields
    if token := request.GET.get("set"):
        fields |= endings.onward_in_set(named, token)
    if named.day:
        now = identity.now(request)
        streak = streaks.present(identity.known(request), now.date())
        fields["daily_news"] = endings.daily_news(streak.length, now)
        fields |= {"streak": streak.length, "streak_end": str(streak.end or "")}
    return fields


def _crowd(named: NamedPuzzle, ended: Round) -> crowd_chart.Chart | None:
    everyone = crowd(named)
    if everyone is None:
        return None
    return crowd_chart.describe(everyone, ended)


def _around_the_board(request: HttpRequest, named: NamedPuzzle) -> dict[str, object]:
    """What only the whole page needs."""
    page: dict[str, object] = {
        "whole_page": True,
        "staying": choices.stays_aboard(request),
        "named": named,
        "origin": origin(request),
        "card": art.card(named),
        "today": named.day and identity.now(request).date(),
    }
    if challenged := challenge_in(request, named):
        page["challenge"] = {
            "target": challenge.target(challenged),
            "preview": challenge.preview(challenged),
            "path": links.with_query(named.url, {challenges.OPTION: challenged.token}),
        }
    return page
