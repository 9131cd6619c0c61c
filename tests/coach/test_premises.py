"""What the words take for granted is told."""

import pytest

from tests.support.positions import position
from tests.support.reasons import EASTS_NIL, FLAT, NO_DIAMONDS, WESTS_NIL
from tutorial.bots.reasons import Reason
from tutorial.coach.chances import Stake
from tutorial.coach.premises import Premise, disguised_trumps, overtaking, premises
from tutorial.spades import PRESETS, card

JOKERS = {"deck": PRESETS["jokers"].deck}
LAST_HEARTS = position("♠A8 ♥AKQJT987653", "♥42")


@pytest.mark.parametrize(
    ("view", "played", "reason", "stake", "told"),
    [
        (position(FLAT, "♦K"), "D2", Reason.CANNOT_WIN, Stake.CONTRACT, []),
        (position(FLAT, "♦K ♠5"), "D2", Reason.CANNOT_WIN, Stake.CONTRACT, [Premise.MUST_FOLLOW]),
        (LAST_HEARTS, "H3", None, Stake.CONTRACT, []),
        (LAST_HEARTS, "H3", Reason.LOW_BEFORE_RUFF, Stake.CONTRACT, [Premise.LED_SUIT_IS_GONE]),
        (position(FLAT, "♠K", break_spades=False, **JOKERS), "SA", None, Stake.SET, [Premise.ACE_IS_NOT_TOP]),
        (position(FLAT, "♠K", break_spades=False), "SA", None, Stake.SET, []),
        (position(FLAT, "♦83", bids=WESTS_NIL), "D2", None, Stake.CONTRACT, [Premise.LAST_IS_ON_NIL]),
        (position(FLAT, "♦Q", bids="3 1 3 0"), "D2", None, Stake.SET, [Premise.ALL_HANGS_ON_PARTNER]),
        (position(FLAT, "♦38", bids=EASTS_NIL), "DJ", None, Stake.SET, [Premise.COVER_MAY_FOLLOW]),
        (position(FLAT, "♦3", bids="3 3 0 3"), "D6", None, Stake.OWN_NIL, [Premise.SAVES_THE_DUCK]),
        (position(FLAT, "♦3", bids="3 3 0 3"), "D2", None, Stake.OWN_NIL, []),
        (position(FLAT, "♦A", bids="3 1 3 0"), "D2", None, Stake.SET, []),
    ],
)
def test_a_fact_is_told_only_where_the_words_rest_on_it(view, played, reason, stake, told):
    assert list(premises(view, card(played), None, [reason], stake)) == told


def test_a_two_that_is_a_trump_is_explained_on_the_table_and_beside_its_printed_suit():
    following = position("♠A83 ♥K95 ♦J963 ♣A74", "♦2", break_spades=False, **JOKERS)
    assert disguised_trumps(following, card("S3"), ()) == list(following.trick.cards)
    leading = position("♠A83 ♥K95 ♦J962 ♣A74", **JOKERS)
    assert len(disguised_trumps(leading, card("D6"), ())) == 1
    assert disguised_trumps(leading, card("H5"), ()) == []


@pytest.mark.parametrize(
    ("view", "played", "stake", "told"),
    [
        (position(FLAT, "♦83"), "DJ", Stake.CONTRACT, Premise.PARTNER_MAY_BE_BEATEN),
        (position(FLAT, "♦83"), "D2", Stake.CONTRACT, None),
        (position(FLAT, "♦83", bids=WESTS_NIL), "DJ", Stake.CONTRACT, Premise.OVERTAKES_ON_PURPOSE),
        (position(NO_DIAMONDS, "♦3A4"), "S3", Stake.BAGS, Premise.OVERTAKES_ON_PURPOSE),
        (position("♠AKQJT98765432", "♦3A4"), "S2", Stake.BAGS, Premise.MUST_TRUMP),
        (position(FLAT, "♦83", bids="0 3 3 3"), "DJ", Stake.PARTNERS_NIL, None),
    ],
)
def test_beating_the_partners_card_is_owned_up_to(view, played, stake, told):
    assert overtaking(view, card(played), [], stake) is told


@pytest.mark.parametrize(("nil_tricks", "told"), [("contract", [Premise.FAILED_NIL_COUNTS]), ("bags", [])])
def test_a_word_on_bags_says_so_if_the_tricks_of_a_failed_nil_count(nil_tricks, told):
    view = position("♠A83 ♥K9 ♦J962 ♣A74", "♦83", past="NH", bids="0 3 1 3", nil_tricks=nil_tricks)
    assert list(premises(view, card("D2"), None, [], Stake.BAGS)) == told
