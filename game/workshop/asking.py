"""Questions about text that has two readings, and notes on what was left out."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from game.codec.checks import ListError, cite
from game.text import say

MOST_OPEN = 6


class Question(NamedTuple):
    """A choice between readings. Its name comes from its text, so an answer fits no other."""

    name: str
    field: str
    text: str
    options: dict[str, str]
    answer: str | None


class Asker:
    """Collects the questions of one reading. With no `answers`, a question is a ListError."""

    def __init__(self, answers: Mapping[str, str] | None = None) -> None:
        self.answers = answers
        self.field = ""
        self.questions: dict[str, Question] = {}
        self.notes: dict[str, None] = {}
        self.open: list[Question] = []

    def ask(self, text: str, options: dict[str, str], about: str = "") -> str:
        """The option chosen. Until there is one the first stands in, to find further questions."""
        if self.answers is None:
            raise ListError(text)
        digest = sha256(repr((self.field, text, options, about)).encode()).hexdigest()
        name = f"answer-{digest[:10]}"
        if name not in self.questions:
            answer = self.answers.get(name)
            question = Question(
                name, self.field, text, options, answer if answer in options else None
            )
            if question.answer is None:
                if len(self.open) >= MOST_OPEN:
                    raise ListError(say("ask-more"))
                self.open.append(question)
            self.questions[name] = question
        return self.questions[name].answer or next(iter(options))

    def agrees(self, key: str, text: str, **slots: str) -> bool:
        """Whether the answer to the sentence `key`, about this text, is its "-yes" or its "-no"."""
        options = {each: say(f"{key}-{each}", **slots) for each in ("yes", "no")}
        return self.ask(say(key, text=cite(text), **slots), options) == "yes"

    def note(self, key: str, text: str) -> None:
        """Say how some text was taken."""
        self.notes[say(key, text=cite(text))] = None
