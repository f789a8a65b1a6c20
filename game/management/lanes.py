"""Queues in front of threads, which refuse work that they could not begin soon."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

Done = TypeVar("Done")
WARN_EVERY = 60  # Seconds.
logger = logging.getLogger(__name__)


class BusyError(Exception):
    """Work was refused, and none of it was done."""


class Queued(NamedTuple):
    since: float
    job: Future[Any]


class Lane:
    """One kind of request's own threads, so that no other kind can hold it up.

    Work is refused once it has waited `patience` seconds. New work is refused at once if the head
    of the queue has waited half as long. Without `patience`, nothing is refused.
    """

    def __init__(self, name: str, threads: int, patience: float | None = None) -> None:
        self.name = name
        self.pool = ThreadPoolExecutor(threads, name)
        self.patience = patience
        self.queue: deque[Queued] = deque()
        self.quiet_until = 0.0

    async def run(self, work: Callable[[], Done]) -> Done:
        """The work's result, or BusyError."""
        if self.patience is None:
            return await asyncio.wrap_future(self.pool.submit(work))
        if self._longest_wait() > self.patience / 2:
            raise self._refusal()
        job = self.pool.submit(work)
        self.queue.append(Queued(time.monotonic(), job))
        result = asyncio.wrap_future(job)
        await asyncio.wait([result], timeout=self.patience)
        if job.cancel():  # Only work that has not begun can be cancelled.
            raise self._refusal()
        return await result

    def _longest_wait(self) -> float:
        while self.queue:
            head = self.queue[0]
            if not (head.job.running() or head.job.done()):
                return time.monotonic() - head.since
            self.queue.popleft()
        return 0

    def _refusal(self) -> BusyError:
        if time.monotonic() >= self.quiet_until:
            self.quiet_until = time.monotonic() + WARN_EVERY
            logger.warning("Too busy: refusing some %s with a 503.", self.name)
        return BusyError()
