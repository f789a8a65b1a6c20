"""A finger and a mouse that can drag. The finger is real touch input, sent through CDP."""

STEPS = 6


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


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

    def up(self):
        self.send("touchEnd")


class Finger(Pointer):
    def __init__(self, page):
        super().__init__(page)
        self.session = page.context.new_cdp_session(page)

    def send(self, kind):
        points = [{"x": self.at[0], "y": self.at[1]}]
        if kind in ("touchEnd", "touchCancel"):
            points = []
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Mouse(Pointer):
    def send(self, kind):
        self.page.mouse.move(*self.at)
        if kind == "touchStart":
            self.page.mouse.down()
        if kind == "touchEnd":
            self.page.mouse.up()
