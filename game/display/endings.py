"""What follows a round: the text to share, and what to play next.

static/js/twin/endings.js is its twin.
"""

from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise
from math import ceil

from game.engine.classics import CLASSICS
from game.engine.review import judged
from game.engine.rounds import Outcome, Round
from game.puzzles import challenges, dailies, sets, voyage
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import run_on, say

from . import languages, links
from .fields import Onward


def _share_heading(named: NamedPuzzle) -> str:
    if not named.day:
        return named.heading
    number = (named.day - dailies.FIRST_DAY).days + 1
    return say("share-daily", site=say("site"), number=number)


def score_in_words(won: Round) -> str:
    """What a win took, with its unit."""
    if won.puzzle.timed:
        return say("challenge-score", unit="minutes", count=won.spent)
    return say("challenge-score", unit="crossings", count=won.spent)


def _share_result(now: Round, heading: str) -> str:
    if now.at_par:
        return say("share-par", heading=heading, attempt=now.attempt)
    if now.outcome is not Outcome.WON:
        return say("share-lost", heading=heading, attempt=now.attempt)
    if now.helped:
        return say("share-helped", heading=heading, score=score_in_words(now), attempt=now.attempt)
    over = now.spent - now.puzzle.par
    if now.puzzle.timed:
        return say("share-over-minutes", heading=heading, count=over, attempt=now.attempt)
    return say("share-over", heading=heading, count=over, attempt=now.attempt)


def _squares(now: Round) -> str:
    """A square for each crossing. Its verdict is under all pairs, so it waits for a hidden one."""
    if now.puzzle.hidden and not now.found:
        return say("square-unjudged") * now.position.crossings
    squares = ""
    for before, after in pairwise(now.states):
        verdict, _ = judged(before, after)
        squares += say(f"square-{verdict}")
    return squares


def after_link() -> str:
    """What keeps a link's last slash at its end, in text that runs right to left.

    The space keeps the mark out of the link, for whatever makes it clickable.
    """
    if languages.in_use().direction == "rtl":
        return " \N{LEFT-TO-RIGHT MARK}"
    return ""


def share_text(named: NamedPuzzle, now: Round, link: str) -> str:
    """Text to pass on, which spoils neither the route nor the hidden pair."""
    heading = _share_heading(named)
    if not now.outcome or named.practice:
        return say("share", heading=heading, link=link + after_link())
    if now.outcome is Outcome.WON:
        link += f"?{challenges.OPTION}={challenges.token(named, now)}"
    else:
        link += after_link()
    lines = [_share_result(now, heading), _squares(now), link]
    return "\n".join(filter(None, lines))


def _onward(label: str, url: str, control: str = "next") -> Onward:
    return {"next_id": control, "next_url": url, "next_label": say(label)}


def onward(named: NamedPuzzle, new_url: str) -> Onward:
    """What a win leads on to."""
    if named.practice:
        return _onward("next-review", links.page_url("review", named))
    if voyage.is_sailing(named.address, named.via):
        return _onward_in_voyage(named)
    if named.game == "classic":
        return _onward("next-classic", links.play_url(_classic_after(named)))
    return _onward("next-new", new_url, "new-puzzle")


def _onward_in_voyage(named: NamedPuzzle) -> Onward:
    following = voyage.STAGES[voyage.STAGES.index(named.address) + 1 :]
    if following:
        return _onward("next-stage", links.via_url(following[0]))
    return _onward("next-voyage", links.url("voyage"))


def _classic_after(named: NamedPuzzle) -> str:
    """The next in the list. The last leads round to the first that is not the lesson."""
    names = list(CLASSICS)
    following = names[names.index(named.seed) + 1 :] or names[1:]
    return f"classic/{following[0]}"


def in_set(address: str, token: str) -> str:
    """The URL of a puzzle as a stage of a set."""
    options = {"set": token}
    with suppress(NoPuzzleError):
        if address in sets.opened(token).unguided:
            options["guide"] = "off"
    return links.with_query(links.play_url(address), options)


def onward_in_set(named: NamedPuzzle, token: str) -> dict[str, object]:
    """The same for a stage of a set. Nothing, if the set is damaged or lacks this puzzle."""
    try:
        stages = sets.opened(token).addresses
        following = stages[stages.index(named.address) + 1 :]
    except (NoPuzzleError, ValueError):
        return {}
    if following:
        link = _onward("next-stage", in_set(following[0], token))
    else:
        link = _onward("next-set", links.set_url(token))
    return {**link, "offers_new": "yes"}


def review_links(named: NamedPuzzle, now: Round, options: dict[str, str]) -> dict[str, object]:
    """The links to the review, with these options. Finished practice has a review of its own."""
    recorded = links.with_query(links.page_url("review", named), options)
    if not named.practice:
        return {"review_url": recorded}
    if not now.outcome:
        return {"review_url": recorded, "next_url": recorded}
    own = links.with_query(links.page_url("review", named), options | {"practice": "1"})
    return {"review_url": own, "next_url": recorded}


def daily_news(streak: int, now: datetime) -> str:
    """The streak, and the time until the player's next daily."""
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    wait = midnight.astimezone(UTC) - now  # In UTC, so that a change of the clocks counts.
    hours, minutes = divmod(ceil(wait.total_seconds() / 60), 60)
    return run_on(
        say("daily-streak", count=streak), say("daily-next", hours=hours, minutes=minutes)
    )
