"""Every sentence, and how names are joined into one."""
