"""Reading one field of a JSON object. Whatever is wrong raises a ValueError that says so."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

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


def read_group(items: list[str], data: Data, field: str) -> Group:
    """A list of ids."""
    names = read_list(data, field)
    _refuse_strangers(names, items, field)
    for item in items:
        if names.count(item) > 1:
            raise refusal("twice", value=quoted(item), field=field)
    return group_of(map(items.index, names))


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
    _refuse_strangers(figures, items, field)
    return {
        item: read_figure(figures[name], field, least)
        for item, name in enumerate(items)
        if name in figures
    }


def _refuse_strangers(names: Collection[Any], items: list[str], field: str) -> None:
    for name in names:
        if name not in items:
            raise refusal("unknown-name", field=field, value=quoted(name))
