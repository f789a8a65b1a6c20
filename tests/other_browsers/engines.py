"""Starts the installed Firefox and WebKit. Selenium is given every path, so it fetches nothing."""

from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from .desktop import PATIENCE, need

# Without DNS, Firefox reaches only the test's own server.
QUIET = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5}
# Firefox would load a hidden new tab when idle, and Orca would announce it in mid-test.
QUIET["browser.newtab.preload"] = False


def firefox(desktop, script):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "geckodriver")
    for name, value in (QUIET | {"javascript.enabled": script}).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(need("geckodriver"), env=desktop.env)
    return webdriver.Firefox(options, service)


def webkit(desktop, script):
    service = WebKitService(need("WebKitWebDriver"), env=desktop.env)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--enable-javascript={str(script).lower()}")
    driver = webdriver.WebKitGTK(options=options, service=service)
    # This driver may never answer a command that a page load overtakes, but it answers the next.
    driver.command_executor.client_config.timeout = PATIENCE / 3
    return driver
