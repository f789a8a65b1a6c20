"""Keeps the first release's Python names working at their old paths, with their old arguments."""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# Each old module, and where to look for its names, under `game`. "old=module:new" is a renaming.
MOVED = {
    "addresses": "puzzles.addresses puzzles.pasting",
    "admin.dailies": "admin.calendar",
    "admin.facts": "display.facts",
    "admin.puzzles": "admin.forms",
    "board": "display.board display.notice Description=display.fields:Board"
    " Row=display.fields:Item",
    "catalogue": "puzzles.catalogue puzzles.verdicts puzzles.choosing"
    " listed=puzzles.catalogue:listings",
    "dailies": "puzzles.dailies display.board venue_for=puzzles.dailies:for_day",
    "forms": "views.forms",
    "management.database": "tidy=management.database:delete_expired",
    "middleware": "views.middleware",
    "models": "display.choices Puzzle.venue=puzzles.catalogue:puzzle_of"
    " Puzzle.get_game_display=display.choices:game_name"
    " Result.get_first_outcome_display=display.choices:first_ending",
    "narration": "display.narration",
    "offline": "offline.worker",
    "players": "players.identity",
    "puzzle_json": "puzzles.puzzle_json puzzles.json_fields",
    "records": "players.records",
    "review_page": "display.review display.solution text.sentences",
    "saves": "players.saves",
    "seed_words": "puzzles.seed_words",
    "sessions": "players.sessions Shelf=players.sessions:RoundStore",
    "stencil": "offline.stencil",
    "uploads": "players.uploads",
    "venues": "puzzles.named puzzles.classics Venue=puzzles.named:NamedPuzzle",
    "views.flash": "players.flash",
    "views.play": "display.art",
    "views.worksheet": "display.worksheet",
    "wording": "text.sentences listed=text.sentences:joined",
    "workshop.forms": "typed=puzzles.made:typed",
    "workshop.links": "opened=puzzles.made:opened venue_of=puzzles.made:made_puzzle",
    "workshop.lists": "workshop.checks workshop.lines workshop.items",
}
OLD_ARGUMENTS = {"named": "venue", "store": "shelf"}


def _with_old_arguments(value: Any) -> Any:
    """A function, or a class's methods, taking arguments by their old names as well."""
    if inspect.isclass(value) and value.__module__.startswith("game."):
        for name, member in list(vars(value).items()):
            if (adapted := _with_old_arguments(member)) is not member:
                setattr(value, name, adapted)
    if not inspect.isfunction(value):
        return value
    signature = inspect.signature(value)
    new_names = {old: new for new, old in OLD_ARGUMENTS.items() if new in signature.parameters}
    if not new_names:
        return value

    @wraps(value)
    def old(*args: Any, **options: Any) -> Any:
        return value(*args, **{new_names.get(name, name): each for name, each in options.items()})

    given = signature.parameters.values()
    renamed = [each.replace(name=OLD_ARGUMENTS.get(each.name, each.name)) for each in given]
    vars(old)["__signature__"] = signature.replace(parameters=renamed)
    return old


def _member(target: str, name: str) -> property | Callable[[Any], Any]:
    """A model's old property or `get_…` method, which a function elsewhere now computes."""

    def compute(row: Any) -> Any:
        return resolve_name(f"game.{target}")(row)

    return compute if name.startswith("get_") else property(compute)


def _forward(module: ModuleType) -> None:
    places = MOVED[module.__name__.removeprefix("game.")].split()
    renamed = dict(place.split("=") for place in places if "=" in place)

    def find(name: str) -> Any:
        if name in renamed:
            return _with_old_arguments(resolve_name(f"game.{renamed[name]}"))
        homes = (vars(import_module(f"game.{place}")) for place in places if "=" not in place)
        if name == "__all__" and not hasattr(module, "__file__"):
            return [each for names in (*homes, renamed) for each in names if each[0] != "_"]
        # `from package import module` asks for the name first, and must not set off imports.
        is_module = PathFinder.find_spec(name, vars(module).get("__path__", ()))
        for home in () if name[0] == "_" or is_module else homes:
            if name in home:
                return _with_old_arguments(home[name])
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = find
    for old, target in renamed.items():
        if "." in old:
            owner, name = old.split(".")
            setattr(getattr(module, owner), name, _member(target, name))


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        _forward(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("game.") or name.removeprefix("game.") not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


def install() -> None:
    """Let imports find the old paths."""
    sys.meta_path.insert(0, _Finder())
