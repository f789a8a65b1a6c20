"""The workshop's form, with a script and without, on a line that may be slow."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .driving import PHONE, keyed, settle
from .slow_line import SlowLine, clock_stopped

scripted = pytest.mark.parametrize("script", [True, False])


def checked(page, script=True):
    """Wait for the verdict, or ask for it."""
    if script:
        expect(page.locator("#design")).not_to_have_class("stale")
    else:
        page.click("#check")
    return page.locator("#verdict")


def play(page):
    """Press whichever "Play it" is showing."""
    page.get_by_text("Play it").locator("visible=true").click()


def names(page):
    return [box.input_value() for box in page.locator(".rows li:not(.spare) .name").all()]


def is_check(route):
    return "hx-request" in route.request.headers


def test_a_list_fills_the_rows_as_it_is_typed_and_a_pause_leaves_nothing_behind(visit):
    page = visit("/workshop/", viewport=PHONE)
    page.fill("#id_items", "fox, hen, co")
    checked(page)
    assert names(page) == ["fox", "hen", "co"]
    page.keyboard.type("rn")
    checked(page)
    page.fill("#id_pairs", "fox eats hen\nhen pecks corn")
    expect(checked(page)).to_contain_text("One question")
    expect(page.locator("#id_items")).to_have_value("")
    page.get_by_role("button", name="Tick hen and corn").click()
    expect(checked(page)).to_contain_text("par 7")
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=0.9)
    assert names(page) == ["fox", "hen", "corn"]
    expect(page.get_by_label("fox and hen")).to_be_checked()


def test_nothing_is_lost_on_a_slow_line_a_reload_or_back(visit):
    page = visit("/workshop/")
    line = SlowLine(page)
    page.click("#up-1")
    page.focus("#name-3")
    page.keyboard.type("fox\nhen\n")
    page.uncheck("#pair-1-2")
    page.fill("#id_tide", "2")
    page.reload()
    expect(page.locator("#name-4")).to_have_value("hen")
    page.fill("#id_title", "Ours")
    line.let_go()
    checked(page)
    page.click("#play-link")
    expect(page.locator("#notice li")).to_have_count(1)
    page.go_back()
    checked(page)
    assert names(page) == ["goat", "wolf", "cabbage", "fox", "hen"]
    expect(page.locator("#id_title")).to_have_value("Ours")
    expect(page.locator("#pair-1-2")).not_to_be_checked()


@scripted
def test_an_edit_withdraws_the_link_and_play_opens_the_new_puzzle(visit, script):
    page = visit("/workshop/", java_script_enabled=script)
    page.route("**/workshop/", lambda r: r.abort() if is_check(r) else r.fallback())
    page.fill("#id_items", "wolf, goat, cabbage, fox")
    page.fill("#id_tide", "2")
    page.locator("h1").click()
    expect(page.locator("#link")).to_be_hidden()
    play(page)
    expect(page.locator("#item-D")).to_contain_text("fox")


def test_without_javascript_a_question_is_one_press_and_no_old_verdict_stays(visit):
    page = visit("/workshop/", java_script_enabled=False, viewport=PHONE)
    page.fill("#id_items", "farmer, fox, hen, corn")
    expect(page.locator("#verdict")).to_be_hidden()
    page.fill("#id_tide", "2")
    page.click("#take-items")
    answer = page.get_by_role("button", name="I counted the ferryman’s seat")
    expect(answer).to_be_in_viewport()
    answer.click()
    page.get_by_label("fox and hen").check()
    page.get_by_label("hen and corn").check()
    page.press("#id_title", "Enter")
    expect(page.locator("#verdict")).to_contain_text("par 7")
    expect(page.locator("#verdict")).to_be_in_viewport()
    page.fill("#name-3", "vixen")
    play(page)
    expect(page.locator("#item-A")).to_contain_text("vixen")
    page.go_back()
    assert names(page) == ["vixen", "hen", "corn"]


@scripted
def test_a_rule_is_made_by_filling_its_sentence(visit, script):
    page = visit("/workshop/", java_script_enabled=script, viewport=PHONE)
    page.select_option("#id_rules", "travellers")
    expect(page.locator("#id_pairs")).to_be_hidden()
    page.fill("#id_items", "3 wolves, 3 sheep")
    page.click("#take-items")
    page.click("#add-rule")
    page.click("#add-rule-outnumbered")
    for blank, group in enumerate(("sheep", "wolves")):
        page.locator("#sentence-0 .blank").nth(blank).click()
        page.get_by_role("checkbox", name=f"All of “{group}”").check()
        page.get_by_role("button", name="Done").click()
        expect(page.locator("#sentence-0")).to_contain_text(f"{group[:3]}")
    page.click("#remedy")
    expect(page.locator("#verdict")).to_contain_text("par 11")
    sentence = page.locator("#sentence-0").inner_text()
    play(page)
    expect(page.locator("#notice")).to_contain_text(" ".join(sentence.split()))


def test_a_made_puzzle_with_an_island_and_two_shores_plays_on_the_device(visit):
    page = settle(visit("/workshop/?rules=travellers&tide=2&items=3+hens", service_workers="allow"))
    page.select_option("#id_island", "between")
    page.click("#choose-far")
    page.get_by_role("checkbox", name="hen 3").press("Space")
    page.keyboard.press("Enter")
    expect(checked(page)).to_contain_text("par 4")
    page.click("#play-link")
    expect(page.locator("#item-C")).to_have_attribute("data-place", "far")
    page.click(".menu")
    page.click("#on-device")
    expect(page.locator("#by-choice")).to_be_visible()
    expect(page.locator("#art-C")).to_have_text("3")
    keyed(page, "item-A", "item-B", "cast-off")
    expect(page.locator("#item-A")).to_have_attribute("data-place", "island")


def test_following_an_error_and_then_reloading_keeps_the_form(visit):
    page = visit("/workshop/")
    page.fill("#name-0", "goat")
    checked(page).get_by_role("link").click()
    page.reload()
    expect(checked(page)).to_contain_text("listed twice")


def test_the_grid_and_the_rows_work_by_keys(visit):
    page = visit("/workshop/")
    page.focus("#pair-0-1")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    expect(checked(page)).to_contain_text("It cannot be solved")
    expect(page.get_by_label("wolf and cabbage")).to_be_focused()
    page.press("#up-2", "Enter")
    checked(page)
    expect(page.locator("#up-2")).to_be_focused()
    assert names(page) == ["wolf", "cabbage", "goat"]


@pytest.mark.parametrize(
    "path", ["?items=a,b,c,d,e,f,g,h,i,j,k,l&pairs=a+likes+b", "?edit=five-couples"]
)
def test_a_full_form_fits_a_phone_and_passes_axe(visit, path):
    page = visit(f"/workshop/{path}", viewport=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator("#design").bounding_box()["height"] < 2400
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize(("status", "checks"), [(413, 1), (429, 2)])
def test_a_refused_check_is_sent_again_unless_it_was_too_large(visit, status, checks):
    page = visit("/workshop/")
    headers = {"River-Release": page.get_attribute("body", "data-release")}
    refusal = {"status": status, "headers": headers, "content_type": "text/plain", "body": "No."}
    page.route("**/workshop/", lambda route: route.fulfill(**refusal))
    page.evaluate("checks = 0; bench.addEventListener('check', () => checks++)")
    with clock_stopped(page):
        page.fill("#id_items", "fox")
        page.clock.run_for(1000)
        expect(page.locator("#trouble")).to_have_text("No.")
        page.clock.run_for(5000)
        assert page.evaluate("checks") == checks
