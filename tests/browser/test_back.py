"""Back, with the back/forward cache on as people have it. Playwright turns it off by default."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server


@pytest.fixture(scope="module")
def browser(launch_chromium):
    with launch_chromium(ignore_default_args=["--disable-back-forward-cache"]) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def live_server(tmp_path_factory):
    """With no CDN: a page on its way into that cache can slip a request past Playwright's interception."""
    with Server({"DATA_DIR": tmp_path_factory.mktemp("site"), "HTMX_CDN": "off"}) as server:
        yield server.url


def go_back(page):
    # Playwright would wait for a load, which a restored page does not have.
    page.evaluate("history.back()")


@pytest.mark.parametrize("javascript", [True, False])
def test_start_back_start_gives_a_new_match(open_page, javascript):
    page = open_page(javascript=javascript)
    matches = set()
    page.goto("/en/play/")
    for _ in range(3):
        page.click("#new-match .primary")
        page.wait_for_selector("#match")
        match = page.url.split("/play/")[1]
        matches.add(match)
        go_back(page)
        expect(page.locator(f"a[href$='{match}']").first).to_be_attached()
        expect(page.locator("#new-match")).to_be_visible()
    assert len(matches) == 3


def test_back_shows_a_learners_page_afresh_and_a_rules_page_as_it_was_left(phone):
    for address, is_restored in (("/en/rules/", True), ("/en/progress/", False)):
        phone.goto(address)
        phone.evaluate("document.body.dataset.left = 'yes'")
        phone.goto("/en/rules/aim/")
        go_back(phone)
        marked = "[data-left]" if is_restored else ":not([data-left])"
        expect(phone.locator(f"body{marked} .site-header")).to_be_visible()
        assert phone.url.endswith(address)
