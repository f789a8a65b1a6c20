"""Ways to type wolf, goat and cabbage. They are model-written, not gathered from people.

Each is the fields that differ from the example. TRAPS have a tempting reading that is wrong.
"""

ITEMS = [
    # Separators and sentences.
    *("wolf,goat,cabbage", "wolf; goat; cabbage;", "wolf\tgoat\tcabbage", "wolf goat cabbage"),
    *("wolf / goat / cabbage", "wolf|goat|cabbage", "wolf + goat + cabbage", "wolf-goat-cabbage"),
    *("wolf - goat - cabbage", "wolf, goat and cabbage", "wolf and goat and cabbage"),
    *(
        "wolf, goat & cabbage.",
        "Wolf. Goat. Cabbage.",
        "wolf.\ngoat.\ncabbage.",
        "WOLF\nGOAT\nCABBAGE",
    ),
    *(
        "wolf,\ngoat,\ncabbage",
        "wolf, goat,\ncabbage",
        "wolf\ngoat\nand cabbage",
        "wolf · goat · cabbage",
    ),
    *('["wolf", "goat", "cabbage"]', "['wolf', 'goat', 'cabbage']", "(wolf, goat, cabbage)"),
    *(
        "a wolf, a goat and a cabbage",
        "The wolf\nThe goat\nThe cabbage",
        "🐺 wolf, 🐐 goat, 🥬 cabbage",
    ),
    *("wolf (big, bad)\ngoat (hungry)\ncabbage", "wolf - hunts\ngoat - grazes\ncabbage - grows"),
    *(
        "wolf: hunter\ngoat: grazer\ncabbage: plant",
        "wolves, goats, cabbages",
        "ｗｏｌｆ，ｇｏａｔ，ｃａｂｂａｇｅ",
    ),
    *("\ufeffwolf\u00a0\r\n\r\ngoat\r\n\r\ncabbage", "**wolf**, **goat**, **cabbage**"),
    # Markers.
    *(
        f"{one}wolf{between}{two}goat{between}{three}cabbage"
        for one, two, three in (
            *(("a. ", "b. ", "c. "), ("A) ", "B) ", "C) "), ("(1) ", "(2) ", "(3) ")),
            *(("i. ", "ii. ", "iii. "), ("① ", "② ", "③ "), ("1、", "2、", "3、")),
            *(("1 ", "2 ", "3 "), ("1 - ", "2 - ", "3 - "), ("1: ", "2: ", "3: ")),
            *(("(a) ", "(b) ", "(c) "), ("#1 ", "#2 ", "#3 "), ("1️⃣ ", "2️⃣ ", "3️⃣ ")),
            *([mark] * 3 for mark in ("● ", "☐ ", "- [ ] ", "* ", "➢\t", "・")),
        )
        for between in ("\n", ", ")
    ),
    *(
        "1. wolf 2. goat 3. cabbage",
        "a. wolf b. goat c. cabbage",
        "• wolf • goat • cabbage",
        "a.\twolf\nb.\tgoat\nc.\tcabbage",
    ),
    # Headings.
    *(
        f"{heading}\nwolf\ngoat\ncabbage"
        for heading in (
            *(
                "Animals:",
                "Items",
                "ITEMS",
                "Name",
                "List of items",
                "Tiere",
                "动物：",
                "# Our farm",
            ),
            *("My puzzle\n---------", "Farm\n====", "**Animals**", "Things to carry over:"),
        )
    ),
    *("Items - wolf, goat, cabbage", "The items are wolf, goat and cabbage"),
    *(
        "Year 4, Tuesday\n------\nwolf\ngoat\ncabbage",
        "wolf or goat or cabbage",
        "Items\n—\nwolf\ngoat\ncabbage",
        "wolf\ngoat\ncabbage\n(farmer)",
        "Ⅰ. wolf\nⅡ. goat\nⅢ. cabbage",
        "Item 1: wolf\nItem 2: goat\nItem 3: cabbage",
        "1. wolf\n2. goat\n3. cabbage\n4.",
    ),
    *("Animals: wolf, goat, cabbage", "Animals: wolf, goat\nPlants: cabbage"),
    *("Animals:\nwolf\ngoat\n\nPlants:\ncabbage", "Our farm\n- wolf\n- goat\n- cabbage"),
    *("Our farm\na. wolf\nb. goat\nc. cabbage", "wolf\ngoat\ncabbage\n-----"),
    # Tables.
    *("Item\tWeight\nwolf\t40\ngoat\t30\ncabbage\t2", "wolf\t1\ngoat\t1\ncabbage\t1"),
    *("Name,Type\nwolf,animal\ngoat,animal\ncabbage,plant", "1,wolf\n2,goat\n3,cabbage"),
    *("No.;Name\n1;wolf\n2;goat\n3;cabbage", "wolf\tlobo\ngoat\tcabra\ncabbage\tcol"),
    *("Item\tEats\nwolf\tgoat\ngoat\tcabbage\ncabbage\t", "wolf\t\t\ngoat\t\t\ncabbage\t\t\n\t\t"),
    *("| Item | Kind |\n|---|---|\n| wolf | beast |\n| goat | beast |\n| cabbage | plant |",),
    *("Item 1\tItem 2\tItem 3\nwolf\tgoat\tcabbage", "Beast\tkg\nwolf\t40\ngoat\t30\ncabbage\t2"),
    *(
        "Farm:\nItem\tColour\nwolf\tgrey\ngoat\twhite\ncabbage\tgreen",
        "\tName\n1\twolf\n2\tgoat\n3\tcabbage",
    ),
    "wolf,40,kg\ngoat,30,kg\ncabbage,2,kg",
    # The ferryman.
    *(
        "A farmer has a wolf, a goat and a cabbage",
        "farmer, wolf, goat, cabbage",
        "wolf\ngoat\ncabbage\nThe Ferryman",
    ),
]
PAIRS = [
    *(
        f"{wording.format('wolf', 'goat')}{between}{wording.format('goat', 'cabbage')}"
        for wording in (
            *("{} eats {}", "The {} will eat the {}.", "the {} can't be left with the {}"),
            *("{} and {} cannot be left alone together", "Don’t leave the {} with the {}"),
            *("{} vs. {}", "{} <-> {}", "{} ≠ {}", "{} y {}", "{} et {}", "{} und {}", "{} ❌ {}"),
            *("{1} is eaten by {0}", "keep {} away from {}", "{} and {} are not safe", "[{}, {}]"),
            *("{} eats {} unless the farmer is there", "{} pesters {}"),
        )
        for between in ("\n", ", ")
    ),
    *("goat: wolf and cabbage", "wolf -> goat -> cabbage", "wolf > goat > cabbage"),
    *(
        "wolf, cabbage: goat",
        "goat (wolf, cabbage)",
        "goat - wolf, cabbage",
        "goat:\n- wolf\n- cabbage",
    ),
    *("The goat can't be left with the wolf or the cabbage", "wolf eats goat, which eats cabbage"),
    *("wolf eats goat and goat eats cabbage", "Wolves eat goats. Goats eat cabbages."),
    *(
        "wolf-goat goat-cabbage",
        '[["wolf", "goat"], ["goat", "cabbage"]]',
        "wolf&goat | goat&cabbage",
    ),
    *("a. wolf & goat\nb. goat & cabbage", "(1) wolf & goat\n(2) goat & cabbage"),
    *(
        "① wolf-goat\n② goat-cabbage",
        "1. wolf-goat 2. goat-cabbage",
        "1\twolf\tgoat\n2\tgoat\tcabbage",
    ),
    *("Forbidden pairs\n-----\nwolf & goat\ngoat & cabbage", "Pairs: wolf-goat, goat-cabbage"),
    *("Predator\tPrey\nwolf\tgoat\ngoat\tcabbage", "wolf: goat\ngoat: cabbage\ncabbage: nothing"),
    *(
        "Never leave together:\nwolf, goat\ngoat, cabbage",
        "Rule 1: wolf eats goat\nRule 2: goat eats cabbage",
    ),
    *("Item 1,Item 2\nwolf,goat\ngoat,cabbage", "wolf\teats\tgoat\ngoat\teats\tcabbage"),
]
LANGUAGES = {
    "lobo, cabra y col": "el lobo se come a la cabra\nla cabra se come la col",
    "loup, chèvre et chou": "le loup mange la chevre\nles chèvres mangent les choux",
    "Wolf, Ziege und Kohl": "Der Wolf frisst die Ziege\nZiegen fressen Kohl",
    "Bauer, Wolf, Ziege, Kohl": "Wolf und Ziege dürfen nicht allein bleiben\nZiege mit Kohl",
    "lupo, capra e cavolo": "lupo e capra; capra e cavolo",
    "susi, vuohi, kaali": "susi syö vuohi\nvuohi syö kaali",
    "волк, коза, капуста": "волк и коза\nкоза и капуста",
    "1、狼\n2、羊\n3、白菜": "狼吃羊，羊吃白菜",
    "农夫、狼、羊和白菜": "狼和羊不能在一起\n羊和白菜不能在一起",
    "オオカミ、ヤギ、キャベツ": "オオカミとヤギ\nヤギはキャベツを食べる",
    "늑대, 염소, 양배추": "늑대와 염소\n염소와 양배추",
    "ذئب، ماعز، ملفوف": "الذئب والماعز\nماعز و ملفوف",
    "भेड़िया, बकरी, गोभी": "भेड़िया और बकरी\nबकरी और गोभी",
    "🐺 🐐 🥬": "🐺🐐\n🐐 → 🥬",
    "Sam B., Tom K., Ann C.": "Sam B. & Tom K.\nTom K. & Ann C.",
    "A. Wolf, B. Goat, C. Kale": "A. Wolf & B. Goat\nB. Goat & C. Kale",
    "S, T, A": "S can't be left with T\nT eats A",
}
WAYS = [
    *({"items": text} for text in ITEMS),
    *({"pairs": text} for text in PAIRS),
    *({"items": items, "pairs": pairs} for items, pairs in LANGUAGES.items()),
    *(
        {"tide": text}
        for text in ("1 seat", "one", "One.", "1.", "1.0", "１", "uno", "1个", "farmer + 1")
    ),
    *({"hidden": text} for text in ("none", "None.", "-", "n/a", "no")),
]

BOTH = "wolf eats goat\ngoat eats cabbage\n"
TRAPS = [
    *(
        {"items": text}
        for text in (
            *(
                "River puzzle\nwolf\ngoat\ncabbage",
                "Farm\nwolf\ngoat\ncabbage",
                "Farm\nwolf, goat, cabbage",
            ),
            *(
                "Farm\n\nWolf\nGoat\nCabbage",
                "items, wolf, goat, cabbage",
                "1, wolf, 2, goat, 3, cabbage",
            ),
            *("Farm\nWolf\nGoat\nCabbage", "wolf, goat, cabbage\n\nby Mrs Patel"),
            *(
                "wolf\ngoat\ncabbage\nSeats: 1",
                "Farmer Joe, wolf, goat, cabbage",
                '"Name"\n"wolf"\n"goat"\n"cabbage"',
            ),
            *(
                "man, wolf, goat, cabbage",
                "boat, wolf, goat, cabbage",
                "wolf\ngoat\ncabbage\nTotal",
            ),
            *(
                "wolf, grey\ngoat, white\ncabbage, green",
                "English\tSpanish\nwolf\tlobo\ngoat\tcabra\ncabbage\tcol",
            ),
        )
    ),
    {"items": "farmer, wolf, goat, cabbage", "tide": "2"},
    *(
        {"pairs": text}
        for text in ("wolf, goat, cabbage", "wolf-goat-cabbage", "wolf-gaot\ngoat-cabbage")
    ),
    *(
        {"pairs": BOTH + opposite}
        for opposite in (
            *("wolf and cabbage are safe", "wolf doesn't eat cabbage", "wolf ignores cabbage"),
            *("wolf can be left with cabbage", "wolf & cabbage: OK", "wolf + cabbage ✓"),
            *(
                "wolf and cabbage are not a problem",
                "wolf with cabbage? no",
                "not wolf and cabbage",
            ),
            *("Safe:\nwolf & cabbage", "Allowed pairs\nwolf & cabbage", "wolf\tcabbage\tno"),
            *(
                "wolf verschmäht cabbage",
                "wolf never touches cabbage",
                "wolf ❤️ cabbage",
                "wolf\tcabbage\t0",
            ),
            *(
                "wolf eats anything but cabbage",
                "wolf and cabbage get along",
                "These go well:\nwolf, cabbage",
            ),
            *(
                "~~wolf & cabbage~~",
                "# wolf & cabbage",
                "wolf -/-> cabbage",
                "wolf is with cabbage",
            ),
            *("wolf must not leave cabbage", "wolf and cabbage are on the same side"),
            *("wolf is no danger to cabbage", "wolf 不吃 cabbage", "wolf & cabbage (fine)"),
        )
    ),
    {"pairs": "❌ wolf + goat\n❌ goat + cabbage\n✅ wolf + cabbage"},
    {"pairs": "wolf eats goat but not cabbage\ngoat eats cabbage"},
    {"pairs": "wolf eats goat, goat eats cabbage, wolf and cabbage are fine"},
]

# Pairs of any length, for the items a and b. At 1,240 each nearly fills the field.
LONG = {
    "ligatures": lambda n: "ﷺ" * 2 * n + ":" + "b," * n,
    "one line": lambda n: "a-b," * n,
    "many lines": lambda n: "a-b\n" * n,
    "a chain": lambda n: "a>b>" * n,
    "a nested list": lambda n: "a:\n" + "b\n" * n,
    "open quotes": lambda n: '("a ' * n,
    "unknown words": lambda n: "a " + "zqz " * n + "b",
    "dashes": lambda n: "a" + "----" * n + "b",
    "a doubtful chain": lambda n: "a,b," * n,
    "doubtful lines": lambda n: "".join(f"a q{at:04}\n" for at in range(n // 2)),
}
