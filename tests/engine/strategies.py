from itertools import combinations

from hypothesis import strategies as st

from game.engine.rules import River


@st.composite
def rivers(draw, largest=7):
    size = draw(st.integers(2, largest))
    pairs = draw(st.sets(st.sampled_from(list(combinations(range(size), 2))), max_size=6))
    tide = draw(st.lists(st.integers(1, 3), min_size=1, max_size=4))
    return River(size, tuple(sorted(pairs)), tuple(tide), draw(st.booleans()))
