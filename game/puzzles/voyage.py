"""The Voyage: fixed puzzles in chapters, each with a title and a line of story.

Records mark a stage by its address, so a stage may move but never leaves.
"""

from game.text import say

CHAPTERS = {
    "shore": """
        classic/wolf-goat-cabbage company/easy/voyage-5 reckoning/easy/voyage-8
        company/easy/voyage-90 cross/voyage-180
    """.split(),
    "rowers": """
        company/easy/voyage-77 company/easy/voyage-183 company/easy/voyage-117
        company/easy/voyage-150
    """.split(),
    "back": """
        cross/voyage-32 company/medium/voyage-6 cross/voyage-10 cross/voyage-19
        company/medium/voyage-108
    """.split(),
    "weight": """
        classic/heavy-family classic/family-and-dog classic/soldiers-and-boys
    """.split(),
    "hidden": """
        reckoning/hard/voyage-1 reckoning/medium/voyage-7 reckoning/hard/voyage-20
        reckoning/medium/voyage-1 reckoning/easy/voyage-2 reckoning/medium/voyage-2
    """.split(),
    "budget": """
        cross/voyage-15 cross/voyage-50 company/medium/voyage-130 cross/voyage-17 cross/voyage-13
        company/medium/voyage-50 cross/voyage-2
    """.split(),
    "time": """
        classic/bridge-and-torch classic/lantern-family
    """.split(),
    "keepers": """
        classic/three-couples company/medium/voyage-188 company/medium/voyage-107
        classic/five-couples classic/three-smugglers classic/family-raft
    """.split(),
    "shores": """
        shores/easy/voyage-10 shores/easy/voyage-19 shores/easy/voyage-6 shores/easy/voyage-12
        classic/merchants-and-robbers shores/easy/voyage-13
    """.split(),
    "tide": """
        deep/easy/voyage-121 deep/easy/voyage-49 deep/easy/voyage-1 reckoning/hard/voyage-75
        deep/easy/voyage-58 deep/easy/voyage-191 deep/easy/voyage-195
    """.split(),
    "numbers": """
        company/medium/voyage-19 classic/missionaries-and-cannibals company/medium/voyage-39
        company/medium/voyage-34 company/medium/voyage-132 company/medium/voyage-22
        classic/the-stranger classic/one-strong-monkey classic/five-and-five
    """.split(),
    "island": """
        shores/medium/voyage-1 shores/medium/voyage-14 shores/hard/voyage-7 shores/hard/voyage-1
        classic/four-couples-and-an-island
    """.split(),
    "sea": """
        deep/medium/voyage-135 company/hard/voyage-3 deep/hard/voyage-15 company/hard/voyage-49
        deep/hard/voyage-45 shores/hard/voyage-6 deep/medium/voyage-121 company/hard/voyage-78
        deep/hard/voyage-16 deep/hard/voyage-68
    """.split(),
}
STAGES = tuple(address for stages in CHAPTERS.values() for address in stages)

# Every classic is a stage too, so its link says which list it was chosen from.
VIA_VOYAGE = "voyage"
VIA_CLASSICS = "classics"


def usual_via(address: str) -> str:
    """The list that a stage's bare address belongs to. The lesson begins the Voyage."""
    if address.startswith("classic/") and address != STAGES[0]:
        return VIA_CLASSICS
    return VIA_VOYAGE


def is_sailing(address: str, via: str) -> bool:
    """Whether a puzzle is being played as a stage of the Voyage."""
    return address in STAGES and (via or usual_via(address)) == VIA_VOYAGE


def title(address: str) -> str:
    """A stage's title, found without dealing."""
    key = address.replace("/", "-")
    if address.startswith("classic/"):
        return say(key)
    return say(f"title-{key}")


def tale(address: str) -> str:
    """A stage's line of story."""
    key = address.replace("/", "-")
    return say(f"tale-{key}")
