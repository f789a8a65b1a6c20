"""Pasted text as lines, and the bullets, numbers and headings that lists come with."""

import re
from typing import NamedTuple

from game.reading.words import WORDS, key, plain, words

SIGNS = str.maketrans("“”„«»「」『』‘’‐‑؛،", '"""""""""' + "''--;,")
# Word's bullets are letters in a symbol font.
WORD_BULLET = re.compile(r"(?m)^[^\S\n]*[oØüv§\uf000-\uf0ff](?:\t|[ \xa0]{2,})")
BULLET = "[•·・‣⁃∙※■-◿☐❏-❒➢➤①-⒛Ⓐ-ⓩ❶-➓\uf0a7\uf0b7\uf0d8\uf0fc]\ufe0f?"
NUMBER = r"\d\d?(?:\.?[º°ª](?= )|[.)、](?!\d))\)?|[(\[]\d\d?[)\]]|\d\ufe0f?\u20e3"
LETTER = r"\(?(?:[a-zа-яء-يア-ン]|[ivx]{2,4})\)|\(?[一二三四五六七八九十][、)]"
DASH = r"\[ ?\]|[-–—](?=[^\d>-])|\*(?!\*)|[+>→★☆❖](?=\s)"
MARKER = re.compile(rf"(?i)\s*(?:(?:{BULLET}|{NUMBER}|{LETTER}|{DASH})\s?){{1,3}}\s?(?![\s;,、])")
# These may be part of a name, as in "T. rex".
COUNTER = re.compile(r"(?i)#?([ivx]{2,4}|\w(?=\.|- )|\d\d?)(?:\.| ?[-–:/] |\t|(?<=#\d) )\s*(?=\D)")
WHOLE = r'(?<!\w)"[^"]*"|(?<=\w )\([^()]{1,30}\)'  # Quotes and a short remark are never split.
QUOTED_CELL = re.compile(r'(?m)(?<![^\n,;\t])"[^"]{1,80}"(?=[,;\t]|$)')  # It may hold a line break.
UNDERLINE = re.compile(r"(?=.*([-–—=_*~─━═`])(?: ?\1){2})[-–—=_*~─━═`|:+\s]+|—")


class Line(NamedTuple):
    """A line that says something, with tabs between the cells of a table."""

    text: str
    heading: bool  # It ends in a colon, is underlined, or is marked as in Markdown or with 【】.
    apart: bool  # It has a blank line above it.


def lines(text: str) -> list[Line]:
    """The lines of a text, without those that are blank or only decoration."""
    found: list[Line] = []
    apart = False
    text = WORD_BULLET.sub("• ", plain(text).translate(SIGNS))
    text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    for raw in text.replace("**", "").splitlines():
        line = re.sub(r"[^\S\t]+", " ", raw).strip(" ")
        if not line.strip(';,:" \t'):
            apart = True
        elif not UNDERLINE.fullmatch(line):
            if line.startswith("|") and line.endswith("|"):
                line = line.strip("| ").replace("|", "\t")
            heading = bool(re.match(r"#{1,6} \w|.*:\s*$|【.*】$", line))
            found.append(Line(line, heading, apart))
            apart = False
        elif len(found) == 1 and not apart and "\t" not in found[0].text:
            found[0] = found[0]._replace(heading=True)
    return found


def unmarked(text: str, counters: bool = False) -> str:
    """Text without its bullet or number, or if asked a counter. A lone bullet is kept."""
    marker = MARKER.match(text) or (counters and COUNTER.match(text))
    return (marker and text[marker.end() :].strip()) or text.strip()


def is_label(text: str) -> bool:
    """Whether text is made of the words that head lists and columns.

    >>> is_label("List of animals"), is_label("Item 1"), is_label("big animal")
    (True, True, False)
    """
    said = {word.key for word in words(text) if word.key[:1].isalpha()}
    said -= WORDS["article"] | {"of", "to"}
    if not said or text[0].isdigit():
        return False  # "40 kg" heads nothing.
    return said <= WORDS["heading"] or key(text) in WORDS["heading"]


def split(text: str, separator: str) -> list[str]:
    """The parts of a line between the matches of a pattern."""
    cells = [""]
    for found in re.finditer(rf"{WHOLE}|(?P<separator>{separator})|.", text):
        if found["separator"]:
            cells.append("")
        else:
            cells[-1] += found[0]
    return [cell.strip() for cell in cells]


def unquoted(name: str) -> str:
    """A name without its quotes or odd spacing."""
    if quoted := re.fullmatch(r'"((?:[^"]|"")*)"|\'([^\']+)\'', name):
        name = quoted[2] or quoted[1].replace('""', '"')
    return " ".join(name.split())


def listing(names: list[str]) -> str:
    """Names as a question shows them."""
    return " · ".join(unquoted(name) for name in names if name)[:120]
