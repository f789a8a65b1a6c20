"""A pasted table of items: its column of names, and any figures beside them."""

from itertools import zip_longest
from typing import NamedTuple

from game.reading.names import core
from game.reading.words import WORDS
from game.text import say

from .asking import Asker
from .figures import AMOUNT
from .lines import is_label, listing, split, unmarked, unquoted

SEPARATORS = ("\t", ";", ",", r"(?::| [-–—]) (?!.*,)")
FIGURES = ("quantity", "weight", "minutes")


class Entry(NamedTuple):
    """An item, with what else its row of a table says. Its name has any quotes that were typed."""

    name: str
    weight: str = ""
    minutes: str = ""
    quantity: str = ""
    group: str = ""


def _may_be_name(cell: str) -> bool:
    return bool(core(cell)) and not is_label(cell) and not AMOUNT.fullmatch(cell)


def _rows(texts: list[str]) -> list[list[str]]:
    """Each line's cells, if some separator splits two lines or more. "Boys: Al, Bo" is no row."""
    for separator in SEPARATORS:
        rows = [split(unmarked(text), separator) for text in texts]
        if sum(any(row[1:]) and ": " not in row[0] for row in rows) > 1:
            return rows
    return []


def _job(heading: str, column: list[str], asker: Asker) -> str:
    """Which of an entry's figures a column gives, if any."""
    for job in FIGURES:
        if core(heading) in WORDS[job]:
            return job
    counts_off = column == [str(at + 1) for at in range(len(column))]
    if counts_off or set(column) == {"1"} or not all(map(AMOUNT.fullmatch, column)):
        return ""
    jobs = [*FIGURES, ""]
    labels = [say(f"ask-numbers-{job or 'list'}") for job in jobs]
    return jobs[asker.choose(say("ask-numbers", text=listing(column)), labels)]


def _with_figures(
    names: list[str], header: list[str], columns: list[list[str]], asker: Asker
) -> list[Entry]:
    entries = [Entry(name) for name in names]
    headings = dict(enumerate(header))
    for at, column in enumerate(columns):
        cells = list(map(unquoted, column))
        if column is not names and (job := _job(headings.get(at, ""), cells, asker)):
            rows = zip(entries, cells, strict=True)
            entries = [entry._replace(**{job: cell}) for entry, cell in rows]
    return [entry for entry in entries if entry.name]


def read_table(texts: list[str], asker: Asker) -> list[Entry]:
    """The items in these lines, or none if they are no table."""
    rows = _rows(texts)
    header = []
    if rows and any(map(is_label, rows[0])) and not any(map(is_label, rows[1])):
        header = rows.pop(0)
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    named = [column for column in columns if any(map(_may_be_name, column))]
    cells = [cell for row in rows for cell in row if cell]
    if len(rows) < 2 or not named:
        return [Entry(cell) for cell in cells]
    if len(named) == 1:
        return _with_figures(named[0], header, columns, asker)
    wholes = [f'"{unmarked(text)}"'.replace("\t", " ") for text in texts[-len(rows) :]]
    readings = [*(("column", column) for column in named), ("lines", wholes), ("cells", cells)]
    labels = [say(f"ask-table-{way}", text=listing(names)) for way, names in readings]
    way, names = readings[asker.choose(say("ask-table", text=unquoted(wholes[-1])), labels)]
    if way == "column":
        return _with_figures(names, header, columns, asker)
    return [Entry(name) for name in names]
