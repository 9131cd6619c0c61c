import pytest

from tutorial.spades import PRESETS, Rules, Seat, View
from tutorial.web.wording import card_label, refusal_at

JOKERS = PRESETS["jokers"]
HAND = "♦2 ♥AKQJ ♦K76 ♣AKQJT"
FOLLOW = "The {} is a spade at this table. You still hold {}, so you must follow suit."


@pytest.fixture(autouse=True)
def in_english(app):
    with app.test_request_context("/en/"):
        yield


def south(rules, dealer, bids, plays=""):
    bidden = dict(zip(rules.bidders(dealer), bids, strict=False))
    held, played = rules.hand(HAND), rules.hand(plays)
    return View.from_history(rules, seat=Seat.SOUTH, dealer=dealer, hand=held, bids=bidden, plays=played)


@pytest.mark.parametrize(
    ("dealer", "plays", "tried", "said"),
    [
        ("N", "♦5", "D2", FOLLOW.format("two of diamonds", "diamonds")),
        ("N", "♠5", "DK", FOLLOW.format("two of diamonds", "spades")),
        ("N", "♠B", "HA", FOLLOW.format("big joker", "spades")),
        ("N", "♥5", "DK", "You still hold hearts, so you must follow suit."),
        ("E", "", "D2", "The two of diamonds is a spade at this table. Spades are not broken yet"),
    ],
)
def test_a_refusal_says_when_a_card_is_a_spade(dealer, plays, tried, said):
    rules = Rules(deck="jokers_deuces", break_spades=not plays)
    view, card = south(rules, Seat(dealer), [3, 3, 3, 3], plays), rules.card(tried)
    assert refusal_at(view, view.refusal(card), card).startswith(said)


@pytest.mark.parametrize(
    ("rules", "partners", "tried", "said"),
    [
        (JOKERS, 1, 2, "at least 4. Bid 3 or more."),
        (JOKERS, 4, 0, "does not play nil"),
        (Rules(deck="deuces", bidding="mirror"), 4, 0, "You hold 1 spade."),
        (Rules(bidding="whiz"), 4, 2, "or nil. You hold 0 spades."),
        (Rules(bidding="suicide"), 0, 3, "you must bid 4 or more"),
        (Rules(bidding="suicide"), 4, 4, "you must bid nil"),
    ],
)
def test_a_refused_bid_is_told_what_is_left(rules, partners, tried, said):
    view = south(rules, Seat.WEST, [partners, 4])
    assert said in refusal_at(view, view.refusal(tried), tried)


def test_a_screen_reader_hears_that_a_two_is_a_trump():
    assert card_label(JOKERS.card("D2")) == "two of diamonds (a top trump)"
    assert card_label(Rules().card("D2")) == "two of diamonds"
