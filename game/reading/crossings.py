"""What one line of an answer says. There is no grammar here: any word not known is a doubt."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.engine.rules import LANDINGS

from .counts import with_counts_first
from .names import PREFIXES
from .shorthand import Shorthand
from .vocabulary import Token, Tokenizer, meanings, other_names
from .words import MEASURE, key, words

NAMES = {"name", "unsure"}
MOVING = {"motion", "over", "back"}
PLACES = {"place", *LANDINGS}
WAY_FROM = {"near": "over", "far": "back"}
ARROWS = {"right-arrow": "over", "left-arrow": "back"}
MEANS_EMPTY = {"alone", "empty", "ferryman", *MOVING, *ARROWS, *LANDINGS}
MOST_REMARKS = 4  # Later brackets on a line are read like the rest of it.
EMPTY_SIGN = re.compile(r"[\s,\[]*(\[ ?\]|\( ?\)|\{ ?\}|[-–—])[\s,\]]*")


class Said(NamedTuple):
    """A name, and the number before it, if there is one."""

    item: int
    count_before: int | None = None


class Crossing(NamedTuple):
    """A crossing as it is written. With a doubt, the rest is only a suggestion."""

    said: tuple[Said, ...] = ()
    way: str = ""  # "over", "back", a landing, or nothing.
    doubt: str = ""  # "words", "no-load", "two-ways", "state" or "unclear".
    unknown: tuple[str, ...] = ()
    moves: bool = False  # Whether a word or an arrow says that the ferry crosses.
    says_empty: bool = False  # Whether a word such as "alone" says that nothing else is aboard.

    def may_repeat(self, above: "Crossing") -> bool:
        """Whether this may only finish the one above, as "cross" does "pick up the goat"."""
        loads = bool(above.said) and above.moves and not above.way
        goes = self.moves and self.way in ("", "over") and not self.says_empty
        return loads and goes and self.said in ((), above.said)


def _jobs(tokens: Sequence[Token]) -> set[str]:
    return {token.job for token in tokens}


def _split(tokens: list[Token], jobs: Collection[str]) -> list[list[Token]]:
    """The stretches between tokens with these jobs, without any that say nothing."""
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.job in jobs:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [piece for piece in pieces if _jobs(piece) - {"idle", "and"}]


def _is_state(tokens: list[Token]) -> bool:
    """Whether these tokens only say who is where, as in "near: wolf, cabbage"."""
    jobs = _jobs(tokens)
    labelled = "leaving" in jobs or any(token.text == ":" for token in tokens)
    return labelled and not jobs & {*MOVING, *ARROWS}


def _without_remarks(tokens: list[Token]) -> list[Token]:
    """A line without what follows its load to say who stays behind, or to keep the score."""
    openings = [at for at, token in enumerate(tokens) if token.job in ("open", "leaving")]
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        if token.job == "unit" and kept and kept[-1].job == "number":
            kept.pop()
        elif at in openings[:MOST_REMARKS] and _is_remark(kept, tokens[at:]):
            break
        else:
            kept.append(token)
    return kept


def _is_remark(before: list[Token], rest: list[Token]) -> bool:
    if not _jobs(before) & {"name", "alone", "empty"} or not _is_state(rest):
        return False
    if any(one.job == "thing" and two.text == ":" for one, two in pairwise(rest)):
        return False  # "(Aboard: wolf)" is about the load.
    closed = [at for at, token in enumerate(rest) if token.job == "close"]
    return "then" not in _jobs(rest) and not (closed and _jobs(rest[closed[0] :]) & NAMES)


def _is_headed_by_a_place(tokens: list[Token]) -> bool:
    """Whether a line begins as "near bank:" does, and has no word of crossing."""
    told = [token for token in tokens if token.text[:1].isalnum() or token.text == ":"]
    return len(told) > 1 and told[0].job in PLACES and told[1].text == ":" and _is_state(tokens)


def _returns_to_fetch(tokens: list[Token]) -> bool:
    """Whether a second verb follows a return, as in "return to take the wolf"."""
    for at, token in enumerate(tokens):
        if token.job == "back":
            clause = takewhile(lambda each: each.text != ":", tokens[at:])
            return "motion" in _jobs(list(clause)) and "name" in _jobs(tokens[at:])
    return False


def _may_be_one(first: list[Token], second: list[Token]) -> bool:
    """Whether two clauses may be one crossing, as in "take the goat and go back"."""
    going = [token.job for token in first if token.job in {*MOVING, *PLACES}]
    return going == ["motion"] and not _jobs(second) & {*NAMES, "alone", "empty"}


class LineReader:
    """Reads the lines of one answer."""

    def __init__(
        self, names: Sequence[str], minutes: Sequence[int], has_ferryman: bool, whole_text: str
    ) -> None:
        self._shorthand = Shorthand(names, minutes)
        self._tokenizer = Tokenizer(names)
        self._tokens = cache(lambda body: with_counts_first(self._tokenizer.tokens(body)))
        self._has_ferryman = has_ferryman
        singulars = [*names, *(other for name in names for other in other_names(name))]
        self._name_words = {word.key for name in singulars for word in words(name)}
        self._name_words |= {prefix + word for word in self._name_words for prefix in PREFIXES}
        # An arrow to the right often only means "to". It means "over" if another points back.
        known = meanings()
        signs = (known.get(word.key) for word in words(whole_text))
        self._arrows_point = any(sign and sign.job == "left-arrow" for sign in signs)

    def is_state(self, body: str) -> bool:
        """Whether a line only says who is where."""
        return _is_state(self._tokens(body))

    def lists_everyone(self, crossing: Crossing) -> bool:
        """Whether a line only names them all, as the title "Wolf, goat and cabbage" does."""
        named = {said.item for said in crossing.said}
        return len(named) == len(self._tokenizer.names) and not crossing.moves

    def points_left(self, body: str) -> bool:
        """Whether a line has an arrow to the left, and none to the right."""
        return _jobs(self._tokens(body)) & ARROWS.keys() == {"left-arrow"}

    def crossings(self, body: str, is_only_line: bool = False) -> list[Crossing]:
        """A line's crossing, or several if it plainly holds several."""
        if self._has_ferryman and EMPTY_SIGN.fullmatch(body):
            return [Crossing()]
        tokens = _without_remarks(self._tokens(body))
        if self._has_ferryman and "[]" in body and not _jobs(tokens) & NAMES:
            tokens.append(Token("empty", "[]"))
        whole = self._crossing(tokens)
        if not whole.doubt:
            return [whole]
        for separators in ({"stop", "then"}, {"stop", "then", "and"}):
            pieces = _split(tokens, separators)
            several = [self._crossing(piece) for piece in pieces]
            is_list = is_only_line and "and" not in separators
            if not is_list and any(_may_be_one(*both) for both in pairwise(pieces)):
                break
            if self._are_separate(several, is_list):
                return several
        return [whole]

    def has_plural(self, body: str) -> bool:
        """Whether a name is spelled in another form than its own, as in "wolves"."""
        left = {word.key for token in self._others(body) for word in words(token.text)}
        in_names = {word.key for word in words(body) if not re.fullmatch(MEASURE, word.key)} - left
        return not in_names <= self._name_words

    def _others(self, body: str) -> list[Token]:
        return [token for token in self._tokens(body) if token.job not in NAMES]

    def _are_separate(self, several: list[Crossing], is_list: bool) -> bool:
        if len(several) < 2 or any(crossing.doubt for crossing in several):
            return False
        if is_list:
            return True
        turns = all(one.way != two.way for one, two in pairwise(several))
        return turns and all(crossing.moves for crossing in several)

    def _crossing(self, tokens: list[Token]) -> Crossing:
        jobs = _jobs(tokens)
        unknown = self._unknown(tokens)
        ways = self._ways(tokens)
        doubt = ""
        if unknown:
            doubt = "words"
        elif len(ways) > 1:
            doubt = "two-ways"
        elif not jobs & NAMES and not (self._has_ferryman and jobs & MEANS_EMPTY):
            doubt = "no-load"
        elif _is_headed_by_a_place(tokens):
            doubt = "state"
        elif self._is_unclear(tokens):
            doubt = "unclear"
        way = ways[0] if len(ways) == 1 else ""
        moves = bool(jobs & {*MOVING, *ARROWS})
        says_empty = bool(jobs & {"alone", "empty"})
        return Crossing(self._said(tokens), way, doubt, unknown, moves, says_empty)

    def _unknown(self, tokens: list[Token]) -> tuple[str, ...]:
        strange = {"unknown", "leaving", "unit"}
        if not self._has_ferryman:
            strange.add("ferryman")
        found = []
        for token, following in pairwise([*tokens, Token("stop", "")]):
            if token.job in strange or (token.job == "number" and following.job != "name"):
                found.append(token.text)
        return tuple(dict.fromkeys(found))

    def _said(self, tokens: list[Token]) -> tuple[Said, ...]:
        """The names in the line's first sentence that tells of a load."""
        if not _jobs(tokens) & NAMES and (items := self._shorthand.items(tokens)):
            return tuple(map(Said, items))
        sentences = _split(tokens, {"stop", "then", "leaving"})
        first = next((each for each in sentences if _jobs(each) & {*NAMES, "alone", "empty"}), [])
        said = []
        for before, token in pairwise([Token("stop", ""), *(first or tokens)]):
            if token.job in NAMES:
                said.append(Said(token.value, before.value if before.job == "number" else None))
            elif token.job == "unknown":
                likely = self._tokenizer.likely_item(token.text)
                if likely is not None:
                    said.append(Said(likely))
        return tuple(said)

    def _ways(self, tokens: list[Token]) -> list[str]:
        """Where the line says that the ferry goes. More than one way is a contradiction."""
        jobs = [token.job for token in tokens if token.job not in ("idle", "thing", "place")]
        landings = []
        for before, job, after, next_but_one in zip(
            ["", *jobs], jobs, [*jobs[1:], ""], [*jobs[2:], "", ""], strict=False
        ):
            is_origin = before == "from" or (after == "right-arrow" and next_but_one in LANDINGS)
            if job in LANDINGS and not is_origin:
                landings.append(job)
        if landings:
            return list(dict.fromkeys(landings))
        spoken = [job for job in jobs if job in ("over", "back")]
        if spoken == ["back", "over"] and ("back", "over") in pairwise(jobs):
            return []  # "Back over" can be either.
        if not spoken and self._arrows_point:
            spoken = [ARROWS[job] for job in jobs if job in ARROWS]
        if not spoken:
            origins = [job for before, job in pairwise(jobs) if before == "from"]
            spoken = [WAY_FROM[origin] for origin in origins if origin in WAY_FROM]
        return list(dict.fromkeys(spoken))

    def _is_unclear(self, tokens: list[Token]) -> bool:
        """Whether the known words could tell of more than one load."""
        jobs = _jobs(tokens)
        if jobs & {"unsure", "goal"} or ("empty" in jobs and "name" in jobs):
            return True
        if self._has_ferryman and "alone" in jobs and "name" in jobs:
            return True
        pieces = _split(tokens, {"stop", "then", *ARROWS})
        if sum(bool(_jobs(piece) & {"name", "alone", "empty"}) for piece in pieces) > 1:
            return True
        clauses = _split(tokens, {"stop", "then", "and"})
        if sum(bool(_jobs(clause) & MOVING) for clause in clauses) > 1:
            return True
        if _returns_to_fetch(tokens) or self._parts_its_names(tokens):
            return True
        return any(self._may_be_a_word(tokens, at) for at in range(len(tokens)))

    def _parts_its_names(self, tokens: list[Token]) -> bool:
        """Whether the names fall into two lists, as in "goat across, wolf left bank"."""
        named_at = [at for at, token in enumerate(tokens) if token.job == "name"]
        if not named_at:
            return False
        between = tokens[named_at[0] : named_at[-1]]
        parting = PLACES
        if self._has_ferryman:
            parting = PLACES | MOVING  # With no ferryman, one traveller "takes" another.
        return any(token.job in parting or token.text == ":" for token in between)

    def _may_be_a_word(self, tokens: list[Token], at: int) -> bool:
        """Whether a name here may be a common word, as crate A may in "a return trip"."""
        meaning = meanings().get(key(tokens[at].text))
        if tokens[at].job != "name" or not meaning:
            return False
        if meaning.job == "idle":
            following = [token.job for token in tokens[at + 1 : at + 3]]
            if following[:1] == ["back"]:
                del following[0]
            return following[:1] in (["thing"], ["ferryman"])
        if meaning.job == "ferryman" and not self._has_ferryman:
            return False
        return bool(_jobs(tokens) - {"name", "idle", "and", "stop"})
