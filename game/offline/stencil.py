"""The play page's markup with placeholders for values, for static/js/stencil.js to fill in.

The templates are rendered once with a `Blank` as the board. Every value prints as its own
{name}, every condition holds, and every list has one row, which the script repeats.
"""

from collections.abc import Iterator


class Blank:
    """Stands for any part of a board's description."""

    def __init__(self, name: str = "") -> None:
        self._name = name

    def __getitem__(self, key: str) -> "Blank":
        return Blank(f"{self._name}.{key}" if self._name else key)

    def __iter__(self) -> Iterator["Blank"]:
        yield self

    def __str__(self) -> str:
        return f"{{{self._name}}}"
