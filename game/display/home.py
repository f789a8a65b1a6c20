"""What the home page leads with: an open round, the lesson, the daily or the Voyage."""

from datetime import datetime

from game.players import records
from game.players.sessions import RoundStore
from game.puzzles import voyage
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import endings, links


def next_step(store: RoundStore, now: datetime) -> dict[str, object]:
    """How the player stands with today's daily, and what they might play next."""
    if not store.player or not (store.rounds or records.latest(store.player).exists()):
        return {"newcomer": True}
    daily = f"daily/{now.date()}"
    results = records.results_for(store.player, [daily, *voyage.STAGES])
    won = {address for address, result in results.items() if result.mark}
    streak, _ = records.streaks(records.won_days(store.player), now.date())
    step: dict[str, object] = {"newcomer": False, "daily_done": daily in won}
    if daily in won:
        step["daily_news"] = endings.daily_news(streak, now)
        step["next_stage"] = _next_stage(won)
    elif streak:
        step["daily_news"] = say("home-daily-keep", count=streak)
    if unfinished := store.latest_open():
        step["unfinished"] = unfinished
        step["carry_on"] = _carry_on_url(store, unfinished)
    return step


def _next_stage(won: set[str]) -> dict[str, str]:
    """The first stage still to be won, or else a new puzzle. A daily's winner needs no lesson."""
    for address in voyage.STAGES[1:]:
        if address not in won:
            label = say("home-next-stage", title=voyage.title(address))
            return {"label": label, "url": links.via_url(address)}
    return {"label": say("home-new-button"), "url": links.new_url("company/hard")}


def _carry_on_url(store: RoundStore, unfinished: NamedPuzzle) -> str:
    if token := store.session.get("set"):
        return endings.in_set(unfinished.address, token)
    if unfinished.game == "classic" and store.session.get("via"):
        return links.via_url(unfinished.address, store.session["via"])
    return unfinished.url
