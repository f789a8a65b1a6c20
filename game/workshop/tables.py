"""The items' column of a pasted table."""

import re
from itertools import zip_longest

from game.codec.checks import cite
from game.puzzles.pictures import drawing
from game.reading.lines import COMMAS, SEMICOLONS, Line, cells, unmarked
from game.reading.names import Mentions
from game.reading.words import is_heading, key
from game.text import say

from .asking import Asker

Rows = list[list[str]]


def is_number(text: str) -> bool:
    """Whether text is a number, a date or an amount, and nothing more."""
    return bool(re.fullmatch(r"[#£$€]?\d[\d.,:/ -]*(?:%|kg|g|lbs?)?", text))


def table_in(lines: list[Line]) -> Rows | None:
    """The cells of lines that are laid out in columns."""
    for separators in ("\t", SEMICOLONS, COMMAS, "|"):
        rows = [cells(unmarked(line.text), separators) for line in lines]
        widths = [len(row) for row in rows]
        if separators == "\t" and sum(width > 1 for width in widths) > 1:
            return [cells(line.text, separators) for line in lines]
        filled = sum(len([*filter(None, row)]) > 1 for row in rows)
        if filled > 1 and len(set(widths)) == 1:
            return rows
    return None


def _has_header(rows: Rows, paired: Mentions) -> bool:
    head = [*filter(None, rows[0])]
    if all(map(is_heading, head)) and not all(map(is_heading, rows[1])):
        return True
    over_numbers = any(
        top and not is_number(top) and all(map(is_number, rest))
        for top, *rest in zip_longest(*rows, fillvalue="")
    )
    return (over_numbers or any(map(is_heading, head))) and not any(c in paired for c in head)


def items_in(rows: Rows, lines: list[Line], paired: Mentions, asker: Asker) -> list[str]:
    """The cells that are items: one column, or all of them."""
    headed = lines[0].heading or _has_header(rows, paired)
    if headed:
        asker.note("note-heading", " ".join(lines[0].text.split()))
        rows = rows[1:]
    everything = [cell for row in rows for cell in row if cell]
    columns = [[*filter(None, column)] for column in zip_longest(*rows)]
    worded = [column for column in columns if not all(map(is_number, column))]
    tabbed = any("\t" in line.text for line in lines)
    if tabbed and not worded and columns[0] == [str(row + 1) for row in range(len(rows))]:
        worded = columns[1:]
    if len(rows) == 1 or not worded:
        return everything
    named = [column for column in worded if any(cell in paired for cell in column)]
    best = (named or worded)[0]
    repeats = len(set(map(key, everything))) < len(everything)
    if len(worded) > 1:
        if not (repeats or headed) and (len(named) > 1 or not (named or tabbed)):
            return everything
        whole = tabbed and len(best) > 2 and all(cell in paired for cell in best)
        if not (headed and repeats) and not (len(named) == 1 and (headed or repeats or whole)):
            options = {
                str(at): say("ask-column-only", text=cite(", ".join(column)))
                for at, column in enumerate(worded[:4])
            }
            answer = asker.ask(say("ask-column"), options | {"all": say("ask-column-all")})
            if answer == "all":
                return everything
            best = worded[int(answer)]
    odd = best[2:] and best[0] not in paired and all(cell in paired for cell in best[1:])
    if odd and not headed and not drawing(best[0]) and asker.agrees("ask-heading", best[0]):
        best = best[1:]
    if len(best) < len(everything):
        asker.note("note-column", ", ".join(best))
    return best
