"""Workshop puzzles at their addresses."""

import re

from game.engine.classics import CLASSICS
from game.engine.puzzles import Puzzle
from game.text import joined, say
from game.workshop import links, travellers
from game.workshop.forms import NO_FERRYMAN, WorkshopForm
from game.workshop.lines import quoted
from game.workshop.pictures import arts

from .classics import classic
from .named import NamedPuzzle, NoPuzzleError


def made_puzzle(puzzle: Puzzle, names: tuple[str, ...], title: str = "") -> NamedPuzzle:
    """A made puzzle at its link."""
    shown = names if len(names) <= 3 else (*names[:2], say("more", count=len(names) - 2))
    token, subtitle = links.token(puzzle, names, title), title or joined(shown)
    return NamedPuzzle(
        f"workshop/{token}", puzzle, "workshop", subtitle, names, seed=token, arts=arts(names)
    )


def opened(text: str) -> NamedPuzzle:
    """The puzzle that a link holds."""
    try:
        return made_puzzle(*links.decoded(text))
    except (ValueError, IndexError):
        newer = re.match("[3-9]", text)
        raise NoPuzzleError(say("link-newer" if newer else "link-broken"), status=400) from None


def to_copy(seed: str) -> NamedPuzzle:
    """The classic with this name, or else the puzzle in this token."""
    return classic(seed) if seed in CLASSICS else opened(seed)


def _fields(named: NamedPuzzle, names: list[str]) -> dict[str, str]:
    puzzle = named.puzzle
    lines = {(one, two): f"{names[one]} & {names[two]}" for one, two in puzzle.pairs}
    fields = {
        "items": "\n".join(names),
        "pairs": "\n".join(lines.values()),
        "tide": ", ".join(map(str, puzzle.tide)),
        "rules": "cross" if puzzle.rules.empty_outbound else "reckoning",
        "hidden": lines[puzzle.hidden] if puzzle.hidden else "",
        "title": links.decoded(named.seed)[2] if named.game == "workshop" else named.title,
    }
    if puzzle.party:
        fields |= {"rules": NO_FERRYMAN, **travellers.typed(puzzle.party, named.names)}
    return fields


def typed(named: NamedPuzzle) -> dict[str, str]:
    """What to type to make this puzzle again. Names are in quotes only if some name needs them."""
    form = WorkshopForm(plain := _fields(named, [*named.names]))
    if form.is_valid():
        again, puzzle = form.cleaned_data["puzzle"], named.puzzle
        if form.cleaned_data["names"] == named.names and again.layout == puzzle.layout:
            return plain
    return _fields(named, [quoted(name) for name in named.names])
