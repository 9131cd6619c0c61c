import re
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from tests.support.databases import count
from tests.support.table import AtTable, replace_match, stored_player
from tests.support.tables import WE_TRAIL, hands_under, table_after
from tests.support.visitor import Visitor
from tutorial.coach import reviews
from tutorial.spades import BLIND, LOOK, PRESETS, Pass, Rules, Seat, hand
from tutorial.spades.notation import deal_text
from tutorial.store import matches
from tutorial.store.base import now
from tutorial.store.database import transaction
from tutorial.store.deal_reviews import DealReview
from tutorial.store.drills.models import ReviewRow
from tutorial.store.matches import DealRow, MatchRow, save_player
from tutorial.table import Guidance
from tutorial.table.turns import act
from tutorial.web.features.play import forms

CARD_IN_HTML = re.compile(r'["#]([SHDC][2-9TJQKALB])"')


def logged(store):
    return set(store.scalar(select(DealRow.text)).split("~")[1].split("."))


@pytest.mark.parametrize("seat", Seat)
def test_a_guided_match_from_each_seat(visitor, store, seat):
    table = AtTable(visitor, seat=seat, rules="standard,max_deals:1", clock="on")
    assert table.page.one(".seat.bottom")["data-seat"] == seat
    assert [table.page.one(f".seat.{place} b").text for place in ("top", "bottom")] == ["Partner", "You"]
    assert table.press("hint").select(".suggestion")
    with transaction(store):
        store.execute(update(MatchRow).values(deadline=now()))
    assert visitor.get(table.url).one(".seat.bottom .seat-note").text == "0 / 1"
    result = table.play_until("#match-result", htmx=True).one("#match-result")
    assert ("You won" in result.text) == (result["data-result"] == seat.team)
    assert not visitor.follow("#review-deal").select("#analyse")
    assert store.scalars(select(DealReview.seat).where(DealReview.verdicts.is_not(None))).all() == [seat]


def test_help_leaves_the_match_as_it_is_and_a_repeated_press_happens_once(sit):
    table = sit(table_after(guidance=Guidance.GUIDED))
    before_hint = table.page
    for _ in range(2):
        assert table.press("hint", page=before_hint).one(".suggestion b").text == "Hint:"
    assert table.press("bid", 13, page=before_hint).select("#warning details a.lesson-link")
    assert table.revision == 0
    warned = table.page
    table.press("undo")
    assert "already moved on" in table.press("go", page=warned).text


def test_a_repeated_go_does_not_play_on_through_the_warning_that_it_raised(sit):
    costly = Pass(hand("♠A ♥A"))
    table = sit(
        table_after(LOOK, 3, 3, BLIND, 3, Pass(hand("♠J ♣A")), before=WE_TRAIL, guidance=Guidance.GUIDED)
    )
    before_warning = table.page
    assert table.press("exchange", fields={"pass": list(map(str, costly.cards))}).select("#warning")
    assert table.press("go", page=before_warning).select("#warning")


def test_the_last_move_searches_nothing_and_the_review_only_what_play_did_not(sit, store, monkeypatch):
    table = sit(table_after(guidance=Guidance.GUIDED))
    table.press("bid", 13)
    monkeypatch.setattr(reviews, "assess", None)
    table.play_until("#deal-score", htmx=True)
    assert count(store, ReviewRow) == 0
    assert table.visitor.get("/en/drills/review/").select("button[name=review]")
    assert store.scalar(select(DealReview)).decisions[0].verdict.action == 13


def test_a_learners_mistakes_reach_the_review_queue_without_a_visit_to_the_review(sit):
    table = sit(table_after())
    table.press("bid", 13)
    table.play_until("#deal-score", htmx=True)
    assert table.visitor.get("/en/drills/review/").select("button[name=review]")


@pytest.mark.parametrize(("language", "preset"), [("en", "turkish"), ("tr", "hungarian"), ("hu", "standard")])
def test_a_whole_match_with_plain_forms(visitor, language, preset):
    table = AtTable(visitor, language, rules=preset, target=100, guidance="off")
    end = table.play_until("#match-result")
    assert end.select("#deal-score [data-total]")
    assert not end.select("button[name=go]")


def test_west_is_on_the_left_and_the_partner_at_the_top(sit):
    page = sit(table_after()).page
    assert (page.one(".seat.left")["data-seat"], page.one(".seat.top b").text) == ("W", "Partner")


@pytest.mark.parametrize("htmx", [False, True])
def test_a_forbidden_card_is_dimmed_and_pressing_it_says_why(sit, htmx):
    table = sit(table_after(3))
    assert table.page.one('[name=card][value="SA"]')["aria-disabled"] == "true"
    message = table.press("card", "SA", htmx=htmx).one("#message")
    assert "not broken" in message.text
    assert message.a["href"].endswith("#breaking-spades")
    assert (table.revision, len(table.hand)) == (0, 13)


def test_a_card_or_next_deal_posted_twice_happens_once(sit):
    table = sit(table_after(3))
    old_tab = table.page
    after = table.press("card", "HA").one("#board").text
    again = table.press("card", "H2", page=old_tab)
    assert "already moved on" in again.text
    assert (again.one("#board").text, len(table.hand)) == (after, 12)

    old_tab = table.play_until("#deal-score")
    table.press("go")
    second_deal = table.revision
    assert "Deal 2" in table.press("go", page=old_tab).text
    assert table.revision == second_deal


def test_an_old_tab_stays_stale_after_undo_brings_its_position_back(sit):
    table = sit(table_after(3))
    old_tab = table.page
    table.press("card", "HA")
    table.press("undo")
    assert "already moved on" in table.press("card", "HA", page=old_tab).text


def test_a_move_that_loses_a_race_to_another_tab_gets_the_table_as_it_stands(sit, store, monkeypatch):
    table = sit(table_after(3, 3, 3, 3, *hand("♦6")))
    # The other tab takes that card back, leads another, and plays on.
    other_line = table_after(3, 3, 3, 3, *hand("♥A"))
    for _ in range(2):
        other_line = act(other_line, other_line.view.legal_cards[0], now())

    def overtaken(*move):
        with transaction(store):
            save_player(store, stored_player(store, table.url), other_line)
        return act(*move)

    monkeypatch.setattr(forms, "act", overtaken)
    page = table.step(htmx=True)
    assert "already moved on" in page.one("#message").text
    assert table.hand == [str(card) for card in other_line.view.hand]


def test_refresh_and_restart_keep_the_position_in_mid_trick(make_app):
    visitor = Visitor(make_app().test_client())
    table = AtTable(visitor, guidance="off")
    table.play_until("[name=card]")
    before = table.step().one("#board").text, table.hand
    assert (visitor.get(table.url).one("#board").text, table.hand) == before
    assert table.page.response.headers["Cache-Control"] == "no-store"
    visitor.client.application = make_app()
    assert (visitor.get(table.url).one("#board").text, table.hand) == before


def test_a_move_replays_the_deal_only_if_another_worker_has_changed_it(sit, store, monkeypatch):
    table = sit(table_after(3))
    with monkeypatch.context() as patched:
        patched.setattr(matches, "read_deal", None)
        table.step()
    assert len(table.hand) == 12
    with transaction(store):
        store.execute(update(DealRow).values(text=deal_text(table_after(3).deal)))
    table.visitor.get(table.url)
    assert len(table.hand) == 13


def test_only_the_owner_sees_the_table_or_moves(sit, new_visitor):
    table = sit(table_after())
    stranger = AtTable(new_visitor()).visitor
    token = stranger.page.one("[name=csrf_token]")["value"]
    assert stranger.post(table.url, {"csrf_token": token, "revision": 0, "bid": 3}).status == 404
    assert stranger.get(table.url).status == 404


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"bid": "14"},
        {"bid": "SA"},
        {"bid": "blind"},
        {"card": "SA"},
        {"card": "?"},
        {"go": ""},
        {"bid": 3, "go": ""},
        {"exchange": ""},
        {"undo": ""},
        {"hint": ""},
    ],
)
def test_a_bad_post_gets_the_table_and_a_message(sit, fields):
    table = sit(table_after())
    page = table.visitor.post(table.url, {"revision": 0, **fields})
    assert page.one("#message").text
    assert (page.status, table.revision) == (200, 0)


def test_the_cards_are_not_in_the_page_while_blind_nil_is_on_offer(sit):
    table = sit(table_after(before=WE_TRAIL, guidance=Guidance.GUIDED))
    for page in table.page, table.press("hint"), table.press("hint"):
        assert not CARD_IN_HTML.search(page.html)
    assert table.press("go").select("#bid-3, #warning")


def test_blind_nil_and_the_exchange(sit):
    table = sit(table_after(before=WE_TRAIL))
    table.press("bid", "blind")
    slip = table.press("exchange", fields={"pass": ["SA"]}, htmx=True)
    assert "exactly two" in slip.one("#message").text
    assert [box["value"] for box in slip.select("[name=pass][checked]")] == ["SA"]
    page = table.press("exchange", fields={"pass": ["SA", "HA"]})
    assert "Cards from your partner" in page.text
    assert len(table.hand) == 13
    assert "SA" not in table.hand


def test_the_learner_returns_two_cards_to_a_blind_partner(sit):
    table = sit(table_after(LOOK, 3, 3, BLIND, 3, Pass(hand("♠J ♣A")), before=WE_TRAIL))
    assert len(table.hand) == 15
    assert not table.page.select(".own-cards .picked, .own-cards [checked]")
    assert [badge.parent["data-card"] for badge in table.page.select(".card-badge")] == ["SJ", "CA"]
    table.press("exchange", fields={"pass": ["H2", "C2"]})
    assert {"SJ", "CA"} <= set(table.hand)


def test_a_second_nil_is_dimmed_where_it_is_forbidden(sit):
    rules = Rules(double_nil=False)
    table = sit(table_after(0, 3, rules=rules, dealer=Seat.WEST))
    assert table.page.one("#bid-0")["aria-disabled"] == "true"
    assert "may not both bid nil" in table.press("bid", 0).text


def test_a_contract_above_13_is_warned_of_and_allowed(sit):
    table = sit(table_after(7, 1, dealer=Seat.WEST))
    assert [button["value"] for button in table.page.select(".beyond-reach")] == [
        str(bid) for bid in range(7, 14)
    ]
    assert "above 13 cannot be made" in table.press("bid", 7).one(".side").text


@pytest.mark.parametrize("preset", PRESETS)
def test_no_response_holds_a_hidden_card_before_the_deal_ends(sit, store, preset):
    table = sit(table_after(rules=PRESETS[preset], guidance=Guidance.GUIDED))
    own = set(map(str, hands_under(PRESETS[preset])[Seat.SOUTH]))
    while not table.page.select("#deal-score"):
        pages = [table.page]
        if table.page.select("#hint"):
            pages += table.press("hint", htmx=True), table.press("hint", htmx=True)
        played = logged(store)
        for page in pages:
            assert set() < set(CARD_IN_HTML.findall(page.html)) <= own | played
        table.step(htmx=True)
    assert len(logged(store) & set(map(str, PRESETS[preset].cards))) == 52


def test_the_last_trick_stays_on_the_table_with_its_winner_marked(sit):
    page = sit(table_after(3)).play_until("#deal-score")
    assert len(page.select("#board .trick .card")) == 4
    assert len(page.select("#board .trick .card.win")) == 1


def test_the_last_trick_can_be_looked_at_again_and_the_tracker_counts(sit):
    page = sit(table_after(3, 3, 3, 3, *hand("♦6 ♦Q ♦3 ♦A ♦K ♠4 ♦2 ♦5"))).page
    assert "You took the trick with the four of spades." in page.one("#last-trick").text
    assert [cell.text for cell in page.select('#tracker [data-suit="D"] td')] == ["A K Q 6 5 3 2", "6", "–"]


def test_a_hint_gives_the_idea_and_then_a_card_that_is_plainly_a_suggestion(sit):
    table = sit(table_after(3, guidance=Guidance.HINTS))
    playable = len(table.page.select("[name=card]:not([aria-disabled])"))
    assert not table.press("hint").select(".card.hint")
    page = table.press("hint")
    assert "suggested" in page.one(".card.hint")["aria-label"]
    assert page.one(".suggestion b").text == "A suggestion:"
    assert len(page.select("[name=card]:not([aria-disabled])")) == playable > 1


@pytest.mark.parametrize(("bids", "name"), [((3,), "card"), ((), "bid")])
def test_a_full_hint_explains_every_legal_move_in_a_fold(sit, bids, name):
    table = sit(table_after(*bids, guidance=Guidance.HINTS))
    assert not table.press("hint").select("#why-not")
    page = table.press("hint")
    legal = page.select(f"[name={name}]:not([aria-disabled])")
    assert len(page.select("details#why-not:not([open]) dd")) == len(legal)
    assert page.select("#why-not dt .tag")[0].text == "the hint"
    point, details = page.one(".suggestion [data-say]").text, page.one(".suggestion > p").text
    assert page.select("#why-not dd")[0].text in f"{point} {details}"


def test_guided_bidding_shows_the_count_on_the_cards_and_the_chances(sit):
    page = sit(table_after(guidance=Guidance.GUIDED)).page
    assert page.one('[data-card="SA"] .card-badge').text == "1"
    chances = [int(chance.text.strip("%")) for chance in page.select(".bid small")[1:]]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 50 > chances[-1]
    assert not sit(table_after(guidance=Guidance.HINTS)).page.select(".card-badge, .bid small, #plan")


def test_a_warning_survives_a_refresh_and_offers_both_ways(sit):
    table = sit(table_after(guidance=Guidance.GUIDED))
    table.press("bid", 13)
    warning = table.visitor.get(table.url).one("#warning")
    assert "making your contract" in warning.text
    assert [button["name"] for button in warning.select("button")] == ["undo", "go"]


def test_a_move_after_the_clock_ran_out_gives_way_to_the_default(sit, store):
    table = sit(table_after(clock=True, now=now()))
    assert 55 < int(table.page.one("#clock")["data-left"]) <= 60
    assert re.fullmatch(r"Move within \d+ seconds", table.page.one("#clock").text)
    form = table.page
    replace_match(store, table.url, table_after(clock=True, now=now() - timedelta(minutes=2)))
    page = table.press("bid", 5, page=form)
    assert "time ran out" in page.one("#message").text
    assert page.one(".seat.bottom .seat-note").text == "0 / 1"
    assert len(table.visitor.get(table.url).select("[name=card]")) == 13


@pytest.mark.parametrize(
    ("actions", "said"),
    [
        ((), "a bid was made for you: 1."),
        ((LOOK, 3), "a card was played for you: two of clubs."),
        ((BLIND,), "no cards were exchanged."),
        ((LOOK, 3, 3, BLIND, 3, Pass(hand("♠J ♣A"))), "the same two cards went back"),
    ],
)
def test_the_notice_says_what_the_clock_did(sit, actions, said):
    late = table_after(*actions, before=WE_TRAIL, clock=True, now=now() - timedelta(minutes=2))
    assert said in sit(late).page.one("#message").text


def test_a_move_by_the_clock_is_not_the_learners_decision(sit, store):
    table = sit(table_after(clock=True, now=now() - timedelta(minutes=2)))
    table.play_until("#deal-score", htmx=True)
    table.visitor.follow("#review-deal")
    judged = [each.index for each in store.scalar(select(DealReview)).decisions]
    assert judged[0] == len(Seat)
