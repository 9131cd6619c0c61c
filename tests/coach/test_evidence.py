"""A merit is told only where the search's deals show it at work."""

from dataclasses import replace

import pytest

from tests.support.positions import position
from tests.support.reasons import FLAT, LOW_BIDS, NO_DIAMONDS
from tutorial.coach.chances import Stake
from tutorial.coach.evidence import shown_merit
from tutorial.coach.hints import analysis_of
from tutorial.coach.merits import Merit, first_merit
from tutorial.spades import Suit, card


def shown(view, action, rival, stake):
    action, rival = card(action), card(rival)
    return shown_merit(analysis_of(view, 1, 2.0, action, rival), action, rival, stake)


def test_a_spade_that_takes_the_trick_is_not_said_to_be_shed():
    view = position("♠KQ3 ♥KQ75 ♣AJ9742", "♦T34", bids=LOW_BIDS)
    assert first_merit(view, card("SK"), card("C2"), Stake.BAGS) is Merit.SHEDS_SPADE
    assert shown(view, "SK", "C2", Stake.BAGS) is Merit.SPENDS_LIKELY_WINNER


def test_a_ruff_of_the_partners_winner_says_that_the_trick_is_ours_anyway():
    view = position(NO_DIAMONDS, "♦3A4", bids=LOW_BIDS)
    assert shown(view, "SA", "C2", Stake.BAGS) is Merit.SPENDS_ON_PARTNERS_TRICK


def test_a_low_lead_that_the_partner_may_trump_is_no_way_to_lose_a_trick():
    view = position("♠A8 ♥952 ♦J962 ♣874", past="SH-N", bids=LOW_BIDS, break_spades=False)
    assert first_merit(view, card("SA"), card("H2"), Stake.BAGS) is Merit.AVOIDS_PARTNERS_RUFF
    assert first_merit(view, card("SA"), card("D2"), Stake.BAGS) is Merit.SPENDS_SURE_WINNER


def test_a_small_card_is_not_said_to_be_saved_for_a_later_trick():
    view = position("♠A83 ♥K42 ♦J962 ♣A74", "♥A3")
    assert first_merit(view, card("H2"), card("H4"), Stake.CONTRACT) is Merit.SAVES_HIGHER_CARD
    assert shown(view, "H2", "H4", Stake.CONTRACT) is None
    assert shown(view, "H2", "HK", Stake.CONTRACT) is Merit.SAVES_HIGHER_CARD


@pytest.mark.parametrize(("suit", "merit"), [(Suit.CLUBS, Merit.KEEPS_LOW_FOR_NIL), (Suit.HEARTS, None)])
def test_a_low_card_is_kept_for_the_nil_only_if_its_suit_catches_the_nil(suit, merit):
    high, low = card("C7"), card("C4")
    analysis = analysis_of(position(FLAT, "♣K", bids="4 4 3 0"), 1, 1.0, high, low)

    def catching(option):
        caught = {each: 0.2 * (option.action == high and each is suit) for each in Suit}
        return replace(option, course=option.course._replace(their_nil_caught=caught), earlier=())

    altered = replace(analysis, options=tuple(map(catching, analysis.options)))
    assert shown_merit(altered, high, low, Stake.THEIR_NIL) is merit


def test_a_ruff_with_a_top_spade_is_said_to_gain_little():
    view = position("♠AK ♥KT85 ♣KJ97432", "♦95K")
    assert shown(view, "C2", "SK", Stake.CONTRACT) is Merit.SPADE_CAN_WAIT


def test_an_honour_is_not_led_into_a_higher_card():
    view = position("♠7643 ♥973 ♦862 ♣K52", break_spades=False)
    assert shown(view, "S3", "CK", Stake.CONTRACT) is Merit.KEEPS_FROM_CAPTURE


def test_a_nil_bidder_who_plays_to_win_is_not_said_to_shed_a_card():
    view = position("♠32 ♥43 ♦AQ973 ♣A863", "♣2", bids="5 5 0 2", us=405, them=493)
    assert shown(view, "CA", "C3", Stake.SET) is Merit.GIVES_UP_NIL


@pytest.mark.parametrize(("bids", "merit"), [("3 3 3 3", Merit.HARDER_TO_BEAT), ("3 3 3 0", None)])
def test_nobody_trumps_high_for_fear_of_a_nil_bidder(bids, merit):
    assert first_merit(position(NO_DIAMONDS, "♦3T", bids=bids), card("SA"), card("S3"), Stake.SET) is merit


def test_a_nil_is_not_given_up_for_a_trick_that_the_partner_has_won():
    view = position("♠32 ♥43 ♦AQ973 ♣A863", "♣2K4", bids="5 5 0 2", us=405, them=493)
    assert first_merit(view, card("CA"), card("C3"), Stake.SET) is not Merit.GIVES_UP_NIL
