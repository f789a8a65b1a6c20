"""Every sentence, and how names are joined into one."""

from .sentences import item_name, joined, lazy_say, say

__all__ = ["item_name", "joined", "lazy_say", "say"]
