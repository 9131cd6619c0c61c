from tests.support.chromium import PHONE, assert_accessible, assert_no_overflow, wait_for_htmx
from tests.support.drills import no_stock_ahead  # noqa: F401


def start(page, address, level=2):
    page.goto(address)
    page.click(f'button[name="level"][value="{level}"]')
    page.wait_for_selector("#question")
    wait_for_htmx(page)


def swapped(page, action):
    with page.expect_response(lambda response: "/round/" in response.url):
        action()
    wait_for_htmx(page)


def test_a_thumb_can_give_a_negative_score_and_share_it(app, open_page):
    page = open_page(PHONE, permissions=["clipboard-read", "clipboard-write"])
    start(page, "/en/drills/scoring/")
    page.fill("[name=points]", "9999")
    page.click("[data-sign]")
    page.fill("[name=bags]", "0")
    swapped(page, lambda: page.click(".submit .primary"))
    assert "−9999" in page.inner_text(".answers .bad")
    page.click("[data-share]")
    page.get_by_text("Link copied").wait_for()
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    assert page.locator("#question [name=points]").is_visible()

    for address in ("/hu/drills/", "/hu/drills/scoring/", "/hu/progress/"):
        page.goto(address)
        assert_no_overflow(page)
    assert_accessible(page)


def test_tricks_go_by_one_at_a_time_and_can_be_watched_again(phone):
    start(phone, "/en/drills/counting/")
    assert phone.locator(".replay-trick:visible").count() == 1
    assert not phone.locator("[name=answer]:visible").count()
    while phone.locator(".watching").count():
        phone.click("[data-replay=next]")
    assert not phone.locator(".replay-trick:visible").count()
    assert phone.locator("[name=answer]:visible").count()
    phone.click("[data-replay=again]")
    assert "Trick 1 of" in phone.inner_text(".replay-trick:visible")


def test_the_result_of_a_streak_can_be_copied(open_page):
    page = open_page(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/tr/drills/scoring/")
    page.click("[value=streak]")
    wait_for_htmx(page)
    page.fill("[name=points]", "9999")
    page.fill("[name=bags]", "0")
    swapped(page, lambda: page.click(".submit .primary"))
    swapped(page, lambda: page.click("#next"))
    page.click("button[data-copied]")
    page.get_by_text("Sonucun kopyalandı.").wait_for()
    assert "Seri: 0" in page.evaluate("navigator.clipboard.readText()")
    assert_no_overflow(page)
    assert_accessible(page)
