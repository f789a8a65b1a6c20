"""Dijkstra's search for a party, sharing no code with the engine. The benchmark times it too.

A party is given as `Party.as_data()`, and a position as (far, crossings, island, ferry).
"""

from heapq import heappop, heappush
from itertools import combinations
from math import lcm


def is_tempted(rule, company):
    def present(field):
        named = [item for item in range(rule[field].bit_length()) if rule[field] >> item & 1]
        figures = zip(named, rule["figures"][field], strict=True)
        return [figure for item, figure in figures if company >> item & 1]

    return len(present("shares")) == 1 and sum(present("worth")) > present("shares")[0]


def breaks(rule, company, aboard):
    who = company & rule.get("who", 0)
    match rule["kind"]:
        case "apart":
            return who and company & rule["from"] and not company & rule["unless"]
        case "outnumbered":
            return who and (company & rule["by"]).bit_count() > who.bit_count()
        case "lonely":
            return who and company.bit_count() == 1
        case "quarrel":
            return company == rule["who"]
        case "feud":
            return aboard and who == rule["who"]
        case "matched":
            return who and (company & rule["by"]).bit_count() >= who.bit_count()
        case "unwatched":
            return company and who == company
        case "tempted":
            return is_tempted(rule, company)
    raise ValueError(rule["kind"])


def plain_landings(party, ferry):
    """Where the ferry may go."""
    others = [each for each in ("near", "island", "far") if each != ferry]
    if party["island"] is None:
        return [each for each in others if each != "island"]
    if party["island"] == "between" and ferry != "island":
        return ["island"]
    return others


def plain_moves(party, far, made, island, ferry):
    """Each legal load and landing, with its cost."""
    tide, weights, minutes = party["tide"], party["weights"], party["minutes"]
    at = {"near": (1 << party["size"]) - 1 - far - island, "island": island, "far": far}
    items = [item for item in range(party["size"]) if at[ferry] >> item & 1]
    landings = plain_landings(party, ferry)
    for count in range(1, tide[made % len(tide)] + 1):
        for crew in combinations(items, count):
            load = sum(1 << item for item in crew)
            if not load & party["rowers"]:
                continue
            if weights and sum(weights[item] for item in crew) > party["limit"]:
                continue
            for landing in landings:
                places = (load, True), (at[ferry] - load, False), (at[landing] + load, False)
                if not any(breaks(rule, *place) for rule in party["rules"] for place in places):
                    yield (load, landing), max(minutes[item] for item in crew) if minutes else 1


def plain_after(party, position, load, landing):
    far, made, island, ferry = position
    at = {"near": 0, "island": island, "far": far}
    at[ferry] -= load
    at[landing] += load
    return at["far"], (made + 1) % lcm(2, len(party["tide"])), at["island"], landing


def plain_start(party):
    return party["starts_far"], 0, 0, "near"


def plain_won(party, position):
    far, _, island, _ = position
    return not island and far == (1 << party["size"]) - 1 - party["starts_far"]


def plain_cost(party, start=None):
    start = tuple(start or plain_start(party))
    queue, least = [(0, start)], {start: 0}
    while queue:
        spent, position = heappop(queue)
        if plain_won(party, position):
            return spent
        if spent > least[position]:
            continue
        for move, cost in plain_moves(party, *position):
            after = plain_after(party, position, *move)
            if after not in least or spent + cost < least[after]:
                least[after] = spent + cost
                heappush(queue, (spent + cost, after))
    return None
