"""From a pasted answer to moves, with a question wherever it could mean more than one thing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from game.engine.likeness import kinds_of
from game.engine.rules import FAR, LANDINGS, NEAR, Group, Landing, group_of, leads_away, members
from game.engine.seeds import digest
from game.puzzles.named import NamedPuzzle
from game.reading.answer_lines import Line, mirrored
from game.reading.crossings import Crossing, LineReader
from game.reading.vocabulary import other_names
from game.reading.words import UNSPACED, key

Replies = Mapping[str, Sequence[str]]  # The form's fields.
Written = tuple[Line, Crossing, bool]


@dataclass(frozen=True)
class Reading:
    """What a line, or a part of one, was taken to mean."""

    text: str
    crosses: bool = True
    load: Group = 0
    landing: Landing | None = None
    doubt: str = ""
    unknown: tuple[str, ...] = ()
    field: str = ""  # What its question's fields are named after. Editing the line changes it.
    replied: bool = False

    @property
    def is_open(self) -> bool:
        """Whether it still needs a reply."""
        return bool(self.doubt) and not self.replied


def _written(reader: LineReader, lines: list[Line]) -> Iterator[Written]:
    """Each line's crossings, and whether each looks like one. What is only talk has no doubt."""
    has_numbers = sum(line.numbered for line in lines) > 1
    begun = not has_numbers
    in_order = _count_in_order(lines)
    after_gaps = _after_gaps(lines)
    for at, line in enumerate(lines):
        begun = begun or line.numbered
        for crossing in reader.crossings(
            line.body, is_only_line=len(lines) == 1 and not line.numbered
        ):
            if line.numbered and at >= in_order:
                yield line, crossing._replace(doubt="order"), False
            elif has_numbers and line.number in after_gaps:
                yield line, crossing._replace(doubt="gap"), True
            elif line.numbered:
                yield line, crossing, True
            elif has_numbers:
                yield line, _between_numbers(reader, line, crossing, begun), False
            elif crossing.doubt and not crossing.said and line.text.rstrip("*").endswith(":"):
                yield line, Crossing(), False
            elif len(lines) > 1 and reader.lists_everyone(crossing):
                yield line, crossing._replace(doubt="state"), False
            else:
                yield line, crossing, bool(crossing.said) or crossing.moves or not crossing.doubt


def _doubting_repeats(written: Iterator[Written]) -> Iterator[Written]:
    """The same, with a doubt on whatever may only finish the crossing above it."""
    above = Crossing()
    for line, crossing, crosses in written:
        if crosses and not crossing.doubt and crossing.may_repeat(above):
            yield line, crossing._replace(doubt="repeat"), False
            above = Crossing()
        else:
            yield line, crossing, crosses
            above = crossing if crosses else Crossing()


def _count_in_order(lines: list[Line]) -> int:
    """How many lines come before the numbers go down, as they do at a second route."""
    highest = 0
    for at, line in enumerate(lines):
        if line.number is None:
            continue
        if line.number < highest:
            return at
        highest = line.number
    return len(lines)


def _after_gaps(lines: list[Line]) -> set[int]:
    """The numbers that follow a skipped one, as 3 does in 1, 3, 4."""
    numbers = [line.number for line in lines if line.number is not None]
    return {number for above, number in pairwise([0, *numbers]) if number > above + 1}


def _between_numbers(reader: LineReader, line: Line, crossing: Crossing, begun: bool) -> Crossing:
    """A line with no number in a numbered answer. It is talk, unless it could be a crossing."""
    if reader.is_state(line.body):
        return Crossing()
    if crossing.doubt and not (begun and (crossing.said or crossing.moves)):
        return Crossing()
    return crossing._replace(doubt="unnumbered")


def _line_reader(named: NamedPuzzle, lines: list[Line]) -> LineReader:
    whole_text = "\n".join(line.body for line in lines)
    party = named.puzzle.party
    minutes = party.minutes if party else ()
    return LineReader(named.names, minutes, not party, whole_text)


def _sets_off_leftwards(reader: LineReader, lines: list[Line]) -> bool:
    """Whether the writer has the near bank on the right, as an Arabic board does."""
    for line, crossing, crosses in _written(reader, lines):
        if crosses and (crossing.moves or not crossing.doubt):
            return reader.points_left(line.body)
    return False


def _namesakes(names: Sequence[str], item: int) -> Group:
    """Those whom an item's name could stand for, as "wolf" could for "hat wolf"."""
    wanted = [f" {key(name)} " for name in (names[item], *other_names(names[item]))]
    keys = [f" {key(name)} " for name in names]
    return group_of(other for other, its in enumerate(keys) if any(each in its for each in wanted))


class AnswerReader:
    """Reads an answer in order, since "two wolves" and "back" depend on where everyone is."""

    def __init__(self, named: NamedPuzzle, lines: list[Line], replies: Replies) -> None:
        self.river = named.puzzle.published
        self.replies = replies
        self.position = self.river.start
        self.kinds = kinds_of(self.river)
        self.namesakes = [_namesakes(named.names, item) for item in range(self.river.size)]
        self.reader = _line_reader(named, lines)
        if _sets_off_leftwards(self.reader, lines):
            lines = mirrored(lines)
            self.reader = _line_reader(named, lines)
        self.plurals = {line.body for line in lines if self.reader.has_plural(line.body)}
        self.written = list(_doubting_repeats(_written(self.reader, lines)))
        self._doubt_a_title()
        crossings = [crossing for _, crossing, crosses in self.written if crosses]
        self.mentioned = group_of(said.item for crossing in crossings for said in crossing.said)

    def readings(self) -> list[Reading]:
        """What each line means, or may mean."""
        found = []
        for number, (line, crossing, crosses) in enumerate(self.written):
            reading = self._suggested(line, crossing, crosses)
            if reading.doubt:
                field = f"line-{digest([number, line.text])}"
                reading = self._with_reply(replace(reading, field=field))
            if reading.crosses:
                landing = reading.landing or self.river.destinations(self.position.ferry)[-1]
                self.position = self.position.after(reading.load, landing)
            found.append(reading)
        return found

    def _doubt_a_title(self) -> None:
        """Put a doubt on the first of several crossings, if it may be the answer's title."""
        found = [at for at, (_, _, crosses) in enumerate(self.written) if crosses]
        if len(found) < 2:
            return
        line, crossing, _ = self.written[found[0]]
        if self._may_be_title(line, crossing):
            self.written[found[0]] = line, crossing._replace(doubt="title"), False

    def _may_be_title(self, line: Line, crossing: Crossing) -> bool:
        """Whether a line names every kind or nobody, in a script with no plurals to tell by.

        So do the titles 传教士和野人 and 农夫过河.
        """
        if line.numbered or crossing.way or not regex.search(f"[{UNSPACED}]", line.body):
            return False
        if any(said.count_before for said in crossing.said):
            return False
        named = 0
        for said in crossing.said:
            named |= self.namesakes[said.item]
        return named.bit_count() in (0, self.river.size)

    def _suggested(self, line: Line, crossing: Crossing, crosses: bool) -> Reading:
        if not crosses and not crossing.doubt:
            return Reading(line.text, crosses=False)
        load, is_sure = self._load(line, crossing)
        landing = self._landing(crossing.way)
        doubt = crossing.doubt
        if not doubt and not is_sure:
            doubt = "which"
        if not doubt and not landing:
            doubt = "landing"
        return Reading(line.text, crosses, load, landing, doubt, crossing.unknown)

    def _load(self, line: Line, crossing: Crossing) -> tuple[Group, bool]:
        """Who is aboard, and whether that is certain."""
        load = 0
        is_sure = True
        for item, count in crossing.said:
            kin = self.namesakes[item]
            if count is None and kin.bit_count() > 1 and line.body in self.plurals:
                is_sure = False
            wanted = 1 if count is None else count
            if self._goes_by_kind(item):
                chosen = self._some_of(kin & ~load, wanted)
            else:
                chosen = 1 << item & ~load
            if chosen.bit_count() != wanted:
                is_sure = False
            load |= chosen
        return load, is_sure

    def _goes_by_kind(self, item: int) -> bool:
        """Whether a name means any of its namesakes: they are alike, and none is ever named."""
        kin = self.namesakes[item]
        alike = any(kin & kind == kin for kind in self.kinds)
        return alike and self.mentioned & kin == 1 << item

    def _some_of(self, group: Group, count: int) -> Group:
        """So many of a group, those at the ferry first."""
        here = self.river.at_ferry(self.position)
        return group_of([*members(group & here), *members(group & ~here)][:count])

    def _landing(self, way: str) -> Landing | None:
        """Where a crossing ends, unless that is left open. The judge refuses an impossible end."""
        for landing in LANDINGS:
            if way == landing:
                return landing
        origin = self.position.ferry
        possible = list(self.river.destinations(origin))
        if way:
            possible = [each for each in possible if leads_away(origin, each) == (way == "over")]
        if not possible:
            return FAR if way == "over" else NEAR
        if len(possible) > 1:
            return None
        return possible[0]

    def _with_reply(self, reading: Reading) -> Reading:
        """A doubtful reading, as the form's reply settles it, if there is one."""
        # The ticks begin as a suggestion, so they count only once they have been confirmed.
        if "confirm" not in self.replies and reading.field not in self.replies.get("confirmed", []):
            return reading
        choice = self.replies.get(reading.field, [""])[0]
        if choice == "skip":
            return replace(reading, crosses=False, replied=True)
        if choice not in ("cross", *self.river.landings):
            return reading
        ticked = self.replies.get(f"{reading.field}-aboard", [])
        load = group_of(item for item in range(self.river.size) if str(item) in ticked)
        landing = self._landing("" if choice == "cross" else choice)
        return replace(reading, crosses=True, load=load, landing=landing, replied=bool(landing))
