"""What to type in the workshop to make a puzzle again."""

from game.codec import links
from game.puzzles.named import NamedPuzzle
from game.reading.lines import quoted

from . import travellers
from .forms import NO_FERRYMAN, WorkshopForm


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
