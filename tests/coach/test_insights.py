from dataclasses import replace
from random import Random
from statistics import mean, stdev

import pytest

from tests.support.insights import verdict
from tests.support.tables import HANDS
from tutorial.bots import Level, club
from tutorial.coach.chances import Stake
from tutorial.coach.insights import FIGURES, biggest_leaks, bot_standards, habits, strength_of
from tutorial.coach.leaks import RATED, Leak, Part, leak_of, part_of, slips_open
from tutorial.coach.reviews import UNASSISTED, Assistance, Reviewed
from tutorial.coach.tally import SUMS, added, tally_deal
from tutorial.coach.verdicts import Grade
from tutorial.spades import BLIND, NIL, Deal, Rules, Seat, card

NOTHING = dict.fromkeys(SUMS, 0.0)


def after(dealer, *actions):
    return Deal.start(Rules(), dealer, HANDS).apply(
        *(card(each) if isinstance(each, str) else each for each in actions)
    )


def played_out(deal):
    while not deal.score:
        deal = deal.apply(club.choose(deal.view()))
    return deal


@pytest.mark.parametrize(
    ("played", "better", "leak"),
    [
        (2, 4, Leak.UNDERBID),
        (5, 4, Leak.OVERBID),
        (NIL, 2, Leak.RASH_NIL),
        (BLIND, 2, Leak.RASH_NIL),
        (1, NIL, Leak.MISSED_NIL),
    ],
)
def test_a_bid_points_to_its_leak(played, better, leak):
    view = after(Seat.EAST).view()
    assert (part_of(view), leak_of(view, verdict(played, better, 20))) == (Part.BIDDING, leak)


# North leads, so South plays third.
@pytest.mark.parametrize(
    ("bids", "trick", "played", "better", "stake", "part", "leak"),
    [
        ((3, 3, 3, 3), ("HK", "H6"), "HA", "H2", Stake.CONTRACT, Part.FOLLOWING, Leak.PARTNERS_TRICK),
        ((3, 3, 3, 3), ("H4", "HQ"), "H2", "HA", Stake.CONTRACT, Part.FOLLOWING, Leak.FOLLOW),
        ((3, 3, 3, 3), ("H4", "HQ"), "HA", "H2", Stake.BAGS, Part.FOLLOWING, Leak.BAGS),
        ((NIL, 3, 3, 3), ("HK", "H6"), "H2", "HA", Stake.PARTNERS_NIL, Part.NIL_PLAY, Leak.COVER),
        ((NIL, 3, 3, 3), ("HK", "H6"), "H2", "HA", Stake.CONTRACT, Part.NIL_PLAY, Leak.COVER),
        ((3, NIL, 3, 3), ("H4", "HQ"), "HA", "H2", Stake.THEIR_NIL, Part.NIL_PLAY, Leak.THEIR_NIL),
        ((3, 3, NIL, 3), ("HK", "H6"), "HA", "H7", Stake.OWN_NIL, Part.NIL_PLAY, Leak.OWN_NIL),
        ((3, 3, 3, 3), ("H4", "H6", "HA", "H5"), "CK", "D6", Stake.SET, Part.LEADS, Leak.LEAD),
    ],
)
def test_a_card_points_to_its_leak(bids, trick, played, better, stake, part, leak):
    view = after(Seat.WEST, *bids, *trick).view()
    assert view.seat is Seat.SOUTH
    assert (part_of(view), leak_of(view, verdict(card(played), card(better), 20, stake))) == (part, leak)


@pytest.mark.parametrize(
    ("bids", "trick", "better", "slips"),
    [
        ((3, 3, 3, 3), ("HK", "H6"), "H2", {"HA": Leak.PARTNERS_TRICK}),
        ((3, 3, 3, 3), ("HK", "H6"), "HA", {}),
        ((3, 3, 3, 3), ("H4", "HQ"), "H2", {}),
        ((NIL, 3, 3, 3), ("HK", "H6"), "HA", {"H2": Leak.COVER, "H3": Leak.COVER, "H7": Leak.COVER}),
        ((NIL, 3, 3, 3), ("H4", "HQ"), "HA", {}),  # the nil is safe in this trick
        ((3, 3, NIL, 3), ("HK", "H6"), "H7", {}),
        # With one trick won, the ace of spades makes a contract of two.
        ((1, 1, 1, 1), ("H4", "H6", "HA", "H5", "D6", "D2", "D3", "DA", "CJ"), "C8", {"CK": Leak.BAGS}),
        ((3, 1, 3, 1), ("H4", "H6", "HA", "H5", "D6", "D2", "D3", "DA", "CJ"), "C8", {}),
    ],
)
def test_the_cards_that_a_habit_would_play(bids, trick, better, slips):
    view = after(Seat.WEST, *bids, *trick).view()
    assert slips_open(view, card(better)) == {card(name): leak for name, leak in slips.items()}


def test_only_a_weak_hand_is_a_chance_for_a_rash_nil():
    view = after(Seat.EAST).view()
    assert [slips_open(view, 2)[bid] for bid in (NIL, 1, 3)] == [Leak.RASH_NIL, Leak.UNDERBID, Leak.OVERBID]
    assert NIL not in slips_open(view, 3)
    assert not slips_open(view, NIL)


@pytest.mark.parametrize(
    ("bid", "loss", "figures"),
    [(4, 0, [1, 0, 0, 0]), (3, 0.2, [1, 1, 0, 0]), (3, 1.5, [1, 1, 1, 1.5]), (5, 1.5, [1, 0, 0, 0])],
)
def test_a_slip_is_counted_though_it_is_graded_good(bid, loss, figures):
    good = [Reviewed(0, replace(verdict(bid, 4, loss), grade=Grade.GOOD))]
    tally, lapses = tally_deal(played_out(after(Seat.EAST, bid)), Seat.SOUTH, good, UNASSISTED)
    assert [tally[f"underbid_{name}"] for name in ("chances", "slips", "costly", "cost")] == figures
    assert (Leak.UNDERBID in lapses) == (tally["underbid_cost"] > 0)
    assert not habits(tally)


def slipping(leak, slips, chances):
    counts = {"chances": chances, "slips": slips, "costly": slips, "cost": 30}
    tally = NOTHING | {"judged_deals": 30} | {f"{leak}_{name}": count for name, count in counts.items()}
    return [(each.leak, each.slips, each.chances) for each in biggest_leaks(tally, bot_standards())]


@pytest.mark.parametrize("leak", RATED)
def test_a_habit_is_told_by_its_share_of_the_chances(leak):
    assert slipping(leak, 4, 5) == [(leak, 4, 5)]
    assert slipping(leak, 900, 1000) == [(leak, 900, 1000)]
    assert not slipping(leak, 4, 60)
    assert not slipping(leak, 1, 1)


def test_each_seat_counts_a_failed_nil_and_a_set_from_its_own_side():
    # South holds the ace of spades, and East and West cannot take thirteen tricks.
    deal = played_out(after(Seat.EAST, NIL, 7, 1, 6))
    south, north, east = (tally_deal(deal, Seat(seat), None, UNASSISTED).tally for seat in "SNE")
    assert [south[name] for name in ("nils", "nils_made", "number_bids", "sets", "judged_deals")] == [
        1,
        0,
        0,
        1,
        0,
    ]
    assert [north[name] for name in ("nils", "partner_nils", "nils_covered", "tricks_bid")] == [0, 1, 0, 1]
    assert [east[name] for name in ("their_nils", "nils_broken", "contracts", "contracts_made")] == [
        1,
        1,
        1,
        0,
    ]


def test_help_keeps_a_move_out_of_the_strength_but_its_error_still_counts():
    deal, bid = played_out(after(Seat.EAST, 2)), [Reviewed(0, verdict(2, 4, 20))]
    alone, helped = (
        tally_deal(deal, Seat.SOUTH, bid, Assistance(frozenset(aided))).tally for aided in ((), {0})
    )
    assert (alone["bidding_lost"], alone["decisions"], helped["bidding_lost"], helped["decisions"]) == (
        20,
        1,
        0,
        0,
    )
    assert (helped["underbid_errors"], helped["underbid_cost"], helped["tricks_underbid"]) == (1, 20, 2)


def test_the_choice_that_drew_a_warning_counts_and_not_the_one_after_it():
    warned = UNASSISTED.choosing(0, False, verdict(8, 4, 50)).choosing(0, True, None)
    tally, lapses = tally_deal(played_out(after(Seat.EAST, 4)), Seat.SOUTH, [Reviewed(0, verdict(4))], warned)
    assert (tally["decisions"], tally["bidding_lost"], lapses[Leak.OVERBID].action) == (1, 50, 8)


def test_leaks_are_the_three_costliest_habits_and_need_enough_deals():
    costs = {Leak.UNDERBID: 300, Leak.COVER: 500, Leak.BAGS: 400, Leak.LEAD: 250}
    tally = NOTHING | {
        "judged_deals": 30,
        "tricks_underbid": 24,
        "ruff_errors": 1,
        "ruff_cost": 900,
        "ruff_proof": 1,
    }
    for leak, cost in costs.items():
        tally |= {f"{leak}_errors": 12, f"{leak}_cost": cost, f"{leak}_proof": 9}
    leaks = biggest_leaks(tally, bot_standards())
    assert [each.leak for each in leaks] == [Leak.COVER, Leak.BAGS, Leak.UNDERBID]
    assert (leaks[-1].cost, leaks[-1].tricks) == (10, 0.8)
    assert not biggest_leaks(tally | {"judged_deals": 4}, bot_standards())


def test_the_bots_standards_are_whole_and_in_order():
    standards = bot_standards()
    assert all(set(tally) == set(SUMS) for tally in standards.values())
    assert None not in [figure.of(standards[Level.EXPERT]) for figure in FIGURES.values()]
    beginner, club_player, expert = (strength_of(standards[level], standards).value for level in Level)
    assert beginner < club_player < expert
    assert not biggest_leaks(standards[Level.EXPERT], standards)


def test_the_margin_of_a_strength_is_twice_its_spread_over_many_runs():
    random, standards = Random(1), bot_standards()
    usual = standards[Level.BEGINNER]["quality"] / standards[Level.BEGINNER]["decisions"]

    def deal():
        count = random.randint(6, 12)
        quality = count * random.gauss(usual, 0.1)
        sums = {"unaided_deals": 1, "decisions": count, "quality": quality}
        products = {
            "decisions_squared": count**2,
            "quality_squared": quality**2,
            "quality_decisions": count * quality,
        }
        return NOTHING | sums | products

    runs = [strength_of(added(deal() for _ in range(30)), standards) for _ in range(200)]
    margin = mean(run.high - run.low for run in runs) / 2
    assert margin == pytest.approx(2 * stdev(run.value for run in runs), rel=0.15)
    assert strength_of(added(deal() for _ in range(3)), standards) is None
