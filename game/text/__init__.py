"""Every sentence, and how names are joined into one."""

from .sentences import SENTENCES, fill, joined, say

__all__ = ["SENTENCES", "fill", "joined", "say"]
