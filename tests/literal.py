"""Solves a puzzle from the English on its page. It imports nothing of the engine.

Each form of sentence has its literal meaning here, and any other sentence is an error.
"""

import re

from tests.story import Facts

NAME = r"(?:(?! and | or | nor )[\w ])+"
SLOTS = {
    "<one>": f"({NAME})",
    "<all>": f"({NAME}(?:(?:, {NAME})* and {NAME})?)",
    "<any>": f"({NAME}(?:(?:, {NAME})* or {NAME})?)",
    "<nor>": f"({NAME}(?:, {NAME})* nor {NAME})",
    "<number>": r"(\d+)",
}
# Words that cover several names, each with the last words of those names.
PLURALS = {
    "the girls": ["girl"],
    "the boys": ["boy"],
    "the family": ["father", "mother", "boy", "girl"],
    "wolves": ["wolf"],
    "sheep": ["sheep"],
    "merchants": ["merchant"],
    "robbers": ["robber"],
    "villagers": ["farmer", "shepherd", "cook", "grandma", "grandpa", "piper"],
    "smugglers": ["Giles", "Jasper", "Timothy"],
    "people": ["explorer", "sailor", "cook"],
    "animals": ["gorilla", "monkey"],
}
MEANINGS = {}


class Story(Facts):
    """The facts, as they are heard from sentences."""

    def who(self, phrase):
        """The names in a list such as "A, B or C", or those that a plural covers."""
        if phrase in PLURALS:
            return {name for name in self.names if name.split()[-1] in PLURALS[phrase]}
        listed = set(re.split(", | and | or | nor ", phrase))
        assert listed <= self.names, phrase
        return listed

    def hear(self, text):
        for sentence in re.split(r"(?<=\.) ", text):
            heard = [
                (meaning, found.groups())
                for form, meaning in MEANINGS.items()
                if (found := re.fullmatch(form, sentence))
            ]
            assert heard, f"No meaning is known for: {sentence}"
            meaning, phrases = heard[0]
            meaning(self, *phrases)


def means(form):
    """Gives a form of sentence its meaning. The first form that fits a sentence counts."""
    for slot, pattern in SLOTS.items():
        form = form.replace(slot, pattern)

    def register(meaning):
        MEANINGS[rf"{form}\."] = meaning
        return meaning

    return register


@means("Keep <one> from other guardians unless <one> is there")
def guarded(story, ward, own):
    story.guardians.add(own)  # "Other" says that this one is a guardian too.
    story.rules.append(lambda here: own in here or ward not in here or not here & story.guardians)


@means("Keep <all> away from <all>, unless (?:both|two or more) of them are there")
def safe_in_twos(story, these, those):
    these, those = story.who(these), story.who(those)
    story.rules.append(lambda here: len(here & those) >= 2 or not (here & these and here & those))


@means("Keep <all> away from <all>(?:, unless <any> is there)?")
def kept_away(story, these, those, keepers):
    these, those = story.who(these), story.who(those)
    keepers = story.who(keepers) if keepers else set()
    story.rules.append(lambda here: here & keepers or not (here & these and here & those))


@means("Wherever <any> is, <all> must not outnumber them")
def not_outnumbered(story, these, those):
    these, those = story.who(these), story.who(those)
    story.rules.append(lambda here: not here & these or len(here & those) <= len(here & these))


@means("Wherever there is a (?:sheep|person|merchant), <one> must not outnumber <one>")
def kind_not_outnumbered(story, those, these):
    not_outnumbered(story, these, those)


@means("Wherever <any> is, <all> must not equal or outnumber them")
def not_equalled(story, these, those):
    these, those = story.who(these), story.who(those)
    story.rules.append(lambda here: not here & these or len(here & those) < len(here & these))


@means("Never let <one> be with more than one of <all>")
def one_at_most(story, name, those):
    those = story.who(those)
    story.rules.append(lambda here: name not in here or len(here & those) <= 1)


@means("Never let <one> be with just one villager")
def not_just_one(story, name):
    villagers = story.who("villagers")
    story.rules.append(lambda here: name not in here or len(here & villagers) != 1)


@means("Never let <one> be alone")
@means("Neither <nor> may ever be alone")
def never_alone(story, these):
    these = story.who(these)
    story.rules.append(lambda here: all(here != {name} for name in these))


@means("Never let <all> be alone together")
def never_alone_together(story, these):
    these = story.who(these)
    story.rules.append(lambda here: here != these)


@means("Never let (?:any of )?<all> be on their own, singly or together")
def never_on_their_own(story, these):
    these = story.who(these)
    story.rules.append(lambda here: not here & these or here - these)


@means("Never let <one> be with goods worth more in all than their share")
@means(
    "Wherever just one of <all> is, the goods there must not be worth more than that one’s share"
)
def not_tempted(story, these):
    these = story.who(these)

    def rule(here):
        present = here & these
        goods = sum(story.worth.get(name, 0) for name in here)
        return len(present) != 1 or goods <= story.shares[min(present)]

    story.rules.append(rule)


@means("Wherever there is just one smuggler, the sacks there must not be worth more than his share")
def smugglers_not_tempted(story):
    not_tempted(story, "smugglers")


def figures(phrase):
    """The numbers in a list such as "cook (800) and sailor (500)"."""
    entries = [entry.rsplit(" ", 1) for entry in re.split(", | and ", phrase)]
    return {name: int(figure.strip("()")) for name, figure in entries}


@means("Shares?: (.+)")
def shared(story, phrase):
    story.shares = figures(phrase)


@means("(?:Goods|Sacks): (.+)")
def valued(story, phrase):
    story.worth = figures(phrase)


@means("Never put <all> in the ferry together")
def never_aboard_together(story, these):
    these = story.who(these)
    story.load_rules.append(lambda load: not these <= load)


@means("The bridge bears <number> at a time, and they need the torch")
def on_foot(story, most):
    story.seats = [int(most)]
    story.load_rules.append(bool)  # Somebody carries it.


@means("The ferry has <number> seats?, and needs someone with an oar")
def rowed(story, seats):
    story.seats = [int(seats)]
    story.load_rules.append(lambda load: load & story.oars)


@means("The ferry bears a weight of <number> at most")
def limited(story, limit):
    story.load_rules.append(lambda load: sum(story.weights[name] for name in load) <= int(limit))


@means("The ferry goes as fast as the slowest aboard")
@means("They walk at the pace of the slower")
def paced(story):
    story.timed = True


@means("Never leave <one> with <any>")
def never_left(story, name, those):
    those = story.who(those)
    story.sailing_rules.append(lambda left: name not in left or not left & those)


@means(r"The tide gives these seats, repeating: ([\d, ]+)")
def tidal(story, seats):
    story.seats = [int(each) for each in seats.split(", ")]


@means("The ferry may cross empty either way")
def empty_either_way(story):
    story.goes_over_empty = True


@means("The ferry may come back empty, but never go over empty")
def empty_homeward(story):
    story.goes_over_empty = False


@means("Everyone must change banks")
@means("Get everyone to the bank opposite the one where they start")
def changing_banks(story):
    story.all_change_banks = True


@means("On the far bank, <all> waits? to cross to the near bank")
def waiting_over_there(story, these):
    story.starts_far = story.who(these)


@means("Anyone may wait on the island")
@means("The ferry may go from any landing to any other, and anyone may wait on the island")
def island(story):
    story.landings.add("island")


@means("Every crossing begins or ends at the island(?:, and anyone may wait there)?")
def island_between(story):
    story.landings.add("island")
    story.leg_rules.append(lambda ends: "island" in ends)
