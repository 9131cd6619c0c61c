import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import assert_accessible, assert_no_overflow, take_over, wait_for_htmx
from tests.support.review import overbid_and_play_out, sit_down_to_fixed_deals


@pytest.fixture
def review(phone, visitor, live_server, monkeypatch):
    """Opens a deal's review on the phone."""
    table = sit_down_to_fixed_deals(visitor, monkeypatch, "hu")
    overbid_and_play_out(table)
    take_over(phone, visitor, live_server)
    phone.goto(f"{table.url}review/1")
    wait_for_htmx(phone)


def test_held_keys_and_quick_taps_all_count_with_no_page_load_and_few_history_writes(phone, review):
    loads, step = [], phone.locator("#step")
    phone.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)
    phone.evaluate("""() => {
        const write = history.replaceState.bind(history);
        window.writes = 0;
        history.replaceState = (...values) => { window.writes++; write(...values) };
    }""")

    for key in ["ArrowRight"] * 60 + ["ArrowLeft"] * 19:
        phone.keyboard.down(key)
    expect(step).to_have_attribute("data-step", "37")
    phone.locator("#step-on").click(click_count=3)
    expect(step).to_have_attribute("data-step", "40")

    phone.mouse.down()
    phone.keyboard.press("ArrowRight")
    expect(step).to_have_attribute("data-step", "41")
    phone.mouse.up()
    expect(step).to_have_attribute("data-step", "42")
    expect(phone.locator("#step-back")).to_have_attribute("href", "?step=41#step")
    expect(phone.locator("#step-notes .caption")).to_contain_text(phone.locator("#step-news").text_content())

    phone.clock.run_for(1000)
    assert phone.evaluate("[window.writes, location.search]") == [1, "?step=42"]
    assert not loads

    phone.click("#tricks summary")
    phone.locator("#tricks a").last.click()
    expect(phone.locator("#step-on")).to_have_attribute("aria-disabled", "true")
    phone.clock.resume()
    phone.locator(".review-heading a").first.click()
    phone.wait_for_url(re.compile(r"/play/\w+/$"))
    phone.go_back()
    expect(step).to_have_attribute("data-step", "56")


def test_stepping_by_arrow_keys_and_trying_again(phone, review):
    buttons_at = phone.locator("#step-on").bounding_box()
    phone.focus("#step-on")
    for key, step in [("ArrowRight", 1), ("Shift+ArrowRight", 4), ("Shift+ArrowRight", 8), ("ArrowLeft", 7)]:
        phone.keyboard.press(key)
        expect(phone.locator("#step")).to_have_attribute("data-step", str(step))
        wait_for_htmx(phone)
    expect(phone.locator("#step-on")).to_be_focused()
    assert phone.locator("#step-on").bounding_box() == buttons_at
    expect(phone).to_have_url(re.compile(r"\?step=7$"))
    assert_no_overflow(phone)
    assert_accessible(phone)

    phone.locator(".decisions .retry").first.click()
    phone.wait_for_selector("#retry")
    wait_for_htmx(phone)
    phone.locator("button[name=answer]:not([aria-disabled])").last.click()
    expect(phone.locator(".outcome:focus #verdict")).to_be_visible()
    assert_no_overflow(phone)
    assert_accessible(phone, ["light"])
