"""What a run of names and words says: which names it pairs, and whether it means to."""

from collections.abc import Iterable
from itertools import combinations, pairwise, product
from typing import NamedTuple

from game.engine.rules import Pair
from game.reading.lines import COMMAS, SEMICOLONS
from game.reading.words import WORDS, Word

Gap = list[Word]
Pairs = frozenset[Pair]

STOPS = {*SEMICOLONS, ".", "。"}
PUNCTUATION = {*STOPS, *COMMAS, *"\t\"'`*!()[]{}"}
JOINERS = WORDS["and"] | WORDS["link"] | WORDS["arrow"]
NEUTRAL = JOINERS | PUNCTUATION | WORDS["article"] | WORDS["filler"]
TELLING = ("harm", "not", "company", "modal", "calm", "doubt", "absence", "vessel")
GONE = WORDS["absence"] | {"away", "leave", "leaves"}
KNOWN = NEUTRAL.union(*(WORDS[job] for job in TELLING))
LISTING = WORDS["and"] | WORDS["article"] | {*COMMAS, *"\t\"'/"}
# What may end one clause and begin the next, the strongest first. No word at all is the weakest.
BREAKS = (STOPS, {")", "]", "}"}, {"\t"}, {*COMMAS}, {"|"}, WORDS["and"] - {"&", "+", "a"}, {"/"})


class Clause(NamedTuple):
    """Items, with the words before, between and after them."""

    items: list[int]
    gaps: list[Gap]

    @property
    def said(self) -> list[str]:
        """The words that carry meaning, without "unless the farmer is there"."""
        keys = [word.key for gap in self.gaps for word in gap if word.key not in NEUTRAL]
        if WORDS["ferryman"].isdisjoint(keys) or GONE.isdisjoint(keys):
            return keys
        return [key for key in keys if key not in WORDS["ferryman"] and key not in WORDS["absence"]]

    @property
    def unknown(self) -> list[str]:
        """The words that are neither names nor in the lists."""
        return [key for key in self.said if key not in KNOWN]

    @property
    def sense(self) -> str:
        """Whether it says "apart", says nothing ("bare"), is "unknown" or is "doubtful"."""
        said = self.said
        does = {job for job in TELLING if not WORDS[job].isdisjoint(said)}
        between = {word.key for gap in self.gaps[1:-1] for word in gap}
        struck = len(self.items) == 2 and {"/", "-"} <= between
        if does & {"doubt", "absence", "vessel"} or {"harm", "calm"} <= does or struck:
            return "doubtful"
        if not said:  # "wolf is with cabbage" may only say where they are.
            idle = {word.key for gap in self.gaps for word in gap} - JOINERS - WORDS["article"]
            return "doubtful" if idle & WORDS["filler"] else "bare"
        if "not" in does:
            after = [b.key for gap in self.gaps for a, b in pairwise(gap) if a.key in WORDS["not"]]
            linked = any(map(str.isalpha, between & WORDS["link"]))
            denied = does & {"company", "calm"} or (linked and after)
            loose = (said[-1] in WORDS["not"] and not linked) or "leave" in between
            if "harm" in does or not denied or loose or self.unknown or PUNCTUATION & {*after}:
                return "doubtful"
        elif does and "harm" not in does:
            return "doubtful"
        return "unknown" if self.unknown else "apart"


def _lists(gap: Gap) -> bool:
    """Whether a gap only adds a name to a list."""
    return all(word.key in LISTING for word in gap)


def _leads(gap: Gap) -> bool:
    """Whether a gap says that the name before it threatens the one after."""
    keys = {word.key for word in gap}
    return bool(keys & (WORDS["arrow"] | WORDS["harm"])) and not keys & WORDS["and"] - {"a"}


def _cut(clause: Clause, breaks: set[str] | frozenset[str] | None) -> list[Clause]:
    pieces = [Clause(clause.items[:1], clause.gaps[:1])]
    for item, gap in zip(clause.items[1:], clause.gaps[1:], strict=False):
        at = next((at for at, word in enumerate(gap) if word.key in (breaks or ())), None)
        if at and gap[at].key == "." and gap[at - 1].key in ("vs", "v"):
            at = None
        if at is None and (breaks or gap):
            pieces[-1].items.append(item)
            pieces[-1].gaps.append(gap)
        else:
            pieces[-1].gaps.append(gap[:at])
            pieces.append(Clause([item], [gap[(at or 0) + 1 :]]))
    pieces[-1].gaps.append(clause.gaps[-1])
    return pieces


def split(clause: Clause) -> list[Clause]:
    """The clauses in a line, as in "wolf eats goat, and goat eats cabbage"."""
    for breaks in (*BREAKS, None) if len(clause.items) > 3 else ():
        pieces = _cut(clause, breaks)
        shortest = min(len(each.items) for each in pieces)
        if len(pieces) == 1 or (shortest < 2 and breaks == {"\t"}):  # A tab may also join a pair.
            continue
        # In "goat: wolf, hen and corn", the last two go on with the list.
        bare = any(not each.said and all(map(_lists, each.gaps[1:-1])) for each in pieces)
        led = any(
            each.said or any(word.key == ":" for word in each.gaps[1])
            for each in pieces
            if not _lists(each.gaps[1])
        )
        if shortest < 2 or (bare and led and breaks is not STOPS):
            break
        return [inner for piece in pieces for inner in split(piece)]
    return [clause]


def _pairs(links: Iterable[Pair]) -> Pairs:
    return frozenset((min(link), max(link)) for link in links)


def readings(clause: Clause) -> tuple[list[Pairs], bool]:
    """The pairs that a clause may mean, the likeliest first, and whether that one is clear."""
    items, inner = clause.items, clause.gaps[1:-1]
    chain, distinct = _pairs(pairwise(items)), [*dict.fromkeys(items)]
    if len(items) == 2:
        return [chain], True
    turns = [at for at, gap in enumerate(inner, 1) if not _lists(gap)]
    first = turns[0] if len(turns) == 1 else 1
    star = _pairs(product({*items[:first]}, {*items[first:]}))
    others = [_pairs(combinations(distinct, 2)), _pairs(pairwise(items[:2]))]
    if len(turns) == 1 and distinct == items:
        # Neither "wolf eats goat, hen too" nor "wolf & goat - hen" is surely one against a list.
        turn, ends = inner[first - 1], Clause([], [clause.gaps[-1]]).said
        worded = Clause([], [turn]).said or _leads(turn) or any(w.key == ":" for w in turn)
        paused = any(word.key in {*COMMAS, *STOPS} for word in turn)
        stopped = paused or not WORDS["harm"].isdisjoint(ends) or not all(inner)
        return [star, chain, *others], not stopped and bool(worded or first == 1)
    return [chain, star, *others], all(map(_leads, inner)) and "not" not in clause.said
