"""The page's clock is held, so that the second tap comes 200 ms after the first on any machine."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import wait_for_htmx


@pytest.fixture
def page(open_page):
    page = open_page(has_touch=True)
    page.clock.install(time=0)
    return page


def tap_twice(page, selector, replaced_by):
    """Returns what lay under the second tap."""
    page.locator(selector).first.scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(3600)
    page.touchscreen.tap(*spot)
    expect(page.locator(replaced_by).first).to_be_attached()
    page.wait_for_load_state()
    page.clock.run_for(200)
    under = page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot)
    page.touchscreen.tap(*spot)
    page.clock.resume()
    wait_for_htmx(page)
    return under


def test_a_second_tap_does_not_skip_a_drills_explanation(page):
    page.goto("/en/drills/legal-plays/")
    page.click("button[name=level][value='1']")
    page.wait_for_selector("#question")
    wait_for_htmx(page)
    page.locator("#question [name=answer]").first.check(force=True)
    assert tap_twice(page, "#question .primary", "[data-verdict]") == "tap-patch"
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.tap("#next")
    expect(page.locator("#question")).to_be_visible()


def test_a_second_tap_enters_no_tricks_on_the_sheet(page):
    page.goto("/en/scoresheet/")
    page.click("#new-sheet .primary")
    page.wait_for_selector("#entry")
    wait_for_htmx(page)
    for seat in "NESW":
        page.fill(f"#bid-{seat}", "3")
    assert tap_twice(page, "#entry .primary", "[data-kind=tricks]") == "tap-patch"
    for seat in "NESW":
        expect(page.locator(f"#tricks-{seat}")).to_have_value("")


def test_a_second_tap_is_also_caught_on_the_next_page(page):
    page.goto("/en/drills/legal-plays/")
    assert tap_twice(page, "button[name=level][value='1']", "#question") == "tap-patch"
    expect(page.locator("#question :checked")).to_have_count(0)
