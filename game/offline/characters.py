"""The characters that every server and every browser spell a seed with alike.

Python and a browser each have their own version of Unicode's tables, and either may be the newer.
But how a character is normalised, and its lower case, stay the same once both know it. So a device
trusts the characters of Unicode 3.2, and some later ones that no table changes.
"""

from functools import cache
from itertools import groupby
from unicodedata import ucd_3_2_0

OLD_END = 0x2FA20  # Above this, Unicode 3.2 has only tags and private use.
LATER = (
    (0x1E9E, 0x1E9E),  # The capital sharp s, which has had its lower case since 2008.
    (0x20B2, 0x20BF),  # Currency signs.
    (0x2300, 0x23FF),  # These four blocks hold symbols and emoji.
    (0x2600, 0x27BF),
    (0x2B00, 0x2BFF),
    (0x1F300, 0x1FAFF),
    (0x1F1E6, 0x1F1FF),  # The letters of flags.
)


def _is_old(code: int) -> bool:
    return ucd_3_2_0.category(chr(code)) != "Cn"


@cache
def settled() -> list[tuple[int, int]]:
    """The first and last code point of each run of such characters."""
    runs = [list(run) for old, run in groupby(range(OLD_END), _is_old) if old]
    return [*((run[0], run[-1]) for run in runs), *LATER]
