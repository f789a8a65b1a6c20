"""Queues in front of threads, which refuse work that they could not begin soon."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

Done = TypeVar("Done")
BEHIND = 0.5  # Seconds. Once the head of a queue has waited so long, nothing more joins it.
PATIENCE = 2.0  # Seconds, after which waiting work leaves the queue undone.
WARN_EVERY = 60
logger = logging.getLogger(__name__)


class Lane:
    """One kind of request's own threads, so that no other kind can hold it up."""

    def __init__(self, name: str, threads: int) -> None:
        self.name, self.pool = name, ThreadPoolExecutor(threads, name)
        self.waiting: deque[tuple[float, Future[Any]]] = deque()
        self.quiet_until = 0.0

    async def run(self, work: Callable[[], Done]) -> Done | None:
        """The work's result, or None if it was refused, in which case none of it was done."""
        now, waiting = time.monotonic(), self.waiting
        while waiting and (waiting[0][1].running() or waiting[0][1].done()):
            waiting.popleft()
        if not waiting or now - waiting[0][0] < BEHIND:
            future = self.pool.submit(work)
            waiting.append((now, future))
            # Work that has begun cannot be cancelled.
            timer = asyncio.get_running_loop().call_later(PATIENCE, future.cancel)
            try:
                return await asyncio.wrap_future(future)
            except asyncio.CancelledError:
                if not future.cancelled():
                    raise
            finally:
                timer.cancel()
        if now >= self.quiet_until:
            self.quiet_until = now + WARN_EVERY
            logger.warning("Too busy: refusing some %s with a 503.", self.name)
        return None
