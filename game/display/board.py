"""One flat, JSON-ready description of the board. static/js/twin/board.js is its twin."""

import json
from dataclasses import replace
from datetime import date, datetime

from game.engine.actions import Event
from game.engine.rounds import Round
from game.engine.rules import Pair, group_of
from game.engine.themes import LETTERS, SHAPES
from game.players.saves import Save
from game.puzzles.named import NamedPuzzle
from game.text import say

from . import links
from .fields import Board, Item, NoticePair, Stored, TideStep, flag
from .narration import Narration, bank

ROOMY = 6  # Beyond this many items the board is dense, and the notice groups its pairs.
TIDE_AHEAD = 5
# Where focus belongs after an event, if not on the button that caused it.
FOCUS = {
    "ask-restart": "cancel",
    "ask-give-up": "cancel",
    "cancel-restart": "restart",
    "cancel-give-up": "give-up",
    "restarted": "restart",
    "gave-up": "outcome",
}


def describe(named: NamedPuzzle, now: Round, event: Event | None, origin: str) -> Board:
    """All that the play page shows. Nothing in it depends on a pair still hidden."""
    puzzle, words = named.puzzle, Narration(named, now)
    kind = event.kind if event else ""
    asking = kind.removeprefix("ask-") if kind.startswith("ask-") else ""
    losing = now.warning and puzzle.rules.stranding_loses
    cast_off = "cast-off-over" if now.outcome else "cast-off-losing" if losing else "cast-off"
    counted = puzzle.budget is not None
    return {
        "title": named.title,
        "subtitle": named.subtitle,
        "url": named.url,
        "new_url": links.new_url(named.level),
        "rules_url": links.rules_url(named.level),
        "review_url": links.page_url("review", named),
        "count": str(len(puzzle.items)),
        "dense": flag(len(puzzle.items) > ROOMY),
        "lettered": flag(puzzle.items[0] in SHAPES),
        "named": flag(named.names != LETTERS[: len(named.names)]),
        "berths": str(max(puzzle.tide)),
        "side": bank(now.position),
        "event": kind,
        "focus": FOCUS.get(kind, ""),
        "crossings": str(len(now.trips)),
        "trips_label": say("trips-label", count=len(now.trips)),
        "budget": str(puzzle.budget) if counted else "",
        "shortest": words.shortest if counted else "",
        "par": "" if counted else str(puzzle.par),
        "tide": _tide(now),
        "tidal": flag(puzzle.tidal),
        "pairs": _notice(named, now),
        "withheld": flag(puzzle.hidden and not now.found),
        "items": _items(named, now, event),
        "seats": [{"number": str(seat)} for seat in range(now.capacity)],
        "losing": flag(losing),
        "cast_off": say(cast_off),
        "cast_off_name": words.button_name(cast_off),
        "warning": words.warning(now.warning),
        "longest_warning": words.warning(now.known.pairs),
        "calm": "" if now.warning or now.outcome else say("safe"),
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
        "said": words.said(event) if event else say("opening") if now.untouched else "",
        "standing": words.standing(kind) if event else "",
        "share": words.share(origin + named.url),
    }


def stored(named: NamedPuzzle, save: Save, began: datetime, today: date) -> Stored:
    """What the board shows of a save whose round began, or would begin, at that time."""
    return {
        "revision": str(save.revision),
        "save": json.dumps(save.for_device(), separators=(",", ":")),
        "off_day": streak_caveat(named, replace(save, began=began), today),
    }


def streak_caveat(named: NamedPuzzle, save: Save, today: date) -> str:
    """Why winning this round of a daily would not add to the streak, if it would not."""
    if named.day in (None, save.began.date() if save.began else today):
        return ""
    return say("begun-early" if named.day == today else "off-day")


def _tide(now: Round) -> list[TideStep]:
    rows: list[TideStep] = []
    position = now.position
    for _ in range(TIDE_AHEAD):
        seats = now.puzzle.river.capacity(position.crossings)
        side = bank(position)
        rows.append({"side": side, "way": say(f"way-{side}"), "seats": say("seats", count=seats)})
        position = position.after(0)
    return rows


def grouped(pairs: list[Pair], size: int) -> list[Pair]:
    """The pairs, led each time by the item that is in most of those left."""
    ordered: list[Pair] = []
    while pairs:
        ends = [item for pair in pairs for item in pair]
        hub = max(range(size), key=ends.count)
        ordered += [(hub, sum(pair) - hub) for pair in pairs if hub in pair]
        pairs = [pair for pair in pairs if hub not in pair]
    return ordered


def _notice(named: NamedPuzzle, now: Round) -> list[NoticePair]:
    puzzle, at_risk = named.puzzle, now.warning or now.stranded
    pairs = list(puzzle.published.pairs)
    if len(puzzle.items) > ROOMY:
        pairs = grouped(pairs, len(puzzle.items))
    if puzzle.hidden and now.found:
        pairs.append(puzzle.hidden)  # Last, in the place that was kept for it.
    return [
        {
            "one": named.names[one],
            "two": named.names[two],
            "one_art": puzzle.items[one],
            "two_art": puzzle.items[two],
            "lead": flag(row == 0 or pairs[row - 1][0] != one),
            "risk": flag((one, two) in at_risk or (two, one) in at_risk),
            "found": flag((one, two) == puzzle.hidden),
        }
        for row, (one, two) in enumerate(pairs)
    ]


def _items(named: NamedPuzzle, now: Round, event: Event | None) -> list[Item]:
    at_risk = group_of(item for pair in now.warning or now.stranded for item in pair)
    moved = event.seats if event else ()
    rows: list[Item] = []
    for item, (art, name) in enumerate(zip(named.puzzle.items, named.names, strict=True)):
        place = "ferry" if item in now.seats else "far" if now.position.far >> item & 1 else "near"
        seats = now.seats if place == "ferry" else moved
        risk, shape = at_risk >> item & 1, say(f"shape-{art}") if art in SHAPES else ""
        kind = "item-lettered" if name == art else "item-named"
        called = say(kind, name=name, letter=art, shape=shape) if shape else name
        label = say("item", name=called, where=say(f"where-{place}"))
        rows.append(
            {
                "control": f"item-{art}",
                "art": art,
                "caption": shape if shape and name == art else name,
                "label": say("item-at-risk", label=label) if risk else label,
                "key": LETTERS[item] if shape else str(item + 1),
                "place": place,
                "where": say(f"where-{place}"),
                "seat": str(seats.index(item)) if item in seats else "",
                "moved": flag(item in moved),
                "risk": flag(risk),
            }
        )
    return rows
