"""A puzzle, and the values that make one game differ from another."""

from dataclasses import dataclass
from functools import cached_property

from .rules import Group, Pair, River, members
from .solver import distance


@dataclass(frozen=True)
class Rules:
    """How a game treats the player."""

    empty_outbound: bool
    stranding_loses: bool
    spare: int | None  # Crossings allowed beyond par. None: no budget, and no "shortest from here".


STRICT = Rules(empty_outbound=True, stranding_loses=True, spare=4)
GENTLE = Rules(empty_outbound=False, stranding_loses=False, spare=None)


@dataclass(frozen=True)
class Puzzle:
    """A solvable river with named items, played by one game's rules."""

    items: tuple[str, ...]
    pairs: tuple[Pair, ...]
    tide: tuple[int, ...]
    rules: Rules
    hidden: Pair | None = None

    @cached_property
    def river(self) -> River:
        """The river under all pairs."""
        return River(len(self.items), self.pairs, self.tide, self.rules.empty_outbound)

    @cached_property
    def published(self) -> River:
        """The river without its hidden pair."""
        return self.river._replace(pairs=tuple(pair for pair in self.pairs if pair != self.hidden))

    @cached_property
    def par(self) -> int:
        """The fewest crossings that win."""
        par = distance(self.river)
        if par is None:
            raise ValueError("No route solves this puzzle.")
        return par

    @property
    def budget(self) -> int | None:
        """The most crossings allowed, in a game that counts them."""
        return None if self.rules.spare is None else self.par + self.rules.spare

    @property
    def tidal(self) -> bool:
        """Whether the capacity ever changes."""
        return len(set(self.tide)) > 1

    @property
    def layout(self) -> str:
        """The identity that many seeds share. It is stored, so its spelling never changes."""
        pairs = ",".join(f"{one}-{two}" for one, two in self.pairs)
        hidden = "{}-{}".format(*self.hidden) if self.hidden else ""
        return f"{len(self.items)}|{pairs}|{','.join(map(str, self.tide))}|{hidden}"

    def named(self, group: Group) -> list[str]:
        """The ids of a group's items."""
        return [self.items[item] for item in members(group)]


CLASSIC = Puzzle(
    ("wolf", "goat", "cabbage"),
    ((0, 1), (1, 2)),
    (1,),
    Rules(empty_outbound=True, stranding_loses=False, spare=None),
)
