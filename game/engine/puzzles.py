"""A puzzle, and the values that make one game differ from another."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from .parties import AnyRiver, Faults, Party, breaches_in
from .rules import Group, Pair, Position, River, members
from .seeds import digest
from .tables import table_of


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
    party: Party | None = None  # The travellers, if there is no ferryman.

    @classmethod
    def of_party(cls, items: tuple[str, ...], party: Party) -> "Puzzle":
        """A puzzle with no ferryman. It has no pairs and no budget, and a refusal is free."""
        return cls(items, (), party.tide, GENTLE, party=party)

    @cached_property
    def river(self) -> AnyRiver:
        """The party, or else the river under all pairs."""
        return self.party or self._river(self.pairs)

    @cached_property
    def published(self) -> AnyRiver:
        """The river without its hidden pair."""
        return self.party or self._river(tuple(pair for pair in self.pairs if pair != self.hidden))

    @cached_property
    def par(self) -> int:
        """The fewest crossings that win, or the fewest minutes if the puzzle is timed."""
        par = table_of(self.river).distance(self.river.start)
        if par is None:
            raise ValueError("No route solves this puzzle.")
        return par

    @property
    def budget(self) -> int | None:
        """The most crossings allowed, in a game that counts them."""
        if self.rules.spare is None:
            return None
        return self.par + self.rules.spare

    @property
    def tidal(self) -> bool:
        """Whether the capacity ever changes."""
        return len(set(self.tide)) > 1

    @property
    def timed(self) -> bool:
        """Whether par and costs are in minutes."""
        return bool(self.party and self.party.minutes)

    @property
    def layout(self) -> str:
        """The identity that many seeds share. It is stored, so its spelling never changes."""
        if self.party:
            return _party_layout(self.party)
        pairs = ",".join(f"{one}-{two}" for one, two in self.pairs)
        tide = ",".join(map(str, self.tide))
        hidden = "-".join(map(str, self.hidden or ()))
        return f"{len(self.items)}|{pairs}|{tide}|{hidden}"

    def named(self, group: Group) -> list[str]:
        """The ids of a group's items."""
        return [self.items[item] for item in members(group)]

    def refusal(self, position: Position, load: Group, faults: Faults) -> tuple[str, Faults] | None:
        """Why a load with these known faults may not cast off, and the faults to name."""
        if breaches := breaches_in(faults):
            return breaches[0].reason, faults
        if not load and position.outbound and not self.rules.empty_outbound:
            return "needs-load", ()
        if faults and not self.rules.stranding_loses:
            return "would-strand", faults
        return None

    def as_data(self) -> dict[str, Any]:
        """The puzzle as the twin's `makePuzzle` takes it."""
        return asdict(self) | {"party": self.party and self.party.as_data()}

    def _river(self, pairs: tuple[Pair, ...]) -> River:
        return River(len(self.items), pairs, self.tide, self.rules.empty_outbound)


def _party_layout(party: Party) -> str:
    rules = sorted(
        (rule.kind, *rule.groups.values(), *rule.figures.values()) for rule in party.rules
    )
    facts = [party.tide, party.rowers, rules, party.weights, party.limit, party.minutes]
    if party.starts_far or party.island:
        facts += [party.starts_far, party.island]
    return f"{party.size}|{digest(facts)}"


CLASSIC = Puzzle(
    ("wolf", "goat", "cabbage"),
    ((0, 1), (1, 2)),
    (1,),
    Rules(empty_outbound=True, stranding_loses=False, spare=None),
)
