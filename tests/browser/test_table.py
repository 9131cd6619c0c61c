from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, PHONE, assert_accessible, assert_no_overflow, wait_for_htmx
from tests.support.table import PLAYABLE, replace_match
from tests.support.tables import WE_TRAIL, table_after
from tutorial.bots.search import wait_until_ready
from tutorial.store.base import now
from tutorial.table import Guidance

NEXT_MOVE = f"{PLAYABLE}, #bid-3, [name=go]"


@pytest.fixture(autouse=True, scope="module")
def kernel():
    wait_until_ready()


def start(page, language="en", rules="standard", **choices):
    page.goto(f"/{language}/play/?rules={rules}")
    for name, value in choices.items():
        page.check(f"[name={name}][value={value}]")
    page.click("#new-match button")
    page.wait_for_selector("#match")


def sit(page, store, table, language="en", pauses=False):
    start(page, language, guidance="off")
    replace_match(store, page.url, table)
    page.reload()
    wait_for_htmx(page)
    if not pauses:
        page.check("#speed [value='0']")
        page.reload()
        wait_for_htmx(page)


def move(page, do):
    """Do something that makes a move, and wait for the table that answers it."""
    seen = {name: page.input_value(f"[name={name}]") for name in ("revision", "stage")}
    do()
    changed = ", ".join(f'[name={name}]:not([value="{value}"])' for name, value in seen.items())
    page.wait_for_selector(changed, state="attached")
    wait_for_htmx(page)


def test_a_small_phone_shows_the_whole_table_and_the_layout_never_jumps(open_page, store):
    page = open_page({"width": 360, "height": 600})
    sit(page, store, table_after(guidance=Guidance.GUIDED), "hu")
    places = set()
    while not page.locator("#deal-score").count():
        page.evaluate("() => scrollTo(0, 0)")
        boxes = [page.locator(part).bounding_box() for part in ("#board", ".own-cards")]
        places.add(tuple((round(box["y"]), round(box["height"])) for box in boxes))
        move(page, lambda: page.locator(NEXT_MOVE).first.evaluate("button => button.click()"))
    assert len(places) == 1
    ((_board, (top, height)),) = places
    assert top + height <= 600


def test_cards_come_one_at_a_time_and_a_finished_trick_stays_with_its_winner_marked(open_page, store):
    page = open_page(DESKTOP, motion=True)
    sit(page, store, table_after(3), pauses=True)
    page.evaluate("""() => {
        window.seen = [];
        new MutationObserver(() => {
            const board = document.querySelector(".pacing #board");
            const cards = board?.querySelectorAll(".trick .card").length;
            if (board) seen.push([cards, board.className, performance.now()]);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }""")
    page.click("#hand-HA")
    page.wait_for_selector("#board.collected")
    assert page.locator("#board .card.win").get_attribute("data-card") == "HA"
    seen = page.evaluate("() => seen")
    assert list(dict.fromkeys(cards for cards, _, _ in seen)) == [1, 2, 3, 4]
    landed = next(at for cards, _, at in seen if cards == 4)
    assert next(at for _, state, at in seen if state == "collected") - landed >= 1000
    expect(page.locator("#announcer")).to_contain_text("You took the trick with the ace of hearts.")
    expect(page.locator("#announcer")).to_contain_text("West: ")


def test_a_thumb_lifts_a_card_first_and_plays_it_on_the_second_tap(open_page, store):
    page = open_page(PHONE, has_touch=True)
    sit(page, store, table_after(3))
    exposed = page.locator("#hand-H7").bounding_box()["x"] - page.locator("#hand-HA").bounding_box()["x"]
    assert exposed >= 44
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.post_data))
    page.tap("#hand-H7")
    page.tap("#hand-HA")
    expect(page.locator(".raised")).to_have_id("hand-HA")
    move(page, lambda: page.tap("#hand-HA"))
    assert [post.rpartition("&")[2] for post in posts] == ["card=HA"]


def test_back_shows_the_position_as_it_stands(phone, store):
    sit(phone, store, table_after(3))
    move(phone, lambda: phone.click("#hand-HA"))
    phone.click(".site-nav a")
    phone.go_back()
    expect(phone.locator("[name=card]")).to_have_count(12)


def test_the_countdown_ends_in_the_default_move(phone, store):
    sit(phone, store, table_after(clock=True, now=now()))
    expect(phone.locator("#clock")).to_contain_text("Time:")
    replace_match(store, phone.url, table_after(clock=True, now=now() - timedelta(seconds=57)))
    phone.reload()
    expect(phone.locator("#message")).to_contain_text("time ran out", timeout=20_000)


def test_every_state_of_the_table_is_accessible_and_fits_320_px(phone, store):
    def check():
        assert_accessible(phone)
        assert_no_overflow(phone)

    def press(selector):
        move(phone, lambda: phone.click(selector))

    phone.goto("/hu/play/")
    check()
    sit(phone, store, table_after(before=WE_TRAIL), "hu")
    check()
    press("[value=blind]")
    check()
    sit(phone, store, table_after(guidance=Guidance.GUIDED, teaching=True, clock=True, now=now()), "hu")
    check()
    press("#bid-13")
    check()
    press("#go")
    press("#hint")
    press("#hint")
    check()
    press(".card.hint")
    phone.click("#tracker summary")
    phone.click("#last-trick summary")
    phone.click(".menu summary")
    check()


def test_every_card_is_explained_by_keyboard_on_a_phone_without_javascript(open_page, store):
    page = open_page(javascript=False)
    start(page, "hu", guidance="off")
    replace_match(store, page.url, table_after(3, guidance=Guidance.HINTS))
    page.reload()
    page.click("#hint")
    page.wait_for_selector(".suggestion")
    page.click("#hint")
    page.press("#why-not summary", "Enter")
    expect(page.locator("#why-not dd").last).to_be_visible()
    assert_no_overflow(page)
