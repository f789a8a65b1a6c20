"""Every sentence, and how names are joined into one."""

from .sentences import first_known, has_sentence, item_name, joined, lazy_say, say

__all__ = ["first_known", "has_sentence", "item_name", "joined", "lazy_say", "say"]
