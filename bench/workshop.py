"""The workshop's reading of long lists, and its verdict on the largest puzzles."""

from functools import partial

from game.workshop.checking import check
from game.workshop.draft import Draft
from game.workshop.verdicts import verdict
from tests.workshop.corpus import LONG

from .timing import Report, interleaved

LARGEST = {"12 travellers": (12, ""), "8 travellers and an island": (8, "beside")}


def _read(pairs: str) -> None:
    check(Draft.posted({"items": "a, b", "pairs": pairs}), {})


def _judge(size: int, island: str, tide: str) -> None:
    """A timed party with twelve feuds. With one seat it needs a remedy."""
    data = {"rules": "travellers", "items": f"{size} hens", "island": island, "tide": tide}
    data |= {f"minutes-{row}": str(row * row // 2 + 1) for row in range(size)}
    for rule in range(12):
        data[f"rule-{rule}"] = "feud"
        data[f"rule-{rule}-who-{rule % size}"] = "on"
        data[f"rule-{rule}-who-{(rule + 1 + rule // size) % size}"] = "on"
    verdict(check(Draft.posted(data), {}).named.puzzle)


def reading() -> Report:
    """Four times the text should take about four times as long, and not sixteen."""
    for name, text in LONG.items():
        short, full = interleaved(9, partial(_read, text(310)), partial(_read, text(1240)))
        yield full < 8 * short, f"{name}: {full:.0f} ms, {full / short:.1f} times a quarter of it"
    for name, (size, island) in LARGEST.items():
        judge = partial(_judge, size, island)
        solved, mended = interleaved(3, partial(judge, "3, 4, 5, 3, 4"), partial(judge, "1"))
        figures = f"{solved:.0f} ms for par, and {mended:.0f} ms for a remedy"
        yield mended < 20 * solved, f"{name}: {figures}"
