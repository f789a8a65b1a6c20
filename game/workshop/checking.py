"""From a draft to a puzzle, or to all that stands in the way of one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from game.codec.checks import UnfitError, check_island, check_names, check_party, check_title, cite
from game.codec.links import RULES
from game.codec.numbers import ISLANDS
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rules import Island
from game.engine.themes import LETTERS
from game.puzzles.made import made_puzzle
from game.puzzles.named import NamedPuzzle
from game.text import joined, say

from . import pasting
from .asking import Asker, Question, UnansweredError
from .draft import Draft, pair_name
from .figures import read_amount, read_tide
from .rules import group_in, rule_in


@dataclass
class Findings:
    """What a check found. Errors, questions and notes are kept by part of the form."""

    errors: dict[str, str] = field(default_factory=dict)
    questions: dict[str, list[Question]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
    named: NamedPuzzle | None = None  # It may be unsolvable.

    @contextmanager
    def about(self, part: str) -> Iterator[None]:
        """Give a part of the form the error or the question that reading it raises."""
        try:
            yield
        except UnfitError as error:
            self.errors.setdefault(part, str(error))
        except UnansweredError as unanswered:
            self.questions[part] = [unanswered.question]

    @property
    def open_questions(self) -> list[tuple[str, Question]]:
        """Each question, after its part of the form."""
        return [(part, each) for part, asked in self.questions.items() for each in asked]

    @property
    def listed_errors(self) -> list[tuple[str, str]]:
        """Each error, after its part of the form."""
        return list(self.errors.items())

    @property
    def clear(self) -> bool:
        """Whether nothing stands in the way."""
        return not self.errors and not self.questions


def _take_lists(draft: Draft, answers: Mapping[str, str], found: Findings) -> None:
    """Each list waits for the one before it, whose names it needs."""
    asker = Asker(answers)
    with found.about("items"):
        pasting.paste_items(draft, asker)
        found.notes["items"] = asker.notes
    if draft.rowed or not found.clear:
        return
    with found.about("pairs"):
        if questions := pasting.paste_pairs(draft, answers):
            found.questions["pairs"] = questions
    if found.clear:
        with found.about("hidden"):
            pasting.paste_hidden(draft)


def _names(draft: Draft) -> tuple[str, ...]:
    names = [draft.name(row) for row in draft.names]
    if "" in names:
        raise UnfitError(say("row-unnamed", number=names.index("") + 1))
    check_names(names)
    return tuple(names)


def _with_ferryman(draft: Draft, tide: tuple[int, ...]) -> Puzzle:
    rows = list(draft.names)
    pairs = {pair_name(*pair): (rows.index(pair[0]), rows.index(pair[1])) for pair in draft.pairs()}
    hidden = None
    if draft.settings["rules"] == "reckoning":
        hidden = pairs.get(draft.settings["hidden"])
    rules = RULES[draft.settings["rules"]]
    return Puzzle(LETTERS[: len(rows)], tuple(pairs.values()), tide, rules, hidden)


def _figures(draft: Draft, control: str) -> tuple[int, ...]:
    figures = draft.marked(control)
    missing = [row for row in draft.names if row not in figures]
    if figures and missing:
        raise UnfitError(say(f"party-no-{control}", text=cite(draft.name(missing[0]))))
    return tuple(map(read_amount, figures.values()))


def _island(draft: Draft) -> Island | None:
    for island in ISLANDS:
        if draft.settings["island"] == (island or ""):
            return island
    raise UnfitError(say("island-unknown"))


def _without_ferryman(draft: Draft, tide: tuple[int, ...], found: Findings) -> Puzzle:
    rowers = group_in(draft, "rows")
    party = Party(len(draft.names), tide, rowers, starts_far=group_in(draft, "far"))
    with found.about("island"):
        party = party._replace(island=_island(draft))
        check_island(party)
    for number, rule in enumerate(draft.kinds, 1):
        with found.about(f"rule-{rule}"):
            party = party._replace(rules=(*party.rules, rule_in(draft, rule, number)))
    with found.about("rows"):
        party = party._replace(weights=_figures(draft, "weight"))
        party = party._replace(minutes=_figures(draft, "minutes"))
    with found.about("party"):
        if draft.settings["limit"].strip():
            party = party._replace(limit=read_amount(draft.settings["limit"]))
        if found.clear:
            check_party(party)
    return Puzzle.of_party(LETTERS[: party.size], party)


def _unpaired_note(draft: Draft) -> list[str]:
    paired = {row for pair in draft.pairs() for row in pair}
    loose = [cite(draft.name(row)) for row in draft.names if row not in paired]
    if draft.rowed or not paired or not loose:
        return []
    return [say("note-unpaired", text=joined(loose), count=len(loose))]


def check(draft: Draft, answers: Mapping[str, str]) -> Findings:
    """Take any pasted lists into the draft, and then read the puzzle that it shows."""
    found = Findings()
    _take_lists(draft, answers, found)
    with found.about("tide"):
        tide = read_tide(draft.settings["tide"])
    title = " ".join(draft.settings["title"].split())
    with found.about("title"):
        check_title(title)
    if not draft.rowed and draft.settings["rules"] not in RULES:
        found.errors["rules"] = say("rules-unknown")
    if found.clear:
        with found.about("rows"):
            names = _names(draft)
    if not found.clear:
        return found
    puzzle = _without_ferryman(draft, tide, found) if draft.rowed else _with_ferryman(draft, tide)
    if found.clear:
        found.named = made_puzzle(puzzle, names, title)
        found.notes["made"] = _unpaired_note(draft)
    return found
