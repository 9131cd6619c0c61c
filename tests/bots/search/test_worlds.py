"""The deals that a search imagines."""

from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import fmean

import pytest

from tests.support.positions import bidding, exchanging, position
from tests.support.random_deals import random_moments
from tutorial.bots import club
from tutorial.bots.counting import nil_safety
from tutorial.bots.search.encoding import bitboard, seats_of
from tutorial.bots.search.worlds import Worlds
from tutorial.spades import BLIND, NIL, Deal, Phase, Rules, Seat, Suit, hand, of_suit, shuffled_hands


def imagined(view, number, seed=0):
    deals = Worlds(view, seed).deals(number).tolist()
    return [dict(zip(seats_of(view), deal, strict=True)) for deal in deals]


def share_holding(view, seat, text):
    return (
        sum(bool(deal[seat] & bitboard(view.rules, view.rules.hand(text))) for deal in imagined(view, 1500))
        / 1500
    )


@pytest.mark.parametrize("seed", range(12))
def test_every_deal_fits_what_the_seat_has_seen_even_after_random_play(seed):
    for moment in random_moments(seed):
        view = moment.view()
        bitboard_of = partial(bitboard, view.rules)
        for deal in imagined(view, 4):
            assert sum(deal.values()) == bitboard_of(view.rules.cards) - bitboard_of(view.cards_played)
            assert not view.hand or deal[view.seat] == bitboard_of(view.hand)
            given = bitboard_of(set(view.gave) & set(moment.hands[view.seat.partner]))
            assert deal[view.seat.partner] & given == given
            for seat, cards in deal.items():
                assert cards.bit_count() == view.cards_held(seat)
                assert not cards & bitboard_of(
                    card for card in view.rules.cards if card.suit in view.voids[seat]
                )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("way", ["mirror", "whiz"])
def test_a_bid_that_counts_trumps_is_hard_evidence(way, seed):
    rules = Rules(bidding=way, deck="jokers_deuces", exchange="nil")
    trumps = bitboard(rules, of_suit(rules.cards, Suit.SPADES))
    for moment in random_moments(seed, rules):
        view = moment.view()
        counted = [seat for seat, bid in view.bids.items() if bid != NIL or way == "mirror"]
        for deal, seat in product(imagined(view, 3), counted):
            miss = (deal[seat] & trumps).bit_count() - len(of_suit(moment.hands[seat], Suit.SPADES))
            exchanged_unseen = seat.team is not view.seat.team and {seat, seat.partner} & {*view.passed}
            assert abs(miss) <= (4 if exchanged_unseen else 0)


def test_with_no_evidence_a_card_is_as_likely_in_any_hand():
    view = bidding("♠K84 ♥Q75 ♦J642 ♣973")
    for seat in (Seat.WEST, Seat.NORTH, Seat.EAST):
        assert share_holding(view, seat, "♠A") == pytest.approx(1 / 3, abs=0.06)


def test_a_high_bid_draws_the_spade_ace_and_a_nil_repels_it():
    view = bidding("♠K84 ♥Q75 ♦J642 ♣973", "7 0 2")
    assert share_holding(view, Seat.WEST, "♠A") > 0.55
    assert share_holding(view, Seat.NORTH, "♠A") < 0.05


def test_a_player_who_let_a_trick_go_probably_lacks_the_ace_but_may_hold_it():
    view = position("♠K84 ♥Q75 ♦J642 ♣973", "♥4K2")
    assert 0 < share_holding(view, Seat.EAST, "♥A") < 0.15


def test_a_blind_nil_that_has_exchanged_is_unlikely_to_have_kept_the_spade_ace():
    rules = Rules(blind_nil="always")
    deal = Deal.start(rules, Seat.EAST, shuffled_hands(Random(1), rules)).apply(BLIND)
    while deal.phase is not Phase.PLAYING:
        deal = deal.apply(club.choose(deal.view()))
    views = (deal.view(seat) for seat in (Seat.WEST, Seat.EAST))
    view = next(view for view in views if rules.card("SA") not in view.hand)
    assert share_holding(view, Seat.SOUTH, "♠A") < 0.1


def test_the_hands_imagined_after_an_exchange_are_as_safe_as_the_real_ones():
    rules, real, drawn = Rules(blind_nil="always"), [], []
    for seed in range(80):
        deal = Deal.start(rules, Seat.EAST, shuffled_hands(Random(seed), rules)).apply(BLIND)
        while deal.phase is not Phase.PLAYING:
            deal = deal.apply(club.choose(deal.view()))
        view = deal.view(Seat.WEST)
        real.append(nil_safety(rules, deal.hands[Seat.SOUTH]))
        drawn += [nil_safety(rules, hands[Seat.SOUTH]) for hands in Worlds(view, seed).layouts(view, 40)]
    assert fmean(drawn) == pytest.approx(fmean(real), abs=0.07)


def test_a_blind_nil_that_passes_small_cards_has_not_kept_the_spade_ace():
    view = exchanging("♠K84 ♥Q752 ♦J642 ♣9873", (3, 3, BLIND, 3))
    after_small, after_king = (replace(view, received=hand(cards)) for cards in ("♥7 ♣9", "♠K ♥Q"))
    assert share_holding(after_small, Seat.NORTH, "♠A") < 0.1
    assert share_holding(after_small, Seat.NORTH, "♣K") < share_holding(after_king, Seat.NORTH, "♣K")
