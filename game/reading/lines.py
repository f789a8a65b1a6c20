"""Pasted text as lines and cells, without its bullets, numbering and rules."""

import re
from typing import NamedTuple

SEMICOLONS, COMMAS = ";；؛", ",，、،"
SEPARATORS = (SEMICOLONS, "\t", COMMAS)
# Typographic quotes and hyphens become plain ones, and invisible marks go.
PLAIN = str.maketrans(
    "“”„«»「」‘’‐‑：", '"""""""' + "''--:", "\ufeff\u200b\u200e\u200f\u2060\u00ad\u202a\u202b\u202c"
)
BULLET = "[•·・‣⁃∙■-◿☐-☒❏-❒➢➤①-⒛Ⓐ-ⓩ❶-➓\uf0a7\uf0b7\uf0d8\uf0fc]\ufe0f?"
NUMBER = (
    r"(?:\d\d?[.)、．）](?!\d)\)?|[(（\[]\d\d?[)）\]]|\d\ufe0f?\u20e3|[一二三四五六七八九十]、)"
)
LETTER = r"(?:\(?(?:[a-zа-я]|[ivx]{2,4})\))"
MARKER = re.compile(
    rf"(?i)(?:(?:{BULLET}|{NUMBER}|{LETTER}|\[[ x]?\]|(?-i:o)\t|[-–—](?=[^\d>-])|\*(?!\*)"
    rf"|[+>→✓✔✅★☆❖](?=\s))\s?){{1,3}}\s?(?=[^\s{SEMICOLONS}{COMMAS}])"
)
# These may be part of a name, as in "T. rex" or "2 goats", unless they count up.
COUNTER = re.compile(r"(?i)(?:([a-zⅰ-ⅻ]|[ivx]{2,4})\.|#?(\d\d?)(?: ?[-–:] | ))\s?(?=[^\W\d]|\")")
COUNTS = (
    "abcdefghijklmnopqrstuvwxyz",
    "ⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹⅺⅻ",
    "i ii iii iv v vi vii viii ix x xi xii".split(),
)
RULE = re.compile(r"(?=.*([-–—=_*~─━═`])(?: ?\1){2})[-–—=_*~─━═`|:+\s]+")


class Line(NamedTuple):
    """A line that says something."""

    text: str
    heading: bool = False  # It ends in a colon, is underlined, or is a Markdown heading.
    apart: bool = False  # A blank line follows.


def lines(text: str) -> list[Line]:
    """The lines of a text, with tabs between the cells of any table."""
    found: list[Line] = []
    for raw in text.translate(PLAIN).splitlines():
        line = re.sub(r"[^\S\t]+", " ", raw).replace("\t ", "\t").strip(" ").rstrip()
        if not line.strip(f'{SEMICOLONS}{COMMAS}:" \t'):
            found[-1:] = [last._replace(apart=True) for last in found[-1:]]
        elif RULE.fullmatch(line):
            if len(found) == 1 and not found[0].apart:
                found[0] = found[0]._replace(heading=True)
        else:
            if line[0] == line[-1] == "|" and line.strip("| \t"):
                line = "\t".join(cell.strip() for cell in line[1:-1].split("|"))
            line = re.sub(r"\*\*([^*]+)\*\*", r"\1", line)
            hashes = re.match(r"#{1,6} (?=\w)|// ?", line)
            title = bool(hashes) or line.endswith(":") or line[:2] == line[-2:] in ("==", "--")
            found.append(Line(line[hashes.end() :] if hashes else line, title))
    return found


def unmarked(text: str) -> str:
    """Text without its bullet or number."""
    marker = MARKER.match(text := text.strip())
    return text[marker.end() :] if marker else text


def uncounted(texts: list[str]) -> list[str]:
    """Texts without the "a.", "i." or "1" that counts them off, if one does."""
    found = [COUNTER.match(text) for text in texts]
    marks = [(each[1] or each[2]).lower() for each in found if each]
    counts = (*COUNTS, [str(row + 1) for row in range(len(marks))])
    if len(marks) < 2 or all(marks != [*count[: len(marks)]] for count in counts):
        return texts
    return [text[each.end() :] if each else text for text, each in zip(texts, found, strict=True)]


def cells(text: str, separators: str) -> list[str]:
    """The parts between separators that are not inside quotes or a short bracket."""
    found = [""]
    for part in re.findall(r'(?<!\w)"[^"]*"|(?<=\w )\([^()]{1,30}\)|.', text):
        if part in separators:
            found.append("")
        else:
            found[-1] += part
    return [cell.strip() for cell in found]


def quoted(name: str) -> str:
    """A name as it is typed to be taken whole."""
    return '"{}"'.format(name.replace('"', '""'))


def unquoted(text: str) -> str:
    """A name without its quotes or odd spacing."""
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    elif re.fullmatch(r"(['`])[^'`]+\1", text):
        text = text[1:-1]
    return " ".join(text.split())
