"""A queue search that shares no code with the engine. The benchmark times it too."""

from collections import deque
from itertools import combinations
from math import lcm


def plain_distance(size, pairs, tide, empty_outbound, far=0, made=0):
    everything, period = (1 << size) - 1, lcm(2, len(tide))
    clashes = [1 << one | 1 << two for one, two in pairs]
    queue, seen = deque([(far, made)]), {(far, made % period)}
    while queue:
        bank, time = queue.popleft()
        if bank == everything:
            return time - made
        here = bank if time % 2 else everything ^ bank
        items = [1 << item for item in range(size) if here >> item & 1]
        for count in range(0 if empty_outbound or time % 2 else 1, tide[time % len(tide)] + 1):
            for load in map(sum, combinations(items, count)):
                state, left = (bank ^ load, (time + 1) % period), here ^ load
                if state not in seen and not any(left & pair == pair for pair in clashes):
                    seen.add(state)
                    queue.append((bank ^ load, time + 1))
    return None
