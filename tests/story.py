"""A puzzle as plain sets of names, and a search of it. It imports nothing of the engine.

A rule is a test of one company: the set of names that are on a bank, or aboard.
"""

import heapq
from itertools import combinations, count
from math import inf


class Facts:
    """All that a page has said."""

    def __init__(self, names):
        self.names = frozenset(names)
        self.rules = []  # What every company must pass, ashore and aboard.
        self.load_rules = []  # What the load must pass.
        self.sailing_rules = []  # What the bank that a ferryman leaves must pass.
        self.leg_rules = []  # What the two ends of a crossing must pass.
        self.landings = {"near", "far"}
        self.starts_far = set()
        self.all_change_banks = False
        self.seats = []
        self.oars = set()
        self.guardians = set()
        self.weights = {}
        self.minutes = {}
        self.shares = {}
        self.worth = {}
        self.timed = False
        self.goes_over_empty = True

    def allows(self, left, load, landed):
        return (
            all(rule(load) for rule in self.load_rules)
            and all(rule(left) for rule in self.sailing_rules)
            and all(rule(company) for rule in self.rules for company in (left, load, landed))
        )

    def crossings(self, ashore, ferry, made):
        """Each load that may cross next, with who is then at each landing, and where it lands."""
        here = ashore[ferry]
        fewest = 1 if ferry == "near" and not self.goes_over_empty else 0
        for landing in sorted(self.landings - {ferry}):
            if not all(rule({ferry, landing}) for rule in self.leg_rules):
                continue
            for size in range(fewest, self.seats[made % len(self.seats)] + 1):
                for load in map(frozenset, combinations(sorted(here), size)):
                    after = ashore | {ferry: here - load, landing: ashore[landing] | load}
                    if self.allows(after[ferry], load, after[landing]):
                        yield load, after, landing

    def least(self):
        """The fewest crossings, or minutes, that get everyone to where they must end."""
        far = frozenset(self.starts_far)
        start = {"near": self.names - far, "island": frozenset(), "far": far}
        must_end_near = far if self.all_change_banks else frozenset()
        order = count()
        waiting = [(0, next(order), start, "near", 0)]
        seen = set()
        while waiting:
            spent, _, ashore, ferry, made = heapq.heappop(waiting)
            if ashore["near"] == must_end_near and not ashore["island"]:
                return spent
            position = (ashore["island"], ashore["far"], ferry, made)
            if position in seen:
                continue
            seen.add(position)
            next_made = (made + 1) % len(self.seats)
            for load, after, landing in self.crossings(ashore, ferry, made):
                cost = max(self.minutes[name] for name in load) if self.timed else 1
                heapq.heappush(waiting, (spent + cost, next(order), after, landing, next_made))
        return inf
