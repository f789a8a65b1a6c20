"""Lists as people type or paste them."""

import re
import unicodedata
from difflib import get_close_matches
from itertools import product

from game.engine.rules import Pair

from .checks import ListError, check_names, check_tide, cite, folded

SEMICOLONS, COMMAS = ";；؛", ",，、،"
SEPARATORS = (SEMICOLONS, "\t", COMMAS)  # The loosest first.
# Typographic quotes and hyphens become plain ones, and invisible marks go.
PLAIN = str.maketrans("“”„«»‘’‐‑", '"""""' + "''--", "\ufeff\u200b\u200e\u200f")
MARKER = re.compile(
    r"^\s*(?:[-*–—•·◦▪\uf0b7]\s*(?=\D)|[-*–—•]\s+|o\t|\d\d?[.)](?!\d)\s*|[a-z]\)\s+)(?=.)"
)
HEADING = re.compile(r"(?i)^\s*(?:items|names|(?:forbidden )?pairs)\s*:")
JOINER = rf"\s*(?:[-–—−&+/|:×→↔<=>{SEMICOLONS}{COMMAS}]+|\s(?:and|with|x|vs\.?|versus)\s)\s*"
BRACKETED = rf"[(\[]([^()\[\]]+)[)\]][\s{SEMICOLONS}{COMMAS}]*"


def _lines(text: str, cells: int) -> list[str]:
    """The lines that say something, without a heading, bullets or a column of row numbers.

    A row needs that many `cells` besides its number, since items may be named 1, 2 and 3.
    """
    text = HEADING.sub("", unicodedata.normalize("NFC", text).translate(PLAIN))
    lines = [line for raw in text.splitlines() if (line := MARKER.sub("", raw).strip())]
    numbered = all(line.startswith(f"{row}\t") for row, line in enumerate(lines, 1))
    if len(lines) > 1 and numbered and all(line.count("\t") >= cells for line in lines):
        return [line.partition("\t")[2] for line in lines]
    return lines


def _split(text: str, separators: str) -> list[str]:
    """The parts between separators that are not inside quotes."""
    parts = re.findall(rf'(?:(?<!\w)"[^"]*"|[^{separators}])+', text)
    return [part for raw in parts if (part := MARKER.sub("", raw).strip())]


def _plain(text: str) -> str:
    """A name without its quotes or odd spacing."""
    quoted = re.fullmatch(r'"([^"]*)"', text)
    return " ".join((quoted[1] if quoted else text).split())


def read_items(text: str) -> tuple[str, ...]:
    """The names in a list."""
    lines = _lines(text, cells=1)
    names: list[str] = []
    for line in lines:
        parts = _split(line, "".join(SEPARATORS))
        # Only a list written as a sentence ends in "goat and cabbage" or ", and cabbage".
        if parts and (len(lines) == 1 or len(_split(line, COMMAS)) > 1) and parts[-1][0] != '"':
            parts[-1] = re.sub(r"^([^.]+)[.。]$", r"\1", parts[-1])
            if re.match(r"(?i)(and|&)\s+\S", parts[-1]):
                parts[-1] = parts[-1].split(maxsplit=1)[1]
            elif re.search(r"(?i)\s(and|&)\s", parts[-1]):
                raise ListError(
                    f"Is {cite(parts[-1])} one item or two? "
                    "Put a comma between two, or double quotes around one."
                )
        names += map(_plain, parts)
    check_names(names)
    return tuple(names)


def read_pairs(text: str, names: tuple[str, ...]) -> tuple[Pair, ...]:
    """The pairs in a list, each once, as positions among the names."""
    pairs = set()
    for line in _lines(text, cells=2):
        pairs |= _pairs_in(line, names)
    return tuple(sorted(pairs))


def _pairs_in(text: str, names: tuple[str, ...]) -> set[Pair]:
    """One pair or, failing that, a list of them."""
    bare = re.sub(r"(?i)^and\s+", "", text.strip(f" \t.。{SEMICOLONS}{COMMAS}"))
    readings = _readings(text, names) or _readings(bare, names)
    if len(readings) > 1:
        raise ListError(
            f"{cite(text)} can be read in more than one way. Put double quotes around each name."
        )
    if any(one == two for one, two in readings):
        raise ListError(f"{cite(text)} pairs an item with itself.")
    if readings or not bare:
        return readings
    if re.fullmatch(f"(?:{BRACKETED})+", bare):
        return {pair for part in re.findall(BRACKETED, bare) for pair in _pairs_in(part, names)}
    hub, _, foes = bare.partition(":")  # "goat: wolf, cabbage"
    each = [_readings(f"{hub}:{foe}", names) for foe in _split(foes, "".join(SEPARATORS))]
    if each and all(len(found) == 1 and len({*min(found)}) == 2 for found in each):
        return set().union(*each)
    for separators in SEPARATORS:
        parts = _split(bare, separators)
        if len(parts) > 1 and not any(folded(_plain(part)) in map(folded, names) for part in parts):
            return {pair for part in parts for pair in _pairs_in(part, names)}
    raise _unreadable(bare, names)


def _readings(text: str, names: tuple[str, ...]) -> set[Pair]:
    """Every way to take the text as two names with a joiner or a space between them."""
    key = folded(text)
    forms = [
        (at, form) for at, name in enumerate(names) for form in (folded(name), f'"{folded(name)}"')
    ]
    heads = [(at, len(form)) for at, form in forms if key.startswith(form)]
    tails = [(at, len(key) - len(form)) for at, form in forms if key.endswith(form)]
    return {
        (min(one, two), max(one, two))
        for (one, end), (two, start) in product(heads, tails)
        if re.fullmatch(f"{JOINER}| ", key[end:start])
    }


def _unreadable(text: str, names: tuple[str, ...]) -> ListError:
    """Why text is no pair: a name that is unknown, or the wrong number of names."""
    known, rest = {folded(name): name for name in names}, folded(text.replace("\t", ","))
    for key in sorted(known, key=len, reverse=True):
        rest = re.sub(rf'(?<!\w)"?{re.escape(key)}"?(?!\w)', "\0", rest)
    for stray in re.split(f"{JOINER}|\0", rest):
        if (stray := stray.strip(' "')) and (rest.count("\0") != 2 or "," in rest):
            close = get_close_matches(stray, known, 1)
            hint = f"Did you mean {cite(known[close[0]])}?" if close else "Add it to the items."
            return ListError(f"{cite(stray)} is not one of the items. {hint}")
    return ListError(f"{cite(text)} is not one pair. Write two items on each line: wolf & goat.")


def read_tide(text: str) -> tuple[int, ...]:
    """A capacity, or several that repeat."""
    parts = re.split(rf"[\s{SEMICOLONS}{COMMAS}]+|(?<=\d)[-–/](?=\d)", text.strip(" []()"))
    tide = tuple(int(part) if part.isdecimal() else 0 for part in parts if part)
    check_tide(tide)
    return tide
