"""The checker's page: what was understood of an answer, what is asked, and the verdict."""

from typing import Any

from game.engine.judging import Attempt, judge
from game.engine.rounds import MAX_TRIPS
from game.engine.rules import members
from game.puzzles.named import NamedPuzzle
from game.reading.answer_lines import lines_of
from game.text import joined, say

from .answers import AnswerReader, Reading, Replies
from .judgements import in_a_sentence

MAX_CHARACTERS = 10_000
MAX_LINES = 400
MAX_LINE = 1000  # In characters.
MAX_QUESTIONS = 40
MOST_QUOTED = 4  # Of a line's unknown words.


def describe(named: NamedPuzzle, text: str, replies: Replies) -> dict[str, Any]:
    """What checker/page.html shows of an answer: an error, or questions, or a verdict."""
    length = len(text.replace("\r\n", "\n"))
    if length > MAX_CHARACTERS:
        return {"error": say("checker-too-long", most=MAX_CHARACTERS, given=length)}
    lines = lines_of(text, dict(zip(named.puzzle.items, named.names, strict=True)))
    if not lines:
        return {"error": say("checker-blank")}
    if len(lines) > MAX_LINES or any(len(line.text) > MAX_LINE for line in lines):
        return {"error": say("checker-too-many-lines", lines=MAX_LINES, characters=MAX_LINE)}
    readings = AnswerReader(named, lines, replies).readings()
    attempts = [(reading.load, reading.landing) for reading in readings if reading.crosses]
    doubtful = [reading for reading in readings if reading.doubt]
    if len(attempts) > MAX_TRIPS:
        return {"error": say("checker-too-many-crossings", most=MAX_TRIPS)}
    if len(doubtful) > MAX_QUESTIONS:
        return {"error": say("checker-too-many-questions", most=MAX_QUESTIONS)}

    page: dict[str, Any] = {
        "questions": [_question(named, each) for each in doubtful if each.is_open],
        "replied": [_question(named, each) for each in doubtful if each.replied],
    }
    if not page["questions"]:
        page |= _verdict(named, attempts)
    page["rows"] = _rows(named, readings, page.get("trip"))
    return page


def _verdict(named: NamedPuzzle, attempts: list[Attempt]) -> dict[str, Any]:
    """The verdict. It never says which crossing meets a hidden pair, which would reveal it."""
    puzzle = named.puzzle
    posted = judge(puzzle.published, attempts, puzzle.par, puzzle.budget)
    wins = posted.verdict in ("par", "won")
    if wins and puzzle.hidden and judge(puzzle.river, attempts).foul:
        return {"verdict": "illegal", "sentence": say("checker-meets-hidden")}
    return {
        "verdict": posted.verdict,
        "trip": posted.trip,
        "sentence": in_a_sentence(named, posted, puzzle.par),
        "hidden_untested": puzzle.hidden and not wins,
    }


def _question(named: NamedPuzzle, reading: Reading) -> dict[str, Any]:
    quoted = [say("checker-word", word=word) for word in reading.unknown[:MOST_QUOTED]]
    choices = {"cross": say("checker-is-crossing")}
    chosen: str | None = "cross"
    if named.puzzle.river.island:
        landings = named.puzzle.river.landings
        choices = {each: say("checker-lands", landing=each) for each in landings}
        chosen = reading.landing
    choices["skip"] = say("checker-is-no-crossing")
    if not reading.crosses:
        chosen = "skip"
    return {
        "field": reading.field,
        "text": reading.text,
        "why": say(f"checker-doubt-{reading.doubt}", words=joined(quoted)),
        "choices": [(value, label, value == chosen) for value, label in choices.items()],
        "travellers": [
            (item, name, item in members(reading.load)) for item, name in enumerate(named.names)
        ],
    }


def _rows(named: NamedPuzzle, readings: list[Reading], trip: int | None) -> list[dict[str, Any]]:
    """Each line beside its meaning. Crossings after an open question have no certain landing."""
    rows = []
    number = 0
    is_certain = True
    for reading in readings:
        row: dict[str, Any] = {"text": reading.text}
        if reading.crosses:
            number += 1
            row["number"] = number
            row["at_fault"] = number == trip
        if reading.is_open:
            is_certain = False
            row["meaning"] = say("checker-asked")
        elif not reading.crosses:
            row["meaning"] = say("checker-skipped")
        elif is_certain and not reading.load:
            row["meaning"] = say("map-load", count=0, landing=reading.landing, items="")
        elif is_certain:
            items = named.phrase(reading.load)
            row["meaning"] = say("trip-to-landing", landing=reading.landing, items=items)
        else:
            row["meaning"] = named.phrase(reading.load)
        rows.append(row)
    return rows
