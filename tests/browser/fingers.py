"""A finger and a mouse that can drag. The finger is real touch input, sent through CDP."""

import time
from math import dist

from tests.servers import wait_until

STEPS = 6
DRAG_SCRIPT = """() => performance.getEntries().find(({ name }) => /\\/drag\\./.test(name))?.name"""


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait_for_dragging(page):
    """Wait until the script for dragging runs. A pointer's first use sends for it."""
    url = page.wait_for_function(DRAG_SCRIPT).json_value()
    page.evaluate("async (url) => void (await import(url))", url)


class Pointer:
    def __init__(self, page):
        self.page = page
        self.at = (0, 0)

    def down(self, selector):
        self.at = middle(self.page, selector)
        self.send("touchStart")
        return self

    def by(self, across, down):
        x, y = self.at
        for step in range(1, STEPS + 1):
            self.at = (x + across * step / STEPS, y + down * step / STEPS)
            self.send("touchMove")
        return self

    def to(self, selector):
        x, y = middle(self.page, selector)
        return self.by(x - self.at[0], y - self.at[1])

    def expect_to_hold(self, selector):
        """A move reaches the page with a later frame, so what is carried lags for a moment."""
        wait_until(lambda: dist(middle(self.page, selector), self.at) <= 2)

    def up(self):
        self.send("touchEnd")


class Finger(Pointer):
    def __init__(self, page):
        super().__init__(page)
        self.session = page.context.new_cdp_session(page)

    def up(self):
        """Come to rest, as a finger that aims does, and let go."""
        self.page.wait_for_timeout(100)
        super().up()

    def swipe(self, selector, down):
        """Flick up or down. The events carry their own times, so a busy machine is no slower."""
        x, y = middle(self.page, selector)
        began = time.time()
        kinds = ["touchStart", *["touchMove"] * STEPS, "touchEnd"]
        for step, kind in enumerate(kinds):
            self.at = (x, y + down * min(step, STEPS) / STEPS)
            self.send(kind, timestamp=began + step / 100)

    def send(self, kind, **details):
        points = [{"x": self.at[0], "y": self.at[1]}]
        if kind in ("touchEnd", "touchCancel"):
            points = []
        event = {"type": kind, "touchPoints": points, **details}
        self.session.send("Input.dispatchTouchEvent", event)


class Mouse(Pointer):
    def send(self, kind):
        self.page.mouse.move(*self.at)
        if kind == "touchStart":
            self.page.mouse.down()
        if kind == "touchEnd":
            self.page.mouse.up()
