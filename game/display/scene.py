"""The landings, the items and the ferry's buttons. static/js/twin/scene.js is its twin."""

from game.engine.actions import Event, cast_off_buttons
from game.engine.parties import Faults, Party, breaches_in, pairs_in
from game.engine.rounds import Round, Seats
from game.engine.rules import Group, Landing, group_of, leads_away, members
from game.engine.themes import LETTERS, SHAPES
from game.puzzles.named import NamedPuzzle
from game.text import names, say

from . import places
from .fields import Departure, Item, Scene, flag
from .moods import moods
from .notice import ROOMY, numbers_of, rule_groups

DIGITS = "1234567890"
FEW_RULES = 3
# The widest name, in letters, for each way of spacing the items. Wider names are "long".
# What people type gets more room than the site's own names, which are known to be slim.
NAME_WIDTHS = {"short": 7, "words": 11, "wrapped": 18}
TYPED_NAME_WIDTHS = {"short": 6, "words": 8, "phrases": 11}
FIRST_WIDE_LETTER = "\u2e80"  # From here on, as in Chinese and emoji, a letter takes two places.


def describe_scene(named: NamedPuzzle, now: Round, event: Event | None, faults: Faults) -> Scene:
    """The scene, with those who are party to these faults marked."""
    puzzle = named.puzzle
    river = puzzle.river
    side = now.position.ferry
    return {
        "count": str(len(puzzle.items)),
        "dense": flag(len(puzzle.items) > ROOMY),
        "crowded": flag(_is_crowded(named)),
        "lettered": flag(_by_letter(named)),
        "names": _name_width(named),
        "berths": str(max(puzzle.tide)),
        "ferryman": flag(not puzzle.party),
        "island": flag(river.island),
        "two_shores": flag(river.starts_far),
        "light": places.light(named),
        "craft": places.craft(named),
        "craft_sign": say("ferry-sign", craft=places.craft(named)),
        "bridge": flag(places.craft(named) == "bridge"),
        "side": side,
        "other_side": now.came_from or now.destinations[0],
        "landings": [
            {"name": landing, "sign": say(f"sign-{landing}"), "here": flag(landing == side)}
            for landing in river.landings
        ],
        "items": _items(named, now, event, faults),
        "seats": [{"number": str(seat)} for seat in range(now.capacity)],
        "departures": _departures(named, now),
    }


def _is_crowded(named: NamedPuzzle) -> bool:
    party = named.puzzle.party
    if not party:
        return False
    return bool(party.island) or len(party.rules) > FEW_RULES or len(named.names) > ROOMY


def _name_width(named: NamedPuzzle) -> str:
    if named.names == LETTERS[: len(named.names)]:
        return "letters"
    widest = max(
        len(name) + len([letter for letter in name if letter >= FIRST_WIDE_LETTER])
        for name in named.names
    )
    widths = TYPED_NAME_WIDTHS if named.game == "workshop" else NAME_WIDTHS
    return next((spacing for spacing, width in widths.items() if widest <= width), "long")


def _by_letter(named: NamedPuzzle) -> bool:
    """Whether items' keys are their letters: not if one is named by another's."""
    pairs = zip(named.puzzle.items, named.names, strict=True)
    return all(
        item in SHAPES and (name.upper() == item or name.upper() not in SHAPES)
        for item, name in pairs
    )


def is_risky(now: Round) -> bool:
    """Whether a load that strands nothing might lose the round, by overrunning the budget.

    It goes by the tide and the counters and never by the load, so it is no hint. With no tide, a
    crossing can be undone by the next, so the worst one wastes two.
    """
    budget = now.puzzle.budget
    if budget is None or now.outcome or now.shortest is None:
        return False
    spare = budget - now.position.crossings - now.shortest
    return now.puzzle.tidal or spare < 2


def _way(now: Round, landing: Landing) -> str:
    """Which way a crossing to this landing goes. A finished round has none to make."""
    if now.outcome:
        return ""
    if leads_away(now.position.ferry, landing):
        return "away"
    return "home"


def _departures(named: NamedPuzzle, now: Round) -> list[Departure]:
    """The ferry's buttons. A finished round has no choice of landings, so it needs only one."""
    buttons = list(reversed(cast_off_buttons(now).items()))
    if now.outcome:
        buttons = buttons[:1]
    return [_departure(named, now, landing, control) for landing, control in buttons]


def _departure(named: NamedPuzzle, now: Round, landing: Landing, control: str) -> Departure:
    faults = now.warnings[landing]
    losing = bool(faults) and now.puzzle.rules.stranding_loses
    has_choice = len(now.destinations) > 1
    barred = has_choice and bool(faults and now.load)
    craft = places.craft(named)
    if has_choice:
        plain = say(f"cast-off-to-{landing}", craft=craft)
    else:
        plain = say("cast-off", craft=craft)
    label = plain
    name = say("cast-off-name", craft=craft, landing=landing, items=named.phrase(now.load))
    if now.outcome:
        label = name = say("cast-off-over", craft=craft)
    elif losing:
        label = say("cast-off-losing")
        name = say("cast-off-losing-name")
    elif barred:
        name = say("cast-off-barred-name", label=name)
    elif is_risky(now):
        name = say("cast-off-risky-name", label=name)
    return {
        "control": control,
        "label": label,
        "plain": plain,
        "name": name,
        "way": _way(now, landing),
        "losing": flag(losing),
        "risky": flag(is_risky(now)),
        "barred": flag(barred),
    }


def _is_crate(named: NamedPuzzle, item: int) -> bool:
    """Whether an item is drawn as a lettered crate, which has a shape."""
    letter = named.puzzle.items[item]
    drawn_otherwise = named.arts and named.arts[item] != letter
    return letter in SHAPES and not drawn_otherwise


def _called(named: NamedPuzzle, item: int) -> str:
    """An item's name, with all that its figure shows."""
    letter = named.puzzle.items[item]
    label = named.names[item]
    if _is_crate(named, item):
        key = "item-lettered" if label == letter else "item-named"
        label = say(key, name=label, letter=letter, shape=say(f"shape-{letter}"))
    party = named.puzzle.party
    if not party:
        return label
    if places.has_oar(named, item):
        label = say("item-rows", label=label)
    elif places.craft(named) == "ferry":
        label = say("item-cannot-row", label=label)
    if party.weights:
        label = say("item-weight", label=label, weight=party.weights[item])
    if party.minutes:
        label = say("item-minutes", label=label, count=party.minutes[item])
    return label


def _key(named: NamedPuzzle, item: int) -> str:
    """The key that loads an item, unless its letter already says."""
    if _is_crate(named, item):
        return ""
    if _by_letter(named):
        return named.puzzle.items[item]
    return DIGITS[item : item + 1]


def _goal(named: NamedPuzzle, item: int) -> str:
    """The bank where an item must end, if that is not the same for all."""
    river = named.puzzle.river
    if not river.starts_far:
        return ""
    return river.goal_of(item)


def _ghost(named: NamedPuzzle, item: int) -> str:
    """The bank where an item must end, if the scene leaves any doubt of it."""
    if goal := _goal(named, item):
        return goal
    if named.puzzle.river.island:
        return "far"
    return ""


def _label(named: NamedPuzzle, item: int, where: str, at_risk: bool) -> str:
    label = say("item", name=_called(named, item), where=where)
    if goal := _goal(named, item):
        label = say("item-bound", label=label, goal=goal)
    if at_risk:
        label = say("item-at-risk", label=label)
    if key := _key(named, item):
        label = say("item-key", label=label, key=key)
    return label


def _at_risk(faults: Faults) -> Group:
    group = 0
    for pair in pairs_in(faults):
        group |= group_of(pair)
    for breach in breaches_in(faults):
        group |= breach.who
    return group


def _fellows(groups: list[Group], item: int) -> Group:
    """The others who are named in a rule with this item."""
    fellows = 0
    for group in groups:
        if group >> item & 1:
            fellows |= group
    return fellows & ~(1 << item)


def _weight(party: Party | None, item: int) -> str:
    if party and party.weights:
        return str(party.weights[item])
    return ""


def _minutes(party: Party | None, item: int) -> str:
    if party and party.minutes:
        return str(party.minutes[item])
    return ""


def _place(now: Round, item: int) -> str:
    if item in now.seats:
        return "ferry"
    return now.position.landing_of(item)


def _seat(now: Round, moved: Seats, item: int) -> str:
    """The seat that an item has, or has just left."""
    for seats in (now.seats, moved):
        if item in seats:
            return str(seats.index(item))
    return ""


def _items(named: NamedPuzzle, now: Round, event: Event | None, faults: Faults) -> list[Item]:
    party = named.puzzle.party
    at_risk = members(_at_risk(faults))
    feelings = moods(named, faults, now.load)
    groups = rule_groups(now)
    moved = event.seats if event else ()
    rows: list[Item] = []
    for item, art in enumerate(named.puzzle.items):
        place = _place(now, item)
        where = say(f"where-{place}", craft=places.craft(named))
        caption = names.caption(named.names[item])
        letter = ""
        if caption == art and _is_crate(named, item):  # It has no other name.
            caption = say(f"shape-{art}")
            letter = art
        rows.append(
            {
                "control": f"item-{art}",
                "art": art,
                "caption": caption,
                "letter": letter,
                "label": _label(named, item, where, item in at_risk),
                "key": _key(named, item),
                "place": place,
                "where": where,
                "goal": _goal(named, item),
                "ghost": _ghost(named, item),
                "seat": _seat(now, moved, item),
                "rows": flag(places.has_oar(named, item)),
                "weight": _weight(party, item),
                "minutes": _minutes(party, item),
                "moved": flag(item in moved),
                "risk": flag(item in at_risk),
                "mood": feelings.get(item, ""),
                "fellows": numbers_of(_fellows(groups, item)),
            }
        )
    return rows
