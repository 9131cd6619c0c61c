import re
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.random_deals import random_moments
from tutorial.bots.search import wait_until_ready
from tutorial.spades import PRESETS, Seat, hand
from tutorial.spades.notation import deal_text, read_deal, read_rules, read_view, view_text
from tutorial.spades.rules import PLAIN
from tutorial.table import searching

HAND = "♠AK84 ♥Q103 ♦K7 ♣J953"
HANDS = "N:Q72.4.98765.QT86 96543.KJ7.J32.K4 AJ8.A852.AKT4.73 KT.QT963.Q.AJ952"


@pytest.fixture(autouse=True)
def _coach():
    wait_until_ready()


def shown(page):
    return {each["data-card"] for each in page.select("#analysis .hand [data-card]")}


def asked(page, name):
    return parse_qs(urlsplit(page.url).query)[name][0]


def ask(visitor, language="en", page="", **fields):
    return visitor.get(f"/{language}/analysis/{page}", query_string=fields)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", HAND),
        ("tr", "MAÇA as papaz 8 4, kupa KIZ 10 3, karo papaz 7, SİNEK vale 9 5 3"),
        ("tr", "maça ası, maça papazı, maça 8'li 4'lü, kupa kızı, kupa 10 3, karo K7 ve sinek J953"),
        ("tr", "AS KS 8S 4S QH 10H 3H KD 7D JC 9C 5C 3C"),
        ("hu", "Pikk ász, király, 8, 4\nKőr dáma, tízes, 3\nKáró K 7\nTreff bubi 9 5 3"),
        ("hu", "AK84 pikk QT3 kor K7 karo J953 treff"),
    ],
)
def test_a_typed_hand_gets_its_count_chances_and_reason(visitor, language, typed):
    page = ask(visitor, language, hand=typed)
    assert shown(page) == set(map(str, hand(HAND)))
    assert page.one("#analysis [data-card=SA] .card-badge").text == "1"
    assert page.select("#analysis .chart")
    assert re.search(r"\D0\b", page.one("#nil-chance").text)
    assert page.select("#advice")
    assert page.one("[name=hand]").text == typed


def test_thirteen_top_trumps_bid_thirteen_under_the_rules_in_the_link(visitor):
    page = ask(visitor, hand="big joker, little joker, ♦2 ♠2AKQJT9876", rules="jokers")
    assert {"SB", "SL", "D2"} < shown(page)
    assert "Likely tricks in your hand: 13." in page.text
    assert not page.select("#nil-chance")


def test_a_tapped_hand_with_earlier_bids_and_a_score(visitor):
    visitor.get("/en/analysis/")
    cards = list(map(str, hand(HAND)))
    page = visitor.submit("#question", {"card": cards, "bid_n": "0", "points_ns": "−120", "bags_ew": "7"})
    assert "Bids: East 3." in page.one("#assumed").text
    view = read_view(PLAIN, asked(visitor.follow("#go-on"), "view"))
    assert (view.bids, view.dealer) == ({Seat.NORTH: 0, Seat.EAST: 3}, Seat.WEST)
    assert list(view.before.values()) == [(-120, 0), (0, 7)]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hand": ""}, "That is 0 cards"),
        ({"hand": "♠AK8 ♥Q"}, "That is 4 cards, and a hand has 13. Read as: ♠A ♠K ♠8 ♥Q."),
        ({"hand": HAND + " KS"}, "more than once: ♠K"),
        ({"hand": "<b>♠A"}, "“<b>♠a” is not a card"),
        ({"hand": HAND, "place": "1", "bid_e": "4"}, "would bid after you"),
        ({"hand": HAND, "bid_e": "blind"}, "100 or more points behind"),
        ({"hand": HAND, "bags_ns": "10"}, "Bags (Us): Type a whole number from 0 to 9."),
        ({"hand": HAND, "points_ew": "510"}, "already over"),
    ],
)
def test_a_mistake_is_named_and_the_typing_stays(visitor, fields, cause):
    page = ask(visitor, **fields)
    assert cause in page.one("#analysis-error").text
    assert not page.select("#analysis")
    assert fields.items() <= dict(visitor.filled_in("#question")[2].items()).items()


def test_while_the_coach_warms_up_the_count_is_shown(visitor, monkeypatch):
    monkeypatch.setattr(searching, "is_ready", lambda: False)
    page = ask(visitor, hand=HAND)
    assert page.select("#analysis #count")
    assert page.select("#warming-up a")


def test_tapping_in_a_trick_and_taking_a_card_back(visitor):
    ask(visitor, hand=HAND, bid_e="4")
    visitor.follow("#go-on")
    for move in ("3", "0", "5", "H9"):
        page = visitor.press("move", move)
    assert len(page.select("#why-not dt")) == 2
    assert "must follow suit" in visitor.press("move", "SA").one("#analysis-error").text
    for move in ("HQ", "C2", "HA", "H2", "H4", "H3"):
        page = visitor.press("move", move)
    assert page.one("#move-HK").has_attr("disabled")
    assert "does not fit" in visitor.press("move", "HK").one("#analysis-error").text
    assert "H3" in shown(visitor.follow("#take-back"))


def test_a_snapshot_weighs_every_card_and_says_what_it_assumed(visitor):
    bids = {f"bid_{seat}": "3" for seat in "nes"}
    page = ask(
        visitor, page="snapshot", hand="♠K84 ♣J95", trick="♥9 ♥K", gone="♠A", void="WD", won_n="2", **bids
    )
    assert len(page.select("#why-not dt")) == 5
    assumed = page.one("#assumed").text
    assert "Bids: West 3." in assumed
    assert "gone too" in assumed
    assert "♠A" not in assumed
    assert visitor.follow("#guess-again").select("#advice")
    assert "add up to 7" in visitor.submit("#question", {"won_w": "9"}).one("#analysis-error").text


def test_four_hands_typed_pasted_or_in_a_file_are_one_deal(visitor):
    form = visitor.get("/en/analysis/hands")
    north, east, south, _west = HANDS[2:].split()
    typed = visitor.submit("#question", {"hand_n": north, "hand_e": east, "hand_s": south})
    assert visitor.submit("#pbn", {"pbn": HANDS}, page=form).url == typed.url
    visitor.page = form
    file = BytesIO(f'[Deal "{HANDS}"]'.encode("utf-16")), "last night.pbn"
    assert visitor.post("/en/analysis/hands", {"file": [file]}).url == typed.url
    boards = visitor.submit("#pbn", {"pbn": f'[Deal "{HANDS}"]\n[Deal "{HANDS[:-1]}"]'}, page=form)
    assert len(boards.select("#boards a")) == 1
    assert "West: That is 12 cards" in boards.one("#boards .bad").text


@pytest.mark.parametrize("preset", PRESETS)
def test_stepping_branching_and_playing_on(visitor, preset):
    rules = PRESETS[preset]
    *earlier, last = random_moments(1, rules)
    before = next(deal for deal in earlier[-16:] if len(deal.view().legal_cards) > 1)
    step, legal = len(before.actions), before.view().legal_cards
    start = ask(visitor, page="deal", deal=deal_text(last), step=step, under=preset)
    assert len(start.select("#exact .chip")) == len(legal)
    assert asked(visitor.follow("#step-on"), "step") == str(step + 1)
    other = next(card for card in legal if card != last.actions[step])
    assert asked(visitor.press("move", other, page=start), "branch") == str(other)
    assert asked(visitor.follow("#step-on"), "branch").startswith(f"{other}.")
    assert asked(visitor.follow("#leave-branch"), "step") == str(step)

    page = visitor.follow("#play-from-here")
    assert {each["data-card"] for each in page.select(".hand [data-card]")} == set(
        map(str, before.view().hand)
    )
    while page.select("#moves"):
        page = visitor.submit("#moves button:not([aria-disabled])")
    assert read_deal(rules, asked(visitor.follow(".to-analysis"), "deal")).score
    assert visitor.client.get_cookie("spades_rules") is None


def test_every_moment_before_the_play_opens(visitor):
    rules = "standard,blind_nil:always"
    seeds = (random_moments(seed, read_rules(rules)) for seed in range(20))
    moments = next(deals for deals in map(list, seeds) if deals[-1].passed)
    for deal in {deal.phase: deal for deal in moments if not deal.tricks}.values():
        assert ask(visitor, page="position", view=view_text(deal.view()), under=rules).select("#advice")
        ask(visitor, page="deal", deal=deal_text(deal), step=99, under=rules)
        assert visitor.follow("#play-from-here").select("#moves button")


@pytest.mark.parametrize("totals", ["999999999.9_-999999999.0", "600.0_600.0"])
def test_a_score_past_the_end_of_the_match_in_a_link(visitor, totals):
    hands = HANDS[2:].replace(" ", "_")
    assert ask(visitor, page="deal", deal=f"{hands}~-~N~{totals}~200").select("#advice")


@pytest.mark.parametrize("page", ["position", "deal", "play"])
def test_a_link_cut_short(visitor, page):
    assert "cannot be read" in ask(visitor, page=page, view="S~AK", deal="AK").text
