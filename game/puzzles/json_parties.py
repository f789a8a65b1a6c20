"""From a JSON object's fields to a party. Whatever is wrong raises a ValueError that says so."""

from typing import get_args

from game.engine.kinds import KINDS, Rule
from game.engine.parties import Party
from game.engine.party_solver import (
    MAX_ISLAND_TRAVELLERS,
    MAX_MINUTES,
    MAX_TIMED_TIDE,
)
from game.engine.rules import FAR, NEAR, Island, group_of
from game.text import joined

from .json_files import Data, quoted
from .json_values import (
    read_figure,
    read_figures,
    read_group,
    read_items,
    read_list,
    read_tide,
    refusal,
    refuse_typos,
)

MAX_RULES = 200
PARTY_FIELDS = ("rowers", "rules", "weights", "limit", "minutes", "starts_far", "island")
FERRYMAN_FIELDS = ("pairs", "hidden", "empty_outbound")
ISLANDS: tuple[Island, ...] = get_args(Island)
# With minutes, the most travellers who may have a long tide, with no island and with one.
LONG_TIDE_TRAVELLERS = 10
LONG_TIDE_ISLAND_TRAVELLERS = 6
SLOW_ISLAND_TRAVELLERS = 8  # With an island, the most who may take over MAX_MINUTES.


def party_of(data: Data, most: int) -> Party:
    """The party that an object describes. A field that is null counts as left out."""
    refuse_typos(data, *PARTY_FIELDS)
    items = read_items(data, most)
    for field in FERRYMAN_FIELDS:
        if data.get(field):
            raise refusal("needs-ferryman", field=field)
    defaults = {"rowers": items, "rules": [], "starts_far": []}
    given = defaults | {field: value for field, value in data.items() if value is not None}
    if ("weights" in given) != ("limit" in given):
        raise refusal("weights-and-limit")
    party = Party(
        size=len(items),
        tide=read_tide(data),
        rowers=read_group(items, given, "rowers"),
        rules=_rules(items, given),
        weights=_one_each(items, given, "weights", least=0),
        limit=read_figure(given.get("limit", 0), "limit", least=0),
        minutes=_one_each(items, given, "minutes", least=1),
        starts_far=read_group(items, given, "starts_far"),
        island=_island(given.get("island", False)),
    )
    _refuse_contradictory(party)
    return party


def _island(value: object) -> Island | None:
    if value is False:
        return None
    if value not in ISLANDS:
        raise refusal("island", value=quoted(value))
    return ISLANDS[ISLANDS.index(value)]


def _one_each(items: list[str], data: Data, field: str, least: int) -> tuple[int, ...]:
    """A number for every item, or none at all if the field is left out."""
    if field not in data:
        return ()
    figures = read_figures(items, data, field, least)
    for item, name in enumerate(items):
        if item not in figures:
            raise refusal("lacks", field=field, value=quoted(name))
    return tuple(figures.values())


def refuse_long_search(party: Party) -> None:
    """Refuse a party whose island or minutes put it past the solver's limits."""
    if party.island and party.size > MAX_ISLAND_TRAVELLERS:
        raise refusal("island-size", most=MAX_ISLAND_TRAVELLERS, given=party.size)
    if not party.minutes:
        return
    few = LONG_TIDE_ISLAND_TRAVELLERS if party.island else LONG_TIDE_TRAVELLERS
    if party.size > few and len(party.tide) > MAX_TIMED_TIDE:
        raise refusal("timed-tide", items=few, most=MAX_TIMED_TIDE, given=len(party.tide))
    if party.island and party.size > SLOW_ISLAND_TRAVELLERS and max(party.minutes) > MAX_MINUTES:
        raise refusal("island-minutes", items=SLOW_ISLAND_TRAVELLERS, most=MAX_MINUTES)


def _refuse_contradictory(party: Party) -> None:
    if not party.rowers:
        raise refusal("no-rower")
    if not (broken := party.broken_at_start()):
        return
    number = broken[0] + 1
    if not party.starts_far:
        raise refusal("illegal-start", number=number)
    broken_far = party.rules[broken[0]].broken_by(party.starts_far)
    raise refusal("illegal-bank", number=number, bank=FAR if broken_far else NEAR)


def _rules(items: list[str], data: Data) -> tuple[Rule, ...]:
    listed = read_list(data, "rules")
    if len(listed) > MAX_RULES:
        raise refusal("too-many-rules", most=MAX_RULES, given=len(listed))
    rules = []
    for number, fields in enumerate(listed, 1):
        try:
            rules.append(_rule(items, fields))
        except ValueError as error:
            raise refusal("in-rule", number=number, cause=error) from None
    return tuple(rules)


def _kind(name: object) -> type[Rule]:
    if not isinstance(name, str) or name not in KINDS:
        raise refusal("kind", kinds=joined([*KINDS], "or"), value=quoted(name))
    return KINDS[name]


def _rule(items: list[str], data: object) -> Rule:
    if not isinstance(data, dict):
        raise refusal("kind", kinds=joined([*KINDS], "or"), value=quoted(data))
    kind = _kind(data.get("kind"))
    fields = kind.required()
    for name in data:
        if name != "kind" and name not in fields:
            raise refusal("rule-field", value=quoted(name), fields=joined([*fields]))
    groups = {}
    figures = {}
    for field, needed in fields.items():
        if field in kind.figured:
            by_item = read_figures(items, data, field, least=0)
            groups[field] = group_of(by_item)
            figures[field] = tuple(by_item.values())
        elif needed or data.get(field) is not None:
            groups[field] = read_group(items, data, field)
    rule = kind.of(groups, figures)
    if contradiction := rule.contradiction():
        fault, at_fault = contradiction
        names = joined([quoted(field) for field in at_fault])
        raise refusal(f"rule-{fault}", fields=names, size=kind.who_count)
    return rule
