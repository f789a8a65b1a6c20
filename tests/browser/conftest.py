import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import missing

from .gateway import Gateway

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The browser's own toolbar pages and a spare process cost more than most tests do. This list also
# replaces Playwright's, which would turn off the storage partitioning that players have.
UNUSED = "WebUIOmniboxPopup WebUIOmniboxAimPopup InitialWebUI SpareRendererForSitePerProcess"
QUIET += ["--disable-gpu", f"--disable-features={UNUSED.replace(' ', ',')}"]


@pytest.fixture(scope="package")
def chromium():
    """Playwright's launcher, and the options that make it use the Chromium on PATH."""
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not path:
        missing("No Chromium on PATH. Install it, as with `sudo apt install chromium`.")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright keeps an event loop running.
        yield playwright.chromium, {"executable_path": path, "args": QUIET}


@pytest.fixture(scope="package")
def browser(chromium):
    launcher, options = chromium
    with launcher.launch(**options) as running:
        yield running


@pytest.fixture
def line(server):
    """The way to the shared server, which can be made to fail."""
    with Gateway(server) as gateway:
        yield gateway


@pytest.fixture
def visit(browser, server):
    """Opens a page as a new visitor. A script error or CSP violation fails the test."""
    contexts, faults = [], []

    def open_page(path, on=server, **options):
        contexts.append(
            browser.new_context(base_url=on.url, **{"service_workers": "block"} | options)
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
