import pytest

from tests.support.positions import bidding, position
from tests.support.reasons import FLAT
from tutorial.coach.chances import Stake
from tutorial.coach.notes import (
    Note,
    against_nil,
    final_scores,
    for_nil,
    nil_danger,
    on_the_aim,
    on_the_contract,
    on_the_score,
    on_the_set,
)
from tutorial.spades import NIL, card


@pytest.mark.parametrize(
    ("hand", "danger", "note"),
    [
        ("♠K ♥J32 ♦KT943 ♣K972", "SK", Note.HIGH_SPADE),
        ("♠2 ♥2 ♦AKQT975 ♣6532", None, None),
        ("♠A2 ♥J32 ♦8643 ♣9752", "SA", Note.TOP_SPADE),
        ("♠8543 ♥T96 ♦AJ9642", "S8", Note.LONG_SPADES),
        ("♠96 ♥AJ863 ♦Q9 ♣J542", "DQ", Note.HIGH_SIDE_CARD),
        ("♠32 ♥AK432 ♦432 ♣432", None, None),
    ],
)
def test_a_nils_main_danger_is_named(hand, danger, note):
    view = bidding(hand)
    assert (nil_danger(view), against_nil(view)) == (danger and card(danger), note)


@pytest.mark.parametrize(
    ("make", "stake", "note"),
    [
        (0.95, Stake.BAGS, Note.CONTRACT_IS_SAFE),
        (0.6, Stake.BAGS, None),
        (0.05, Stake.THEIR_BAGS, Note.CONTRACT_IS_UNLIKELY),
        (0.95, Stake.SET, None),
    ],
)
def test_a_word_on_bags_says_why_a_short_contract_is_no_concern(make, stake, note):
    assert on_the_contract(position(FLAT), stake, make, None) is note


@pytest.mark.parametrize(("own", "note"), [(3.9, Note.CONTRACT_IS_SAFE), (2.5, Note.PARTNER_BRINGS_THE_REST)])
def test_a_safe_contract_says_whose_cards_bring_the_tricks(own, note):
    assert on_the_contract(position(FLAT, bids="2 3 2 3"), Stake.BAGS, 0.95, own) is note


def test_a_contract_that_is_lost_is_not_called_unlikely():
    view = position("♠A83 ♥K95 ♦J962 ♣74", "♦K", bids="7 1 6 1", past="EC")
    assert on_the_contract(view, Stake.THEIR_BAGS, 0, None) is Note.CONTRACT_IS_LOST


def test_no_set_is_promised_once_this_trick_makes_their_contract():
    def following(trick):
        return position("♠QT83 ♥K95 ♦J96 ♣A", trick, bids="1 1 1 0", past="SC NC", them=450)

    assert list(on_the_aim(following("♦48"))) == [Note.PLAYS_TO_SET]
    assert not list(on_the_aim(following("♦4A")))


def test_a_run_from_the_jack_is_not_said_to_have_low_cards():
    assert Note.HONOURS_ARE_GUARDED not in for_nil(bidding("♠T6 ♥J9432 ♣JT98 ♦97"))


def test_a_lone_jack_is_not_said_to_have_lower_cards_beside_it():
    assert Note.HONOURS_ARE_GUARDED in for_nil(bidding("♠J4 ♥AKJT873 ♣J54 ♦5"))
    assert Note.HONOURS_ARE_GUARDED not in for_nil(bidding("♠J4 ♥AKJT873 ♣J54 ♦J"))


@pytest.mark.parametrize(
    ("heard", "us", "them", "scores"),
    [
        ("3 3 3", 445, 450, (515, 505, 510)),
        ("3 4 3", 435, 450, (515, 505, None)),
        ("4 3", 420, 200, (500, 490, None)),
        ("4 3", 450, 200, None),
        ("3", 490, 490, None),
    ],
)
def test_the_sums_are_given_where_they_decide_the_match(heard, us, them, scores):
    view = bidding(FLAT, heard, us=us, them=them)
    assert final_scores(view, 4, 3) == scores


def test_a_race_is_no_reason_for_a_bid_that_loses_it_anyway():
    assert on_the_score(bidding(FLAT, "3 3 3", us=445, them=450), 4, 3, Stake.MATCH) is Note.MUST_OUTSCORE
    assert on_the_score(bidding(FLAT, "4 2 4", us=460, them=465), 3, 2, Stake.MATCH) is None


def test_a_team_that_must_set_the_opponents_bids_the_tricks_that_this_takes():
    assert on_the_score(bidding(FLAT, "2 3 4", us=316, them=485), 5, 3, Stake.MATCH) is Note.BIDS_THE_SET


@pytest.mark.parametrize(("sets", "note"), [(0.05, Note.SET_IS_UNLIKELY), (0.4, None)])
def test_a_word_on_bags_says_why_the_opponents_are_let_off(sets, note):
    view = position("♠943 ♥9875 ♦5 ♣987", bids="1 4 1 4", past="NH SC")
    assert on_the_set(view, Stake.BAGS, sets) is note


@pytest.mark.parametrize(
    ("us", "them", "bid", "rival", "note"),
    [
        (420, 230, 4, 3, Note.REACHES_TARGET),
        (300, 470, NIL, 1, Note.MUST_CATCH_UP),
        (470, 300, 2, 3, Note.ENOUGH_FOR_TARGET),
        (400, 300, 2, 3, Note.PROTECTS_LEAD),
        (470, 475, 4, 3, Note.MUST_OUTSCORE),
        (300, 470, 2, 3, None),
    ],
)
def test_a_bid_for_the_match_says_what_the_score_asks(us, them, bid, rival, note):
    assert on_the_score(bidding(FLAT, "4 2", us=us, them=them), bid, rival, Stake.MATCH) is note


@pytest.mark.parametrize(("us", "note"), [(300, Note.BAGS_BEFORE_CONTRACT), (490, None)])
def test_their_bags_come_before_the_contract_only_if_making_it_loses_the_match(us, note):
    view = position(FLAT, bids="2 2 3 3", us=us, them=456)
    assert on_the_contract(view, Stake.THEIR_BAGS, 0.6, None) is note
