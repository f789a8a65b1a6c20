"""The fields of the board's description. Each is a string or a list of rows of such fields.

An empty string means that a part is left out.
"""

from typing import Literal, TypedDict

Flag = Literal["yes", ""]


def flag(value: object) -> Flag:
    """A truth value as templates, the stencil and CSS all read it."""
    return "yes" if value else ""


class Heading(TypedDict):
    title: str
    subtitle: str
    url: str
    rules_url: str
    review_url: str
    practice: Flag


class TideStep(TypedDict):
    side: str  # Where that crossing begins, or "any".
    seats: str
    current: str  # "step" or "false", for aria-current.
    spoken: str


class Counters(TypedDict):
    crossings: str
    crossings_label: str
    budget: str
    shortest: str
    par: str
    par_label: str
    minutes: str
    tidal: Flag
    tide: list[TideStep]


class NoticePair(TypedDict):
    one: str
    two: str
    one_art: str
    two_art: str
    members: str  # The numbers of its items, from 1.
    lead: Flag  # Whether it is the first pair of its first item.
    risk: Flag
    found: Flag  # Whether it is the pair that was hidden.


class Mention(TypedDict):
    """A name in a rule's sentence, and the words from there to the next."""

    art: str
    name: str
    after: str


class NoticeRule(TypedDict):
    number: str
    text: str
    start: str  # The words before the first name.
    mentions: list[Mention]
    members: str  # The numbers of the items that it is about, from 1.
    risk: Flag


class Notice(TypedDict):
    notice: str  # Its heading.
    pairs: list[NoticePair]
    rules: list[NoticeRule]
    ferry_seats: str  # What the scene shows as seats and oars.
    ferry_facts: str  # What it does not show.
    withheld: Flag


class Place(TypedDict):
    name: str  # "near", "island" or "far".
    sign: str
    here: Flag  # Whether the ferry is.


class Item(TypedDict):
    control: str  # The button's id and value.
    art: str
    caption: str
    letter: str  # A crate's letter, if its caption is its shape.
    label: str
    key: str
    place: str  # A landing, or "ferry".
    where: str
    goal: str  # Between two shores, the bank where it must end.
    ghost: str  # That bank again, or the far one if an island might pass for the goal.
    seat: str  # Where it sits, or sat before the event.
    rows: Flag
    weight: str
    minutes: str
    moved: Flag
    risk: Flag
    mood: str
    fellows: str  # The numbers of the others in its rules, from 1.


class Seat(TypedDict):
    number: str


class Departure(TypedDict):
    """A button that casts off."""

    control: str
    label: str
    plain: str  # A label that is true of any load.
    name: str
    way: str  # "away" from the near bank, or "home".
    losing: Flag  # Whether it would strand a pair, and so lose the round.
    risky: Flag  # Whether some other loads might lose it.
    barred: Flag  # Whether it is one of a choice of landings, and would be refused.


class Scene(TypedDict):
    count: str
    dense: Flag
    crowded: Flag  # Whether travellers and their rules leave a phone no room to spare.
    lettered: Flag  # Whether the items' keys are letters.
    names: str  # How much room the names need.
    berths: str  # The most seats that the tide gives.
    ferryman: Flag
    island: Flag
    two_shores: Flag
    light: str
    craft: str
    craft_sign: str
    bridge: Flag
    side: str
    other_side: str  # Where the ferry glides from.
    landings: list[Place]
    items: list[Item]
    seats: list[Seat]
    departures: list[Departure]  # The furthest from the near bank comes first.


class News(TypedDict):
    """What casting off would do, and what the last action did."""

    opening: Flag  # Whether the player has yet to choose a load.
    warning: str
    calm: str
    dead_end: str
    guide: str
    position: str
    event: str
    refused: Flag  # Whether the ferry stayed, for a reason that the warning gives too.
    focus: str
    said: str
    standing: str
    asking: str
    question: str
    confirm: str


class Help(TypedDict):
    offers_help: Flag
    help_cost: str
    last_hint: str


class Crossing(TypedDict):
    text: str


class Trail(TypedDict):
    """The crossings so far. It is no part of `Board`, since a load or an unload leaves it alone."""

    has_trail: Flag
    trail: list[Crossing]


class Onward(TypedDict):
    """The link that a win leads on to."""

    next_id: str
    next_url: str
    next_label: str


class Ending(Onward):
    new_url: str
    playing: Flag
    won: Flag
    at_par: Flag
    unwon: Flag
    lost: Flag
    offers_new: Flag  # Whether the controls have "New puzzle", which a win may have taken.
    reviewable: Flag
    clear: str
    clear_name: str
    restart: str
    outcome: str
    headline: str
    result: str
    spoiler: Flag  # Whether the review would reveal the hidden pair.
    share: str


class Board(Heading, Counters, Notice, Scene, News, Help, Ending):
    """A round as the play page shows it."""


class Stored(TypedDict):
    """What the board shows of a save, beyond its round."""

    revision: str
    save: str  # JSON, for the device's copy.
    off_day: str
    daily_news: str
    challenge_news: str  # Who did better, once a round from a friend's link is over.
    earlier_review: Flag  # Whether only an earlier round can be reviewed.
