"""How soon a press shows in Chromium on a slow line, against how soon its answer comes."""

import shutil
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.driving import delay_requests
from tests.servers import Server
from tests.support import CROSS

from .timing import Report

LATENCY, PRESSES, TARGET = 300, 20, 50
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
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(server.url + CROSS.url, wait_until="networkidle")
        delay_requests(page, LATENCY)
        shown, answered = map(
            median, zip(*(page.evaluate(PRESS) for _ in range(PRESSES)), strict=True)
        )
    figures = f"shown in {shown:.0f} ms (target {TARGET}), answered in {answered:.0f} ms"
    yield shown <= TARGET, f"a load at {LATENCY} ms of latency: {figures}: {shown / answered:.2f}x"
