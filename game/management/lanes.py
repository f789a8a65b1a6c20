"""Queues in front of threads, which refuse work that they could not begin soon."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

WARN_EVERY = 60  # Seconds.
logger = logging.getLogger(__name__)


class BusyError(Exception):
    """A request was refused, and none of it was done."""


class Lane:
    """One kind of request's own queue, so that no other kind can hold it up.

    A request is refused once it has waited `patience` seconds. A newcomer is refused at once if
    the head of the queue has waited half as long. Without `patience`, nothing is refused.
    """

    def __init__(self, name: str, width: int, patience: float | None = None) -> None:
        self.name = name
        self.width = width
        self.patience = patience
        self.places = asyncio.Semaphore(width)
        self.arrivals: dict[object, float] = {}  # Of those who wait, the earliest first.
        self.quiet_until = 0.0

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        """Wait for a place, and hold it. Raises BusyError instead of waiting too long."""
        if self._is_behind():
            raise self._refusal()
        ticket = object()
        self.arrivals[ticket] = time.monotonic()
        try:
            async with asyncio.timeout(self.patience):
                await self.places.acquire()
        except TimeoutError:
            raise self._refusal() from None
        finally:
            del self.arrivals[ticket]
        try:
            yield
        finally:
            self.places.release()

    def _is_behind(self) -> bool:
        if self.patience is None or not self.arrivals:
            return False
        earliest = next(iter(self.arrivals.values()))
        return time.monotonic() - earliest > self.patience / 2

    def _refusal(self) -> BusyError:
        if time.monotonic() >= self.quiet_until:
            self.quiet_until = time.monotonic() + WARN_EVERY
            logger.warning("Too busy: refusing some %s with a 503.", self.name)
        return BusyError()
