"""Accessibility of the whole site, which takes minutes."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import (
    DESKTOP,
    assert_accessible,
    assert_no_overflow,
    tab_to,
    take_over,
    wait_for_htmx,
)
from tests.support.tour import every_kind_of_page
from tutorial.web.ui.reading.reader import library

# Zoom shrinks the window as the page measures it.
DESKTOP_AT_200_PERCENT = DESKTOP["width"] // 2
ANSWER = "#quiz :is([name=answer]:not([aria-disabled]), [name=points])"


# Colours do not depend on the language, so each language takes one scheme.
@pytest.mark.parametrize(
    ("language", "width", "scheme"),
    [("hu", 320, "light"), ("tr", 320, "dark"), ("en", DESKTOP["width"], "light")],
)
def test_every_kind_of_page_is_accessible_and_fits(
    app, visitor, live_server, open_page, language, width, scheme
):
    found = [page.url for page in every_kind_of_page(app, visitor) if page.response.mimetype == "text/html"]
    read = [f"/en/rules/{slug}/" for slug in library().books["en"].pages]
    page = open_page({**DESKTOP, "width": width}, dark=scheme == "dark", allow=["404"])
    take_over(page, visitor, live_server)
    for url in dict.fromkeys([*found, *read, "/en/search/?q=nil", "/en/nowhere/"]):
        page.goto(url.replace("/en/", f"/{language}/"))
        wait_for_htmx(page)
        page.evaluate("document.querySelectorAll('main details').forEach(each => { each.open = true })")
        assert_no_overflow(page, width)
        assert_no_overflow(page, DESKTOP_AT_200_PERCENT)
        # At the end of the page, a bar that sticks to the bottom covers nothing.
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert_accessible(page, [scheme])


def test_the_first_stage_by_keyboard_alone(desktop):
    def press(selector):
        tab_to(desktop, selector)
        desktop.keyboard.press("Enter")

    def answer():
        tab_to(desktop, ANSWER)
        if desktop.locator("[name=points]:focus").count():
            desktop.keyboard.type("40\n0")
        elif desktop.locator("[type=checkbox]:focus").count():
            desktop.keyboard.press("Space")
        desktop.keyboard.press("Enter")
        expect(desktop.locator("#quiz :focus [data-verdict]")).to_be_visible()
        wait_for_htmx(desktop)

    desktop.goto("/tr/")
    with desktop.expect_navigation():
        press(".hero .primary")
    while "/course/dealing/" not in desktop.url:
        wait_for_htmx(desktop)
        answer()
        while desktop.locator("#next-question").count():
            press("#next-question")
            expect(desktop.locator("#quiz :focus form")).to_be_visible()
            wait_for_htmx(desktop)
            answer()
        with desktop.expect_navigation():
            press("#continue")
    desktop.goto("/en/course/")
    expect(desktop.locator(".stage").first).to_contain_text("12/12")
