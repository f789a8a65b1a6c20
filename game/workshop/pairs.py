"""A pasted list of pairs. A line is taken unasked only if its shape can mean nothing else.

A shape has a character for each part of a line: N for a name, v for a verb of harm, & for "and",
a for an article, ? for any unknown word, and a sign for each sort of punctuation.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.codec.checks import cite
from game.reading.names import Mention, Names
from game.reading.words import WORDS, Word
from game.text import joined, say

from .asking import Answer, Question, name_of
from .lines import is_label, lines, unmarked

Pairs = list[tuple[int, int]]

JOBS = {"and": "&", "harm": "v", "link": "x", "arrow": ">", "dash": "-", "article": "a"}
SIGNS = {word: sign for job, sign in JOBS.items() for word in WORDS[job]}
SIGNS |= dict.fromkeys(WORDS["idle"], "a")
SIGNS |= dict.fromkeys(",、\t", ",") | dict.fromkeys(".;。()[]", ".") | {":": ":"}
CLEANUPS = {"-+": "-", "[->]*>[->]*": ">", r"x\.": "x", ",+": ",", ",?v,?": "v", r"^N\.N$": "NN"}
PLAIN_SHAPES = {
    "twos": re.compile(r"N[,&x>:v-]?N|N([&x>:v-])N(,?N\1N)+|N([x>v-])N(,?&N\3N)+"),
    "chain": re.compile(r"N(>N)+"),
    "first": re.compile(r"N[:v]N((,N)*,?&N|(,N)+|(&N)+)"),
}
UNTICKED = re.compile(r"\[ ?\]|☐|^[○◯] ?\w")  # An empty box may mean "no", and a ring "safe".
THIRD_CELL_FILLED = re.compile(r"(?m)\S\t[^\t\n]+\t[^\t\n]+$")
LAST_CELL_BLANK = re.compile(r"(?m)(?<=\S)\t[\t ]*$")
LONGEST_HEADING = 60
MOST_SHOWN = 8  # Questions at once.


class PairsRead(NamedTuple):
    """The pairs that are settled, the lines that are not, and the first questions about those."""

    pairs: Pairs
    left: list[str]
    questions: list[Question]


def _paired(items: list[int], way: str) -> Pairs:
    """Items paired in one of the ways that a line can mean."""
    if way == "first":
        return [(items[0], other) for other in items[1:]]
    if way == "last":
        return [(other, items[-1]) for other in items[:-1]]
    if way == "chain":
        return list(pairwise(items))
    if way == "twos":
        return list(zip(items[::2], items[1::2], strict=False))
    return list(combinations(dict.fromkeys(items), 2))


def _sign(part: Mention | Word) -> str:
    if isinstance(part, Word):
        return SIGNS.get(part.key, "?")
    return "N" if part.sure else "?"


def _plain_pairs(text: str, names: Names) -> Pairs | None:
    """The pairs in a line that can mean nothing else."""
    parts = names.find(text)
    shape = "".join(map(_sign, parts))
    if re.search("Na+N", shape):
        return None  # One language's article is another's "or" or "has".
    shape = shape.replace("a", "").strip(",.")
    for pattern, sign in CLEANUPS.items():
        shape = re.sub(pattern, sign, shape)
    clauses = re.split(r"\.[.,]*", shape)
    if len({clause[:2] for clause in clauses}) > 1:
        return None  # In "fox eats hen; goose and corn", the fox may eat all three.
    items = (part.item for part in parts if isinstance(part, Mention))
    pairs: Pairs = []
    for clause in clauses:
        ways = [way for way, pattern in PLAIN_SHAPES.items() if pattern.fullmatch(clause)]
        if not ways:
            return None
        pairs += _paired([next(items) for _ in range(clause.count("N"))], ways[0])
    if any(one == two for one, two in pairs):
        return None
    return pairs


def _bare(text: str) -> str:
    """A line without its bullet, its number or a label such as "Rule 1:"."""
    text = unmarked(text, counters=True)
    label, _, rest = text.partition(":")
    if rest.strip() and is_label(label):
        return rest
    return text


def _sections(text: str, names: Names) -> list[tuple[str, list[str]]]:
    """The lines under each heading, such as "Safe:" or "goat:", which may turn their meaning."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    runs_on = False
    if THIRD_CELL_FILLED.search(text):  # The last column may be one of ticks.
        text = LAST_CELL_BLANK.sub("\t☐", text)
    for line in lines(text):
        signs = "".join(map(_sign, names.find(unmarked(line.text)))).replace("a", "")
        under = sections[-1][1]
        if "N" not in signs and is_label(line.text):
            if under:
                sections.append((line.text, []))
        elif line.heading:
            sections.append((line.text.rstrip(": \t") + ":", []))
        elif not re.search("[N&x>v]|.-", signs):
            sections.append((line.text, []))
        elif runs_on and under and unmarked(line.text) == line.text:
            under[-1] += " " + line.text
        else:
            under.append(line.text)
        runs_on = signs.endswith(("&", "v")) or (signs.endswith(",") and bool({*signs} & {*"v:"}))
    return sections


class _Doubt(NamedTuple):
    """A line that is not plain: the items found in it, and its wording without them."""

    line: str
    items: list[int]
    wording: str

    def readings(self) -> dict[str, Pairs]:
        """What it may mean, by way of pairing."""
        found: dict[frozenset[frozenset[int]], tuple[str, Pairs]] = {}
        for way in ("first", "chain", "twos", "last", "all"):
            pairs = {frozenset(pair): pair for pair in _paired(self.items, way)}
            pairs = {both: pair for both, pair in pairs.items() if len(both) == 2}
            if pairs and not (way == "twos" and len(self.items) % 2):
                found.setdefault(frozenset(pairs), (way, list(pairs.values())))
        return dict(found.values())


def _doubt(line: str, names: Names) -> _Doubt:
    parts = names.find(_bare(line))
    items = [part.item for part in parts if isinstance(part, Mention)]
    telling = [part for part in parts if _sign(part) != "a"]
    said = [part.key if isinstance(part, Word) else part.sure for part in telling]
    repeats = [items.index(item) for item in items]
    return _Doubt(line, items, name_of([each for each in said if each != "."], repeats))


def _question(doubt: _Doubt, alike: int, names: Sequence[str]) -> Question:
    name = name_of(doubt.line)
    readings = doubt.readings()
    answers = []
    for way, pairs in readings.items():
        both = [joined([names[one], names[two]]) for one, two in pairs]
        answers.append(
            Answer(f"{name}:{way}", say("ask-line-tick", pairs=joined(both, "semicolon")))
        )
    if readings and alike > 1:
        label = say("ask-line-tick-alike", count=alike)
        answers.insert(1, Answer(f"{doubt.wording}:{next(iter(readings))}", label))
    answers.append(Answer(f"{name}:none", say("ask-line-refuse")))
    if alike > 1:
        answers.append(Answer(f"{doubt.wording}:none", say("ask-line-refuse-alike")))
    found = [cite(names[item]) for item in dict.fromkeys(doubt.items)]
    hint = say("ask-line-found", count=len(found), names=joined(found))
    return Question(name, say("ask-line", text=doubt.line[:200].strip()), answers, hint)


def _read_line(heading: str, line: str, names: Names) -> Pairs | _Doubt:
    if not heading or is_label(heading):
        whole = line
        pairs = _plain_pairs(line, names) or _plain_pairs(_bare(line), names)
    else:
        whole = f"{unmarked(heading).rstrip(':')[-LONGEST_HEADING:]}: {_bare(line)}"
        pairs = _plain_pairs(whole, names)
        if pairs and len(pairs) > 1:
            pairs = None
    if pairs and not UNTICKED.search(line):
        return pairs
    return _doubt(whole, names)


def read_pairs(text: str, names: Sequence[str], answers: Mapping[str, str]) -> PairsRead:
    """The pairs in a list, as positions among the names."""
    known = Names(names)
    pairs: Pairs = []
    doubts: list[_Doubt] = []

    def settled(read: Pairs | _Doubt) -> bool:
        if not isinstance(read, _Doubt):
            pairs.extend(read)
        elif way := answers.get(name_of(read.line)) or answers.get(read.wording):
            pairs.extend(read.readings().get(way, []))
        else:
            doubts.append(read)
            return False
        return True

    left: list[str] = []
    for heading, under in _sections(text, known):
        unanswered = [
            it for it in dict.fromkeys(under) if not settled(_read_line(heading, it, known))
        ]
        surely_heading = not heading or is_label(heading) or (under and heading.endswith(":"))
        if unanswered or not (surely_heading or settled(_doubt(heading, known))):
            left += filter(None, [heading, *unanswered])
    alike = Counter(doubt.wording for doubt in doubts)
    shown = list({doubt.line: doubt for doubt in doubts}.values())[:MOST_SHOWN]
    # Only the first line of each wording offers to answer for the rest.
    return PairsRead(pairs, left, [_question(it, alike.pop(it.wording, 1), names) for it in shown])
