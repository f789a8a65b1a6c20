"""Waiting that a test controls, so that a busy machine changes no order of events."""

import re
from contextlib import contextmanager

from tests.servers import wait_until


class SlowLine:
    """Holds each of a page's htmx requests until it is let go."""

    def __init__(self, page):
        self.page = page
        self.held = []
        self.open = False
        page.route(re.compile("^(?!.*/static/)"), self._hold)

    def _hold(self, route):
        if "hx-request" in route.request.headers and not self.open:
            self.held.append(route)
        else:
            route.fallback()

    def take(self):
        """The oldest request, once there is one, for the test to deal with."""
        # Playwright calls `_hold` only while it is being asked for something.
        wait_until(lambda: self.page.evaluate("true") and self.held)
        return self.held.pop(0)

    def let_go(self):
        self.open = True
        for route in self.held:
            route.fallback()


@contextmanager
def answers_held(page):
    """No answer reaches the page until the block ends."""
    line = SlowLine(page)
    yield line
    line.let_go()


@contextmanager
def clock_stopped(page):
    """The page's timers wait for `page.clock.run_for` until the block ends."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    yield
    page.clock.resume()
