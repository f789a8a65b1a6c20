"""A map, described for templates/map/drawing.html.

It is laid out in up to three ways, and the stylesheet picks the one that suits the screen.
Lengths are in map units, which the stylesheet scales. A piece on a card is 20 of them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from game.engine.atlas import depths_of, lines_of
from game.engine.rules import Move, Position, members
from game.text import run_on, say

from . import art, map_paper, map_words
from .map_cards import Cards
from .map_layout import Layout, Line, Size, lay_out
from .map_ways import NARROW, TALL, Way
from .maps import PuzzleMap, key_of
from .places import craft

LABEL_PIECE = 17
LABEL_PADDING = 4
LABEL_ROW = 3  # The most pieces in one row of a label.
BLANK_CELLS = 2
MOST_TRIPS_SHOWN = 3
PHONE_BREADTH = 480

Ends = tuple[Position, Position]


@dataclass
class View:
    """What one look at a map adds to it, or leaves out."""

    link_to: Callable[[Position], str]
    routes: bool = True  # Whether to mark the routes and the dead ends.
    blanks: str = ""  # What a class must fill in: "positions", or "all" for the loads too.
    states: dict[Position, str] = field(default_factory=dict)  # Each is a class, and a sentence.
    lit: set[frozenset[Position]] = field(default_factory=set)  # The lines to pick out.


def load_pieces(shown: PuzzleMap, move: Move) -> list[str]:
    """What pictures a load: its items, or else the ferryman alone."""
    return [str(item) for item in members(move.load)] or ["ferryman"]


class _Drawing:
    def __init__(self, shown: PuzzleMap, view: View) -> None:
        self.shown = shown
        self.view = view
        self.cards = Cards(shown, for_writing_in=bool(view.blanks))
        self.positions = list(shown.numbers)
        self.depths = depths_of(shown.graph)
        self.ends = [self._in_order(*line) for line in lines_of(shown.graph)]
        self.on_route = {name: shown.lines_on(name) for name in shown.routes if view.routes}

    def _in_order(self, one: Position, two: Position) -> Ends:
        first, last = sorted(
            (one, two), key=lambda end: (self.depths[end], self.shown.numbers[end])
        )
        return first, last

    def _box_id(self, position: Position) -> str:
        return f"position-{self.shown.numbers[position]}"

    def _label_id(self, ends: Ends) -> str:
        return "line-{}-{}".format(*map(self.shown.numbers.get, ends))

    def _move(self, ends: Ends) -> Move:
        first, last = ends
        return self.shown.graph[first].get(last) or self.shown.graph[last][first]

    def _minutes(self, move: Move) -> str:
        puzzle = self.shown.named.puzzle
        return str(puzzle.river.cost(move.load)) if puzzle.timed else ""

    def _label_size(self, ends: Ends) -> Size:
        move = self._move(ends)
        cells = len(load_pieces(self.shown, move)) + bool(self._minutes(move))
        if self.view.blanks == "all":
            cells = BLANK_CELLS
        along = LABEL_PIECE * ceil(cells / LABEL_ROW) + LABEL_PADDING
        return Size(along, LABEL_PIECE * min(cells, LABEL_ROW) + LABEL_PADDING)

    def layouts(self, ways: Iterable[Way]) -> dict[Way, Layout]:
        """A layout for each way, and a narrow one too if the tall one is too broad for a phone."""
        layouts = {way: self._layout(way) for way in ways}
        if TALL in layouts and layouts[TALL].size.across > PHONE_BREADTH:
            layouts[NARROW] = self._layout(NARROW)
        return layouts

    def _layout(self, way: Way) -> Layout:
        box = Size(self.cards.width, self.cards.height)
        if way.flipped:
            box = Size(self.cards.height, self.cards.width)
        numbers = self.shown.numbers
        lines = [
            Line(numbers[first] - 1, numbers[last] - 1, self._label_size((first, last)))
            for first, last in self.ends
        ]
        rows = way.rows([self.depths[position] for position in self.positions], box.across)
        spine = {numbers[position] - 1 for position in self.shown.spine}
        return lay_out(rows, lines, box, set() if self.shown.is_whole else spine, way.shape)

    def paper(self, layouts: dict[Way, Layout]) -> map_paper.Paper:
        """How the map is printed. Paper has room to leave its layers unfolded."""
        unfolded = {way: layout for way, layout in layouts.items() if way != NARROW}
        blank_area = self.cards.width * self.cards.height if self.view.blanks else None
        return map_paper.plan(unfolded, blank_area)

    def _classes(self, ends: Ends) -> str:
        line = frozenset(ends)
        classes = [name for name, lines in self.on_route.items() if line in lines]
        if line in self.view.lit:
            classes.append("lit")
        if any(self.view.states.get(position) == "unfound" for position in ends):
            classes.append("unfound")
        if self.shown.atlas.river.won(ends[1]):
            return " ".join(classes)  # That play stops at the goal needs no arrow.
        if not self._can_cross(*reversed(ends)):
            classes.append("only-onward")
        elif not self._can_cross(*ends):
            classes.append("only-back")
        return " ".join(classes)

    def _can_cross(self, position: Position, after: Position) -> bool:
        """Whether a line can be taken this way. A part of a map may not list that crossing."""
        shown = self.shown
        if after in shown.graph[position]:
            return True
        if shown.is_whole or position == shown.lost:
            return False
        return shown.atlas.can_undo(after, position)

    def ways(self, layouts: dict[Way, Layout]) -> list[dict[str, Any]]:
        """For each direction: its size, its lines, and the spots of its boxes and labels."""
        classes = [self._classes(ends) for ends in self.ends]
        ids = [*map(self._box_id, self.positions), *map(self._label_id, self.ends)]
        described = []
        for way, layout in layouts.items():
            paths = list(zip(map(way.path, layout.lines), classes, strict=True))
            described.append(
                {
                    "name": way.name,
                    "size": way.xy(layout.size),
                    "paths": paths,
                    "yours": "".join(path for path, names in paths if "yours" in names),
                    "rival": "".join(path for path, names in paths if "rival" in names),
                    "spots": [
                        (name, *way.xy(point))
                        for name, point in zip(ids, layout.boxes + layout.labels, strict=True)
                    ],
                }
            )
        return described

    def label(self, ends: Ends) -> dict[str, Any]:
        move = self._move(ends)
        if self.view.blanks == "all":
            return {"id": self._label_id(ends), "pieces": [""] * BLANK_CELLS}
        return {
            "id": self._label_id(ends),
            "pieces": load_pieces(self.shown, move),
            "minutes": self._minutes(move),
            "name": self.shown.named.phrase(move.load),
            "classes": self._classes(ends),
        }

    def box(self, position: Position) -> dict[str, Any]:
        shown = self.shown
        number = shown.numbers[position]
        box: dict[str, Any] = {
            "id": self._box_id(position),
            "key": key_of(position),
            "number": str(number),
            "url": self.view.link_to(position),
            "exits": [self._exit(after, move) for after, move in shown.graph[position].items()],
            "classes": " ".join(self._box_classes(position)),
        }
        if self.view.blanks and position != shown.atlas.start:
            return box | {"text": say("map-position-is", number=number, facts=say("map-blank"))}
        sentences = [map_words.place(shown, position)]
        if state := self.view.states.get(position):
            sentences.append(say("map-state", state=state))
        if self.view.routes:
            sentences += [map_words.standing(shown, position), map_words.on_routes(shown, position)]
            box["trips"] = self._trips(position)
        text = say("map-position-is", number=number, facts=run_on(*sentences))
        return box | {"card": self.cards.of(position), "text": text}

    def _exit(self, after: Position, move: Move) -> str:
        number = self.shown.numbers[after]
        if self.view.blanks == "all":
            return say("map-exit-blank", number=number)
        return say("map-exit", load=map_words.load(self.shown, move), number=number)

    def _box_classes(self, position: Position) -> list[str]:
        shown = self.shown
        classes = [self.view.states.get(position, "")]
        if shown.atlas.river.won(position):
            classes.append("goal")
        if self.view.routes and shown.is_dead_end(position):
            classes.append("dead")
        if self.view.routes and position in shown.routes["best"]:
            classes.append("best")
        return list(filter(None, classes))

    def _trips(self, position: Position) -> str:
        trips = [str(trip) for trip in self.shown.visits[position]]
        if len(trips) > MOST_TRIPS_SHOWN:
            trips[MOST_TRIPS_SHOWN - 1 : -1] = ["…"]
        return say("comma").join(trips)


def _coordinates(cards: Cards, ways: list[dict[str, Any]]) -> str:
    """The sizes and spots of each direction of drawing, as properties for map.css to read."""
    rules = [f".map{{--card-width:{cards.width};--card-height:{cards.height}}}"]
    for way in ways:
        name = way["name"]
        width, height = way["size"]
        rules.append(f".map{{--{name}-width:{width};--{name}-height:{height}}}")
        rules += [f".{spot}{{--{name}-x:{x};--{name}-y:{y}}}" for spot, x, y in way["spots"]]
    return "".join(rules)


def describe(shown: PuzzleMap, view: View, ways: Iterable[Way]) -> dict[str, Any]:
    """All that a map's drawing, its key and its text need."""
    drawing = _Drawing(shown, view)
    arts = dict(enumerate(art.item_arts(shown.named))) | {"ferryman": "ferryman"}
    layouts = drawing.layouts(ways)
    described = drawing.ways(layouts)
    paper = drawing.paper(layouts)
    boxes = [drawing.box(position) for position in drawing.positions]
    labels = [drawing.label(ends) for ends in drawing.ends]
    return {
        "summary": map_words.summary(shown) if view.routes else map_words.size(shown),
        "kinds": map_words.kinds(shown),
        "symbols": art.symbols((f"map-{name}", each) for name, each in arts.items()),
        "card": {
            "width": str(drawing.cards.width),
            "height": str(drawing.cards.height),
            "middle": str(drawing.cards.width // 2),
            "land": str(drawing.cards.land),
            "backdrops": drawing.cards.backdrops(),
        },
        "ways": described,
        "coordinates": _coordinates(drawing.cards, described) + paper.coordinates(),
        "boxes": boxes,
        "paper": next(way for way in described if way["name"] == paper.way.name),
        "strips": paper.shared_out(boxes, labels),
        "marked": {name: bool(lines) for name, lines in drawing.on_route.items()},
        "has_dead_ends": view.routes and any(map(shown.is_dead_end, shown.graph)),
        "has_arrows": any("only-" in classes for _, classes in described[0]["paths"]),
        "craft": craft(shown.named),
        "island": shown.atlas.river.island,
        "is_whole": shown.is_whole,
        "solvable": shown.solvable,
        "tidal": shown.named.puzzle.tidal,
    }
