"""In Chromium: how soon a press shows on a slow line, and how smoothly a drag is drawn."""

import shutil
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.browser.driving import PHONE, delay_requests
from tests.browser.fingers import Finger
from tests.servers import Server
from tests.support import CROSS, DEEP

from .timing import Report

LATENCY = 300
PRESSES = 20
TARGET = 50
SLOWDOWN = 4
SWEEPS = 10
SMOOTH = 57  # Frames a second: 60, less the odd one that the test's own input costs.
COUNT_FRAMES = """() => {
  const frames = (window.drawn = []);
  const note = (time) => {
    frames.push(time);
    if (window.drawn === frames) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
FRAME_RATE = "() => (1000 * (drawn.length - 1)) / (drawn.at(-1) - drawn[0])"
PRESS = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const button = document.getElementById("item-A"), from = button.dataset.place;
  const start = performance.now();
  button.click();
  do await frame(); while (button.dataset.place === from);
  const shown = performance.now() - start;
  while (document.querySelector("[data-busy]")) await frame();
  return [shown, performance.now() - start];
}"""


def presses() -> Report:
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield from _loads(browser, server.url)
        yield from _drags(browser, server.url)


def _loads(browser: Browser, site: str) -> Report:
    page = browser.new_page()
    page.goto(site + CROSS.url, wait_until="networkidle")
    delay_requests(page, LATENCY)
    times = [page.evaluate(PRESS) for _ in range(PRESSES)]
    page.close()
    shown = median(time for time, _ in times)
    answered = median(time for _, time in times)
    figures = f"shown in {shown:.0f} ms (target {TARGET}), answered in {answered:.0f} ms"
    yield shown <= TARGET, f"a load at {LATENCY} ms of latency: {figures}: {shown / answered:.2f}x"


def _drags(browser: Browser, site: str) -> Report:
    """A finger sweeps to and fro over the fullest board, on a slow phone."""
    page = browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto(site + DEEP.url, wait_until="networkidle")
    finger = Finger(page)
    finger.session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(COUNT_FRAMES)
    page.wait_for_timeout(1000)
    at_rest = page.evaluate(FRAME_RATE)
    for what, handle in (("a traveller", "#item-A"), ("the ferry", "#cast-off")):
        finger.down(handle).by(30, -30)
        page.wait_for_selector(".drop")
        page.evaluate(COUNT_FRAMES)
        for _ in range(SWEEPS):
            finger.by(120, -40).by(-120, 40)
        rate = page.evaluate(FRAME_RATE)
        finger.send("touchCancel")
        figures = f"{rate:.0f} frames a second, {at_rest:.0f} at rest: {rate / at_rest:.2f}x"
        yield rate >= SMOOTH, f"dragging {what}, CPU slowed {SLOWDOWN} times: {figures}"
