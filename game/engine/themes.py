"""The items. Seeds pick from these pools by position, so the pools never change."""

THEMES = {
    "farm": "wolf goat cabbage fox hen corn pig tractor apple bucket".split(),
    "seaside": "crab whale anchor octopus starfish turtle puffin compass kite umbrella".split(),
    "pantry": "cheese mouse teapot banana cake honey egg spoon pizza carrot".split(),
    "castle": "dragon crown wizard shield owl candle frog key potion ghost".split(),
}

LETTERS = tuple("ABCDEFGHIJKL")
SHAPES = dict(
    zip(
        LETTERS,
        "circle square triangle diamond hexagon star heart moon plus drop cloud arrow".split(),
        strict=True,
    )
)
