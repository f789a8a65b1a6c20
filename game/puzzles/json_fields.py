"""From a JSON object's fields to a river. Whatever is wrong raises a ValueError that says so."""

from game.engine.parties import AnyRiver, Party
from game.engine.party_solver import MAX_TRAVELLERS
from game.engine.rules import Pair, River
from game.engine.solver import MAX_ITEMS

from .json_files import Data, quoted
from .json_parties import FERRYMAN_FIELDS, PARTY_FIELDS, party_of, refuse_long_search
from .json_values import find_item, read_items, read_list, read_tide, refusal, refuse_typos

MAX_JUDGED = 100  # The most items in a puzzle that need not be searched.
# What `deal` writes of any puzzle.
COMMON_FIELDS = (
    *("game", "difficulty", "seed", "url", "date"),
    *("items", "ferryman", "tide", "par", "route", "budget"),
)


def river_of(data: object, to_search: bool = True) -> AnyRiver:
    """The river that an object describes. One to search must keep within the solver's limits."""
    if not isinstance(data, dict):
        raise refusal("not-object", value=quoted(data))
    if data.get("ferryman") is not False:
        return _ferried(data, MAX_ITEMS if to_search else MAX_JUDGED)
    if not to_search:
        return party_of(data, MAX_JUDGED)
    party = party_of(data, MAX_TRAVELLERS)
    refuse_long_search(party)
    return party


def is_searchable(river: AnyRiver) -> bool:
    """Whether a river keeps within the solver's limits."""
    if not isinstance(river, Party):
        return river.size <= MAX_ITEMS
    try:
        refuse_long_search(river)
    except ValueError:
        return False
    return river.size <= MAX_TRAVELLERS


def unread_fields(data: Data, river: AnyRiver) -> list[str]:
    """The fields of this river's object that mean nothing in a puzzle of its sort."""
    known = {*COMMON_FIELDS, *FERRYMAN_FIELDS}  # A party's object may hold these, if empty.
    if isinstance(river, Party):
        known.update(PARTY_FIELDS)
    if river.island:
        known.add("landings")
    return [field for field in data if field not in known]


def _ferried(data: Data, most: int) -> River:
    refuse_typos(data, "empty_outbound")
    if "pairs" not in data and data.keys() & PARTY_FIELDS:
        raise refusal("needs-no-ferryman")
    for field in ("items", "pairs", "tide"):  # A missing field is named before a faulty one.
        read_list(data, field)
    items = read_items(data, most)
    pairs = {_pair(items, pair) for pair in read_list(data, "pairs")}
    tide = read_tide(data)
    empty_outbound = data.get("empty_outbound", True)
    if not isinstance(empty_outbound, bool):
        raise refusal("empty-outbound", value=quoted(empty_outbound))
    hidden = data.get("hidden")
    if hidden is not None and _pair(items, hidden) not in pairs:
        raise refusal("hidden", value=quoted(hidden))
    return River(len(items), tuple(sorted(pairs)), tide, empty_outbound)


def _pair(items: list[str], pair: object) -> Pair:
    if not isinstance(pair, list) or len(pair) != 2:
        raise refusal("not-pair", value=quoted(pair))
    found = set()
    for name in pair:
        item = find_item(items, name)
        if item is None:
            raise refusal("pair-unknown", pair=quoted(pair), value=quoted(name))
        found.add(item)
    if len(found) != 2:
        raise refusal("not-pair", value=quoted(pair))
    return min(found), max(found)
