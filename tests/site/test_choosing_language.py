"""Which language a visitor gets, and that nobody gets another's."""

import json
import re
from html import unescape

import pytest
from django.test import Client
from django.utils import translation

from game.display.languages import best_match
from game.display.worksheet import qr_code
from game.puzzles import sets
from game.text.folders import translations
from tests.languages_on_offer import needs, said
from tests.support import CROSS, HARD, HTMX, Page, Tab, presses

EIGHT = ["en", "ar", "de", "es", "fr", "ja", "pt", "zh-hans"]
SET = f"/set/{sets.token('4B', [CROSS.address, HARD.address])}/"
SOLUTION = "/classic/bridge-and-torch/solution/"
three = needs("es", "de", "ar")


def language(response):
    return re.search('<html lang="([^"]+)"', response.text)[1]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("es-MX", "es"),
        ("es-419,en;q=0.5", "es"),
        ("pt-PT", "pt"),
        ("PT_br", "pt"),
        ("en-US,es;q=0.9", "en"),
        ("en;q=0.2,ja", "ja"),
        ("it,fr-CA;q=0.5", "fr"),
        ("de;q=0", None),
        ("zh", "zh-hans"),
        ("zh-CN", "zh-hans"),
        ("zh-SG", "zh-hans"),
        ("zh-Hans-HK", "zh-hans"),
        ("zh-TW", None),
        ("zh-Hant", None),
        ("zh-MO", None),
        ("zh-TW,zh;q=0.9,en;q=0.8", "en"),
        ("zh-HK,zh;q=0.9,ja;q=0.8", "ja"),
        ("zh-TW,zh-CN;q=0.9,en;q=0.8", "zh-hans"),
        ("*", None),
        ("../es", None),
        ("x" * 9000, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_regions_fall_back_within_their_script(header, expected):
    assert best_match(header, EIGHT) == expected


@three
def test_the_browser_chooses_and_nothing_is_stored():
    response = Client(headers={"Accept-Language": "ar-EG"}).get("/rules/")
    assert '<html lang="ar" dir="rtl">' in response.text
    assert not response.cookies


@three
def test_the_picker_keeps_the_page_and_the_round_and_is_remembered():
    client = Client(headers={"Accept-Language": "de"})
    Tab(client, CROSS).press(*presses(CROSS.puzzle)[:3])
    before = Page(client.get(CROSS.url, {"guide": "off", "lang": "ar"}))
    form = re.search('(?s)id="language-picker".*?</form>', before.html)[0]
    kept = dict(re.findall('type="hidden" name="(.*?)" value="(.*?)"', form))
    response = client.get(CROSS.url, kept | {"language": "es"}, follow=True)
    assert response.redirect_chain == [(f"{CROSS.url}?guide=off", 302)]
    assert language(response) == "es"
    assert Page(response).revision == before.revision > 0
    assert client.cookies["language"]["max-age"] > 300 * 24 * 3600


@three
def test_the_page_with_a_transfer_code_repeats_nothing_from_its_address(client):
    Tab(client, CROSS).win()
    assert "guessed" not in client.get("/record/move/", {"x": "guessed"}).text


def test_the_picker_never_leads_off_the_site(client):
    response = client.get("/", {"language": "en"}, PATH_INFO="//river.example/")
    assert response["Location"] == "/%2Friver.example/"


@three
def test_a_link_sets_the_language_for_the_visit_only(client):
    client.get("/", {"language": "de"})
    first = client.get(SET.rstrip("/"), {"lang": "es-MX", "stage": "1"}, follow=True)
    assert language(first) == "es"
    assert client.post(CROSS.url, {"action": "clear", "revision": 0})["Content-Language"] == "es"
    assert language(client.get(SET, {"stage": "2"}, follow=True)) == "es"
    assert client.cookies.pop("visit-language")["max-age"] == ""  # The browser closes.
    assert language(client.get("/")) == "de"


@three
def test_a_language_that_we_lack_is_passed_over():
    client = Client(headers={"Accept-Language": "de"})
    client.cookies["language"] = "tlh"
    assert language(client.get("/", {"lang": "<tlh>", "language": "\0"})) == "de"


@three
def test_an_open_page_keeps_its_language_when_another_tab_changes_it(client):
    client.get("/", {"language": "de"})
    form = {"action": "clear", "revision": 0}
    response = client.post(f"{CROSS.url}?lang=es", form, headers=HTMX | {"River-Language": "es"})
    assert response["Content-Language"] == "es"
    assert language(client.get("/")) == "de"


def submit(client, page, fields):
    """Post a page's own form, as a browser without a script does."""
    action = unescape(re.search('<form [^>]*method="post" action="(.*?)"', page.text)[1])
    return client.post(action, fields, headers={"Accept": "text/html"}, follow=True)


def follow_link(client, from_address, to):
    headers = {"Accept": "text/html", "Host": "testserver", "Referer": from_address}
    return client.get(to, headers=headers, follow=True)


@three
@pytest.mark.parametrize(
    ("path", "fields"),
    [
        (f"{CROSS.url}?guide=off&", {"action": "clear", "revision": 0}),
        (f"/check{CROSS.url}?", {"answer": "C, D"}),
        ("/workshop/?", {}),
        ("/set/?", {"puzzles": CROSS.address}),
    ],
)
def test_two_tabs_without_a_script_keep_their_own_languages(client, path, fields):
    tabs = {code: client.get(f"{path}lang={code}") for code in ("es", "de")}
    for code in ("es", "de"):
        tabs[code] = submit(client, tabs[code], fields)
        assert language(tabs[code]) == code
        assert tabs[code].wsgi_request.GET.getlist("lang") == [code]


@three
def test_a_link_goes_on_in_its_tabs_language_until_the_picker_is_used(client):
    board = client.get(CROSS.url, {"lang": "es"})
    spanish_tab = f"http://testserver{CROSS.url}?lang=es"
    client.get("/", {"lang": "de"})
    assert language(follow_link(client, "http://river.example/?lang=es", "/rules/")) == "de"
    assert language(follow_link(client, spanish_tab, "/cross/")) == "es"

    client.get("/", {"language": "ar"})
    del client.cookies["visit-language"]  # The test client keeps an expired cookie.
    assert language(follow_link(client, spanish_tab, "/rules/")) == "ar"
    assert language(submit(client, board, {"action": "clear", "revision": 0})) == "ar"


@three
def test_a_link_shared_right_to_left_keeps_its_last_slash_in_place(client):
    client.get("/", {"language": "ar"})
    tab = Tab(client, CROSS)
    for page in (tab.page, tab.press("cast-off")):
        shared = page["share-text"]
        assert shared.endswith(f" http://testserver{CROSS.url} \N{LEFT-TO-RIGHT MARK}")
        assert client.get("/go/", {"seed": shared})["Location"] == CROSS.url


@three
def test_a_seed_is_shared_without_a_language(client):
    assert "lang=" not in client.get("/cross/", {"lang": "es"})["Location"]
    Tab(client, CROSS).win()
    page = client.get(CROSS.url, {"lang": "es"}).text
    assert f"http://testserver{CROSS.url}" in page
    assert re.findall(r"\S*[?&;]lang=", page) == [f'action="{CROSS.url}?lang=']


@three
def test_a_teacher_gets_a_sets_link_code_and_sheets_in_the_class_language(client):
    assert Page(client.get(SET))["set-link"] == f"http://testserver{SET}"
    response = client.get(SET, {"made": "", "pupils": "es"})
    page = Page(response)
    assert language(response) == "en"
    assert page["set-link"] == f"http://testserver{SET}?lang=es"
    assert qr_code(page["set-link"]) in page.html
    sheets = client.get(page.attrs["print-set"]["href"])
    assert language(sheets) == "es"
    with translation.override("es"):
        assert qr_code(f"http://testserver{SET}?stage=1&lang=es") in sheets.text
    assert language(client.get("/")) == "en"


@three
def test_the_admin_stays_in_english(admin_client):
    admin_client.get("/", {"language": "ar"})
    page = admin_client.get("/admin/", {"lang": "es"}, headers={"Accept-Language": "de"})
    assert language(page) == "en-gb"
    assert "Log out" in page.text


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/rules/", "/about/", "/nowhere/", "/workshop/", "/daily", CROSS.url, SET[:-1]),
        *("/manifest.webmanifest", "/worker.js", "/offline/", "/offline/pack/"),
        *(f"/print{CROSS.url}", f"/offline/puzzle{CROSS.url}"),
    ],
)
def test_no_cache_may_reuse_an_answer(client, path):
    response = client.get(path)
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))
    assert {"private", "no-cache"} <= set(response["Cache-Control"].split(", "))


@pytest.mark.parametrize("code", translations())
def test_a_device_is_given_its_own_language_and_no_other(code):
    client = Client(headers={"Accept-Language": code})
    assert f'"language": "{code}"' in client.get("/worker.js").text
    pack = client.get("/offline/pack/").json()
    data = json.loads(re.search('(?s)id="data"[^>]*>(.*?)</script>', pack["/offline/"]["text"])[1])
    assert [each["locale"] for each in data["sentences"]] == [code]
    app = json.loads(pack["/manifest.webmanifest"]["text"])
    assert (app["lang"].lower(), app["description"]) == (code, said(code, "site-purpose"))


@pytest.mark.parametrize("code", translations())
def test_search_engines_are_led_to_each_solution_in_each_language(client, code):
    url = f"http://testserver{SOLUTION}?lang={code}"
    assert f"<loc>{url}</loc>" in client.get("/sitemap.xml").text
    page = unescape(client.get(url).text)
    alternates = dict(re.findall('hreflang="(.*?)" href="(.*?)"', page.lower()))
    assert set(alternates) == {"x-default", "en", *translations()}
    assert alternates[code] == url
    assert f'<link rel="canonical" href="{url}">' in page
