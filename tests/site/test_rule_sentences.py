"""Each sentence, read literally, forbids just what the engine does, for any size of group."""

from itertools import product

import pytest

from game.display.notice import rule_sentence
from game.engine.kinds import KINDS
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rules import group_of, members
from game.puzzles.classics import every_classic
from game.puzzles.named import NamedPuzzle
from tests.literal import Story

CAST = ("chick", "goat", "hen", "piper", "bear", "fox", "farmer", "dog", "cook", "corn")
FIGURES = (500, 300, 800, 300)  # Some tie, and some add up to another.


def rules_of_every_size(kind):
    fields = KINDS[kind].required()
    for sizes in product(range(5), repeat=len(fields)):
        if sum(sizes) > len(CAST):
            continue
        free = iter(range(len(CAST)))
        groups = [group_of(next(free) for _ in range(size)) for size in sizes]
        counts = dict(zip(fields, sizes, strict=True))
        figures = {field: FIGURES[: counts[field]] for field in KINDS[kind].figured}
        rule = KINDS[kind].of(dict(zip(fields, groups, strict=True)), figures)
        if not rule.contradiction():
            yield rule


def assert_true_to_the_rules(named):
    rules = named.puzzle.party.rules
    story = Story(named.names)
    for index in range(len(rules)):
        story.hear(rule_sentence(named, index))
    for company in range(1 << len(named.names)):
        here = frozenset(named.names[item] for item in members(company))
        broken = [rule for rule in rules if rule.broken_by(company)]
        fine_ashore = all(test(here) for test in story.rules)
        fine_aboard = fine_ashore and all(test(here) for test in story.load_rules)
        assert fine_ashore == all(rule.aboard_only for rule in broken), (rules, here)
        assert fine_aboard == (not broken), (rules, here)


@pytest.mark.parametrize("kind", KINDS)
def test_every_size_of_every_kind(kind):
    rules = list(rules_of_every_size(kind))
    assert rules
    for rule in rules:
        puzzle = Puzzle.of_party(CAST, Party(len(CAST), (2,), 1, (rule,)))
        assert_true_to_the_rules(NamedPuzzle("workshop/made", puzzle, "workshop", "", CAST))


@pytest.mark.parametrize(
    "named", [named for named in every_classic() if named.puzzle.party], ids=lambda each: each.seed
)
def test_the_classics_own_sentences(named):
    assert_true_to_the_rules(named)
