import json
from dataclasses import replace
from statistics import fmean

import pytest

from tests.support.analyses import first_slip, hint, judge, ranked
from tests.support.positions import bidding, position
from tests.support.reasons import FLAT, WEAK
from tutorial.bots.reasons import PURPOSES, Purpose, Reason
from tutorial.bots.search import Analysis
from tutorial.coach.accounts import PURPOSE_OF, Account, compare, maxim
from tutorial.coach.chances import Risk, Stake, stake_in_deal
from tutorial.coach.hints import analysis_of
from tutorial.coach.merits import Merit, first_merit
from tutorial.coach.parts import points_by_purpose
from tutorial.coach.rivals import account_for
from tutorial.coach.slips import Slip
from tutorial.coach.verdicts import Grade, assess
from tutorial.drills.judgement import accepted_actions, stakes_of
from tutorial.drills.kinds.decision import MatchDecision
from tutorial.spades import card


@pytest.mark.parametrize(
    ("view", "stake"),
    [
        (position(FLAT, "♦483", bids="0 4 4 3"), Stake.PARTNERS_NIL),
        (position(WEAK, "♥587", bids="4 3 0 3"), Stake.OWN_NIL),
        (position(FLAT, "♦348", bids="3 0 4 4"), Stake.THEIR_NIL),
        (bidding(WEAK, "3 5 3"), Stake.MISSED_NIL),
        (bidding("♠J73 ♥Q52 ♦T6 ♣KQJ64", "2 1 4", us=456, them=420), Stake.MATCH),
    ],
)
def test_a_hint_finds_where_its_points_come_from(view, stake):
    given = hint(view, seed=1)
    assert given.account.gains[0].stake is stake
    assert given.reason is None or PURPOSE_OF[stake] in PURPOSES[given.reason]
    assert Account.from_json(json.loads(json.dumps(given.account.to_json()))) == given.account


def test_the_score_is_not_the_reason_for_a_move_that_is_right_at_any_score():
    view = position(FLAT, "♦483", bids="0 4 4 3", us=497, them=346)
    assert [gain.stake for gain in hint(view, seed=1).account.gains] == [Stake.PARTNERS_NIL]


def test_a_lost_match_does_not_make_the_cards_equal():
    view = position(FLAT, "♦K43", us=110, them=492)
    low, high = ranked(view, (card("D2"), 0), (card("DJ"), 0), win=0).options
    account = account_for(Analysis(view, (replace(low, worth=5), high)), low.action)
    assert (account.is_indifferent, account.equals) == (False, ())


def test_a_maxim_for_another_purpose_is_left_out():
    view = position(FLAT, "♦483", bids="0 4 4 3")
    covering, for_bags = (
        Account(card("D2"), (Risk(stake, 1, 0),)) for stake in (Stake.PARTNERS_NIL, Stake.BAGS)
    )
    assert maxim(view, card("D9"), covering) is Reason.COVER_OVERTAKE
    assert maxim(view, card("D9"), for_bags) is None


def test_equal_moves_are_told_from_close_ones():
    view, low, high = position(FLAT, "♦K43"), card("D2"), card("D6")
    assert account_for(ranked(view, (low, 0), (high, 0)), low) == Account(
        equals=(high,), is_indifferent=True, is_close=True
    )
    assert account_for(ranked(view, (low, 0), (high, 3)), low) == Account(is_close=True)


def gaining(*runs, is_graded=False, **options):
    return [gain.stake for gain in compared(*runs, is_graded=is_graded, **options).gains]


def compared(made, set_them, bags=(0,) * 8, is_graded=False, **options):
    """The account of a card that gains so much over another in each run of the deals."""
    view, good, bad = position(FLAT, "♦834", **options), card("D9"), card("D2")
    better, worse = ranked(view, (good, 0), (bad, 20)).options

    def with_runs(option, **runs):
        return replace(option, by_slice=runs, **{name: fmean(each) for name, each in runs.items()})

    none = (0,) * 8
    options = (
        with_runs(better, make=made, set=set_them, bags=bags),
        with_runs(worse, make=none, set=none, bags=none),
    )
    return compare(Analysis(view, options), good, bad, is_graded)


def test_a_purpose_is_named_as_far_as_the_noise_allows():
    steady, slight, wavering, one_lucky_run = (0.2,) * 8, (0.1,) * 8, (0.05, 0.3) * 4, (0.9, *(0,) * 7)
    assert gaining(steady, slight) == [Stake.CONTRACT]
    assert gaining(steady, wavering) == [Stake.CONTRACT, Stake.SET]
    assert gaining(one_lucky_run, (0,) * 8) == []


def test_a_graded_loss_names_its_largest_part_despite_the_noise():
    assert gaining((0.9, *(0,) * 7), (0,) * 8, is_graded=True) == [Stake.CONTRACT]


def test_a_price_is_told_only_if_a_learner_would_weigh_it():
    steady, none = (0.2,) * 8, (0,) * 8
    assert compared(steady, (-0.1,) * 8).price == Risk(Stake.SET, pytest.approx(-0.1), 0)
    assert compared(steady, none, bags=(1.5,) * 8).price is None
    assert compared((0.06,) * 8, (-0.03,) * 8).price is None


def test_of_two_level_purposes_the_one_that_the_maxim_serves_comes_first():
    view = bidding("♠432 ♥Q85 ♦K2 ♣KJT65")
    low, high = ranked(view, (1, 0), (2, 20)).options
    runs = {"make": (0.96,) * 8, "set": (0.1, 0.26) * 4}
    options = (
        replace(low, make=0.96, set=0.18, by_slice=runs),
        replace(high, make=0.8, set=0.08, by_slice={"make": (0.8,) * 8, "set": (0.08,) * 8}),
    )
    analysis = Analysis(view, options)
    parts = points_by_purpose(view, *options)
    assert max(parts, key=parts.get) is Purpose.THEIR_CONTRACT
    assert [gain.stake for gain in compare(analysis, 1, 2).gains] == [Stake.CONTRACT, Stake.SET]


def test_the_parts_are_priced_by_the_rules_of_the_table():
    made, set_them, none = (0.2,) * 8, (0.15,) * 8, (0,) * 8
    assert gaining(made, set_them, bids="3 5 3 5") == [Stake.SET]
    assert gaining(made, none, bags=(-2,) * 8) == [Stake.CONTRACT]
    assert gaining(made, none, bags=(-2,) * 8, set_price="nothing") == [Stake.BAGS]
    assert gaining(made, none, bags=(-2,) * 8, bag_limit=3) == [Stake.BAGS]
    assert gaining(none, none, bags=(-2,) * 8, bag_limit=None) == []
    assert gaining(none, none, bags=(2,) * 8, bag_limit=None) == [Stake.OVERTRICKS]


def test_an_action_that_left_the_race_is_compared_on_its_own_deals():
    analysis = analysis_of(bidding(FLAT, "3 3 3"), seed=1, effort=0.3)
    best = analysis.best
    then, worst = analysis.on_same_deals(best.action, 13)
    assert (then, worst) == (best.earlier[len(worst.earlier)], analysis.option(13))


@pytest.mark.parametrize(("us", "them"), [(-150, 480), (480, -150)])
def test_a_wasted_king_is_taught_however_the_match_stands(us, them):
    view = position("♠A83 ♥K52 ♦J962 ♣A74", "♥A3", bids="4 3 4 2", us=us, them=them)
    verdict = judge(view, card("HK"), seed=1)
    assert first_slip(view, card("HK"), verdict.better, stake_in_deal(verdict.risks)) is Slip.WASTES_HIGH_CARD
    assert assess(view, hint(view, seed=1).action, seed=1).grade is Grade.GOOD


@pytest.mark.parametrize(
    ("trick", "bids", "played", "better", "stake", "expected"),
    [
        ("♦483", "0 4 4 3", "D2", "D9", Stake.PARTNERS_NIL, Slip.LEAVES_PARTNERS_NIL),
        ("♦843", "0 4 4 3", "D2", "D9", Stake.PARTNERS_NIL, None),
        ("♦348", "3 0 4 4", "DJ", "D6", Stake.THEIR_NIL, Slip.RESCUES_THEIR_NIL),
        ("♦348", "3 3 0 4", "DJ", "D6", Stake.OWN_NIL, Slip.GOES_ON_TOP),
        ("♦483", "3 3 3 3", "D9", "D2", Stake.CONTRACT, Slip.OVERTAKES_PARTNER),
        ("♦843", "3 3 3 3", "D2", "D9", Stake.SET, Slip.LEAVES_THEM_WINNING),
        ("♦K43", "3 3 3 3", "D2", "DJ", Stake.BAGS, Slip.KEEPS_HIGH_CARD),
        ("♦K43", "3 3 3 3", "D2", "DJ", Stake.CONTRACT, None),
        ("", "3 3 3 3", "C4", "CA", Stake.SET, Slip.LEAVES_TOP_CARD),
        ("", "3 3 3 3", "CA", "D2", Stake.BAGS, Slip.HARD_TO_LOSE),
        ("", "3 0 4 4", "CA", "D2", Stake.THEIR_NIL, Slip.SHELTERS_THEIR_NIL),
        ("", "0 4 4 3", "D2", "DJ", Stake.PARTNERS_NIL, Slip.CRAMPS_PARTNER),
        ("♦83", "3 3 3 3", "DJ", "D2", Stake.POINTS, Slip.OVERTAKES_PARTNER),
    ],
)
def test_a_slip_is_named_only_where_it_explains_the_cost(trick, bids, played, better, stake, expected):
    assert first_slip(position(FLAT, trick, bids=bids), card(played), card(better), stake) is expected


@pytest.mark.parametrize(
    ("trick", "action", "rival", "stake", "expected"),
    [
        ("♦843", "D2", "D9", Stake.BAGS, Merit.STAYS_UNDER),
        ("♦843", "D9", "D2", Stake.SET, Merit.TAKES_OVER),
        ("♦483", "D9", "D2", Stake.SET, Merit.TAKES_LEAD_TO_CASH),
        ("♦83", "D9", "D2", Stake.SET, None),
        ("♦83", "DJ", "D2", Stake.SET, Merit.STRENGTHENS_PARTNERS_TRICK),
        ("♦83", "D2", "D9", Stake.SET, Merit.LEAVES_IT_TO_PARTNER),
        ("♦8", "D2", "D9", Stake.SET, Merit.WAITS_FOR_PARTNER),
        ("♦3", "D6", "DJ", Stake.BAGS, Merit.EASIER_TO_BEAT),
        ("", "CA", "C4", Stake.SET, Merit.CASHES_TOP_CARD),
        ("", "C4", "CA", Stake.SET, Merit.KEEPS_TOP_CARD),
        ("", "D2", "CA", Stake.SET, None),
        ("♦843", "D9", "D2", Stake.BAGS, None),
        ("♦K43", "D2", "DJ", Stake.CONTRACT, Merit.SAVES_HIGHER_CARD),
        ("♦843", "DJ", "D9", Stake.BAGS, Merit.SHEDS_HIGHER_CARD),
        ("", "D2", "C4", Stake.CONTRACT, None),
        ("", "D2", "DJ", Stake.CONTRACT, Merit.DRAWS_OUT_HIGHER_CARD),
        ("", "D2", "CA", Stake.BAGS, Merit.LEAVES_TOP_CARD_UNLED),
        ("", "D2", "HK", Stake.BAGS, Merit.LEAD_CAN_LOSE),
        ("♦3", "DJ", "D6", Stake.SET, Merit.HARDER_TO_BEAT),
    ],
)
def test_a_merit_is_named_only_where_it_serves_the_stake(trick, action, rival, stake, expected):
    assert first_merit(position(FLAT, trick), card(action), card(rival), stake) is expected


@pytest.mark.parametrize(
    ("played", "better", "stake", "expected"),
    [
        (6, 3, Stake.CONTRACT, Slip.OVER_THE_COUNT),
        (6, 3, Stake.THEIR_NIL, Slip.BINDS_TO_TRICKS),
        (1, 3, Stake.BAGS, Slip.LEAVES_A_BAG_UNBID),
        (1, 3, Stake.LOW_BID, Slip.UNDER_THE_COUNT),
    ],
)
def test_a_bids_slip_suits_what_it_risks(played, better, stake, expected):
    assert first_slip(bidding(FLAT, "0"), played, better, stake) is expected


def test_a_bid_is_not_praised_for_beating_one_that_nobody_would_make():
    analysis = ranked(bidding(FLAT, "3 3 3"), (3, 0), (2, 3), (4, 3), (9, 150))
    options = (replace(each, make=0 if each.action == 9 else 0.5) for each in analysis.options)
    assert account_for(replace(analysis, options=tuple(options)), 3).rival != 9


def test_a_gamble_is_not_called_a_nil_hand():
    view = bidding(WEAK, "3 5 3")
    likely, gamble = (Account(1, (Risk(Stake.MISSED_NIL, chance, 0),)) for chance in (0.8, 0.3))
    assert (maxim(view, 0, likely), maxim(view, 0, gamble)) == (Reason.NIL_HAND, None)


def test_a_drill_keeps_its_stakes_outside_its_fingerprint():
    view = position(FLAT, "♦483", bids="0 4 4 3")
    analysis = analysis_of(view, seed=1, effort=1)
    plain = MatchDecision(view.rules, view, accepted_actions(analysis), card("D2"))
    question = replace(plain, stakes=stakes_of(analysis))
    stored = MatchDecision.from_position(
        view.rules, view.seat, json.loads(json.dumps(question.position_json()))
    )
    assert stored.contrast(("D2",)) == (analysis.best.action, card("D2"), (Stake.PARTNERS_NIL,))
    assert stored.fingerprint == plain.fingerprint
