from tests.browser.test_table import move, sit
from tests.support.chromium import assert_accessible, assert_no_overflow
from tests.support.tables import table_after
from tutorial.bots.search import wait_until_ready
from tutorial.table import Guidance

SHORT_PHONE = 640


def assert_on_first_screen(page, words):
    assert page.evaluate("scrollY") == 0
    for part in ("#board", ".own-cards", words):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= SHORT_PHONE, part


def test_a_phone_shows_the_coachs_words_beside_the_cards(phone, store):
    wait_until_ready()
    sit(phone, store, table_after(3, guidance=Guidance.GUIDED), "hu")
    for _ in range(2):
        # A second click at once would meet the guard against double taps, and scroll to get round it.
        move(phone, lambda: phone.press("#hint", "Enter"))
        assert_on_first_screen(phone, ".suggestion")
    phone.click(".suggestion summary")
    assert phone.locator(".suggestion a").is_visible()
    phone.click("#why-not summary")
    assert_accessible(phone, ["light"])

    sit(phone, store, table_after(guidance=Guidance.GUIDED), "hu")
    move(phone, lambda: phone.click("#bid-8"))
    assert_on_first_screen(phone, "#warning .actions")
    phone.click("#warning summary")
    phone.click("#warning .example")
    phone.wait_for_selector("#made-up")
    assert_no_overflow(phone)
    assert_accessible(phone, ["light"])
    phone.click("#back")
    phone.wait_for_selector("#warning")
