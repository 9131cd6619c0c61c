"""A guided match in Chromium under the jokers' deck and under each way of bidding."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_table import move, start
from tests.support.chromium import assert_accessible, assert_no_overflow, wait_for_htmx
from tests.support.table import LEGAL_BID, PLAYABLE

WAYS = [f"standard,bidding:{way}" for way in ("mirror", "whiz", "suicide")]


@pytest.mark.parametrize("rules", ["jokers", *WAYS])
def test_a_guided_match_finishes(phone, rules):
    start(phone, "en", f"{rules},max_deals:1")
    wait_for_htmx(phone)
    phone.check("#speed [value='0']")
    phone.locator(".bid[aria-disabled]").first.click(force=True)
    expect(phone.locator("#match")).to_contain_text(rules.partition(":")[2].title() or "does not play nil")
    wait_for_htmx(phone)
    assert_no_overflow(phone)
    while not phone.locator("#match-result").count():
        button = next(each for each in ("[name=go]", PLAYABLE, LEGAL_BID) if phone.locator(each).count())
        move(phone, phone.locator(button).first.click)
    assert_accessible(phone)
