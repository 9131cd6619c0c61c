from playwright.sync_api import expect

from tests.support.chromium import assert_no_overflow, wait_for_htmx
from tutorial.bots.search import wait_until_ready
from tutorial.spades import hand


def test_a_hand_is_tapped_in_and_answered_with_14_presses(open_page):
    phone = open_page(has_touch=True)
    wait_until_ready()
    phone.goto("/en/analysis/")
    assert_no_overflow(phone, 360)
    for card in hand("♠AK84 ♥QT3 ♦K2 ♣J953"):
        box = phone.locator(f"[name=card][value={card}]")
        assert min(box.bounding_box()["width"], box.bounding_box()["height"]) >= 40
        box.tap()
    expect(phone.locator("#ask")).to_be_in_viewport(ratio=1)
    phone.locator("#ask").tap()
    expect(phone.locator("#analysis [data-card]")).to_have_count(13)
    expect(phone.locator("#advice b")).to_be_in_viewport(ratio=1)

    phone.locator("#go-on").tap()
    phone.wait_for_url("**/position?*")
    wait_for_htmx(phone)
    phone.locator("#move-4").press("Enter")
    expect(phone.locator("#turn")).to_contain_text("West: which bid?")
    expect(phone.locator("#turn")).to_be_focused()
    phone.go_back()
    expect(phone.locator("#advice")).to_be_visible()
