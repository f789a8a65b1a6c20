"""From a JSON object's fields to a river. Whatever is wrong raises a ValueError that says so."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from game.engine.kinds import KINDS, Rule
from game.engine.parties import AnyRiver, Party
from game.engine.party_solver import MAX_TIMED_TIDE, MAX_TRAVELLERS
from game.engine.rules import Group, River, group_of
from game.engine.solver import MAX_ITEMS
from game.text import joined, say

from .json_files import Data, quoted

MAX_TIDE = 64
MAX_RULES = 200
MAX_FIGURE = 10**6  # Of a weight, or of minutes.
PARTY_FIELDS = ("rowers", "rules", "weights", "limit", "minutes")


def _refusal(key: str, /, **values: object) -> ValueError:
    return ValueError(say(f"json-{key}", **values))


def river_of(data: object) -> AnyRiver:
    """The river that an object describes."""
    if not isinstance(data, dict):
        raise _refusal("not-object", value=quoted(data))
    return _party(data) if data.get("ferryman") is False else _ferried(data)


def _refuse_typos(data: Data, *fields: str) -> None:
    """Other fields pass through, but not one that is nearly ours."""
    others = [name for name in data if name not in fields and len(name) < 30]
    for field in fields:
        if typo := get_close_matches(field, others, 1, 0.8):
            raise _refusal("typo", typo=quoted(typo[0]), field=field)


def _list(data: Data, field: str) -> list[Any]:
    if field not in data:
        raise _refusal("missing", field=field)
    if not isinstance(value := data[field], list):
        raise _refusal("not-list", field=field, value=quoted(value))
    return value


def _items(data: Data, most: int) -> list[str]:
    items = _list(data, "items")
    if not 1 <= len(items) <= most:
        raise _refusal("item-count", most=most, given=len(items))
    for item in items:
        if not isinstance(item, str) or not item:
            raise _refusal("not-name", value=quoted(item))
        if items.count(item) > 1:
            raise _refusal("twice", value=quoted(item), field="items")
    return items


def _tide(data: Data, most: int = MAX_TIDE) -> tuple[int, ...]:
    tide = _list(data, "tide")
    if not 1 <= len(tide) <= most or any(type(seats) is not int or seats < 1 for seats in tide):
        raise _refusal("tide", most=most, value=quoted(tide))
    return tuple(tide)


def _ferried(data: Data) -> River:
    _refuse_typos(data, "empty_outbound")
    if "pairs" not in data and data.keys() & PARTY_FIELDS:
        raise _refusal("needs-no-ferryman")
    _, listed, _ = (_list(data, field) for field in ("items", "pairs", "tide"))
    items, tide = _items(data, MAX_ITEMS), _tide(data)
    if not isinstance(empty_outbound := data.get("empty_outbound", True), bool):
        raise _refusal("empty-outbound", value=quoted(empty_outbound))
    pairs = {_pair(items, pair) for pair in listed}
    if data.get("hidden") is not None and _pair(items, data["hidden"]) not in pairs:
        raise _refusal("hidden", value=quoted(data["hidden"]))
    return River(len(items), tuple(sorted(pairs)), tide, empty_outbound)


def _pair(items: list[str], pair: object) -> tuple[int, int]:
    if not isinstance(pair, list) or len(pair) != 2 or pair[0] == pair[1]:
        raise _refusal("not-pair", value=quoted(pair))
    for item in pair:
        if item not in items:
            raise _refusal("pair-unknown", pair=quoted(pair), value=quoted(item))
    one, two = sorted(map(items.index, pair))
    return one, two


def _party(data: Data) -> Party:
    _refuse_typos(data, *PARTY_FIELDS)
    items = _items(data, MAX_TRAVELLERS)
    for field in ("pairs", "hidden", "empty_outbound"):
        if data.get(field):
            raise _refusal("needs-ferryman", field=field)
    given = {"rowers": items, "rules": []} | {k: v for k, v in data.items() if v is not None}
    if not (rowers := _group(items, given, "rowers")):
        raise _refusal("no-rower")
    if len(listed := _list(given, "rules")) > MAX_RULES:
        raise _refusal("too-many-rules", most=MAX_RULES, given=len(listed))
    if ("weights" in given) != ("limit" in given):
        raise _refusal("weights-and-limit")
    minutes = _figures(items, given, "minutes", least=1)
    party = Party(
        len(items),
        _tide(data, MAX_TIMED_TIDE if minutes and len(items) > 10 else MAX_TIDE),
        rowers,
        tuple(_numbered_rule(items, rule, number) for number, rule in enumerate(listed, 1)),
        _figures(items, given, "weights", least=0),
        _figure(given.get("limit", 0), "limit", least=0),
        minutes,
    )
    if broken := party.broken_at_start():
        raise _refusal("illegal-start", number=broken[0] + 1)
    return party


def _refuse_strangers(names: Collection[Any], items: list[str], field: str) -> None:
    for name in names:
        if name not in items:
            raise _refusal("unknown-name", field=field, value=quoted(name))


def _group(items: list[str], data: Data, field: str) -> Group:
    names = _list(data, field)
    _refuse_strangers(names, items, field)
    if twice := next((name for name in items if names.count(name) > 1), None):
        raise _refusal("twice", value=quoted(twice), field=field)
    return group_of(map(items.index, names))


def _figure(value: object, field: str, least: int) -> int:
    if type(value) is not int or not least <= value <= MAX_FIGURE:
        raise _refusal("figure", field=field, least=least, most=MAX_FIGURE, value=quoted(value))
    return value


def _figures(items: list[str], data: Data, field: str, least: int) -> tuple[int, ...]:
    if field not in data:
        return ()
    if not isinstance(figures := data[field], dict):
        raise _refusal("not-map", field=field, value=quoted(figures))
    _refuse_strangers(figures, items, field)
    if lacking := [item for item in items if item not in figures]:
        raise _refusal("lacks", field=field, value=quoted(lacking[0]))
    return tuple(_figure(figures[item], field, least) for item in items)


def _numbered_rule(items: list[str], data: object, number: int) -> Rule:
    try:
        return _rule(items, data)
    except ValueError as error:
        raise _refusal("in-rule", number=number, cause=error) from None


def _rule(items: list[str], data: object) -> Rule:
    if not isinstance(data, dict) or data.get("kind") not in [*KINDS]:
        wrong = data.get("kind") if isinstance(data, dict) else data
        raise _refusal("kind", kinds=joined([*KINDS], "or"), value=quoted(wrong))
    kind = KINDS[data["kind"]]
    fields = kind.required()
    if unknown := [name for name in data if name != "kind" and name not in fields]:
        raise _refusal("rule-field", value=quoted(unknown[0]), fields=joined([*fields]))
    wanted = [field for field, needed in fields.items() if needed or field in data]
    rule = kind.of({field: _group(items, data, field) for field in wanted})
    if contradiction := rule.contradiction():
        fault, at_fault = contradiction
        raise _refusal(
            f"rule-{fault}", fields=joined([*map(quoted, at_fault)]), size=kind.who_count
        )
    return rule
