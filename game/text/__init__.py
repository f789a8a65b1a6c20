"""Every sentence, and how names are joined into one."""

from .sentences import first_known, item_name, joined, lazy_say, say

__all__ = ["first_known", "item_name", "joined", "lazy_say", "say"]
