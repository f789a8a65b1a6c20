"""A puzzle's rules in words and pictures. static/js/twin/notice.js is its twin."""

import re
from collections.abc import Sequence

from game.engine.kinds import Rule
from game.engine.parties import Breach, Faults, Party, breaches_in, pairs_in
from game.engine.puzzles import Puzzle
from game.engine.rounds import Round
from game.engine.rules import Group, Pair, group_of, members
from game.puzzles.named import NamedPuzzle
from game.text import first_known, joined, run_on, say, with_figure
from game.text.folders import language
from game.text.names import spellings

from .fields import Mention, NoticePair, NoticeRule, flag
from .places import craft

ROOMY = 6  # Beyond this many items the board is dense, and the notice groups its pairs.
# In scripts that put spaces between words, a name is a whole word.
LETTER = "[A-Za-zÀ-ɏЀ-ӿ\u0621-\u064a]"


def numbers_of(group: Group) -> str:
    """A group's items, numbered from 1, as the stylesheets match them."""
    return " ".join(str(item + 1) for item in members(group))


def heading(named: NamedPuzzle) -> str:
    """What the notice's list is."""
    party = named.puzzle.party
    if not party:
        return say("notice-pairs")
    if not party.rules:
        return say("notice-ferry", craft=craft(named))
    return say("notice-rules-island" if party.island else "notice-rules")


def grouped(pairs: list[Pair], size: int) -> list[Pair]:
    """The pairs, led each time by the item that is in most of those left.

    >>> grouped([(0, 2), (1, 2), (3, 4)], 5)
    [(2, 0), (2, 1), (3, 4)]
    """
    ordered: list[Pair] = []
    while pairs:
        ends = [item for pair in pairs for item in pair]
        hub = max(range(size), key=ends.count)
        ordered += [(hub, item) for pair in pairs if hub in pair for item in pair if item != hub]
        pairs = [pair for pair in pairs if hub not in pair]
    return ordered


def _posted(now: Round) -> list[Pair]:
    """The known pairs as the notice has them. One that was hidden comes last."""
    puzzle = now.puzzle
    pairs = [pair for pair in puzzle.pairs if pair != puzzle.hidden]
    if len(puzzle.items) > ROOMY:
        pairs = grouped(pairs, len(puzzle.items))
    if puzzle.hidden and now.found:
        pairs.append(puzzle.hidden)
    return pairs


def _among(faults: Faults, pair: Pair) -> bool:
    one, two = pair
    return (one, two) in faults or (two, one) in faults


def as_posted(now: Round, faults: Faults) -> tuple[Pair, ...]:
    """The pairs among these faults, in the notice's order."""
    if not pairs_in(faults):
        return ()
    return tuple(pair for pair in _posted(now) if _among(faults, pair))


def pair_rows(named: NamedPuzzle, now: Round, faults: Faults) -> list[NoticePair]:
    """The notice's pairs, with those among the faults marked."""
    puzzle = named.puzzle
    pairs = _posted(now)
    return [
        {
            "one": named.names[one],
            "two": named.names[two],
            "one_art": puzzle.items[one],
            "two_art": puzzle.items[two],
            "members": numbers_of(group_of((one, two))),
            "lead": flag(row == 0 or pairs[row - 1][0] != one),
            "risk": flag(_among(faults, (one, two))),
            "found": flag((one, two) == puzzle.hidden),
        }
        for row, (one, two) in enumerate(pairs)
    ]


def rule_slots(cast: Sequence[str], rule: Rule) -> dict[str, str | int]:
    """What a rule's sentence may use. text/en/play/rules.ftl describes each."""
    slots: dict[str, str | int] = {}
    for field, group in rule.groups.items():
        names = [cast[item] for item in members(group)]
        slots[field] = joined(names)
        slots[f"any_{field}"] = joined(names, "or")
        slots[f"{field}_count"] = len(names)
        slots[f"{field}_but_last"] = joined(names[:-1], "comma")
        slots[f"{field}_last"] = joined(names[-1:])
        if field in rule.figures:
            slots[f"{field}_figures"] = _with_figures(names, rule.figures[field])
    return slots


def rule_sentence(named: NamedPuzzle, index: int) -> str:
    """One rule of a puzzle with no ferryman, in a classic's own words if it has some."""
    assert named.puzzle.party
    rule = named.puzzle.party.rules[index]
    own = f"{named.game}-{named.seed}-rule"
    key = first_known(f"{own}-{index + 1}", own, f"rule-{rule.kind}")
    return say(key, **rule_slots(named.names, rule))


def rule_pictures(named: NamedPuzzle, rule: Rule) -> list[str]:
    """The ids of a rule's items, with its sign after the first group. A keeper has one too."""
    pictures = []
    for at, (field, group) in enumerate(rule.groups.items()):
        if group and not rule.required()[field]:
            pictures.append(f"rule-{field}")
        pictures += named.puzzle.named(group)
        if at == 0:
            pictures.append(f"rule-{rule.kind}")
    return pictures


def _everyone_in(rule: Rule) -> Group:
    return group_of(item for group in rule.groups.values() for item in members(group))


def rule_groups(now: Round) -> list[Group]:
    """Those whom each known pair or rule is about."""
    if party := now.puzzle.party:
        return [_everyone_in(rule) for rule in party.rules]
    return [group_of(pair) for pair in _posted(now)]


def _mentions(named: NamedPuzzle, group: Group, text: str) -> tuple[str, list[Mention]]:
    """A sentence, cut before each name from this group, so that a portrait can stand there."""
    cast = {named.names[item]: named.puzzle.items[item] for item in members(group)}
    code = language()
    arts = {spelling: art for name, art in cast.items() for spelling in spellings(code, name)}
    arts |= cast  # A name is its owner's, even if it is a form of another's too.
    names = "|".join(map(re.escape, sorted(arts, key=len, reverse=True)))
    start, *rest = re.split(f"(?<!{LETTER})({names})(?!{LETTER})", text)
    return start, [
        {"art": arts[name], "name": name, "after": after}
        for name, after in zip(rest[0::2], rest[1::2], strict=True)
    ]


def rule_rows(named: NamedPuzzle, faults: Faults = ()) -> list[NoticeRule]:
    """The notice's rules, with those among the faults marked."""
    party = named.puzzle.party
    if not party:
        return []
    broken = {breach.rule for breach in breaches_in(faults)}
    rows: list[NoticeRule] = []
    for index, rule in enumerate(party.rules):
        text = rule_sentence(named, index)
        start, mentions = _mentions(named, _everyone_in(rule), text)
        rows.append(
            {
                "number": str(index + 1),
                "text": text,
                "start": start,
                "mentions": mentions,
                "members": numbers_of(_everyone_in(rule)),
                "risk": flag(index in broken),
            }
        )
    return rows


def ferry_seats(named: NamedPuzzle) -> str:
    """The seats of a ferry with no ferryman, and its need of a rower."""
    party = named.puzzle.party
    if not party:
        return ""
    if named.puzzle.tidal:
        return say("ferry-tidal")
    return say("ferry-seats", count=party.tide[0], craft=craft(named))


def special_facts(named: NamedPuzzle) -> str:
    """What else there is to know of a ferry with no ferryman, and of where it goes."""
    party = named.puzzle.party
    if not party:
        return ""
    facts = []
    if party.starts_far:
        facts.append(say("ferry-two-shores"))
    if party.island:
        facts.append(say(f"ferry-island-{party.island}"))
    if party.weights:
        facts.append(say("ferry-limit", limit=party.limit))
    if party.minutes:
        facts.append(say(f"{craft(named)}-pace"))
    return run_on(*facts)


def why_not(named: NamedPuzzle, now: Round, breaches: tuple[Breach, ...], when: str) -> str:
    """The first breach in full, and the numbers of any other rules broken.

    `when` is "refusal" after casting off. Before, it is "warning" for the ear, or "shown" for the
    eye, which has the rule's own words just above.
    """
    party = named.puzzle.party
    assert party
    first = breaches[0]
    if first.rule is None:
        weight = party.weight(first.who)
        key = f"breach-{first.reason}"
        return say(key, craft=craft(named), when=when, weight=weight, limit=party.limit)
    place = party.where(now.position, first)
    who = named.phrase(first.who)
    sentences = [say("breach-rule", when=when, place=place, who=who, number=first.rule + 1)]
    if when != "shown":
        sentences.append(rule_sentence(named, first.rule))
    others = {breach.rule for breach in breaches if breach.rule is not None} - {first.rule}
    if others:
        numbers = joined([str(index + 1) for index in sorted(others)])
        sentences.append(say("breach-more", count=len(others), numbers=numbers))
    return run_on(*sentences)


def _with_figures(names: Sequence[str], figures: Sequence[int]) -> str:
    """Each name with its number, as in "boy (40) and sack 1 (80)". A draft's 0 is left out."""
    both = zip(names, figures, strict=True)
    return joined([with_figure(name, figure) if figure else name for name, figure in both])


def _tide_in_words(puzzle: Puzzle) -> str:
    return say("ferry-tide", seats=say("comma").join(map(str, puzzle.tide)))


def _party_in_words(named: NamedPuzzle, party: Party) -> list[str]:
    sentences = [rule_sentence(named, index) for index in range(len(party.rules))]
    if party.rules:
        sentences.append(say("rules-hold-on-island" if party.island else "rules-hold-everywhere"))
    if party.starts_far:
        starters = named.phrase(party.starts_far)
        sentences.append(say("starts-far", items=starters, count=party.starts_far.bit_count()))
    sentences.append(run_on(ferry_seats(named), special_facts(named)))
    if named.puzzle.tidal:
        sentences.append(_tide_in_words(named.puzzle))
    if party.rowers != party.everything:
        sentences.append(say("ferry-rowers", items=named.phrase(party.rowers)))
    elif craft(named) != "bridge":  # Nobody rows over a bridge.
        sentences.append(say("ferry-all-row"))
    if party.weights:
        sentences.append(say("weights", figures=_with_figures(named.names, party.weights)))
    if party.minutes:
        sentences.append(say("paces", figures=_with_figures(named.names, party.minutes)))
    return sentences


def in_words(named: NamedPuzzle) -> list[str]:
    """All of a puzzle's rules and its seats, the hidden pair included, as sentences."""
    puzzle = named.puzzle
    if puzzle.party:
        return _party_in_words(named, puzzle.party)
    sentences = []
    if pairs := as_posted(Round(puzzle, knew=True), puzzle.pairs):
        sentences.append(say("never-together", pairs=named.pair_phrase(pairs)))
    if puzzle.tidal:
        sentences.append(_tide_in_words(puzzle))
    else:
        sentences.append(say("ferry-steady", count=puzzle.tide[0]))
    return sentences
