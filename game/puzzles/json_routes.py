"""The route in a JSON object. A wrong one gets a verdict, and a malformed one a ValueError."""

from typing import Any, NamedTuple

from game.engine.judging import Attempt, Foul, Judgement, judge
from game.engine.parties import AnyRiver
from game.engine.rules import LANDINGS, Group, group_of

from .json_files import Data, quoted
from .json_values import find_item, read_figure, read_list, refusal


class Slip(NamedTuple):
    """Why a crossing as written is no move at all, and the value at fault."""

    reason: str
    value: str


class GivenRoute(NamedTuple):
    """A route's crossings, up to the first slip."""

    attempts: list[Attempt]
    slip: Slip | None
    budget: int | None

    def judged(self, river: AnyRiver, par: int | None = None) -> Judgement:
        """The judgement. A slip counts only if every crossing before it is legal."""
        judgement = judge(river, self.attempts, par, self.budget)
        if self.slip and not judgement.foul:
            return judgement._replace(verdict="illegal", foul=Foul(self.slip.reason))
        return judgement


def given_route(data: Data) -> GivenRoute:
    """The route of an object whose puzzle has been read. A null route has no crossings."""
    if "route" not in data:
        raise refusal("no-route")
    loads = _loads(data)
    landings = _optional_list(data, "landings")
    budget = data.get("budget")
    if budget is not None:
        budget = read_figure(budget, "budget", least=0)

    attempts: list[Attempt] = []
    unused = iter(landings)
    for names in loads:
        landing = next(unused, None)
        load = _load_or_slip(data["items"], names)
        if isinstance(load, Slip):
            return GivenRoute(attempts, load, budget)
        if landing is not None and landing not in LANDINGS:
            return GivenRoute(attempts, Slip("unknown-landing", quoted(landing)), budget)
        attempts.append((load, landing))
    if len(landings) > len(loads):
        return GivenRoute(attempts, Slip("surplus-landing", quoted(next(unused))), budget)
    return GivenRoute(attempts, None, budget)


def _optional_list(data: Data, field: str) -> list[Any]:
    if data.get(field) is None:
        return []
    return read_list(data, field)


def _loads(data: Data) -> list[list[Any]]:
    loads = _optional_list(data, "route")
    for number, load in enumerate(loads, 1):
        if not isinstance(load, list):
            raise refusal("not-load", number=number, value=quoted(load))
    return loads


def _load_or_slip(items: list[str], names: list[Any]) -> Group | Slip:
    aboard = set()
    for name in names:
        item = find_item(items, name)
        if item is None:
            return Slip("unknown-name", quoted(name))
        if item in aboard:
            return Slip("repeated-name", quoted(name))
        aboard.add(item)
    return group_of(aboard)
