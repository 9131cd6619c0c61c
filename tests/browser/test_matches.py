"""Whole matches in Chromium: by keyboard, on a phone, and with no JavaScript."""

from playwright.sync_api import expect

from tests.browser.test_table import NEXT_MOVE, kernel, move, start  # noqa: F401
from tests.support.chromium import PHONE, assert_accessible, assert_no_overflow, wait_for_htmx


def test_a_guided_match_by_keyboard_alone_with_no_page_load(desktop):
    start(desktop, "hu", "hungarian,target:100,max_deals:2")
    wait_for_htmx(desktop)
    desktop.evaluate(
        """() => { window.samePage = true; document.querySelector('#speed [value="0"]').click() }"""
    )

    def press(*keys):
        for key in keys:
            desktop.keyboard.press(key)

    while (focused := desktop.evaluate("() => document.activeElement.id")) != "match-result":
        assert focused.startswith(("bid-", "hand-", "go", "undo")), "the focus is on the next move"
        keys = {"bid-1": ("ArrowRight", "ArrowRight", "Enter"), "undo": ("Tab", "Enter")}.get(
            focused, ("Enter",)
        )
        move(desktop, lambda keys=keys: press(*keys))
    assert desktop.evaluate("() => window.samePage")
    assert_accessible(desktop)


def test_a_match_on_a_phone_with_htmx(phone):
    start(phone, "en", "standard,target:100,max_deals:2", guidance="hints")
    wait_for_htmx(phone)
    phone.check("#speed [value='0']")
    loads = []
    phone.on("load", loads.append)
    while not phone.locator("#match-result").count():
        move(phone, phone.locator(NEXT_MOVE).first.click)
    assert not loads
    assert_no_overflow(phone)


def test_a_match_with_javascript_off(open_page):
    page = open_page(PHONE, javascript=False)
    start(page, "tr", "turkish,target:100,max_deals:2", guidance="off")
    while not page.locator("#match-result").count():
        with page.expect_navigation():
            page.locator(NEXT_MOVE).first.click()
    expect(page.locator("#deal-score")).to_be_visible()
