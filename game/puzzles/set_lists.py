"""Reading the list that is pasted to make a set: links, among headings and labels."""

import re
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from game.engine.classics import CLASSICS
from game.engine.levels import LEVELS
from game.reading.words import WORDS, key
from game.text import say

from . import addresses, pasting, seed_labels, sets
from .classics import classic
from .named import NamedPuzzle, NoPuzzleError

MAX_LINES = 200
HTML_TAG = r"</?[a-z]+/?>"
END_OF_CELL = r"(?<!&amp)[,;|](?![^\s/]{0,200}/(?:[\s?#]|$))"  # Unless a seed goes on after it.
NEXT_LINK = r"(?<![(\[])(?=https?://)"  # Markdown's brackets give one link twice.
BETWEEN_LINKS = re.compile(rf"\s|{HTML_TAG}|{END_OF_CELL}|{NEXT_LINK}")
SET_LINK = re.compile(r"/set/(?:afresh/|\?edit=)?([0-9][a-z2-7]{8,})", re.IGNORECASE)
# Mail and classroom programs put a link in the query of one of their own.
REDIRECT = re.compile(r"https?://[^\s?]+\?(?:[^\s&]+&){0,9}(?:url|q|u)=(http[^\s&]+)\S*")
GUIDE_OFF = re.compile(r"[?&;]guide=off\b")
PIECE_OF_A_LINK = re.compile(r"://|\bwww\.|^\S*/$|^[a-z][^\s/]*/\S+$|[a-z0-9]{30}", re.IGNORECASE)
BULLET = re.compile(r"^(?:[-–—•◦▪*#>]+|[0-9]{1,2}[.)])\s+")
# A greeting, the heads of a table's columns, or a fence around code.
NO_TITLE = re.compile(r",\s*$|\S\t+\S|[^\s0-9][,;]\S|\||^sep=|^```")
DECORATION = " *_#=-:："


@dataclass
class PastedList:
    """What a pasted list comes to."""

    title: str = ""  # From its heading, or from a set that it links to.
    puzzles: list[NamedPuzzle] = field(default_factory=list)
    left_out: int = 0  # How many other lines were headings or labels.
    errors: list[str] = field(default_factory=list)

    def holds(self, named: NamedPuzzle) -> bool:
        """Whether the puzzle is listed already."""
        return any(each.address == named.address for each in self.puzzles)


def read(text: str) -> PastedList:
    """The puzzles in a list, and an error for each line that cannot be read."""
    lines = text.rstrip().splitlines()
    if len(lines) > MAX_LINES:
        return PastedList(errors=[say("set-too-many-lines", most=MAX_LINES)])
    reader = _Reader(lines)
    pasted = reader.pasted
    for index, line in enumerate(reader.lines):
        try:
            if any(map(str.isalnum, line)):  # Not a blank or a ruled line.
                reader.read_line(index)
        except NoPuzzleError as error:
            pasted.errors.append(say("set-line-error", line=index + 1, cause=error))
        if len(pasted.puzzles) + len(pasted.errors) > sets.MAX_PUZZLES:
            pasted.errors.append(say("set-too-many", most=sets.MAX_PUZZLES))
            break
    return pasted


def linked_token(text: str) -> str | None:
    """The token of the set that text links to, unless it links to a puzzle."""
    link = SET_LINK.search(text)
    if not link or pasting.has_link(text):
        return None
    return link[1].lower()


class _Reader:
    """Reads a list line by line. What a line of words means depends on the links below it."""

    def __init__(self, typed: list[str]) -> None:
        self.typed = typed
        self.lines = [_plain(line) for line in self.typed]
        self.pasted = PastedList()
        linking = [index for index, line in enumerate(self.lines) if _has_link(line)]
        self.last_link = max(linking, default=-1)
        self.named_only: set[str] = set()  # Puzzles that words have named, and no link as yet.

    def read_line(self, index: int) -> None:
        line = self.lines[index]
        if _has_link(line):
            self._read_links(line)
        elif named := self._named_by(line, could_be_heading=index < self.last_link):
            if not self.pasted.holds(named):
                self.pasted.puzzles.append(named)
                self.named_only.add(named.address)
        elif index < self.last_link and not _is_fragment(line):
            self._read_heading(index)
        else:
            raise NoPuzzleError(say("set-no-link"))

    def _read_links(self, line: str) -> None:
        on_this_line: set[str] = set()  # A link's text often repeats its address.
        for word in BETWEEN_LINKS.split(line):
            if len(self.pasted.puzzles) > sets.MAX_PUZZLES:
                return
            if pasting.has_link(word):
                named = _linked_puzzle(word)
                if named.address not in on_this_line:
                    self._add_linked(named)
                on_this_line.add(named.address)
            elif token := linked_token(word):
                self._add_set(sets.opened(token))

    def _add_linked(self, named: NamedPuzzle) -> None:
        puzzles = self.pasted.puzzles
        if named.address in self.named_only:  # Those words were this link's label.
            self.named_only.remove(named.address)
            puzzles[:] = [each for each in puzzles if each.address != named.address]
        if self.pasted.holds(named):
            raise NoPuzzleError(say("set-twice"))
        puzzles.append(named)

    def _add_set(self, its: sets.PuzzleSet) -> None:
        self.pasted.title = self.pasted.title or its.title
        self.pasted.puzzles += [named for named in its.puzzles() if not self.pasted.holds(named)]

    def _named_by(self, line: str, could_be_heading: bool) -> NamedPuzzle | None:
        """The puzzle that a line names in words, as the seed box would read them."""
        words = BULLET.sub("", line)
        for name in CLASSICS:
            if _bare(words).lower() == say(f"classic-{name}").lower():
                return classic(name)
        try:
            named = _puzzle_at(pasting.meant(words[: addresses.MAX_TEXT], ""))
        except NoPuzzleError:
            if could_be_heading and "://" not in line:
                return None
            raise
        # Any word can be a seed, so "River Cross homework" would name a puzzle.
        if could_be_heading and named.level and not named.day and not _has_fresh_seed(line):
            return self._unless_heading(named)
        return named

    def _unless_heading(self, named: NamedPuzzle) -> NamedPuzzle | None:
        """Settle words that could be a heading or a seed. At the top, they are a heading."""
        if any(named.path.rstrip("/") in line for line in self.lines):
            return named
        if not (self.pasted.title or self.pasted.puzzles):
            return None
        raise NoPuzzleError(say("set-heading-or-seed", seed=named.seed))

    def _read_heading(self, index: int) -> None:
        heading = _bare(BULLET.sub("", self.lines[index]))
        is_first = not (self.pasted.title or self.pasted.puzzles)
        is_title = not (NO_TITLE.search(self.typed[index]) or _heads_a_column(heading))
        if is_first and is_title and len(heading) <= sets.MAX_TITLE:
            self.pasted.title = heading
        else:
            self.pasted.left_out += 1


def _plain(line: str) -> str:
    return REDIRECT.sub(lambda redirect: unquote(redirect[1]), pasting.cleaned(line))


def _has_link(line: str) -> bool:
    words = BETWEEN_LINKS.split(line)
    return any(pasting.has_link(word) or linked_token(word) for word in words)


def _has_fresh_seed(line: str) -> bool:
    return bool(re.search(seed_labels.patterns()["fresh"], line.lower()))


def _is_fragment(line: str) -> bool:
    """Whether a line is part of a broken link or a seed without its game, and so no heading."""
    return bool(PIECE_OF_A_LINK.search(line)) or _has_fresh_seed(line)


def _heads_a_column(heading: str) -> bool:
    """Whether a heading, such as "Puzzle link", says only that links follow."""
    return set(key(heading).split()) <= WORDS["links"] | WORDS["article"]


def _bare(line: str) -> str:
    """A heading without its Markdown, its colon, or a spreadsheet's quotes and empty cells."""
    return line.rstrip(";").strip('"').strip(DECORATION)


def _linked_puzzle(link: str) -> NamedPuzzle:
    named = _puzzle_at(pasting.meant(link[: addresses.MAX_TEXT], ""))
    if GUIDE_OFF.search(link):
        return replace(named, guided=False)
    return named


def _puzzle_at(address: str) -> NamedPuzzle:
    lacks_a_game = address.startswith("/")
    deals_afresh = address.strip("/") in (*LEVELS, "daily")
    if lacks_a_game or deals_afresh:
        raise NoPuzzleError(say("set-no-link"))
    return addresses.resolve(address)
