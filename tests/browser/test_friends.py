from playwright.sync_api import expect

from tests.support.chromium import take_over, wait_for_htmx
from tests.support.friends import Friends
from tests.support.tables import HANDS, WE_TRAIL
from tutorial.spades import BLIND, LOOK, Deal, Rules, Seat


def test_news_keeps_a_half_made_choice_and_the_title_shows_the_turn(phone, live_server, new_visitor, store):
    friends = Friends(new_visitor, "NE", clock=[])
    friends.deal_out(store, Deal.start(Rules(), Seat.EAST, HANDS, WE_TRAIL).apply(BLIND, 3, LOOK, 3, 3))
    take_over(phone, friends.host, live_server)
    phone.goto(friends.url)
    wait_for_htmx(phone)
    phone.check("#hand-SA", position={"x": 5, "y": 5})
    friends.look("E")
    friends["E"].press("leave")
    expect(phone.locator("[data-seat=E] .seat-tag")).to_have_text("away")
    expect(phone.locator("#hand-SA")).to_be_checked()
    expect(phone.locator("#hand-SA")).to_be_focused()

    phone.check("#hand-HA", position={"x": 5, "y": 5})
    phone.click("#exchange")
    expect(phone).to_have_title("At the table · Learn Spades")
    friends.look("N")
    friends["N"].press("go")
    expect(phone).to_have_title("Your turn! At the table · Learn Spades")
    expect(phone.locator("#announcer")).to_contain_text("Çağrı passed two cards.")
