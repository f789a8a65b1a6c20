"""Pages that are open while the server is upgraded."""

import shutil
import sys

from playwright.sync_api import expect

from tests.servers import ROOT, Server
from tests.support import CROSS, LESSON, presses

from .driving import expect_outcome, keyed, settle

NEW = "meta[name=upgraded]"


def copy_of_the_site(folder):
    for name in ("game", "riverreckoning", "static", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    return [sys.executable, shutil.copy(ROOT / "manage.py", folder)]


def upgrade(folder):
    base = folder / "templates/base.html"
    base.write_text(base.read_text().replace("<head>", '<head><meta name="upgraded">'))


def test_every_open_page_takes_up_a_new_release_and_loses_nothing(visit, tmp_path):
    site = tmp_path / "site"
    with Server(tmp_path, program=copy_of_the_site(site)) as server:
        online = visit(CROSS.url, on=server)
        keyed(online, "item-A")
        workshop = visit("/workshop/", on=server)
        by_need = settle(visit("/", on=server, service_workers="allow"))
        by_choice = settle(visit(CROSS.url, on=server, service_workers="allow"))
        by_choice.click(".menu")
        by_choice.click("#on-device")
        expect(by_choice.locator("#by-choice")).to_be_visible()
        keyed(by_choice, "item-A")
        server.kill()
        by_need.goto(LESSON.url)
        keyed(by_need, *presses(LESSON.puzzle))
        upgrade(site)
        server.start()

        online.dispatch_event("#item-C", "click")
        expect(online.locator(NEW)).to_have_count(1)
        expect(online.locator("[data-place=ferry]")).to_have_count(2)

        workshop.fill("#id_title", "Typed across an upgrade")
        expect(workshop.locator(NEW)).to_have_count(1)
        expect(workshop.locator("#id_title")).to_have_value("Typed across an upgrade")

        expect(by_need.locator(NEW)).to_have_count(1)
        expect_outcome(by_need, "won")

        by_choice.reload()
        expect(by_choice.locator(NEW)).to_have_count(1)
        expect(by_choice.locator("#item-A")).to_have_attribute("data-place", "ferry")
        caches = by_choice.evaluate("caches.keys()")
        assert sum(name.startswith("release-") for name in caches) == 1
