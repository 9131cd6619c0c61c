"""Four people in four browsers, on a server of their own that can be killed."""

import re
import time

import pytest
from playwright.sync_api import Error, expect

from tests.support.chromium import DESKTOP, PHONE, assert_accessible, assert_no_overflow, wait_for_htmx
from tests.support.databases import scratch_database
from tests.support.friends import MOVES
from tests.support.server import Server
from tutorial.bots.search import wait_until_ready

# What a browser logs while the server is down.
CUT_OFF = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
TURN_WORDS = {"en": "Your turn!", "tr": "Sıra sende!", "hu": "Te jössz!"}


@pytest.fixture
def server(tmp_path):
    wait_until_ready()
    with scratch_database(tmp_path) as url, Server({"DATA_DIR": tmp_path, "DATABASE_URL": url}) as server:
        yield server


def hand(page):
    return [card.get_attribute("data-card") for card in page.locator(".own-cards [data-card]").all()]


def move_if_asked(page, has_scripts):
    try:
        move = next((each for each in MOVES if page.locator(each).count()), None)
    except Error:
        return False  # The page is refreshing itself.
    if not move:
        return False
    if not move.endswith("[name=go]"):
        expect(page).to_have_title(re.compile(f"^{TURN_WORDS[page.get_attribute('html', 'lang')]}"))
    with (
        page.expect_response(lambda reply: reply.request.method == "POST")
        if has_scripts
        else page.expect_navigation()
    ):
        page.locator(move).first.click()
    if has_scripts:
        wait_for_htmx(page)
    return True


def test_four_people_in_three_languages_finish_a_match_through_a_reload_and_a_kill(server, open_page):
    host = open_page(DESKTOP, allow=CUT_OFF)
    host.goto(f"{server.url}/en/play/?rules=standard,max_deals:1")
    host.fill("#new-table [name=nickname]", "Ada")
    host.press("#new-table [name=nickname]", "Enter")
    invitation, people = host.get_attribute("#invitation", "href"), {"S": host}
    for seat, nickname, language in ("N", "Çağrı", "tr"), ("E", "Győző", "hu"), ("W", "<b>Bo</b>", "en"):
        guest = people[seat] = open_page(PHONE, javascript=seat != "W", allow=CUT_OFF)
        guest.goto(invitation)
        if language != "en":
            guest.click(f"main a[lang={language}]")
        guest.fill("[name=nickname]", nickname)
        guest.click(f"button[name=seat][value={seat}]")
        expect(host.locator(f".place[data-seat={seat}] b")).to_have_text(nickname)
    host.click("button[name=go]")
    plain = people["W"]
    for seat, page in people.items():
        expect(page.locator(".seat.bottom")).to_have_attribute("data-seat", seat)
        if page is not plain:
            page.check("#speed [value='0']")

    moves, deadline = 0, time.monotonic() + 900
    while not host.locator("#match-result").count():
        assert time.monotonic() < deadline, f"stuck after {moves} moves"
        if not any(move_if_asked(page, page is not plain) for page in people.values()):
            time.sleep(0.3)
            continue
        moves += 1
        if moves == 10:
            held = hand(people["N"])
            people["N"].reload()
            wait_for_htmx(people["N"])
            assert hand(people["N"]) == held
        if moves == 25:
            held = hand(host)
            server.kill()
            expect(host.locator("#offline")).to_be_visible()
            server.start()
            expect(host.locator("#offline")).to_be_hidden()
            # Its own refresh met no server, so its person asks again.
            plain.goto(host.url)
            assert hand(host) == held

    assert moves == 4 + 52, "every move was a person's"
    result = host.get_attribute("#match-result", "data-result")
    for page in people.values():
        expect(page.locator("#match-result")).to_have_attribute("data-result", result)
    for page in people.values():
        page.click("#rematch")
        page.wait_for_selector("#room, #match:not(.deal-over)")
    for seat, page in people.items():
        expect(page.locator("#match:not(.deal-over) .seat.bottom")).to_have_attribute("data-seat", seat)


def test_the_pages_of_a_table_with_friends_are_accessible_and_fit_a_small_phone(open_page):
    def check(page):
        assert_no_overflow(page)
        assert_accessible(page)

    host, guest = open_page(PHONE), open_page(PHONE)
    host.goto("/hu/play/")
    host.fill("[name=nickname]", "W" * 16)
    host.click("#new-table summary")
    host.check("[name=coach]")
    host.click("#new-table button")
    guest.goto(host.get_attribute("#invitation", "href"))
    check(guest)
    guest.fill("[name=nickname]", "M" * 16)
    guest.click("#sit-W")
    host.click("#change-W summary")
    guest.click("#guidance-hints")
    expect(host.locator("#change-W[open]").locator("xpath=..").locator(".tag")).to_be_visible()
    check(host)
    host.click("#go")
    for page in host, guest:
        page.click("#own-seat summary")
        check(page)
