"""The coach answers what a reader would ask, and leaves alone what it cannot put in words."""

import json
from dataclasses import replace

import pytest

from tests.support.analyses import ranked
from tests.support.positions import bidding, position
from tests.support.reasons import FLAT
from tutorial.bots import club
from tutorial.coach.accounts import Account
from tutorial.coach.asides import nils_aside
from tutorial.coach.chances import Chances, Risk, Stake
from tutorial.coach.fates import End, Fate
from tutorial.coach.hints import analysis_of, hinted_action
from tutorial.coach.key_cards import KeyCard
from tutorial.coach.merits import Merit
from tutorial.coach.teachable import is_teachable
from tutorial.coach.verdicts import Grade, Verdict, calls_for_warning
from tutorial.spades import NIL, Seat, Suit, card

CHANCES = Chances(0.5, 0, 0.8, 0.1, None, None, None, 1)


def mistake(played, better, stake, **grounds):
    risks = (Risk(stake, 0.9, 0.5),)
    return Verdict(played, better, 30, 2, Grade.MISTAKE, (better,), risks, CHANCES, Account(**grounds))


def test_a_partners_nil_is_told_beside_a_low_lead_and_not_beside_a_high_one():
    low, high = card("C4"), card("CA")
    analysis = analysis_of(position(FLAT, bids="0 4 4 3"), 1, 1.0, low, high)
    assert [each.stake for each in nils_aside(analysis, low, high, [Stake.BAGS])] == [Stake.PARTNERS_NIL]
    assert not list(nils_aside(analysis, high, low, [Stake.BAGS]))
    assert not list(nils_aside(analysis, low, high, [Stake.PARTNERS_NIL]))


def test_a_partners_nil_is_told_beside_a_discard_that_could_have_been_a_ruff():
    discard, ruff = card("CA"), card("S3")
    analysis = analysis_of(position("♠A83 ♥KQ652 ♣AK742", "♦6", bids="0 4 4 3"), 1, 1.0, discard, ruff)
    assert [each.stake for each in nils_aside(analysis, discard, ruff, [Stake.BAGS])] == [Stake.PARTNERS_NIL]


@pytest.mark.parametrize(
    ("merit", "stops"), [(Merit.KEEPS_GUARD, True), (Merit.KEEPS_TOP_CARD, False), (None, False)]
)
def test_the_table_stops_only_for_a_fault_that_can_be_shown(merit, stops):
    view = position("♠A83 ♥A52 ♦AQ62 ♣AK4")
    assert calls_for_warning(view, mistake(card("HA"), card("D6"), Stake.CONTRACT, merit=merit)) is stops


@pytest.mark.parametrize(("bid", "is_plain"), [(5, True), (3, False)])
def test_a_bid_far_below_the_count_is_not_taught_as_mere_caution(bid, is_plain):
    account = Account(bid + 1, (Risk(Stake.CONTRACT, 0.9, 0.7),), merit=Merit.LEAVES_A_MARGIN)
    assert is_teachable(bidding("♠AK3 ♥AK5 ♦A962 ♣A74"), bid, account) is is_plain


@pytest.mark.parametrize(("bids", "is_plain"), [("2 3 1 3", True), ("2 3 4 3", False)])
def test_a_trick_is_let_go_for_a_bag_only_if_the_learner_can_see_the_contract_made(bids, is_plain):
    account = Account(card("DJ"), (Risk(Stake.BAGS, 1, 2),), merit=Merit.STAYS_UNDER)
    assert is_teachable(position(FLAT, "♦843", bids=bids), card("D2"), account) is is_plain


@pytest.mark.parametrize(("lead", "is_plain"), [("DJ", True), ("D2", False)])
def test_a_low_lead_is_not_taught_as_cover_for_the_partners_nil(lead, is_plain):
    account = Account(card("CA"), (Risk(Stake.PARTNERS_NIL, 0.9, 0.7),), merit=Merit.KEEPS_COVER)
    assert is_teachable(position(FLAT, bids="0 4 4 3"), card(lead), account) is is_plain


def test_a_nil_bidder_is_told_to_shed_the_highest_of_touching_cards():
    view = position("♠K3 ♥A7432 ♦987654", "♣K", bids="4 3 0 3")
    losses = [
        (each, 0 if each.suit is Suit.DIAMONDS else 50)
        for each in sorted(view.hand, key=lambda each: (each.suit is not Suit.DIAMONDS, each.rank))
    ]
    assert hinted_action(ranked(view, *losses)) == card("D9")


@pytest.mark.parametrize(("chance", "is_plain"), [(0.4, True), (0.95, False)])
def test_a_nil_that_is_all_but_sure_is_not_called_too_risky(chance, is_plain):
    account = Account(NIL, (Risk(Stake.RASH_NIL, 0, chance),))
    assert is_teachable(bidding("♠83 ♥K75 ♦J962 ♣8742", "3 3"), 1, account) is is_plain


@pytest.mark.parametrize(("loss", "is_usual"), [(12, True), (25, False)])
def test_a_deep_card_is_hinted_only_if_the_usual_one_is_a_mistake(loss, is_usual):
    view, deep = position(FLAT), card("DJ")
    usual = club.choose(view)
    assert hinted_action(ranked(view, (deep, 0), (usual, loss))) == (usual if is_usual else deep)


def test_a_verdict_is_stored_with_its_grounds_and_an_older_one_opens_without():
    verdict = mistake(
        card("HK"),
        card("H2"),
        Stake.CONTRACT,
        merit=Merit.KEEPS_COVER,
        key_card=KeyCard(
            card("HQ"), Seat.NORTH, Fate(End.LOSES_TO_SEAT, False, card("HK")), Fate(End.WINS, False)
        ),
    )
    stored = json.loads(json.dumps(verdict.to_json()))
    assert Verdict.from_json(stored) == verdict
    del stored["grounds"]
    assert Verdict.from_json(stored) == replace(verdict, grounds=Account())
