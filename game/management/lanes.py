"""Queues in front of threads, which refuse work that they could not begin soon."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

WARN_EVERY = 60  # Seconds.
logger = logging.getLogger(__name__)


class BusyError(Exception):
    """Work was refused, and none of it was done."""


class Lane:
    """One kind of request's own queue, so that no other kind can hold it up.

    Work is refused once it has waited `patience` seconds. New work is refused at once if the head
    of the queue has waited half as long. Without `patience`, nothing is refused.
    """

    def __init__(self, name: str, threads: int, patience: float | None = None) -> None:
        self.name = name
        self.threads = threads
        self.patience = patience
        self.free_threads = asyncio.Semaphore(threads)
        self.arrivals: deque[float] = deque()  # Of the work that is waiting.
        self.quiet_until = 0.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """The use of one of the lane's threads, or BusyError."""
        await self._wait()
        try:
            yield
        finally:
            self.free_threads.release()

    async def _wait(self) -> None:
        now = time.monotonic()
        if self.patience and self.arrivals and now - self.arrivals[0] > self.patience / 2:
            raise self._refusal()
        self.arrivals.append(now)
        try:
            async with asyncio.timeout(self.patience):
                await self.free_threads.acquire()
        except TimeoutError:
            raise self._refusal() from None
        finally:
            self.arrivals.remove(now)

    def _refusal(self) -> BusyError:
        if time.monotonic() >= self.quiet_until:
            self.quiet_until = time.monotonic() + WARN_EVERY
            logger.warning("Too busy: refusing some %s with a 503.", self.name)
        return BusyError()
