from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.databases import all_rows, count
from tests.support.friends import Friends, open_room, take_seat
from tutorial.store.matches import MatchRow
from tutorial.table.room import MAX_NICKNAME_LENGTH, MAX_ROOMS_EACH


def seating(page):
    return {place["data-seat"]: place.b.text for place in page.select(".place:not(.free)")}


def test_one_press_opens_one_room_with_a_clock_and_no_coach(visitor, store):
    lobby = visitor.get("/en/play/")
    room = visitor.submit("#new-table", {"nickname": "  Ada\u200b \n"})
    assert visitor.submit("#new-table", {"nickname": "Ada"}, page=lobby).url == room.url
    assert (seating(room), count(store, MatchRow)) == ({"S": "Ada"}, 1)
    assert "30 seconds a turn" in room.text
    assert "Nobody has the coach's help" in room.text
    assert room.select(".qr-code svg")
    lobby = visitor.get("/en/play/")
    assert "Waiting room" in lobby.one(".match-list a").text
    assert lobby.one("[name=nickname]")["value"] == "Ada"


def test_the_choices_reach_the_match_and_bots_take_the_free_seats(new_visitor, store):
    friends = Friends(new_visitor, "E", rules="turkish", target=250, bots="beginner", clock=[], coach="on")
    setup = friends.table(store).setup
    assert (setup.rules.direction, setup.rules.target) == ("counterclockwise", 250)
    assert (setup.bots, setup.clock, setup.coach_allowed) == ({"N": "beginner", "W": "beginner"}, False, True)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"nickname": " \u200b"}, "Type a nickname"),
        ({"nickname": "x" * (MAX_NICKNAME_LENGTH + 1)}, "at most 16"),
        ({"nickname": "Ada", "bots": "?"}, "could not be read"),
    ],
)
def test_a_bad_choice_opens_nothing_and_keeps_the_rest(visitor, store, fields, said):
    visitor.get("/en/play/")
    page = visitor.submit("#new-table", {"target": 250, **fields})
    assert said in page.one("#nickname-problem").text
    assert page.one("#new-table [name=target][checked]")["value"] == "250"
    assert count(store, MatchRow) == 0


def test_a_person_waits_at_only_so_many_tables(visitor, store):
    for _ in range(MAX_ROOMS_EACH):
        open_room(visitor)
    visitor.get("/en/play/")
    assert "already waiting at 10 tables" in visitor.submit("#new-table").text
    assert count(store, MatchRow) == MAX_ROOMS_EACH


def test_a_visit_takes_no_seat_and_does_not_learn_the_tables_address(app, new_visitor):
    friends = Friends(new_visitor, "", start=False)
    before = all_rows(app.extensions["database"])
    page = new_visitor().get(friends.invitation)
    assert [button["value"] for button in page.select("button[name=seat]")] == ["N", "W", "E"]
    assert friends.url.split("/")[-2] not in page.html
    assert all_rows(app.extensions["database"]) == before
    assert friends.host.get(friends.invitation).url == friends.url


@pytest.mark.parametrize(("nickname", "said"), [("ADA", "that nickname already"), ("", "Type a nickname")])
def test_a_guest_needs_a_nickname_of_their_own(new_visitor, nickname, said):
    page = take_seat(new_visitor(), open_room(new_visitor()), "N", nickname)
    assert said in page.one("#nickname-problem").text
    assert page.one("[name=nickname]")["value"] == nickname


def test_of_several_who_take_one_seat_at_once_one_gets_it(new_visitor):
    friends = Friends(new_visitor, "", start=False)
    guests, together = [new_visitor() for _ in range(5)], Barrier(5)

    def sit(number):
        guests[number].get(friends.invitation)
        together.wait()
        return guests[number].press("seat", "N", {"nickname": f"Guest {number}"})

    with ThreadPoolExecutor(5) as pool:
        pages = list(pool.map(sit, range(5)))
    (winner,) = [number for number, page in enumerate(pages) if page.url == friends.url]
    assert sum("just taken that seat" in page.text for page in pages) == 4
    assert seating(friends.look("S")) == {"S": "Ada", "N": f"Guest {winner}"}


def test_a_full_started_or_withdrawn_table_says_so(new_visitor):
    friends, late = Friends(new_visitor, "NE", start=False), new_visitor()
    old_tab = late.get(friends.invitation)

    def told():
        return late.get(friends.invitation).text, late.press(
            "seat", "W", {"nickname": "Z"}, page=old_tab
        ).text

    take_seat(new_visitor(), friends.invitation, "W")
    assert all("This table is full" in text for text in told())
    friends.host.press("go")
    assert all("already started" in text for text in told())

    friends = Friends(new_visitor, "", start=False)
    old_tab = late.get(friends.invitation)
    renewed = friends.host.press("renew").one("#invitation")["href"]
    assert all("has been withdrawn" in text for text in told())
    assert take_seat(late, renewed, "W").url == friends.url


def test_the_host_moves_and_removes_people_once_however_often_it_is_sent(new_visitor):
    friends = Friends(new_visitor, "NE", start=False)
    old_tab = friends.host.page
    for _ in range(2):
        page = friends.host.press("swap", "NE", page=old_tab)
        assert seating(page) == {"S": "Ada", "N": "Győző", "E": "Çağrı"}
    assert seating(friends.host.press("remove", "N")) == {"S": "Ada", "E": "Çağrı"}
    assert friends.poll("E").status == 404
    assert "no seat at this table" in friends.look("E").text


@pytest.mark.parametrize(
    "button", [{"go": ""}, {"remove": "S"}, {"swap": "SE"}, {"renew": ""}, {"close": ""}]
)
def test_a_guest_cannot_do_the_hosts_part(new_visitor, button):
    friends = Friends(new_visitor, "N", start=False)
    page = friends["N"].post(f"{friends.url}room", {"revision": 1, **button})
    assert "Only the host" in page.text
    assert seating(page) == {"S": "Ada", "N": "Çağrı"}
    assert page.one("#invitation")["href"] == friends.invitation


def test_the_room_outlasts_its_host_and_closes_behind_the_last_to_leave(new_visitor, store):
    friends = Friends(new_visitor, "EN", start=False)
    assert seating(friends["E"].press("seat", "W")) == {"S": "Ada", "N": "Çağrı", "W": "Győző"}
    assert friends.host.press("leave").select("#new-table")
    assert not friends.look("N").select("[name=go]")
    friends.look("E")
    friends["E"].press("close")
    assert count(store, MatchRow) == 0


def test_a_waiting_page_hears_of_arrivals_and_of_the_start(new_visitor):
    friends = Friends(new_visitor, "N", start=False)
    waiting = friends["N"].page
    assert friends.poll("N", waiting).status == 204
    take_seat(new_visitor(), friends.invitation, "W")
    assert seating(friends.poll("N", waiting))["W"] == "<b>Bo</b>"
    old_tab = friends.host.page
    for _ in range(2):
        assert not friends.host.press("go", page=old_tab).select(".notice.bad:not([hidden])")
    assert friends.poll("N", waiting).status == 205
