"""The workshop's reading of long lists."""

from functools import partial

from game.workshop.checking import check
from game.workshop.draft import Draft
from tests.workshop.corpus import LONG

from .timing import Report, interleaved


def _read(pairs: str) -> None:
    check(Draft.posted({"items": "a, b", "pairs": pairs}), {})


def reading() -> Report:
    """Four times the text should take about four times as long, and not sixteen."""
    for name, text in LONG.items():
        short, full = interleaved(9, partial(_read, text(310)), partial(_read, text(1240)))
        yield full < 8 * short, f"{name}: {full:.0f} ms, {full / short:.1f} times a quarter of it"
