"""The Voyage: fixed puzzles in chapters, each in order of hardness. tools/voyage.py chose them."""

CHAPTERS = {
    "back": """
        classic/wolf-goat-cabbage cross/voyage-180 cross/voyage-32 cross/voyage-10
        cross/voyage-19
    """.split(),
    "budget": """
        cross/voyage-15 cross/voyage-50 cross/voyage-17 cross/voyage-13 cross/voyage-2
    """.split(),
    "tide": """
        deep/easy/voyage-121 deep/easy/voyage-49 deep/easy/voyage-1 deep/easy/voyage-58
        deep/easy/voyage-191 deep/easy/voyage-195
    """.split(),
    "hidden": """
        reckoning/easy/voyage-8 reckoning/hard/voyage-1 reckoning/medium/voyage-7
        reckoning/hard/voyage-20 reckoning/medium/voyage-1 reckoning/easy/voyage-2
        reckoning/medium/voyage-2 reckoning/hard/voyage-75
    """.split(),
    "rowers": """
        company/easy/voyage-90 company/easy/voyage-77 company/easy/voyage-5
        company/easy/voyage-183 company/easy/voyage-117 company/easy/voyage-150
    """.split(),
    "keepers": """
        classic/three-couples company/medium/voyage-6 company/medium/voyage-108
        company/medium/voyage-130 company/medium/voyage-50 company/medium/voyage-188
        company/medium/voyage-107 classic/family-raft
    """.split(),
    "numbers": """
        company/medium/voyage-19 classic/missionaries-and-cannibals company/medium/voyage-39
        company/medium/voyage-34 company/medium/voyage-132 company/medium/voyage-22
        classic/one-strong-monkey classic/five-and-five
    """.split(),
    "weight": """
        classic/heavy-family classic/family-and-dog classic/soldiers-and-boys
    """.split(),
    "time": """
        classic/bridge-and-torch classic/lantern-family
    """.split(),
    "sea": """
        deep/medium/voyage-135 deep/hard/voyage-15 classic/five-couples company/hard/voyage-3
        company/hard/voyage-49 deep/hard/voyage-45 company/hard/voyage-78 deep/medium/voyage-121
        deep/hard/voyage-16 deep/hard/voyage-68
    """.split(),
}
STAGES = tuple(address for stages in CHAPTERS.values() for address in stages)
