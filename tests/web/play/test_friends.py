import json
import re

import pytest
from sqlalchemy import event, select

from tests.support.databases import all_rows, count
from tests.support.friends import NICKNAMES, Friends, next_move, run_out_clocks
from tests.support.interleaving import Interleaving
from tests.support.tables import HANDS, WE_TRAIL
from tutorial.spades import NO_SCORE, Deal, Rules, Seat, hand
from tutorial.store.base import now
from tutorial.store.deal_reviews import DealReview
from tutorial.store.matches import MatchRow
from tutorial.store.upkeep import prune_idle
from tutorial.web.features.play import forms, views

ONE_DEAL = Rules(max_deals=1)
BUTTONS = "[name=card], [name=bid], [name=go], [name=exchange]"


@pytest.fixture
def seated(new_visitor, store):
    """Friends at a known deal, in which South bids and leads first."""

    def seated(guests, *actions, before=NO_SCORE, rules=None, **choices):
        friends = Friends(
            new_visitor, guests, **choices, **({"rules": "standard,max_deals:1"} if rules else {})
        )
        friends.deal_out(store, Deal.start(rules or Rules(), Seat.EAST, HANDS, before).apply(*actions))
        for seat in friends.people:
            friends.look(seat)
        return friends

    return seated


def all_but_the_last_trick(rules=None):
    deal = Deal.start(rules or Rules(), Seat.EAST, HANDS).apply(3, 3, 3, 3)
    while deal.tricks_left > 1:
        deal = deal.apply(deal.view().legal_cards[0])
    return deal.actions


def test_each_sits_at_the_bottom_and_only_the_one_to_move_has_buttons(seated):
    friends = seated("NEW", 3)
    for seat in Seat:
        page = friends[seat].page
        assert page.one(".seat.bottom")["data-seat"] == seat
        assert page.one(".seat.left b").text == NICKNAMES[seat.left]
        assert page.one(".scoreboard [data-team]")["data-team"] == seat.team
        has_turn = seat is Seat.WEST
        assert bool(page.select(BUTTONS)) == page.one("title").text.startswith("Your turn!") == has_turn
        assert bool(page.select("noscript meta[http-equiv=refresh]")) != has_turn
    assert friends["S"].page.one("#prompt").text == "<b>Bo</b> is bidding."
    assert not friends["S"].follow("#pause").select("meta[http-equiv=refresh]")
    assert "vállal" in friends["N"].get(friends.url.replace("/en/", "/hu/")).one("#prompt").text


def test_nobody_acts_for_another_seat(seated, store, new_visitor):
    friends, stranger = seated("NEW"), new_visitor()
    revision = friends["W"].page.one("[name=revision]")["value"]
    assert friends["W"].post(friends.url, {"revision": revision, "bid": 3}).select("#message")
    stranger.get("/en/play/")
    token = stranger.page.one("[name=csrf_token]")["value"]
    assert stranger.post(friends.url, {"csrf_token": token, "revision": revision, "bid": 3}).status == 404
    assert stranger.get(f"{friends.url}news?revision=0&deal=1").status == 404
    assert not friends.table(store).deal.actions


def test_an_unchanged_poll_is_one_statement_and_a_move_comes_card_by_card(app, seated, monkeypatch):
    # The fixture keeps this test in the process whose statements it counts.
    friends = seated("E", 3, 3, 3, 3)
    waiting, statements = friends["E"].page, []

    def note(_connection, _cursor, statement, *_):
        statements.extend([statement] if "set_config" not in statement else [])

    event.listen(app.extensions["database"], "before_cursor_execute", note)
    assert (friends.poll("E", waiting).status, len(statements)) == (204, 1)
    event.remove(app.extensions["database"], "before_cursor_execute", note)
    friends["S"].press("card", "HA")
    said = [frame["data-words"] for frame in friends.poll("E", waiting).select("template")]
    assert [words.partition(":")[0] for words in said] == ["Ada", "Partner", "North"]
    assert friends.poll("E").status == 204


def test_blind_nil_and_the_exchange_between_two_people(seated):
    friends = seated("N", before=WE_TRAIL)
    assert not friends["N"].page.select("[data-card]")
    friends["S"].press("bid", "blind")
    friends.look("N")
    friends["N"].press("go")
    friends["N"].press("bid", 4)
    friends.look("S")
    friends["S"].press("exchange", fields={"pass": ["SA", "HA"]})
    assert [badge.parent["data-card"] for badge in friends.look("N").select(".card-badge")] == ["SA", "HA"]
    friends["N"].press("exchange", fields={"pass": ["D3", "C4"]})
    held = {card["data-card"] for card in friends.look("S").select(".own-cards [data-card]")}
    assert held == set(map(str, HANDS[Seat.SOUTH])) - {"SA", "HA"} | {"D3", "C4"}


def test_a_move_stands_though_someone_came_or_went_meanwhile(seated, store):
    friends = seated("EW")
    friends["E"].press("leave")
    assert not friends["S"].press("bid", 4).select("#message")
    assert friends.table(store).deal.bids == {Seat.SOUTH: 4}


def test_a_move_that_races_the_clock_gives_way_to_it(seated, store, monkeypatch):
    friends, act = seated("W"), forms.act

    def overtaken(*move):
        run_out_clocks(store)
        friends.poll("W")
        return act(*move)

    monkeypatch.setattr(forms, "act", overtaken)
    assert "a bid was made for you: 1" in friends["S"].press("bid", 5).one("#message").text
    assert friends.table(store).deal.actions == (1,)


def test_after_two_missed_turns_a_bot_plays_until_the_person_is_back_on_any_device(
    seated, store, new_visitor
):
    friends = seated("W")
    for _ in range(2):
        run_out_clocks(store)
        friends.look("W")
        friends.step(store)
    assert "away" in friends.look("W").one("[data-seat=S] .seat-tag").text
    assert friends.look("S").select("#away")
    for _ in range(3):
        assert friends.table(store).deal.turn is Seat.WEST
        friends.step(store)

    friends["S"].get("/en/account/")
    link, phone = (
        friends["S"].submit("form[action$='/account/link']").one("#share-url")["value"],
        new_visitor(),
    )
    phone.get(link)
    phone.submit()
    assert "yours again" in phone.get(friends.url).one("#message").text
    friends.step(store)
    assert next_move(phone.get(friends.url))


def test_a_table_that_everyone_has_left_stands_still(app, seated, store):
    friends = seated("W")
    for _ in range(4):
        run_out_clocks(store)
        friends.look("S")
    assert friends.table(store).deadline is None
    friends.look("W")
    friends["W"].press("leave")
    before = all_rows(app.extensions["database"])
    assert all(friends.look(seat).select("#away") for seat in "SW")
    assert all_rows(app.extensions["database"]) == before
    assert friends["S"].press("back").select("#clock")


@pytest.mark.parametrize("is_late", [False, True])
def test_the_next_deal_starts_when_all_are_ready_or_after_a_wait(seated, store, is_late):
    friends = seated("NE", *all_but_the_last_trick(), clock=[])
    friends.finish_deal(store)
    tabs = {seat: friends.look(seat) for seat in "SNE"}
    for seat in "SSN":
        page = friends[seat].press("go", page=tabs[seat])
    assert (page.one("#prompt").text, page.select("[name=go]")) == ("Not ready yet: Győző.", [])
    if is_late:
        run_out_clocks(store)
    else:
        friends["E"].press("go")
    assert "Deal 2" in friends.poll("N").text


def test_each_chooses_their_own_help_and_the_others_see_that_they_use_it(seated, store):
    friends = seated("W", coach="on")
    assert not friends["S"].page.select("#hint")
    friends["S"].press("guidance", "guided")
    assert friends.poll("W").one("[data-seat=S] .seat-tag").text == "with help"
    watching, deadline = friends["W"].page, friends.table(store).deadline
    assert friends["S"].press("bid", 13).select("#warning #clock")
    friends["S"].press("undo")
    assert (friends.poll("W", watching).status, friends.table(store).deadline) == (204, deadline)
    friends["S"].press("bid", 13)
    assert not friends["S"].press("go").select("#undo")
    revision = friends["S"].page.one("[name=revision]")["value"]
    assert "without that help" in friends["S"].post(friends.url, {"revision": revision, "undo": ""}).text
    assert not friends.look("W").select("#hint, #plan")


@pytest.mark.parametrize("choices", [{}, {"coach": "on", "gold": "on"}])
def test_there_is_no_coach_unless_it_is_allowed_and_never_for_gold(seated, choices):
    friends = seated("W", **choices)
    assert "without that help" in friends["S"].post(friends.url, {"guidance": "hints"}).text


def test_a_review_calls_friends_by_their_nicknames_and_its_link_does_not(seated, store, new_visitor):
    friends = seated("NW", *all_but_the_last_trick(ONE_DEAL), rules=ONE_DEAL)
    friends.finish_deal(store)
    page = friends.host.get(f"{friends.url}review/1")
    plates = {each["data-seat"]: each.select_one("b").text for each in page.select("#step .seat")}
    assert plates == {"N": NICKNAMES[Seat.NORTH], "W": NICKNAMES[Seat.WEST], "E": "East", "S": "You"}
    assert [each.text for each in page.select("#step .seat-tag")] == ["West"]
    link = friends.host.submit("#sharing").one("#share-url")["value"]
    assert NICKNAMES[Seat.NORTH] not in new_visitor().get(link).text


def test_the_end_pays_the_winners_and_gives_each_a_review_and_a_rematch(seated, store):
    friends = seated("NEW", *all_but_the_last_trick(ONE_DEAL), rules=ONE_DEAL, gold="on")
    assert friends["N"].get(f"{friends.url}review/1").status == 404
    friends.finish_deal(store)
    winner = friends.table(store).match.result.winner
    for seat in Seat:
        assert f"Your gold: {110 if seat.team is winner else 90}." in friends[seat].get("/en/play/").text
    assert sorted(store.scalars(select(DealReview.seat))) == sorted(Seat)
    assert friends["E"].get(f"{friends.url}review/1").one(".seat.bottom")["data-seat"] == "E"
    deal, judged = friends.table(store).deal, store.scalars(select(DealReview).filter_by(seat="E")).one()
    assert {deal.rewound(each.index).turn for each in judged.decisions} == {Seat.EAST}

    ends = {seat: friends.look(seat) for seat in "EESNW"}
    pages = [friends[seat].press("rematch", page=ends[seat]) for seat in "EESNW"]
    assert [bool(page.select("#room")) for page in pages] == [True] * 4 + [False]
    assert pages[-1].one(".seat.left b").text == NICKNAMES[Seat.NORTH]
    assert count(store, MatchRow) == 2


def test_a_download_holds_only_ones_own_seat_and_no_hidden_card(seated):
    friends = seated("N", 3, 3, 3, 3, *hand("♥A"))
    for seat in "SN":
        text = friends[seat].get("/en/account/data.json").html
        tables = json.loads(text)["tables"]
        assert [row["nickname"] for row in tables["seats"]] == [NICKNAMES[seat]]
        assert (len(tables["matches"]), tables["deals"][0]["text"][:10]) == (1, "~3.3.3.3.H")
        assert NICKNAMES[Seat(seat).partner] not in text


def test_deleting_the_host_on_their_turn_leaves_a_bot_and_the_others_match(app, seated, store):
    friends = seated("NW")
    friends.host.get("/en/account/")
    friends.host.submit("form[action$='/account/delete']")
    assert "Ada" not in str(all_rows(app.extensions["database"]))
    page = friends.poll("W")
    assert (page.one("[data-seat=S] b").text, bool(page.select(".bid"))) == ("South", True)
    assert sum(prune_idle(store, now())) == 2
    assert not any(all_rows(app.extensions["database"]).values())


def test_a_seats_replies_are_the_same_wherever_the_hidden_cards_lie(seated, store):
    friends, seen = seated("NEW", coach="on", clock=[]), []
    friends["S"].press("guidance", "guided")
    for north, west in (Seat.NORTH, Seat.WEST), (Seat.WEST, Seat.NORTH):
        hands = {**HANDS, Seat.NORTH: HANDS[north], Seat.WEST: HANDS[west]}
        friends.deal_out(store, Deal.start(Rules(), Seat.EAST, hands).apply(3, 3, 3, 3))
        south, polled = friends["S"], f"{friends.url}news?revision=0&deal=1&actions=0"
        pages = [friends.look("E"), friends["E"].get(polled), friends.look("S"), south.press("card", "SA")]
        pages += south.press("hint"), south.press("hint"), south.get(polled)
        assert pages[-1].select(".card.hint")
        counters = r'(revision=|"(revision|csrf_token)" value=")[^"&]*'
        seen.append([re.sub(counters, "", page.html) for page in pages])
    assert seen[0] == seen[1]


def test_a_table_that_starts_while_its_page_is_drawn_is_shown_at_once(new_visitor, monkeypatch):
    friends, too_early, load = Friends(new_visitor, "N"), [None], views.load_player
    monkeypatch.setattr(views, "load_player", lambda *whose: too_early.pop() if too_early else load(*whose))
    reply = friends.host.client.get(friends.url)
    assert (reply.status_code, too_early) == (200, [])
    assert 'id="board"' in reply.text


def test_interleaved_requests_leak_nothing_and_move_once(new_visitor, store, monkeypatch):
    """A short run. tests/system has the long one."""
    met = Interleaving(new_visitor, store, monkeypatch, seed=1, rules="standard,blind_nil:always").run(
        steps=60
    )
    assert min(met["joins"], met["moves"], met["races"]) > 1
