"""The fields of the board's description. Each is a string or a list of rows of strings."""

from typing import Literal, TypedDict

Flag = Literal["yes", ""]


def flag(value: object) -> Flag:
    """A truth value as templates, the stencil and CSS all read it."""
    return "yes" if value else ""


class TideStep(TypedDict):
    side: str
    way: str
    seats: str
    current: str  # "step" or "false", for aria-current.
    when: str  # The same in a word, for those who are not told of aria-current.


class NoticePair(TypedDict):
    one: str
    two: str
    one_art: str
    two_art: str
    lead: Flag  # Whether it is the first pair of its first item.
    risk: Flag
    found: Flag  # Whether it is the pair that was hidden.


class Picture(TypedDict):
    art: str
    sign: Flag  # Whether it is a rule's sign, and not an item.


class NoticeRule(TypedDict):
    number: str
    text: str
    pictures: list[Picture]
    risk: Flag


class Item(TypedDict):
    control: str  # The button's id and value.
    art: str
    caption: str
    label: str
    key: str
    place: str  # "near", "ferry" or "far".
    where: str
    seat: str  # Where it sits, or sat before the event.
    rows: Flag
    weight: str
    minutes: str
    letter: str  # A crate's letter, if its caption is its shape.
    moved: Flag
    risk: Flag


class Seat(TypedDict):
    number: str


class Onward(TypedDict):
    """The link that a win leads on to."""

    next_id: str
    next_url: str
    next_label: str


class Board(Onward):
    """A round as the play page shows it. An empty string means that a part is left out."""

    # The puzzle.
    title: str
    subtitle: str
    url: str
    new_url: str
    rules_url: str
    review_url: str
    count: str
    dense: Flag
    lettered: Flag
    long_names: Flag
    named: Flag  # Whether the items have names beyond their letters.
    berths: str  # The most seats that the tide gives.
    tidal: Flag
    ferryman: Flag
    notice: str  # The notice's heading.
    ferry_facts: str
    budget: str
    par: str
    par_label: str
    # The position.
    side: str
    crossings: str
    trips_label: str
    minutes: str
    shortest: str
    tide: list[TideStep]
    pairs: list[NoticePair]
    rules: list[NoticeRule]
    withheld: Flag
    items: list[Item]
    seats: list[Seat]
    position: str
    # What casting off would do.
    opening: Flag  # Whether the player has yet to choose a load.
    losing: Flag
    cast_off: str
    cast_off_name: str
    warning: str
    longest_warning: str  # It holds the warning's box open.
    calm: str
    dead_end: str
    guide: str
    # The last action.
    event: str
    focus: str
    said: str
    standing: str
    asking: str
    question: str
    confirm: str
    # The end.
    playing: Flag
    practice: Flag
    won: Flag
    at_par: Flag
    unwon: Flag
    lost: Flag
    offers_new: Flag  # Whether the controls have "New puzzle", which a win may have taken.
    reviewable: Flag
    restart: str
    outcome: str
    headline: str
    result: str
    spoiler: Flag  # Whether the review would reveal the hidden pair.
    share: str


class Stored(TypedDict):
    """What the board shows of a save, beyond its round."""

    revision: str
    save: str  # JSON, for the device's copy.
    off_day: str
    daily_news: str
    earlier_review: Flag  # Whether only an earlier round can be reviewed.
