"""One flat, JSON-ready description of the board. static/js/twin/board.js is its twin."""

import json
from dataclasses import replace
from datetime import date, datetime

from game.engine.actions import Event
from game.engine.parties import Faults
from game.engine.rounds import Outcome, Round
from game.engine.rules import OPPOSITE
from game.players.saves import Save
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import endings, links, notice
from .fields import Board, Counters, Ending, Heading, News, Notice, Stored, TideStep, flag
from .help import describe_help
from .narration import Narration, cycle
from .scene import describe_scene

# Where focus belongs after an event, if not on the button that caused it.
# "scene" means its first item.
FOCUS = {
    "ask-restart": "cancel",
    "ask-give-up": "cancel",
    "cancel-restart": "restart",
    "cancel-give-up": "give-up",
    "restarted": "scene",
    "practising": "scene",
    "gave-up": "outcome",
}
QUESTIONS = {"ask-restart": "restart", "ask-give-up": "give-up"}  # The action that each asks about.


def describe(named: NamedPuzzle, now: Round, event: Event | None, origin: str) -> Board:
    """All that the play page shows. Nothing in it depends on a pair still hidden."""
    if event and event.kind == "hinted" and (now.outcome or not now.hints):
        event = None  # Another tab moved on while the event crossed a redirect.
    words = Narration(named, now)
    at_fault: Faults = ()
    if not words.calm:
        at_fault = words.faults or now.stranded
    return {
        **_heading(named),
        **_counters(words),
        **_notice(named, now, at_fault),
        **describe_scene(named, now, event, at_fault),
        **_news(words, event),
        **describe_help(named, now, event.kind if event else ""),
        **_ending(words, origin),
    }


def focus_after(named: NamedPuzzle, kind: str) -> str:
    """The id that takes focus after this kind of event, if it should move."""
    return FOCUS.get(kind, "").replace("scene", f"item-{named.puzzle.items[0]}")


def _rules_game(named: NamedPuzzle) -> str:
    """The game whose rules page explains this puzzle."""
    party = named.puzzle.party
    if not party:
        return named.game
    if party.island or party.starts_far:
        return "shores"
    return "company"


def _heading(named: NamedPuzzle) -> Heading:
    return {
        "title": named.title,
        "subtitle": named.subtitle,
        "url": named.url,
        "rules_url": links.rules_url(_rules_game(named)),
        "review_url": links.page_url("review", named),
        "practice": flag(named.practice),
    }


def _counters(words: Narration) -> Counters:
    now = words.now
    puzzle = words.puzzle
    counters: Counters = {
        "crossings": str(len(now.trips)),
        "crossings_label": say("crossings-label", count=len(now.trips)),
        "budget": "",
        "shortest": "",
        "par": "",
        "par_label": say("par-label"),
        "minutes": "",
        "tidal": flag(puzzle.tidal),
        "tide": _tide(now),
    }
    if puzzle.budget is None:
        counters["par"] = str(puzzle.par)
    else:
        counters["budget"] = str(puzzle.budget)
        counters["shortest"] = words.shortest
    if puzzle.timed:
        counters["minutes"] = str(now.spent)
        counters["par_label"] = say("par-label-minutes")
    return counters


def _side_ahead(now: Round, ahead: int) -> str:
    """Where the ferry will lie after this many more crossings."""
    if now.puzzle.river.island:
        return "any"  # The player chooses which way each crossing goes.
    if ahead % 2:
        return OPPOSITE[now.position.ferry]
    return now.position.ferry


def _tide(now: Round) -> list[TideStep]:
    steps: list[TideStep] = []
    for ahead, seats in enumerate(cycle(now)):
        side = _side_ahead(now, ahead)
        steps.append(
            {
                "side": side,
                "seats": str(seats),
                "current": "false" if ahead else "step",
                "spoken": say("tide-step", side=side, count=seats, ahead=ahead),
            }
        )
    return steps


def _notice(named: NamedPuzzle, now: Round, at_fault: Faults) -> Notice:
    return {
        "notice": notice.heading(named),
        "pairs": notice.pair_rows(named, now, at_fault),
        "rules": notice.rule_rows(named, at_fault),
        "ferry_seats": notice.ferry_seats(named),
        "ferry_facts": notice.special_facts(named),
        "withheld": flag(named.puzzle.hidden and not now.found),
    }


def _news(words: Narration, event: Event | None) -> News:
    now = words.now
    kind = event.kind if event else ""
    news: News = {
        "opening": flag(words.calm),
        "warning": words.present_warning,
        "calm": words.all_clear,
        "dead_end": "",
        "guide": words.guide,
        "position": words.position,
        "event": kind,
        "refused": flag(event and event.pairs and kind != "turned-back"),
        "focus": focus_after(words.named, kind),
        "said": "",
        "standing": words.standing(kind),
        "asking": "",
        "question": "",
        "confirm": "",
    }
    if now.dead_end:
        news["dead_end"] = say("dead-end")
    if event:
        news["said"] = words.said(event)
    if asking := QUESTIONS.get(kind):
        news["asking"] = asking
        news["question"] = say(kind)
        news["confirm"] = say(f"confirm-{asking}")
    return news


def _ending(words: Narration, origin: str) -> Ending:
    named = words.named
    now = words.now
    won = now.outcome is Outcome.WON
    new_url = links.new_url(named.level.key if named.level else named.game)
    onward = endings.onward(named, new_url)
    leads_to_new = won and onward["next_id"] == "new-puzzle"
    return {
        **onward,
        "new_url": new_url,
        "playing": flag(not now.outcome),
        "won": flag(won),
        "at_par": flag(now.at_par),
        "unwon": flag(not won),
        "lost": flag(now.outcome and not won),
        "offers_new": flag(now.outcome and not leads_to_new),
        "reviewable": flag(now.dead_end and not named.practice),
        "clear": say("clear-button", craft=words.craft),
        "clear_name": say("clear-button-name", craft=words.craft),
        "restart": say("restart-over" if now.outcome else "restart"),
        "outcome": now.outcome.value if now.outcome else "",
        "headline": words.headline,
        "result": words.result,
        "spoiler": flag(now.outcome and named.puzzle.hidden and not now.found),
        "share": words.share(origin + named.url),
    }


def stored(named: NamedPuzzle, save: Save, began: datetime, today: date) -> Stored:
    """What the board shows of a save whose round began, or would begin, at that time."""
    copy = save
    if not named.day:  # Only a daily depends on the time.
        copy = replace(save, began=None)
    off_day = ""
    if not named.practice:
        off_day = streak_caveat(named, replace(save, began=began), today)
    return {
        "revision": str(save.revision),
        "save": json.dumps(copy.for_device(), separators=(",", ":")),
        "off_day": off_day,
        "daily_news": "",
        "challenge_news": "",
        "earlier_review": flag(save.follows_finish and not save.round.outcome),
    }


def streak_caveat(named: NamedPuzzle, save: Save, today: date) -> str:
    """Why winning this round of a daily would not add to the streak, if it would not."""
    began_on = save.began.date() if save.began else today
    if named.day in (None, began_on):
        return ""
    if named.day == today:
        return say("begun-early")
    return say("off-day")
