"""What the home page leads with: an open round, the lesson, the daily or the Voyage.

static/js/twin/home.js is the twin of `next_step`.
"""

from datetime import datetime
from typing import NamedTuple

from game.players import records, streaks
from game.players.sessions import RoundStore
from game.players.streaks import Streak
from game.puzzles import challenges, voyage
from game.puzzles.challenges import Challenge
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import endings, links


class Standing(NamedTuple):
    """How far a player has got. By default, nowhere."""

    has_played: bool = False
    marks: dict[str, str] = {}  # Of today's daily and the Voyage's stages, for those that are won.
    streak: Streak = Streak(0, None)


class Link(NamedTuple):
    id: str
    label: str
    url: str


def standing_of(store: RoundStore, now: datetime) -> Standing:
    """What the player's record says."""
    if not store.player or not (store.rounds or records.latest(store.player).exists()):
        return Standing()
    results = records.results_for(store.player, [f"daily/{now.date()}", *voyage.STAGES])
    marks = {address: result.mark for address, result in results.items() if result.mark}
    return Standing(True, marks, streaks.present(store.player, now.date()))


def carry_on(store: RoundStore, unfinished: NamedPuzzle, challenge: Challenge | None) -> Link:
    """The way back to an open round, in its set or list and with its challenge."""
    url = unfinished.url
    if token := store.session.get("set"):
        url = endings.in_set(unfinished.address, token)
    elif unfinished.game == "classic" and store.session.get("via"):
        url = links.via_url(unfinished.address, store.session["via"])
    if challenge:
        url = links.with_query(url, {challenges.OPTION: challenge.token})
    return Link("carry-on", say("home-carry-on", title=unfinished.title), url)


def next_step(standing: Standing, open_round: Link | None, now: datetime) -> dict[str, str]:
    """The news of the daily, the first button and the daily's button."""
    daily_won = f"daily/{now.date()}" in standing.marks
    first = open_round or _suggestion(standing, daily_won)
    daily_leads = first.id == "sail"
    return {
        "won": say("home-daily-won") if daily_won else "",
        "news": _news(standing.streak.length, daily_won, now),
        "first_id": first.id,
        "first_label": first.label,
        "first_url": first.url,
        "first_class": "button" if daily_leads else "button primary",
        "daily_label": say("home-daily-result-button" if daily_won else "home-daily-button"),
        "daily_class": "button primary" if daily_leads else "button",
    }


def _news(streak: int, daily_won: bool, now: datetime) -> str:
    if daily_won:
        return endings.daily_news(streak, now)
    if streak:
        return say("home-daily-keep", count=streak)
    return ""


def _suggestion(standing: Standing, daily_won: bool) -> Link:
    """What to play when no round is open. A daily's winner needs no lesson."""
    lesson, *stages = voyage.STAGES
    if not standing.has_played:
        return Link("begin", say("home-lesson-button"), links.play_url(lesson))
    if not daily_won:
        return Link("sail", say("home-voyage-resume-button"), links.url("voyage"))
    for address in stages:
        if address not in standing.marks:
            label = say("home-next-stage", title=voyage.title(address))
            return Link("next", label, links.via_url(address))
    return Link("next", say("home-new-button"), links.new_url("company/hard"))
