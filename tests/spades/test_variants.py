"""Decks, ways of bidding and what old rules keep. tests/vectors/variants.jsonl has the scores."""

from dataclasses import asdict
from random import Random

import pytest

from tutorial.spades import (
    DECK,
    LOOK,
    PRESETS,
    Deal,
    IllegalActionError,
    MalformedError,
    Pass,
    Rules,
    Seat,
    Suit,
    View,
    card,
    hand_text,
    of_suit,
    shuffled_hands,
    sort_hand,
)
from tutorial.spades.notation import action_text, read_action
from tutorial.table.clock import default_actions

JOKERS = PRESETS["jokers"]
THREE_SPADES = "♠A94 ♥K85 ♦Q763 ♣J94"


@pytest.mark.parametrize(
    ("deck", "top", "trumps"),
    [
        ("plain", "SA SK SQ SJ ST", 13),
        ("jokers", "SB SL SA SK SQ", 15),
        ("jokers_deuce", "SB SL S2 SA SK", 15),
        ("jokers_deuces", "SB SL D2 S2 SA", 16),
        ("deuces", "H2 C2 D2 S2 SA", 16),
    ],
)
def test_a_deck_has_its_trumps_in_order(deck, top, trumps):
    cards = Rules(deck=deck).cards
    assert hand_text(sort_hand(cards)[:5]) == top
    assert (len(set(map(str, cards))), len(of_suit(cards, Suit.SPADES))) == (52, trumps)


def test_the_plain_names_know_only_the_plain_deck():
    assert Rules().cards == DECK
    assert (card("D2").suit, JOKERS.card("D2").suit) == (Suit.DIAMONDS, Suit.SPADES)
    with pytest.raises(MalformedError):
        card("SB")
    with pytest.raises(MalformedError, match="jokers_deuces deck"):
        Deal.start(JOKERS, Seat.NORTH, shuffled_hands(Random(1)))


def test_an_action_apart_from_its_rules_keeps_its_deck():
    actions = [card("D2"), JOKERS.card("D2"), Pass(JOKERS.hand("♠B ♦2")), Pass(), LOOK, 0]
    assert [action_text(each) for each in actions] == ["D2", "D2*", "pass:SB:D2*", "pass", "look", "0"]
    assert [read_action(action_text(each)) for each in actions] == actions


def test_a_later_option_is_stored_only_away_from_its_default():
    assert list(Rules().to_json()) == list(asdict(Rules()))[:11]
    assert Rules(board=4).to_json() == Rules().to_json() | {"board": 4}
    assert Rules(blind_nil="never", exchange="never").nearest_preset == "standard"


@pytest.mark.parametrize(
    ("options", "in_effect"),
    [
        ({"nil": False, "nil_value": 50, "exchange": "nil"}, {"nil": False}),
        ({"bidding": "whiz", "nil": False, "board": 4, "double_nil": False}, {"bidding": "whiz"}),
        ({"blind_nil": "never", "bag_limit": None, "bag_penalty": 50}, {"bag_limit": None}),
    ],
)
def test_a_meaningless_option_is_dropped(options, in_effect):
    assert Rules(**options).in_effect == Rules(blind_nil="never", exchange="never", **in_effect)


def west_after(rules, partners_bid, held=THREE_SPADES, **more):
    bids = {Seat.EAST: partners_bid, Seat.SOUTH: 4, **more}
    return View.from_history(rules, seat=Seat.WEST, dealer=Seat.NORTH, hand=rules.hand(held), bids=bids)


@pytest.mark.parametrize(
    ("rules", "partners_bid", "bid"),
    [(Rules(), 1, 1), (JOKERS, 1, 3), (Rules(bidding="whiz"), 1, 3), (Rules(bidding="suicide"), 5, 0)],
)
def test_the_clock_bids_the_lowest_legal_number_or_else_nil(rules, partners_bid, bid):
    assert default_actions(west_after(rules, partners_bid)) == (bid,)


def test_the_clock_makes_up_the_board_after_looking():
    deal = Deal.start(Rules(board=5, blind_nil="always"), Seat.NORTH, shuffled_hands(Random(1)))
    assert default_actions(deal.apply(LOOK, 6, LOOK, 1).view()) == (LOOK, 1)
    assert default_actions(deal.apply(LOOK, 6, LOOK, 1, LOOK, 1).view()) == (4,)


def test_a_view_whose_mirror_bid_does_not_fit_its_hand_is_refused():
    with pytest.raises(IllegalActionError, match="mirror"):
        west_after(Rules(bidding="mirror"), 1, W=4)


def test_any_nil_bidder_may_pass():
    deal = Deal.start(Rules(exchange="nil"), Seat.NORTH, shuffled_hands(Random(1)))
    assert deal.apply(3, 4, 0, 0).passers == (Seat.WEST, Seat.NORTH)
