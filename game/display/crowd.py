"""How everyone did on a daily, as sentences and the bars of a chart."""

from typing import NamedTuple

from game.engine.rounds import Outcome, Round
from game.players.crowd import SAMPLE, Crowd
from game.text import run_on, say

MOST_SCORES = 4  # Bars for a single score. Higher scores share one more.


class Bar(NamedTuple):
    label: str
    share: int  # Of all players, in percent.
    length: int  # Of the longest bar, in percent.
    own: bool


class Chart(NamedTuple):
    summary: str
    standing: str
    bars: list[Bar]


class _Group(NamedTuple):
    label: str
    players: int
    own: bool


def describe(crowd: Crowd, ended: Round) -> Chart:
    """The crowd, with a finished round's place in it."""
    score = None
    if ended.outcome is Outcome.WON:
        score = ended.position.crossings
    groups = _groups(crowd, score)
    most = max(group.players for group in groups)
    bars = [
        Bar(label, _percent(players, crowd.players), _percent(players, most), own)
        for label, players, own in groups
    ]
    return Chart(_summary(crowd), _standing(crowd, score), bars)


def _percent(part: int, whole: int) -> int:
    """A share that reads 0 only for nobody, and 100 only for everybody."""
    rounded = round(100 * part / whole)
    if 0 < part < whole:
        return min(max(rounded, 1), 99)
    return rounded


def _groups(crowd: Crowd, own: int | None) -> list[_Group]:
    """The players by their score, the best first, and last those who have not won."""
    scores = set(crowd.wins)
    if own:
        scores.add(own)
    in_order = sorted(scores)
    higher = []
    if len(in_order) > MOST_SCORES + 1:
        higher = in_order[MOST_SCORES:]
        del in_order[MOST_SCORES:]
    groups = [
        _Group(say("crowd-score", count=score), crowd.wins[score], score == own)
        for score in in_order
    ]
    if higher:
        players = sum(crowd.wins[score] for score in higher)
        groups.append(_Group(say("crowd-score-or-more", count=higher[0]), players, own in higher))
    unwon = crowd.players - crowd.wins.total()
    return [*groups, _Group(say("crowd-unwon"), unwon, own is None)]


def _summary(crowd: Crowd) -> str:
    shares = {
        "count": crowd.players,
        "won": _percent(crowd.wins.total(), crowd.players),
        "par": _percent(crowd.at_par, crowd.players),
    }
    key = "crowd-summary-sampled" if crowd.players == SAMPLE else "crowd-summary"
    sentences = [say(key, **shares)]
    if crowd.helped:
        sentences.append(say("crowd-helped", share=_percent(crowd.helped, crowd.players)))
    return run_on(*sentences)


def _standing(crowd: Crowd, own: int | None) -> str:
    if own is None:
        return say("crowd-standing-unwon")
    fewer = sum(players for score, players in crowd.wins.items() if score < own)
    if not fewer:
        return say("crowd-standing-best", count=own)
    return say("crowd-standing", count=own, share=_percent(fewer, crowd.players))
