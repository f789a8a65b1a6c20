"""Reading one field of a JSON object. Whatever is wrong raises a ValueError that says so."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from game.engine.rules import Group, group_of
from game.text import say

from .json_files import Data, quoted

MAX_TIDE = 64
MAX_FIGURE = 10**6  # Of a weight, a share, a worth, or minutes.
LONGEST_TYPO = 30


def refusal(key: str, /, **values: object) -> ValueError:
    """The error for the sentence `json-<key>`."""
    return ValueError(say(f"json-{key}", **values))


def refuse_typos(data: Data, *fields: str) -> None:
    """Other fields pass through, but not one that is nearly ours."""
    others = [name for name in data if name not in fields and len(name) < LONGEST_TYPO]
    for field in fields:
        if typos := get_close_matches(field, others, n=1, cutoff=0.8):
            raise refusal("typo", typo=quoted(typos[0]), field=field)


def read_list(data: Data, field: str) -> list[Any]:
    """A field that must be there, and be a list."""
    if field not in data:
        raise refusal("missing", field=field)
    value = data[field]
    if not isinstance(value, list):
        raise refusal("not-list", field=field, value=quoted(value))
    return value


def read_items(data: Data, most: int) -> list[str]:
    """The items' ids."""
    items = read_list(data, "items")
    if not 1 <= len(items) <= most:
        raise refusal("item-count", most=most, given=len(items))
    for item in items:
        if not isinstance(item, str) or not item:
            raise refusal("not-name", value=quoted(item))
        if items.count(item) > 1:
            raise refusal("twice", value=quoted(item), field="items")
    return items


def read_tide(data: Data) -> tuple[int, ...]:
    """The seats for each crossing."""
    tide = read_list(data, "tide")
    whole = all(type(seats) is int and seats >= 1 for seats in tide)
    if not whole or not 1 <= len(tide) <= MAX_TIDE:
        raise refusal("tide", most=MAX_TIDE, value=quoted(tide))
    return tuple(tide)


def find_item(items: list[str], name: object) -> int | None:
    """The item with this id, whether its accents are saved composed or apart."""
    if not isinstance(name, str):
        return None
    if name in items:
        return items.index(name)
    composed = normalize("NFC", name)
    return next((at for at, item in enumerate(items) if normalize("NFC", item) == composed), None)


def _named_items(items: list[str], names: Iterable[object], field: str) -> list[int]:
    """The items that a field names, in its own order."""
    found = []
    for name in names:
        item = find_item(items, name)
        if item is None:
            raise refusal("unknown-name", field=field, value=quoted(name))
        if item in found:
            raise refusal("twice", value=quoted(name), field=field)
        found.append(item)
    return found


def read_group(items: list[str], data: Data, field: str) -> Group:
    """A list of ids."""
    return group_of(_named_items(items, read_list(data, field), field))


def read_figure(value: object, field: str, least: int) -> int:
    """A whole number."""
    if type(value) is not int or not least <= value <= MAX_FIGURE:
        raise refusal("figure", field=field, least=least, most=MAX_FIGURE, value=quoted(value))
    return value


def read_figures(items: list[str], data: Data, field: str, least: int) -> dict[int, int]:
    """An object that gives some ids a number each, as those numbers by item in board order."""
    if field not in data:
        raise refusal("missing", field=field)
    figures = data[field]
    if not isinstance(figures, dict):
        raise refusal("not-map", field=field, value=quoted(figures))
    by_item = dict(zip(_named_items(items, figures, field), figures.values(), strict=True))
    return {item: read_figure(by_item[item], field, least) for item in sorted(by_item)}
