"""What follows a round: the text to share, and what to play next.

static/js/twin/endings.js is its twin.
"""

from collections import Counter
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise
from math import ceil
from urllib.parse import urlencode

from game.engine.review import Verdict, judged
from game.engine.rounds import Outcome, Round
from game.puzzles import dailies, sets, voyage
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import say

from . import links
from .fields import Onward

MARK_ORDER = (Verdict.BEST, Verdict.UNLUCKY, Verdict.WASTEFUL, Verdict.FATAL, Verdict.MOOT)


def share_text(named: NamedPuzzle, now: Round, link: str) -> str:
    """Text to pass on, which spoils neither the route nor the hidden pair."""
    heading = named.heading
    if named.day:
        heading = say(
            "share-daily", site=say("site"), number=(named.day - dailies.FIRST_DAY).days + 1
        )
    if not now.outcome or named.practice:
        return say("share", heading=heading, link=link)
    over = "share-over-minutes" if now.puzzle.timed else "share-over"
    key = "share-par" if now.at_par else over if now.outcome is Outcome.WON else "share-lost"
    result = say(key, heading=heading, count=now.spent - now.puzzle.par, attempt=now.attempt)
    # Marks are given under all pairs, so they wait until the hidden one is known.
    counts: Counter[Verdict] = Counter()
    if now.found or not now.puzzle.hidden:
        counts.update(judged(before, after)[0] for before, after in pairwise(now.states))
    tally = [
        say(f"mark-{verdict}", count=counts[verdict]) for verdict in MARK_ORDER if counts[verdict]
    ]
    return "\n".join(filter(None, (result, say("comma").join(tally), link)))


def _onward(label: str, url: str, control: str = "next") -> Onward:
    return {"next_id": control, "next_url": url, "next_label": say(f"next-{label}")}


def onward(named: NamedPuzzle, new_url: str) -> Onward:
    """What a win leads on to."""
    if named.practice:
        return _onward("review", links.page_url("review", named))
    if named.address in voyage.STAGES[:-1]:
        following = voyage.STAGES[voyage.STAGES.index(named.address) + 1]
        return _onward("stage", links.play_url(following))
    if named.address == voyage.STAGES[-1]:
        return _onward("voyage", links.url("voyage"))
    return _onward("classic" if named.game == "classic" else "new", new_url, "new-puzzle")


def in_set(address: str, token: str) -> str:
    """The URL of a puzzle as a stage of a set."""
    return f"{links.play_url(address)}?{urlencode({'set': token})}"


def onward_in_set(named: NamedPuzzle, token: str) -> dict[str, object]:
    """The same for a stage of a set. Nothing, if the set is damaged or lacks this puzzle."""
    try:
        stages = sets.opened(token).addresses
        following = stages[stages.index(named.address) + 1 :]
    except (NoPuzzleError, ValueError):
        return {}
    label, url = (
        ("stage", in_set(following[0], token)) if following else ("set", links.set_url(token))
    )
    return {**_onward(label, url), "offers_new": "yes"}


def daily_news(streak: int, now: datetime) -> str:
    """The streak, and the time until the player's next daily."""
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    hours, minutes = divmod(ceil((midnight.astimezone(UTC) - now).total_seconds() / 60), 60)
    return f"{say('daily-streak', count=streak)} {say('daily-next', hours=hours, minutes=minutes)}"
