"""A puzzle's rules in words and pictures. static/js/twin/notice.js is its twin."""

from game.engine.kinds import Rule
from game.engine.parties import Breach, Faults, breaches_in, pairs_in
from game.engine.rounds import Round
from game.engine.rules import Pair, Position, members
from game.puzzles.named import NamedPuzzle
from game.text import first_known, joined, say

from .fields import NoticePair, NoticeRule, flag

ROOMY = 6  # Beyond this many items the board is dense, and the notice groups its pairs.


def bank(position: Position) -> str:
    """The ferry's bank: "near" or "far"."""
    return "near" if position.outbound else "far"


def grouped(pairs: list[Pair], size: int) -> list[Pair]:
    """The pairs, led each time by the item that is in most of those left.

    >>> grouped([(0, 2), (1, 2), (3, 4)], 5)
    [(2, 0), (2, 1), (3, 4)]
    """
    ordered: list[Pair] = []
    while pairs:
        ends = [item for pair in pairs for item in pair]
        hub = max(range(size), key=ends.count)
        ordered += [(hub, sum(pair) - hub) for pair in pairs if hub in pair]
        pairs = [pair for pair in pairs if hub not in pair]
    return ordered


def _posted(now: Round) -> list[Pair]:
    """The known pairs as the notice has them. One that was hidden comes last."""
    puzzle = now.puzzle
    pairs = [pair for pair in puzzle.pairs if pair != puzzle.hidden]
    if len(puzzle.items) > ROOMY:
        pairs = grouped(pairs, len(puzzle.items))
    return [*pairs, puzzle.hidden] if puzzle.hidden and now.found else pairs


def as_posted(now: Round, faults: Faults) -> tuple[Pair, ...]:
    """The pairs among these faults, in the notice's order."""
    pairs = pairs_in(faults)
    return pairs and tuple(each for each in _posted(now) if each in pairs or each[::-1] in pairs)


def pair_rows(named: NamedPuzzle, now: Round, faults: Faults) -> list[NoticePair]:
    """The notice's pairs, with those among the faults marked."""
    puzzle, pairs = named.puzzle, _posted(now)
    return [
        {
            "one": named.names[one],
            "two": named.names[two],
            "one_art": puzzle.items[one],
            "two_art": puzzle.items[two],
            "lead": flag(row == 0 or pairs[row - 1][0] != one),
            "risk": flag((one, two) in faults or (two, one) in faults),
            "found": flag((one, two) == puzzle.hidden),
        }
        for row, (one, two) in enumerate(pairs)
    ]


def _optional(rule: Rule) -> list[str]:
    """The fields that could be empty, but are not."""
    return [name for name, needed in rule.required().items() if rule.groups[name] and not needed]


def rule_sentence(named: NamedPuzzle, index: int) -> str:
    """One rule of a puzzle with no ferryman."""
    assert named.puzzle.party
    rule = named.puzzle.party.rules[index]
    slots: dict[str, str] = {}
    for field, group in rule.groups.items():
        names = [named.names[item] for item in members(group)]
        slots |= {field: joined(names), f"any_{field}": joined(names, "or")}
    own, general = (
        f"{named.game}-{named.seed}-rule",
        "-".join(["rule", rule.kind, *_optional(rule)]),
    )
    return say(first_known(f"{own}-{index + 1}", own, general), **slots)


def rule_pictures(named: NamedPuzzle, rule: Rule) -> list[str]:
    """The ids of a rule's items, with its sign after the first group."""
    pictures = []
    for at, (field, group) in enumerate(rule.groups.items()):
        pictures += [f"rule-{field}"] * (field in _optional(rule)) + named.puzzle.named(group)
        pictures += [f"rule-{rule.kind}"] * (at == 0)
    return pictures


def rule_rows(named: NamedPuzzle, faults: Faults = ()) -> list[NoticeRule]:
    """The notice's rules, with those among the faults marked."""
    party, broken = named.puzzle.party, {breach.rule for breach in breaches_in(faults)}
    return [
        {
            "number": str(index + 1),
            "text": rule_sentence(named, index),
            "pictures": [
                {"art": art, "sign": flag(art not in named.puzzle.items)}
                for art in rule_pictures(named, rule)
            ],
            "risk": flag(index in broken),
        }
        for index, rule in enumerate(party.rules if party else ())
    ]


def ferry_facts(named: NamedPuzzle) -> str:
    """What a ferry with no ferryman can do."""
    if not (party := named.puzzle.party):
        return ""
    seats = say("ferry-tidal" if named.puzzle.tidal else "ferry-seats", count=party.tide[0])
    limit = say("ferry-limit", limit=party.limit) if party.weights else ""
    return " ".join(filter(None, (seats, limit, say("ferry-pace") if party.minutes else "")))


def why_not(named: NamedPuzzle, now: Round, breaches: tuple[Breach, ...]) -> str:
    """The first breach in full, and the numbers of any other rules broken."""
    party, first = named.puzzle.party, breaches[0]
    assert party
    if first.rule is None:
        return say(f"breach-{first.reason}", weight=party.weight(first.who), limit=party.limit)
    banks = {"left": bank(now.position), "landing": bank(now.position.after(0))}
    why = say(
        f"breach-{banks.get(first.place, 'aboard')}",
        who=named.phrase(first.who),
        number=first.rule + 1,
        rule=rule_sentence(named, first.rule),
    )
    others = [*dict.fromkeys(str((each.rule or 0) + 1) for each in breaches)][1:]
    return (
        f"{why} {say('breach-more', count=len(others), numbers=joined(others))}" if others else why
    )


def in_words(named: NamedPuzzle) -> list[str]:
    """All of a puzzle's rules and its seats, the hidden pair included, as sentences."""
    puzzle = named.puzzle
    seats = say("comma").join(map(str, puzzle.tide))
    ferry = say("ferry-tide", seats=seats) if puzzle.tidal else ""
    if puzzle.party:
        everyone = puzzle.party.rowers == puzzle.party.everything
        rowers = say(
            "ferry-all-row" if everyone else "ferry-rowers", items=named.phrase(puzzle.party.rowers)
        )
        figures = [
            say(
                key,
                figures=joined(
                    [f"{name} {n}" for name, n in zip(named.names, values, strict=True)]
                ),
            )
            for key, values in (("weights", puzzle.party.weights), ("paces", puzzle.party.minutes))
            if values
        ]
        facts = [ferry_facts(named), ferry, rowers, *figures]
        return [*(row["text"] for row in rule_rows(named)), *filter(None, facts)]
    pairs = as_posted(Round(puzzle, knew=True), puzzle.pairs)
    never = [say("never-together", pairs=named.pair_phrase(pairs))] if pairs else []
    return [*never, ferry or say("ferry-steady", count=puzzle.tide[0])]
