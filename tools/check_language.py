"""Lists what is wrong with a language's folder: `python -m tools.check_language de [FILE...]`."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from fluent.syntax import FluentParser, ast

from game.text import folders

CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
COUNTS = range(1000)  # Larger numbers take no further category that a sentence here could meet.
OPTIONAL = re.compile(r"forms|list-(and|or)-(last|between)")
RULE = re.compile(r"rule-(?!remove).*|classic-.*-rule(-\d+)?")
RULE_SLOT = re.compile(r"(?:any_)?(who|from|unless|by|shares|worth)(?:_count|_but_last|_last)?")
NAME_SLOTS = set("items pairs name names others near far ferry island text figures kinds".split())
DATE_SLOTS = set("day year weekday short_weekday narrow_weekday month month_alone".split())
GRAMMAR_FILE = "play/grammar.ftl"


class Entry(NamedTuple):
    """A message or a term, and the file that it is in."""

    file: str
    node: ast.Message | ast.Term


class Folder:
    """A language's files, parsed."""

    def __init__(self, path: Path) -> None:
        self.entries: dict[str, Entry] = {}
        self.unreadable: list[str] = []
        self._parts: dict[str, list[Any]] = {}
        for each in sorted(path.rglob("*.ftl")):
            self._read(each.relative_to(path).as_posix(), each.read_text("utf-8"))

    def _read(self, file: str, source: str) -> None:
        for node in FluentParser(with_spans=False).parse(source).body:
            if isinstance(node, ast.Junk):
                start = (node.content or "").partition("\n")[0]
                self.unreadable.append(f"{file}: {start}: {node.annotations[0].message}")
            elif isinstance(node, ast.Message | ast.Term):
                key = node.id.name if isinstance(node, ast.Message) else f"-{node.id.name}"
                if key in self.entries:
                    self.unreadable.append(f"{file}: {key}: defined twice")
                self.entries[key] = Entry(file, node)
                self._parts[key] = list(_within(node))

    def nodes(self, key: str, above: tuple[str, ...] = ()) -> Iterator[Any]:
        """Every part of a message, and of the messages that it refers to."""
        for node in self._parts[key]:
            yield node
            if isinstance(node, ast.MessageReference):
                name = node.id.name
                if name in self.entries and name not in (*above, key):
                    yield from self.nodes(name, (*above, key))

    def printed(self, key: str) -> set[str]:
        """The slots that a message shows."""
        shown = [node.expression for node in self.nodes(key) if isinstance(node, ast.Placeable)]
        return {each.id.name for each in shown if isinstance(each, ast.VariableReference)}

    def selections(self, key: str) -> list[tuple[str, set[str]]]:
        """Each slot that a message selects on, with the variants' keys."""
        return [
            (node.selector.id.name, {_variant_key(each) for each in node.variants})
            for node in self.nodes(key)
            if isinstance(node, ast.SelectExpression)
            and isinstance(node.selector, ast.VariableReference)
        ]

    def slots(self, key: str) -> set[str]:
        """The slots that a message shows or selects on."""
        return self.printed(key) | {slot for slot, _ in self.selections(key)}

    def wording(self, key: str) -> str:
        """A message's own text, with all its variants run together."""
        return "".join(node.value for node in self.nodes(key) if isinstance(node, ast.TextElement))

    def attributes(self, key: str) -> dict[str, str]:
        """The text of each attribute of a message and, under "", of its value."""
        if key not in self.entries:
            return {}
        node = self.entries[key].node
        patterns = {"": node.value} | {each.id.name: each.value for each in node.attributes}
        return {name: _text(pattern) for name, pattern in patterns.items() if pattern}


def _within(node: Any) -> Iterator[Any]:
    if isinstance(node, ast.BaseNode):
        yield node
        node = list(vars(node).values())
    if isinstance(node, list):
        for child in node:
            yield from _within(child)


def _text(pattern: ast.Pattern) -> str:
    return "".join(node.value for node in _within(pattern) if isinstance(node, ast.TextElement))


def _variant_key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def _subject(key: str, slot: str) -> str:
    """What a slot is about, whatever form or list of it is asked for."""
    bare = slot.partition("-")[0]
    field = RULE_SLOT.fullmatch(bare)
    return field[1] if field and RULE.fullmatch(key) else bare


@cache
def _english(folder: Path) -> Folder:
    return Folder(folder / "en")


class Check:
    """One language's folder, against the English one."""

    def __init__(self, code: str) -> None:
        self.english = _english(folders.FOLDER)
        self.own = Folder(folders.FOLDER / code)
        self.forms = set(self.own.attributes("forms"))
        self.names = {
            key: self.own.attributes(key) for key in self.own.entries if key.startswith("name-")
        }
        self.genders = {each["gender"] for each in self.names.values() if "gender" in each}
        self.counts = defaultdict(set)  # By plural category.
        for count in COUNTS:
            self.counts[folders.locale(code).plural_form(count)].add(str(count))

    def problems(self) -> Iterator[str]:
        """Each fault, as a line that begins with its file and key."""
        yield from self.own.unreadable
        for key, (file, _) in self.english.entries.items():
            if key not in self.own.entries and file not in folders.ENGLISH_ONLY:
                yield f"{file}: {key}: missing"
        for key, (file, _) in self.own.entries.items():
            yield from (f"{file}: {key}: {fault}" for fault in self._faults(key, file))

    def _faults(self, key: str, file: str) -> Iterator[str]:
        yield from self._references(key, file)
        if key.startswith("-"):
            return
        if OPTIONAL.fullmatch(key):
            yield from self._grammar(key, file)
        elif key not in self.english.entries or file in folders.ENGLISH_ONLY:
            yield "surplus"
        elif file != self.english.entries[key].file:
            yield f"belongs in {self.english.entries[key].file}"
        elif not self.own.entries[key].node.value:
            yield "has no value"
        else:
            yield from self._slots(key)
            yield from self._selectors(key)
            yield from self._markup(key)
            yield from self._attributes(key)

    def _grammar(self, key: str, file: str) -> Iterator[str]:
        if file != GRAMMAR_FILE:
            yield f"belongs in {GRAMMAR_FILE}"
        for slot in sorted(self.own.slots(key) - {"name", "gender"}):
            yield f"there is no ${slot}"
        for slot, variants in self.own.selections(key):
            yield from self._genders(slot, variants)
        for form in sorted(self.forms):
            if key == "forms" and (not form.islower() or form in ("gender", "count", "caption")):
                yield f"a form cannot be called {form}"

    def _references(self, key: str, file: str) -> Iterator[str]:
        for node in self.own.nodes(key):
            if isinstance(node, ast.FunctionReference):
                yield f"{node.id.name}() is not supported"
            if not isinstance(node, ast.MessageReference | ast.TermReference):
                continue
            name = f"-{node.id.name}" if isinstance(node, ast.TermReference) else node.id.name
            target = self.own.entries.get(name)
            read_alone = file in (GRAMMAR_FILE, "play/names.ftl", "words.ftl")
            if not target or (name == key and not node.attribute):
                yield f"cannot refer to {name}"
            elif node.attribute and node.attribute.name not in self.own.attributes(name):
                yield f"{name} has no .{node.attribute.name}"
            elif read_alone and target.file != file:
                yield f"{name} must be in this file"
            elif file.startswith("play/") and not target.file.startswith("play/"):
                yield f"{name} must be in play/, which is all that the device has"

    def _slots(self, key: str) -> Iterator[str]:
        given = {_subject(key, slot) for slot in self.english.slots(key)}
        needed = {_subject(key, slot) for slot in self.english.printed(key)}
        if key.startswith("date-"):
            given = DATE_SLOTS
            needed &= {"day", "year"}
        shown = {_subject(key, slot) for slot in self.own.printed(key)}
        for slot in sorted(needed - shown):
            yield f"does not show ${slot}"
        for slot in sorted(self.own.slots(key)):
            bare, _, request = slot.partition("-")
            named = bare in NAME_SLOTS or RULE_SLOT.fullmatch(bare) or bare.endswith("_figures")
            if _subject(key, slot) not in given:
                yield f"there is no ${bare}"
            elif request and not named:
                yield f"${bare} holds no names, so it has no {request}"
            elif request not in ("", "gender", "count") and request.lower() not in self.forms:
                yield f"{request} is not one of the `forms` in {GRAMMAR_FILE}"

    def _selectors(self, key: str) -> Iterator[str]:
        theirs: dict[str, set[str]] = defaultdict(set)
        ours: dict[str, set[str]] = defaultdict(set)
        for slot, variants in self.english.selections(key):
            theirs[slot] |= variants
        for slot, variants in self.own.selections(key):
            ours[slot] |= variants
            words = {each for each in variants if not each.isdecimal()} - CATEGORIES
            if slot.endswith("-gender"):
                yield from self._genders(slot, variants)
            elif "-" in slot and not slot.endswith("-count"):
                yield f"cannot select on ${slot}"
            elif unknown := words - theirs.get(slot, set()):
                yield f"${slot} is never {', '.join(sorted(unknown))}"
            elif not words:
                yield from self._plurals(slot, variants)
        for slot, variants in theirs.items():
            for variant in sorted(variants - CATEGORIES - ours[slot]):
                yield f"needs the variant [{variant}] of ${slot}"

    def _genders(self, slot: str, variants: set[str]) -> Iterator[str]:
        for variant in sorted(variants - self.genders - {"mixed", "unknown", "other"}):
            yield f"${slot} is never {variant}"

    def _plurals(self, slot: str, variants: set[str]) -> Iterator[str]:
        categories = variants & CATEGORIES - {"other"}
        for category in sorted(categories - self.counts.keys()):
            yield f"this language needs no plural category [{category}]"
        counts_names = slot.endswith(("-count", "_count"))
        if categories and not counts_names:
            for category, counts in self.counts.items():
                if category not in variants and not counts <= variants:
                    yield f"needs the plural category [{category}] of ${slot}"

    def _markup(self, key: str) -> Iterator[str]:
        wording = self.own.wording(key)
        tags = re.findall("<[^<>]*>", wording)
        if set(tags) != set(re.findall("<[^<>]*>", self.english.wording(key))):
            yield "its tags differ from the English ones"
        elif key.endswith("-html") and not _well_formed(wording):
            yield "its markup is broken"
        if re.search("[٠-٩۰-۹０-９]", wording):
            yield "digits stay Western"

    def _attributes(self, key: str) -> Iterator[str]:
        own = self.own.attributes(key)
        allowed = {""}
        if key in self.names or key == "nothing":
            allowed |= {"gender", "caption", *self.forms}
        for name in sorted(own.keys() - allowed):
            yield f"cannot have .{name}"
        if key not in self.names:
            return
        if self.genders and "gender" not in own:
            yield "needs a .gender"
        namesakes = [other for other, its in self.names.items() if its.get("") == own[""]]
        if len({self.english.attributes(other).get("") for other in namesakes}) > 1:
            yield f"{' and '.join(namesakes)} need different names"
        elif any(self.names[other] != own for other in namesakes):
            yield f"{' and '.join(namesakes)} need the same attributes"


def _well_formed(markup: str) -> bool:
    """Whether every tag is closed, in order."""
    removed = 1
    while removed:
        markup, removed = re.subn(r"<(\w+)[^<>]*>[^<>]*</\1>|<br>", "", markup)
    return not re.search("[<>]", markup)


def problems(code: str) -> list[str]:
    """All that is wrong with a language's folder."""
    return list(dict.fromkeys(Check(code).problems()))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not (folders.FOLDER / sys.argv[1]).is_dir():
        sys.exit(f"Name a folder in {folders.FOLDER}, and then any files to keep to.")
    files = tuple(sys.argv[2:]) or ("",)
    found = [line for line in problems(sys.argv[1]) if line.startswith(files)]
    print("\n".join([*found, f"Problems: {len(found)}"]))
    sys.exit(bool(found))
