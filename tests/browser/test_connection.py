"""A move that does not get through: the page says so, and the person can send it again."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import assert_accessible, assert_no_overflow, wait_for_htmx
from tests.support.table import PLAYABLE

HAND = ".own-cards [data-card]"


def connection_drops(route):
    route.abort()


def reply_is_lost(route):
    route.fetch()
    route.abort()


def proxy_fails(route):
    route.fulfill(status=502, content_type="text/html", body="<h1>Bad Gateway</h1>")


def site_is_busy(route):
    route.fulfill(status=503, content_type="text/plain", body="Site <b>meşgul</b>")


@pytest.fixture
def table(open_page):
    """With the learner to play their first card."""
    page = open_page(allow=["/play/", "htmx:", "Response Status Error"])
    page.add_init_script("localStorage.setItem('speed', '0')")
    page.goto("/tr/play/")
    page.locator("#new-match").evaluate("form => { form.guidance.value = 'off'; form.requestSubmit() }")
    page.wait_for_selector("#match")
    wait_for_htmx(page)
    page.click("#bid-3")
    page.wait_for_selector(PLAYABLE)
    wait_for_htmx(page)
    return page


FAULTS = {
    connection_drops: "Siteyle bağlantı koptu.",
    reply_is_lost: "Siteyle bağlantı koptu.",
    proxy_fails: "Site düzgün yanıt vermedi.",
    site_is_busy: "Site <b>meşgul</b>",
}


def test_a_failed_move_can_be_sent_again_and_is_played_once(table):
    for held, (fault, said) in zip(range(13, 0, -1), FAULTS.items(), strict=False):
        card = table.locator(PLAYABLE).last
        played = card.get_attribute("value")
        table.route(table.url, fault, times=1)
        card.press("Enter")

        expect(table.locator("#connection")).to_contain_text(said)
        expect(table.locator("#connection button")).to_be_focused()
        expect(table.locator("#connection")).to_be_in_viewport()
        expect(table.locator(HAND)).to_have_count(held)
        if fault is connection_drops:
            assert_accessible(table)
            assert_no_overflow(table)

        table.keyboard.press("Enter")
        expect(table.locator(HAND)).to_have_count(held - 1)
        expect(table.locator(f"{HAND}[data-card={played}]")).to_have_count(0)
        expect(table.locator("#connection")).to_be_hidden()
        expect(table.locator("#match :focus")).to_have_count(1)
        wait_for_htmx(table)


def test_a_page_that_has_lost_its_token_offers_to_reload(table):
    table.context.clear_cookies(name="spades_session")
    table.locator(PLAYABLE).last.press("Enter")
    with table.expect_navigation():
        table.get_by_role("button", name="Sayfayı yenile").click()
    table.locator(PLAYABLE).last.press("Enter")
    expect(table.locator(HAND)).to_have_count(12)


def test_a_typed_answer_survives_being_offline(open_page):
    page = open_page(allow=["/drills/", "htmx:"])
    page.goto("/en/drills/scoring/")
    page.click("button[name=level][value='1']")
    wait_for_htmx(page)
    page.fill("[name=points]", "1234")
    page.fill("[name=bags]", "4")
    page.context.set_offline(True)
    page.keyboard.press("Enter")
    page.click("#connection button")
    expect(page.locator("#connection")).to_contain_text("The connection was lost.")
    page.context.set_offline(False)
    page.click("#connection button")
    expect(page.locator("[data-verdict]")).to_contain_text("1234")


def test_trying_again_saves_what_the_form_now_shows(open_page):
    page = open_page(allow=["/scoresheet/", "htmx:"])
    page.goto("/en/scoresheet/")
    page.click("#new-sheet .primary")
    page.wait_for_selector("#entry")
    wait_for_htmx(page)
    for seat in "NESW":
        page.fill(f"#bid-{seat}", "3")
    page.context.set_offline(True)
    page.click("#entry .primary")
    expect(page.locator("#connection")).to_be_visible()
    page.fill("#bid-N", "5")
    page.context.set_offline(False)
    with page.expect_request(lambda request: request.method == "POST") as sent:
        page.click("#connection button")
    assert "bid-N=5" in sent.value.post_data
    page.wait_for_selector("[data-kind=tricks]")
