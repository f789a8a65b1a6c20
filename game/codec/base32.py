"""Bytes as the letters of a link: Base32, in lower case and without padding."""

from base64 import b32decode, b32encode


def to_letters(data: bytes) -> str:
    """The letters that spell these bytes."""
    return b32encode(data).decode().rstrip("=").lower()


def from_letters(letters: str) -> bytes:
    """The bytes that these letters spell, in either case. Raises ValueError if they spell none."""
    capitals = letters.upper()
    padding = "=" * (-len(capitals) % 8)
    return b32decode(capitals + padding)
