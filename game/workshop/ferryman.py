"""A ferryman or a boat listed among the items, as the old riddle lists them."""

from game.codec.checks import cite
from game.reading.names import Mentions, core
from game.reading.words import WORDS, key
from game.text import say

from .asking import Asker
from .clauses import GONE

Tide = tuple[int, ...]


def _is(job: str, entry: str) -> bool:
    return entry[0] != '"' and not WORDS[job].isdisjoint((key(entry), core(entry)))


def _may_row(entry: str) -> bool:
    titled = entry[0] != '"' and core(entry).partition(" ")[0] in WORDS["ferryman"]
    return titled or _is("person", entry)


def without_boat(entries: list[str], paired: Mentions, asker: Asker) -> list[str]:
    """The entries, less one that is the ferry itself."""
    boats = [entry for entry in entries if _is("vessel", entry) and entry not in paired]
    ferries = [boat for boat in boats if asker.agrees("ask-boat", boat)]
    return [entry for entry in entries if entry not in ferries]


def without_ferryman(
    entries: list[str], tide: Tide, paired: Mentions, asker: Asker
) -> tuple[list[str], Tide]:
    """The cargo, and the seats that are left for it."""
    found = [entry for entry in entries if _is("ferryman", entry)]
    found = found or [entry for entry in entries if _may_row(entry)]
    if len(found) != 1 or len(entries) < 3:
        return entries, tide
    rower = found[0]
    if not all(GONE & {*line.split()} for line in paired.naming(rower)):
        return entries, tide
    cargo = [entry for entry in entries if entry != rower]
    if min(tide) == 1 and _is("ferryman", rower):
        asker.note("note-ferryman", rower)
        return cargo, tide
    answers = ("seated", "standing", "cargo")[min(tide) == 1 :]
    options = {answer: say(f"ask-ferryman-{answer}") for answer in answers}
    answer = asker.ask(say("ask-ferryman", text=cite(rower)), options)
    seats = tuple(each - (answer == "seated") for each in tide)
    return entries if answer == "cargo" else cargo, seats
