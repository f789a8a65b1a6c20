"""Seeds as people pass them on, each with what it means beside the level reckoning/medium."""

OTTER = "misty-otter-42"
LABELLED = {
    **dict.fromkeys(
        [
            f"seed: {OTTER}",
            f"Seed {OTTER}",
            f"seed={OTTER}",
            f"Seed #{OTTER}",
            f"Today’s seed is “{OTTER}”!",
            f"**Seed:** `{OTTER}`",
            "seed: Misty Otter 42",
            f"River Reckoning {OTTER}",
        ],
        f"reckoning/medium/{OTTER}",
    ),
    **dict.fromkeys(
        [
            f"{OTTER} (hard)",
            f"{OTTER} hard",
            f"hard {OTTER}",
            f"[hard] {OTTER}",
            f"{OTTER} – hard",
            f"Seed: {OTTER}\nDifficulty: Hard",
        ],
        f"reckoning/hard/{OTTER}",
    ),
    **dict.fromkeys(
        [
            f"Deep Water hard {OTTER}",
            f"Deep Water (hard): {OTTER}",
            f"{OTTER} (Deep Water, hard)",
            f"Deep Water {OTTER} hard",
            f"hard Deep Water {OTTER}",
            f"Deep Water, hard, seed: {OTTER}",
        ],
        f"deep/hard/{OTTER}",
    ),
    **dict.fromkeys(
        [
            *(f"dad{mark}s birthday" for mark in "'’‘ʼ´`′"),
            "“Dad’s birthday”",
            "seed: dad’s birthday",
            'the seed is "dad\'s birthday"',
        ],
        "reckoning/medium/dad's-birthday",
    ),
    **dict.fromkeys(
        ['the "big" one', "the “big” one", "the „big“ one", "the « big » one"],
        'reckoning/medium/the-"big"-one',
    ),
    "dad’s birthday (hard)": "reckoning/hard/dad's-birthday",
    "Deep Water hard dad’s birthday": "deep/hard/dad's-birthday",
    "otter - Strange Company, easy": "company/easy/otter",
    "Strange Company, medium, seed dad’s birthday": "company/medium/dad's-birthday",
    "Deep Water hard seed otter": "deep/hard/otter",
    "River Cross, seed otter": "cross/otter",
    "hard, the seed is otter": "reckoning/hard/otter",
    "seed: otter difficulty: hard": "reckoning/hard/otter",
    "Seed: otter\nDifficulty: Hard": "reckoning/hard/otter",
    "seed: seed money": "reckoning/medium/seed-money",
    "Deep Water, hard, seed-money": "deep/hard/seed-money",
    "Deep Water, hard, seed": "deep/hard/seed",
    "otter (River Cross)": "cross/otter",
    "Deep Water, hard, easy": "deep/hard/easy",
    "Deep Water, hard, easy-peasy": "deep/hard/easy-peasy",
    "River Cross, hard times": "cross/hard-times",
    "https://river.example/cross/dad%E2%80%99s-birthday/": "cross/dad’s-birthday",
    **{
        seed: f"reckoning/medium/{seed.replace(' ', '-')}"
        for seed in ("die hard", "seed money", "seed", "hard", "easy does it", "class 7, room 12")
    },
}
# Text that could mean several puzzles, with one that must be offered.
UNCLEAR = {
    f"try {OTTER} tonight": f"reckoning/medium/{OTTER}",
    f"{OTTER}-b": f"reckoning/medium/{OTTER}-b",
    f"{OTTER}-hard": f"reckoning/hard/{OTTER}",
    f"{OTTER} or calm-magpie-17": "reckoning/medium/calm-magpie-17",
    f"Deep Water, hard, {OTTER}: across at par, on attempt 1.": f"deep/hard/{OTTER}",
    f"Deep Water {OTTER}": f"deep/easy/{OTTER}",
    "Strange Company, otter": "company/hard/otter",
    "easy, otter (hard)": "reckoning/hard/otter",
}
