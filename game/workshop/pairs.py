"""The pairs in a list: one or more to a line, as signs or as sentences."""

from typing import NamedTuple

from game.codec.checks import ListError, cite
from game.engine.rules import Pair
from game.reading.lines import COUNTER, MARKER, Line, lines
from game.reading.names import Names
from game.reading.words import WORDS, Word, is_heading, key, spelled, words
from game.text import say

from .asking import Asker
from .clauses import JOINERS, KNOWN, PUNCTUATION, Clause, Pairs, readings, split

SIGNS = JOINERS | {",", ";", "\t", "、", "،", "؛", "."}
NOTHING = WORDS["none"] | {"no pairs", "no pair", "no hidden pair", "none yet", *"0-–—/"}


class Statement(NamedTuple):
    """A clause, where it was typed, and whether its line or its heading casts doubt on it."""

    clause: Clause
    line: str
    doubted: bool


def _unmarked(line: str, names: Names) -> list[Word]:
    """A line's words after its marker, unless that is a name or begins one, as in "T. rex"."""
    said = words(line)
    marker = MARKER.match(line) or COUNTER.match(line)
    skip = sum(word.start < marker.end() for word in said) if marker else 0
    end = max(names.at(said, 0), default=(0, 0))[0]
    if not end:
        numbered = len(said) > 2 and said[0].key.isdecimal() and said[1].key in "\t,;"
        return said[2:] if numbered else said[skip:]
    return said[skip:] if end <= skip and said[end].key in (".", ")") else said


def _exactly_two(line: str, said: list[Word], names: Names) -> Clause | None:
    """The line as two names with only a joiner between, which holds even if names overlap."""
    found = {
        (one, two): Clause([one, two], [[], said[end:start], []])
        for end, one in names.at(said, 0)
        for start in range(end, min(end + 4, len(said)))
        if all(word.key in SIGNS for word in said[end:start])
        and (start - end < 2 or not any(word.key.isalpha() for word in said[end:start]))
        for last, two in names.at(said, start)
        if last == len(said)
    }
    if len(found) > 1:
        raise ListError(say("pairs-two-ways", text=cite(line)))
    return next(iter(found.values()), None)


def _guessed(word: Word, names: Names, asker: Asker) -> int | None:
    """The item that an unknown word was meant for, if its writer says so."""
    if len(names.hints.get(word.key, ())) > 1 and word.key.isalpha():
        raise ListError(say("pairs-which", text=cite(word.text)))
    near = names.nearest(word)
    if near is None or not asker.agrees("ask-spelling", word.text, name=cite(names.names[near])):
        return None
    return near


def _scanned(line: str, said: list[Word], names: Names, asker: Asker) -> Clause:
    """The names in a line, each as long as it can be, and the words around them."""
    clause, at = Clause([], [[]]), 0
    while at < len(said):
        word = said[at]
        end, item = max(names.at(said, at), default=(at + 1, None))
        if any(last > end for inner in range(at + 1, end) for last, _ in names.at(said, inner)):
            raise ListError(say("pairs-two-ways", text=cite(line)))
        if at > 1 and said[at - 1].key == "'" and word.key in ("s", "t") and word.text.islower():
            end, item = at + 1, None  # The end of "can't" is not the item T.
        elif item is None and names.lettered and len(word.key) == 1 and word.key != "x":
            word = word._replace(key=word.key.upper())  # Beside items A and B, E is no "and".
        if item is None and word.key not in KNOWN:
            item = _guessed(word, names, asker)
        if item is not None:
            clause.items.append(item)
            clause.gaps.append([])
        elif not (word.key.isdecimal() and MARKER.match(line, word.start)):
            clause.gaps[-1].append(word)
        else:  # "1. wolf-goat 2. goat-cabbage"
            clause.gaps[-1].append(word._replace(key=";"))
        at = end
    return clause


def _unreadable(line: str, clause: Clause) -> ListError:
    """Why a clause is no pair: a name that is unknown, or too few names."""
    for at, gap in enumerate(clause.gaps):
        strays = [i for i, word in enumerate(gap) if word.key not in KNOWN and word.key.isalnum()]
        run = [gap[i] for count, i in enumerate(strays) if i == strays[0] + count]
        # A word that touches a name may be a verb. One beyond a joiner stands where a name would.
        sides = [gap[: strays[0]]] * (at > 0) if run else []
        sides += [gap[strays[0] + len(run) :]] * (at < len(clause.items) or not at) if run else []
        joining = SIGNS - WORDS["article"] | WORDS["harm"]
        if (
            run
            and run[0].key not in WORDS["none"]
            and all(any(word.key in joining for word in side) for side in sides)
        ):
            return ListError(say("pairs-stranger", text=cite(spelled(run))))
    twice = len(clause.items) > len({*clause.items})
    return ListError(say("pairs-itself" if twice else "pairs-unreadable", text=cite(line)))


def _rows(text: str, names: Names) -> list[Line]:
    """The lines, with row numbers gone and a list under "goat:" drawn up beside it."""
    found = [line._replace(text=line.text.strip()) for line in lines(text)]
    numbered = (line.text.startswith(f"{row}\t") for row, line in enumerate(found, 1))
    if len(found) > 1 and all(numbered) and all(line.text.count("\t") > 1 for line in found):
        return [line._replace(text=line.text.partition("\t")[2]) for line in found]
    rows: list[list[Line]] = []
    for line in found:
        said = _unmarked(line.text, names)
        single = any(end == len(said) for end, _ in names.at(said, 0))
        if single and rows and rows[-1][0].text.endswith(":"):
            rows[-1].append(Line(spelled(said)))
        else:
            rows.append([line])
    return [
        Line(f"{head.text} {', '.join(each.text for each in rest)}") if rest else head
        for head, *rest in rows
    ]


def _says_nothing(line: str, clause: Clause) -> bool:
    """Whether a line is "none", or "cabbage eats nothing"."""
    *verbs, last = clause.said or [""]
    harmless = last in WORDS["none"] - {"no"} and WORDS["harm"].issuperset(verbs)
    return harmless or key(line.strip(".()[]")) in NOTHING


def _is_heading(line: Line, clause: Clause, last: bool, asker: Asker) -> bool:
    """Whether a line with no names heads those below it."""
    if line.heading or is_heading(line.text) or (clause.sense == "apart" and not last):
        asker.note("note-heading", " ".join(line.text.split()))
        return True
    joined = any(word.key in JOINERS - WORDS["article"] for word in clause.gaps[0])
    return not last and not joined and asker.agrees("ask-heading", line.text)


def _statements(text: str, names: Names, asker: Asker) -> list[Statement]:
    found: list[Statement] = []
    rows, doubted = _rows(text, names), False
    openings = {row.text[:1] for row in rows if not row.heading}
    for row in rows:
        line, said = row.text, _unmarked(row.text, names)
        clause = _exactly_two(line, said, names) or _scanned(line, said, names, asker)
        if len(clause.items) > 1:
            label = spelled(clause.gaps[0])
            if ":" in label and is_heading(label):
                clause.gaps[0].clear()
            clauses = split(clause)
            ticked = line[0] in WORDS["doubt"] and len(openings) > 1  # A tick beside crosses.
            aside = doubted or ticked or row.heading or line.startswith("~~")
            doubt = any(each.sense in ("doubtful", "unknown") for each in clauses)
            found += [
                Statement(each, line, aside or (doubt and each.sense == "bare")) for each in clauses
            ]
        elif not _says_nothing(line, clause):
            if clause.items or not _is_heading(row, clause, row is rows[-1], asker):
                raise _unreadable(line, clause)
            # What follows "Safe:", or a second heading in unknown words, may not be forbidden.
            contrast = bool(found) and clause.sense == "unknown" and not is_heading(line)
            doubted = contrast or clause.sense == "doubtful"
    return found


def _one_wording(clauses: list[Clause]) -> bool:
    """Whether unknown words can be trusted, because no line contrasts with them.

    The field asks for forbidden pairs, so a list worded one way throughout is a list of those.
    """
    if len({tuple(clause.said) for clause in clauses}) != 1:
        return False
    for items, (before, between, after, *_) in clauses:
        beside = {word.key for word in (*before[-1:], *between, *after[:1])} - {".", "。"}
        outside = Clause([], [before, after]).unknown
        if len(items) > 2 or beside & PUNCTUATION or (outside and beside & JOINERS):
            return False
    return len(clauses) > 1


def _meant(statement: Statement, trusted: bool, names: Names, asker: Asker) -> Pairs:
    clause, line, doubted = statement
    options, clear = readings(clause)
    options = [each for each in dict.fromkeys(options) if all(one != two for one, two in each)]
    after = [word.key for word in clause.gaps[-1] if word.key not in WORDS["article"]]
    more = len(after) == 2 and after[0] in WORDS["and"] and after[1] in clause.unknown
    if not options or more or (len({*clause.items}) < len(clause.items) and clause.unknown):
        raise _unreadable(line, clause)
    clear = clear and options[0] == readings(clause)[0][0]
    if clear and trusted and not doubted and clause.sense == "unknown":
        asker.note("note-wording", " … ".join(filter(None, map(spelled, clause.gaps))))
        return options[0]
    if clear and (clause.sense == "apart" or (clause.sense == "bare" and not doubted)):
        return options[0]
    labels = {
        str(at): say(
            "ask-pairs-these",
            pairs=say("semicolon").join(
                say("and", one=names.names[one], two=names.names[two]) for one, two in sorted(pairs)
            ),
        )
        for at, pairs in enumerate(options)
    }
    question = say(
        "ask-pairs" if len(clause.items) > 2 else "ask-pairs-two", text=cite(" ".join(line.split()))
    )
    answer = asker.ask(question, labels | {"none": say("ask-pairs-none")}, repr(clause.gaps))
    return frozenset() if answer == "none" else options[int(answer)]


def pairs_in(text: str, known: tuple[str, ...], asker: Asker) -> tuple[Pair, ...]:
    """The pairs in a list, each once, as positions among the names."""
    names = Names(known)
    found = _statements(text, names, asker)
    trusted = _one_wording([each.clause for each in found])
    return tuple(sorted({pair for each in found for pair in _meant(each, trusted, names, asker)}))
