"""Every sentence, and how names are joined into one."""

from .names import item_name
from .phrases import joined, run_on, with_figure
from .sentences import first_known, has_sentence, lazy_say, say

__all__ = [
    "first_known",
    "has_sentence",
    "item_name",
    "joined",
    "lazy_say",
    "run_on",
    "say",
    "with_figure",
]
