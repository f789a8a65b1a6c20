"""Dijkstra's search for a party, sharing no code with the engine. The benchmark times it too.

A party is given as `Party.as_data()`.
"""

from heapq import heappop, heappush
from itertools import combinations
from math import lcm


def breaks(rule, company, aboard):
    who = company & rule["who"]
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
    raise ValueError(rule["kind"])


def plain_moves(party, far, made):
    """Each legal load, with its cost."""
    everyone, tide = (1 << party["size"]) - 1, party["tide"]
    weights, minutes = party["weights"], party["minutes"]
    here = far if made % 2 else everyone ^ far
    items = [item for item in range(party["size"]) if here >> item & 1]
    for count in range(1, tide[made % len(tide)] + 1):
        for crew in combinations(items, count):
            load = sum(1 << item for item in crew)
            if not load & party["rowers"]:
                continue
            if weights and sum(weights[item] for item in crew) > party["limit"]:
                continue
            places = (load, True), (here ^ load, False), (everyone ^ here ^ load, False)
            if not any(breaks(rule, *place) for rule in party["rules"] for place in places):
                yield load, max(minutes[item] for item in crew) if minutes else 1


def plain_cost(party, far=0, made=0):
    everyone, period = (1 << party["size"]) - 1, lcm(2, len(party["tide"]))
    queue, least = [(0, far, made % period)], {(far, made % period): 0}
    while queue:
        spent, far, phase = heappop(queue)
        if far == everyone:
            return spent
        if spent > least[far, phase]:
            continue
        for load, cost in plain_moves(party, far, phase):
            state = far ^ load, (phase + 1) % period
            if state not in least or spent + cost < least[state]:
                least[state] = spent + cost
                heappush(queue, (spent + cost, *state))
    return None
