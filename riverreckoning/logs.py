"""Logging helpers."""

import logging


class Terse(logging.Filter):
    """Drops the traceback from a record whose message says it all."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.exc_info = None
        return True
