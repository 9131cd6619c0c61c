"""Positions in which words that are true would still mislead."""

from dataclasses import replace

import pytest

from tests.support.analyses import first_slip, ranked
from tests.support.positions import bidding, position
from tests.support.reasons import EASTS_NIL, FLAT, LOW_BIDS, NO_DIAMONDS, WEAK, WESTS_NIL, out_of_diamonds
from tutorial.bots.reasons import Reason, reasons_for
from tutorial.bots.search import Analysis
from tutorial.coach.accounts import Account, compare, maxim
from tutorial.coach.aptness import apt_reasons
from tutorial.coach.chances import Stake
from tutorial.coach.match_score import their_bags_can_stop_them
from tutorial.coach.merits import Drawback, Merit, drawback, first_merit, merits
from tutorial.coach.slips import Slip, slip
from tutorial.spades import NIL, card


@pytest.mark.parametrize(
    ("reason", "apt", "misleading"),
    [
        (
            Reason.LEAD_LOW_AT_NIL,
            (position("♠A83 ♥KQJ ♦J96 ♣AQT9", bids=WESTS_NIL), card("D6")),
            (position("♠A83 ♥KQ2 ♦J96 ♣AQT9", bids=WESTS_NIL), card("D6")),
        ),
        (
            Reason.NIL_HAND,
            (bidding(WEAK), NIL),
            (bidding("♠5 ♥AQJT6 ♦43 ♣96532"), NIL),
        ),
        (
            Reason.NIL_WITH_GUARDS,
            (bidding("♠92 ♥AJ32 ♦K7432 ♣82"), NIL),
            (bidding("♠92 ♥AJ32 ♦K7432 ♣Q8"), NIL),
        ),
        (
            Reason.SECOND_HAND_LOW,
            (position(FLAT, "♥3"), card("H5")),
            (position("♠A83 ♥AQJ ♦J962 ♣A74", "♥6"), card("HJ")),
        ),
        (
            Reason.RUFF_LOW,
            (position(NO_DIAMONDS, "♦7T"), card("S3")),
            (position(NO_DIAMONDS, "♦T7"), card("S3")),
        ),
        (
            Reason.DRIVE_OUT_SPADES,
            (position("♠QJ7 ♥952 ♦J962 ♣874", break_spades=False), card("SQ")),
            (position("♠Q73 ♥952 ♦J962 ♣874", break_spades=False), card("SQ")),
        ),
        (
            Reason.LEAD_SHORT_SUIT,
            (position("♠943 ♥9875 ♦5 ♣987", bids="1 4 2 4", past="NH SC"), card("D5")),
            (position("♠943 ♥9875 ♦5 ♣987", bids="1 4 1 4", past="NH SC"), card("D5")),
        ),
        (
            Reason.BID_WITH_A_MARGIN,
            (bidding("♠AK3 ♥A52 ♦A962 ♣874", us=104), 3),
            (bidding("♠AK3 ♥A52 ♦A962 ♣874", us=109), 3),
        ),
        (
            Reason.THIRD_HAND_HIGH,
            (position("♠J9 ♥QT62 ♦QT3 ♣K742", "♦7J"), card("DQ")),
            (position("♠J9 ♥QT62 ♦QT3 ♣K742", "♦7J", bids=WESTS_NIL), card("DQ")),
        ),
        (
            Reason.LEAD_LOW_KEEP_HONOUR,
            (position("♠A83 ♥Q52 ♦J962 ♣974"), card("H2")),
            (position("♠A83 ♥Q52 ♦J962 ♣974", bids="0 3 3 3"), card("H2")),
        ),
        (
            Reason.DRIVE_OUT_SPADES,
            (position("♠KQJ5 ♥95 ♦J962 ♣874", break_spades=False), card("SJ")),
            (position("♠KQJ5 ♥95 ♦J962 ♣874", break_spades=False), card("S5")),
        ),
        (
            Reason.KEEP_TRUMP,
            (position("♠A83 ♥A952 ♣987432", "♦3K4"), card("H2")),
            (position("♠A83 ♥A952 ♣987432", "♦3K4"), card("HA")),
        ),
        (
            Reason.NIL_SAVE_LOWEST,
            (position("♠2 ♥75 ♦9862 ♣987432", "♥4", bids="3 3 0 3"), card("H7")),
            (position("♠2 ♥73 ♦9862 ♣987432", "♥4", bids="3 3 0 3"), card("H7")),
        ),
        (
            Reason.BEAT_CHEAPLY,
            (position("♠KJT76 ♥72 ♦QJ6 ♣Q83", "♣56"), card("C8")),
            (position("♠KJT76 ♥72 ♦QJ6 ♣Q83", "♣56", bids=EASTS_NIL), card("C8")),
        ),
    ],
)
def test_a_maxim_that_holds_is_left_unsaid_where_it_misleads(reason, apt, misleading):
    assert reason in apt_reasons(*apt)
    assert reason in reasons_for(*misleading)
    assert reason not in apt_reasons(*misleading)


def test_a_plan_to_set_them_does_not_give_up_the_one_trick_that_they_need():
    view = position("♠A83 ♥KQ5 ♦J962 ♣874", bids="4 1 4 0")
    assert Reason.LEAD_SEQUENCE in apt_reasons(view, card("HK"), card("C4"), Stake.CONTRACT)
    assert Reason.LEAD_SEQUENCE not in apt_reasons(view, card("HK"), card("C4"), Stake.SET)


def test_staying_under_the_partners_trump_is_not_said_to_let_the_trick_go():
    theirs, partners = (position(NO_DIAMONDS, trick, bids=LOW_BIDS) for trick in ("♦5 ♦8 ♠2", "♦5 ♠2 ♦8"))
    assert Merit.DECLINES_TO_RUFF in merits(theirs, card("C2"), card("S3"), Stake.BAGS)
    assert Merit.DECLINES_TO_RUFF not in merits(partners, card("C2"), card("S3"), Stake.BAGS)


def test_the_lead_is_not_taken_for_a_top_card_that_an_opponent_can_trump():
    def overtaking(past):
        view = position("♠83 ♥K54 ♣K97432", "♦5A4", past=past, out="♣A")
        return first_merit(view, card("S3"), card("C2"), Stake.CONTRACT)

    assert overtaking("SH WD") is Merit.TAKES_LEAD_TO_CASH
    assert overtaking("SH-E WD") is Merit.TAKES_THE_LEAD


def test_a_top_card_is_not_kept_to_lose_with():
    view = position(FLAT, bids=LOW_BIDS, break_spades=False)
    assert Merit.SPENDS_SURE_WINNER in merits(view, card("SA"), card("C4"), Stake.BAGS)
    assert Merit.SPENDS_SURE_WINNER not in merits(view, card("SA"), card("CA"), Stake.BAGS)


def test_the_nils_partner_is_no_excuse_where_every_card_overtakes_the_nil():
    view = position("♠A ♥T984 ♦87432 ♣QT8", "♣35", bids=EASTS_NIL)
    found = set(merits(view, card("CQ"), card("C8"), Stake.THEIR_NIL))
    assert Merit.MUST_OVERTAKE_NIL in found
    assert Merit.WAITS_OUT_THEIR_COVER not in found


def test_a_top_spade_lead_is_not_said_to_leave_the_opponents_their_spades():
    view = position("♠A8 ♥952 ♦J962 ♣874", past="SH-E", break_spades=False)
    assert slip(view, card("SA"), card("H2"), Stake.SET, Merit.FORCES_A_TRUMP) is Slip.SPENDS_TOO_SOON
    assert slip(view, card("C4"), card("H2"), Stake.SET, Merit.FORCES_A_TRUMP) is Slip.LEAVES_THEM_TRUMPS


def test_a_bag_that_is_saved_by_not_trumping_is_put_down_to_that():
    view = position("♠AK3 ♦7432 ♣765432", "♥3Q", bids=LOW_BIDS)
    assert maxim(view, card("D7"), Account(card("D2"))) is Reason.SHED_HIGH_CARD
    assert maxim(view, card("D7"), Account(card("S3"))) is Reason.DUCK_A_BAG


def test_no_bag_is_said_to_be_avoided_by_keeping_a_sure_winner():
    view = position("♠AKQ ♦7432 ♣765432", "♥3Q", bids=LOW_BIDS)
    assert maxim(view, card("D7"), Account(card("SQ"))) is None


def test_a_low_card_is_not_said_to_be_enough_with_two_to_play():
    assert Reason.BEAT_CHEAPLY not in apt_reasons(position(FLAT, "♣3"), card("C4"))
    assert Reason.BEAT_CHEAPLY in apt_reasons(position(FLAT, "♦T"), card("DJ"))


@pytest.mark.parametrize(("hand", "is_guard"), [("♥K6 ♣QJT98765432", True), ("♥KQ6 ♣JT98765432", False)])
def test_a_guard_is_kept_only_for_a_card_that_needs_it(hand, is_guard):
    found = first_merit(position(hand, "♦K"), card("C2"), card("H6"), Stake.SET)
    assert (found is Merit.KEEPS_GUARD) is is_guard


@pytest.mark.parametrize(("spade", "expected"), [("SA", Merit.SPENDS_SURE_WINNER), ("S8", Merit.SHEDS_SPADE)])
def test_the_top_spade_is_not_said_to_win_only_if_kept(spade, expected):
    assert first_merit(position(NO_DIAMONDS, "♦T"), card(spade), card("C2"), Stake.BAGS) is expected


@pytest.mark.parametrize(("clubs", "is_cover"), [("♣A876", True), ("♣AKQ6", False)])
def test_a_card_is_not_said_to_be_kept_for_cover_when_its_equals_would_do(clubs, is_cover):
    view = position(f"♠A83 ♥K95 ♦J96 {clubs}", bids="0 4 4 3")
    assert (first_merit(view, card("C6"), card("CA"), Stake.PARTNERS_NIL) is Merit.KEEPS_COVER) is is_cover


def test_a_discard_before_a_partner_on_nil_is_faulted_for_not_trumping():
    view = position(NO_DIAMONDS, "♦J", bids="0 4 4 3")
    assert first_slip(view, card("C2"), card("S3"), Stake.PARTNERS_NIL) is Slip.DOES_NOT_RUFF_TO_COVER


def test_a_top_card_is_not_passed_off_as_a_winner_before_a_ruff():
    assert drawback(out_of_diamonds("W"), card("CA")) is None
    assert drawback(position("♠A83 ♥K95 ♦A9 ♣A74", past="SD-W SC"), card("DA")) is Drawback.LEADS_INTO_RUFF


def test_overtaking_a_nil_bidder_is_said_to_spare_the_nil():
    assert drawback(position(FLAT, "♦38", bids=EASTS_NIL), card("DJ")) is Drawback.OVERTAKES_THEIR_NIL
    assert drawback(position(FLAT, "♦38"), card("DJ")) is None


def test_a_nil_bidder_is_overtaken_for_the_nil_only_with_its_partner_still_to_play():
    covered, alone = position(FLAT, "♦38", bids=EASTS_NIL), position(FLAT, "♦348", bids=EASTS_NIL)
    assert first_merit(covered, card("DJ"), card("D2"), Stake.THEIR_NIL) is Merit.WAITS_OUT_THEIR_COVER
    assert first_merit(alone, card("DJ"), card("D2"), Stake.THEIR_NIL) is None


def near_their_target(them):
    return position(NO_DIAMONDS, "♦J3T", bids="1 6 1 3", us=188, them=them)


@pytest.mark.parametrize(("them", "can_stop"), [(457, True), (456, False), (357, False)])
def test_their_bags_can_stop_them_only_with_the_target_and_the_penalty_in_reach(them, can_stop):
    assert their_bags_can_stop_them(near_their_target(them)) is can_stop


def test_the_match_is_put_down_to_their_bags_where_those_can_stop_them():
    view = near_their_target(457)
    duck, ruff = ranked(view, (card("C2"), 0), (card("S3"), 20)).options
    options = (
        replace(duck, win=0.1, their_bags=2, by_slice={"win": (0.1,) * 8}),
        replace(ruff, win=0, their_bags=1, by_slice={"win": (0,) * 8}),
    )
    gains = compare(Analysis(view, options), duck.action, ruff.action).gains
    assert [gain.stake for gain in gains] == [Stake.MATCH, Stake.THEIR_BAGS]


def test_a_card_is_not_kept_for_a_nil_bidder_who_is_out_of_its_suit():
    def cashing_the_ace(past):
        view = position("♠A83 ♥K95 ♦95 ♣A74", bids=WESTS_NIL, past=past)
        return merits(view, card("CA"), card("D5"), Stake.THEIR_NIL)

    assert Merit.CASHES_BEFORE_ATTACK in cashing_the_ace("SD SH")
    assert Merit.CASHES_BEFORE_ATTACK not in cashing_the_ace("SD-W SH")


def test_no_lead_is_said_to_lose_more_easily_than_the_lowest_spade():
    view = position("♠K52 ♥KQ5 ♦J962 ♣A74", break_spades=False)
    assert first_merit(view, card("DJ"), card("S5"), Stake.BAGS) is Merit.LEADS_SIDE_SUIT
    assert Merit.LEADS_SIDE_SUIT not in merits(view, card("DJ"), card("S2"), Stake.BAGS)


def test_staying_under_a_nil_bidder_is_not_named_as_the_fault():
    for bids, named in (("3 3 3 3", Slip.LEAVES_THEM_WINNING), (EASTS_NIL, None)):
        assert first_slip(position(FLAT, "♦38", bids=bids), card("D2"), card("DJ"), Stake.SET) is named


@pytest.mark.parametrize(("lead", "is_said"), [("CT", True), ("H3", False)])
def test_only_a_higher_card_is_used_up_before_the_attack_on_a_nil(lead, is_said):
    view = position("♠A8 ♥KJT9763 ♦K3 ♣T9", bids=WESTS_NIL)
    assert (Merit.SAVES_THE_ATTACK in merits(view, card(lead), card("D3"), Stake.THEIR_NIL)) is is_said


def test_a_high_lead_is_not_said_to_force_the_nil_bidder_over_it():
    view = position("♠AK8 ♥KQT9 ♦AK953 ♣Q", bids=WESTS_NIL)
    found = set(merits(view, card("CQ"), card("DA"), Stake.THEIR_NIL))
    assert Merit.STRIPS_THE_NIL in found
    assert Merit.TESTS_THE_NIL not in found


@pytest.mark.parametrize(("trick", "is_said"), [("♦2J3", True), ("♦J2", False)])
def test_a_trick_is_the_teams_anyway_only_if_no_opponent_can_still_beat_the_partner(trick, is_said):
    view = position("♠A83 ♥K95 ♦A974 ♣A74", trick, bids=LOW_BIDS)
    assert (Merit.SPENDS_ON_PARTNERS_TRICK in merits(view, card("DA"), card("D4"), Stake.BAGS)) is is_said
