"""The sentences of play, as one table of {name} templates that the offline engine shares."""

from collections.abc import Mapping, Sequence

SENTENCES = {
    # Names and fragments. A key ending in "-one" stands in when {count} is 1.
    "game-cross": "River Cross",
    "game-reckoning": "River Reckoning",
    "game-deep": "Deep Water",
    "game-classic": "Wolf, goat and cabbage",
    "game-workshop": "Workshop puzzle",
    "subtitle-lesson": "a first lesson",
    "subtitle-daily": "daily for {day}",
    "and": "{one} and {two}",
    "nothing": "nothing",
    "near": "near bank",
    "far": "far bank",
    "ferry": "ferry",
    "seats": "{count} seats",
    "seats-one": "1 seat",
    "crossings": "{count} crossings",
    "crossings-one": "1 crossing",
    "trips": "{count} trips",
    "trips-one": "1 trip",
    "trips-label": "trips",
    "trips-label-one": "trip",
    "way-near": "over",
    "way-far": "back",
    "item": "{name}, on the {place}",
    "item-lettered": "{letter}, {shape}",
    "item-named": "{name}, {letter}, {shape}",
    "item-at-risk": "{label}, at risk",
    # Buttons.
    "cast-off": "Cast off",
    "cast-off-name": "Cast off to the {bank} with {items}",
    "cast-off-losing": "Cast off and lose",
    "cast-off-losing-name": "Cast off and lose the round",
    "cast-off-over": "Moored",
    "restart": "Start again",
    "restart-over": "Play again",
    "confirm-restart": "Yes, start again",
    "confirm-give-up": "Yes, give up",
    # What an action did.
    "loaded": "Loaded {items}.",
    "unloaded": "Unloaded {items}.",
    "cleared": "Emptied the ferry.",
    "empty": "The ferry is already empty.",
    "crossed": "Crossed to the {bank} with {items}.",
    "crossed-empty": "Crossed to the {bank} empty.",
    "turned-back": "Turned back! You found the hidden pair: {pairs}. The trip counts.",
    "restarted": "Everything is back on the near bank. Attempt {attempt}.",
    "gave-up": "The round is over.",
    "ask-restart": "Start again? This attempt will end unfinished.",
    "ask-give-up": "Give up? This attempt will end unfinished.",
    "cancel-restart": "Playing on.",
    "cancel-give-up": "Playing on.",
    "position": "Near bank: {near}.\nFerry, at the {bank}: {ferry}.\nFar bank: {far}.",
    # Why an action did nothing.
    "wrong-bank": "You cannot load {items}: the ferry is at the other bank.",
    "full": "The ferry is full: it has {seats} on this crossing. Unload something first.",
    "needs-load": "The ferry will not leave the near bank empty. Load something first.",
    "would-strand": "The ferryman will not leave these together: {pairs}.",
    "over": "This round is over. Play again, or take a new puzzle.",
    "too-many-trips": "A round may take {most_trips} trips at most. Start again.",
    "unknown": "That is not a move in this game, so nothing changed.",
    "outdated": "That page was out of date, so your last press was not used. This is the present "
    "board.",
    "damaged": "Your saved round of this puzzle could not be read, so it starts afresh.",
    "cookies": "Nothing moved: a cookie was missing or old. Try again, with cookies allowed.",
    "failed": "An answer was lost, so waiting moves were dropped. This is the present board.",
    "unreachable": "The server cannot be reached. Your last move may or may not have been made.",
    # How things stand.
    "opening": "Press an item to load it, and the ferry to cast off.",
    "warning": "Warning: these would be left together on the {bank}: {pairs}.",
    "warning-one": "Warning: {pairs} would be left together on the {bank}.",
    "warning-long": "Warning: {count} pairs would be left together, including {pairs}.",
    "safe": "No pair on the notice would be left together.",
    "counters-budget": "{used} of {budget} crossings used, shortest from here {shortest}.",
    "counters-par": "{trips}, par {par}.",
    "tide-next": "Next crossing: {seats}, then {then}.",
    "dead-end": "Dead end: no route is left from here.",
    # How it ended.
    "ended-won": "Everyone is across!",
    "ended-at-par": "Across at par!",
    "ended-stranded": "Left together",
    "ended-short": "Out of crossings",
    "ended-stuck": "Stuck",
    "ended-gave-up": "You gave up",
    "result": "{made}: par {par}{extra}{finding}.",
    "result-extra": ", plus {count} extra",
    "result-finding": ", plus 1 finding the hidden pair",
    "result-stranded": "You left these together on the {bank}: {pairs}. Par is {par}.",
    "result-stranded-one": "You left {pairs} together on the {bank}. Par is {par}.",
    "result-short": "You are {short} short: the best route needs {shortest} more, and you have "
    "{left} left. Par is {par}.",
    "result-stuck": "The tide leaves no route from here. Par is {par}.",
    "result-gave-up": "You stopped after {made}. Par is {par}.",
    "revealed": "The hidden pair was {pairs}.",
    # Sharing.
    "share": "{title}, {subtitle}. Can you get everyone across? {link}",
    "share-won": "{title}, {subtitle}. I got everyone across in {made}, against a par of {par}, "
    "on attempt {attempt}. {link}",
    "share-lost": "{title}, {subtitle}. The river beat me after {made}, against a par of {par}, "
    "on attempt {attempt}. {link}",
    # The lesson, by the ferry's bank and the far bank's group (wolf 1, goat 2, cabbage 4).
    "lesson-near-0": "The wolf would eat the goat, and the goat the cabbage. The goat is in both "
    "pairs, so press it to load it.",
    "lesson-far-2": "The goat is safe alone. Press Cast off to go back empty.",
    "lesson-near-2": "Now load the wolf or the cabbage. Either will do.",
    "lesson-far-3": "The goat cannot stay with the wolf. Here is the trick: take the goat back.",
    "lesson-far-6": "The goat cannot stay with the cabbage. Here is the trick: take the goat back.",
    "lesson-near-1": "Leave the goat here, and load the cabbage.",
    "lesson-near-4": "Leave the goat here, and load the wolf.",
    "lesson-far-5": "Wolves do not eat cabbage. Go back empty for the goat.",
    "lesson-near-5": "One more crossing: load the goat.",
    "lesson-ready": "That is the right load. Press Cast off, on the ferry.",
    "lesson-astray": "That load leads the wrong way. Press it again to unload it.",
    "lesson-over": "Carrying something back is the key to every puzzle here. Try a new one.",
    # Addresses that give no puzzle.
    "seed-empty": "A seed needs at least one letter, digit or symbol.",
    "seed-long": "That seed is too long: a seed has 64 characters at most.",
    "seed-control": "A seed cannot contain control characters.",
    "no-difficulty": "There is no such difficulty. Choose easy, medium or hard.",
    "no-puzzle": "There is no puzzle at this address.",
    "not-our-link": "That link does not lead to a puzzle. Paste a puzzle's link, or type a seed.",
    "which-game": "That seed comes with a difficulty, but not with its game. Choose the game.",
    "no-date": "That is not a date. Dailies have addresses like /daily/2026-12-01/.",
    "daily-early": "The dailies begin on {day}.",
    "daily-late": "That day has not begun anywhere yet. Come back then.",
    "link-broken": "This puzzle's link is cut off or altered. Ask for the whole link again.",
    "link-newer": "This puzzle's link is altered, or was made by a newer version of the site.",
    # Dailies.
    "off-day": "A streak counts only rounds begun on the daily’s date.",
    "begun-early": "Begun early. Start again to make it count for your streak.",
    # Play on the device.
    "uploaded": "The moves you made on this device are saved.",
    "upload-conflict": "The moves you made on this device are saved. This puzzle was also played "
    "online, so this is now attempt {attempt}.",
    "carrying-on": "Carrying on offline, from the last position that this device has.",
}


def fill(table: Mapping[str, str], key: str, /, **values: object) -> str:
    """A table's sentence with its values put in."""
    singular = table.get(f"{key}-one") if values.get("count") == 1 else None
    return (singular or table[key]).format_map(values)


def say(key: str, /, **values: object) -> str:
    """One of the sentences of play."""
    return fill(SENTENCES, key, **values)


def joined(names: Sequence[str]) -> str:
    """Names as a phrase: "nothing", "A", "A and B", "A, B and C"."""
    if len(names) < 2:
        return names[0] if names else say("nothing")
    return say("and", one=", ".join(names[:-1]), two=names[-1])
