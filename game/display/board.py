"""One flat, JSON-ready description of the board. static/js/twin/board.js is its twin."""

import json
from dataclasses import replace
from datetime import date, datetime

from game.engine.actions import Event
from game.engine.parties import Breach, Faults
from game.engine.puzzles import Puzzle
from game.engine.rounds import Outcome, Round
from game.engine.rules import group_of
from game.engine.themes import LETTERS, SHAPES
from game.players.saves import Save
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import endings, links
from .fields import Board, Item, Stored, TideStep, flag
from .narration import Narration, cycle
from .notice import ROOMY, bank, ferry_facts, pair_rows, rule_rows

TIDE_AHEAD = 5  # The steps of a tide that fit with their word "seats".
LONG_WORD = 8  # A made puzzle with a longer one gets wider cards.
DIGITS = "1234567890"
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


def describe(named: NamedPuzzle, now: Round, event: Event | None, origin: str) -> Board:
    """All that the play page shows. Nothing in it depends on a pair still hidden."""
    puzzle, words = named.puzzle, Narration(named, now)
    kind = event.kind if event else ""
    asking = kind.removeprefix("ask-") if kind.startswith("ask-") else ""
    losing = words.faults and puzzle.rules.stranding_loses
    danger = "cast-off-opening" if words.calm else "cast-off-losing"
    cast_off = "cast-off-over" if now.outcome else danger if losing else "cast-off"
    at_fault = () if words.calm else words.faults or now.stranded
    counted = puzzle.budget is not None
    won = now.outcome is Outcome.WON
    new_url = links.new_url(named.level.key if named.level else named.game)
    onward = endings.onward(named, new_url)
    return {
        **onward,
        "practice": flag(named.practice),
        "won": flag(won),
        "at_par": flag(now.at_par),
        "unwon": flag(not won),
        "lost": flag(now.outcome and not won),
        "offers_new": flag(now.outcome and not (won and onward["next_id"] == "new-puzzle")),
        "reviewable": flag(now.dead_end and not named.practice),
        "title": named.title,
        "subtitle": named.subtitle,
        "url": named.url,
        "new_url": new_url,
        "rules_url": links.rules_url("company" if puzzle.party else named.game),
        "review_url": links.page_url("review", named),
        "count": str(len(puzzle.items)),
        "dense": flag(len(puzzle.items) > ROOMY),
        "lettered": flag(_by_letter(named)),
        "long_names": flag(
            named.game == "workshop"
            and any(len(word) > LONG_WORD for word in " ".join(named.names).split())
        ),
        "named": flag(named.names != LETTERS[: len(named.names)]),
        "berths": str(max(puzzle.tide)),
        "side": bank(now.position),
        "event": kind,
        "focus": focus_after(named, kind),
        "crossings": str(len(now.trips)),
        "trips_label": say(
            "crossings-label" if puzzle.party else "trips-label", count=len(now.trips)
        ),
        "budget": str(puzzle.budget) if counted else "",
        "shortest": words.shortest if counted else "",
        "par": "" if counted else str(puzzle.par),
        "par_label": say("par-label-minutes" if puzzle.timed else "par-label"),
        "tide": _tide(now),
        "tidal": flag(puzzle.tidal),
        "ferryman": flag(not puzzle.party),
        "minutes": str(now.spent) if puzzle.timed else "",
        "notice": say(_notice_heading(puzzle)),
        "ferry_facts": ferry_facts(named),
        "pairs": pair_rows(named, now, at_fault),
        "rules": rule_rows(named, at_fault),
        "opening": flag(words.calm),
        "withheld": flag(puzzle.hidden and not now.found),
        "items": _items(named, now, event, at_fault),
        "seats": [{"number": str(seat)} for seat in range(now.capacity)],
        "losing": flag(losing),
        "cast_off": say(cast_off),
        "cast_off_name": words.button_name(cast_off),
        "warning": words.present_warning,
        "longest_warning": words.warning(puzzle.pairs),
        "calm": "" if now.outcome else words.all_clear,
        "dead_end": say("dead-end") if now.dead_end else "",
        "guide": words.guide,
        "playing": flag(not now.outcome),
        "restart": say("restart-over" if now.outcome else "restart"),
        "asking": asking,
        "question": say(kind) if asking else "",
        "confirm": say(f"confirm-{asking}") if asking else "",
        "outcome": now.outcome.value if now.outcome else "",
        "headline": words.headline,
        "result": words.result,
        "spoiler": flag(now.outcome and puzzle.hidden and not now.found),
        "position": say(f"position-{words.side}", **words.places),
        "said": words.said(event)
        if event
        else say("opening-party" if puzzle.party else "opening")
        if now.untouched
        else "",
        "standing": words.standing(kind) if event else "",
        "share": words.share(origin + named.url),
    }


def focus_after(named: NamedPuzzle, kind: str) -> str:
    """The id that takes focus after this kind of event, if it should move."""
    return FOCUS.get(kind, "").replace("scene", f"item-{named.puzzle.items[0]}")


def stored(named: NamedPuzzle, save: Save, began: datetime, today: date) -> Stored:
    """What the board shows of a save whose round began, or would begin, at that time."""
    copy = save if named.day else replace(save, began=None)  # Only a daily depends on the time.
    return {
        "revision": str(save.revision),
        "save": json.dumps(copy.for_device(), separators=(",", ":")),
        "off_day": ""
        if named.practice
        else streak_caveat(named, replace(save, began=began), today),
        "daily_news": "",
        "earlier_review": flag(save.follows_finish and not save.round.outcome),
    }


def streak_caveat(named: NamedPuzzle, save: Save, today: date) -> str:
    """Why winning this round of a daily would not add to the streak, if it would not."""
    if named.day in (None, save.began.date() if save.began else today):
        return ""
    return say("begun-early" if named.day == today else "off-day")


def _notice_heading(puzzle: Puzzle) -> str:
    if not puzzle.party:
        return "notice-pairs"
    return "notice-rules" if puzzle.party.rules else "notice-ferry"


def _tide(now: Round) -> list[TideStep]:
    steps = cycle(now)
    sides = [bank(now.position), bank(now.position.after(0))]
    return [
        {
            "side": sides[step % 2],
            "way": say(f"way-{sides[step % 2]}"),
            "seats": say("seats", count=seats) if len(steps) <= TIDE_AHEAD else str(seats),
            "current": "false" if step else "step",
            "when": "" if step else say("tide-now"),
        }
        for step, seats in enumerate(steps)
    ]


def _by_letter(named: NamedPuzzle) -> bool:
    """Whether items' keys are their letters: not if one is named by another's."""
    pairs = zip(named.puzzle.items, named.names, strict=True)
    return all(
        item in SHAPES and (name.upper() == item or name.upper() not in SHAPES)
        for item, name in pairs
    )


def _called(named: NamedPuzzle, item: int, shape: str) -> str:
    """An item's name, with all that its card shows."""
    art, label, party = named.puzzle.items[item], named.names[item], named.puzzle.party
    if shape:
        label = say(
            "item-lettered" if label == art else "item-named", name=label, letter=art, shape=shape
        )
    if party:
        label = say("item-rows" if party.rowers >> item & 1 else "item-cannot-row", label=label)
        label = (
            say("item-weight", label=label, weight=party.weights[item]) if party.weights else label
        )
        label = (
            say("item-minutes", label=label, count=party.minutes[item]) if party.minutes else label
        )
    return label


def _items(named: NamedPuzzle, now: Round, event: Event | None, faults: Faults) -> list[Item]:
    at_risk, party = 0, named.puzzle.party
    for fault in faults:
        at_risk |= fault.who if isinstance(fault, Breach) else group_of(fault)
    moved, by_letter = event.seats if event else (), _by_letter(named)
    rows: list[Item] = []
    for item, (art, name) in enumerate(zip(named.puzzle.items, named.names, strict=True)):
        place = "ferry" if item in now.seats else "far" if now.position.far >> item & 1 else "near"
        seats, risk = now.seats if place == "ferry" else moved, at_risk >> item & 1
        crate = art in SHAPES and (not named.arts or named.arts[item] == art)
        shape = say(f"shape-{art}") if crate else ""
        key = art if by_letter else DIGITS[item : item + 1]
        label = say("item", name=_called(named, item, shape), where=say(f"where-{place}"))
        label = say("item-at-risk", label=label) if risk else label
        rows.append(
            {
                "control": f"item-{art}",
                "art": art,
                "caption": shape if shape and name == art else name,
                "letter": art if shape and name == art else "",
                "label": say("item-key", label=label, key=key) if key and not crate else label,
                "key": "" if crate else key,
                "place": place,
                "where": say(f"where-{place}"),
                "seat": str(seats.index(item)) if item in seats else "",
                "rows": flag(party and party.rowers >> item & 1),
                "weight": str(party.weights[item]) if party and party.weights else "",
                "minutes": str(party.minutes[item]) if party and party.minutes else "",
                "moved": flag(item in moved),
                "risk": flag(risk),
            }
        )
    return rows
