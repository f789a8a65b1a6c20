"""Questions about pasted text that has two readings."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from game.text import say


class Answer(NamedTuple):
    """A button that answers a question."""

    value: str
    label: str


class Question(NamedTuple):
    """A choice between readings. Its name comes from its text, so an answer fits no other."""

    name: str
    text: str
    answers: list[Answer]
    hint: str = ""


class UnansweredError(Exception):
    """Reading cannot go on without an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


def name_of(*about: object) -> str:
    """The name of the question about this."""
    return sha256(repr(about).encode(errors="replace")).hexdigest()[:10]


class Asker:
    """The answers given so far, by question, and notes on what was left out unasked."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.notes: list[str] = []

    def choose(self, text: str, labels: list[str]) -> int:
        """Which label was chosen in answer to this question."""
        name = name_of(text, labels)
        values = [str(at) for at in range(len(labels))]
        if self.answers.get(name) in values:
            return int(self.answers[name])
        answers = [Answer(f"{name}:{at}", label) for at, label in enumerate(labels)]
        raise UnansweredError(Question(name, text, answers))

    def note(self, key: str, text: str) -> None:
        """Say how some text was taken."""
        self.notes.append(say(key, text=text))
