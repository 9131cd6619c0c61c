import json
from random import Random

import pytest

from tests.support.analyses import hint, judge, ranked
from tests.support.positions import bidding, blind_choice, exchanging, position
from tests.support.reasons import FLAT, FOR_NIL, WEAK
from tutorial.bots import Level, choose
from tutorial.bots.reasons import Reason
from tutorial.coach.chances import Stake
from tutorial.coach.hints import analysis_of, bid_help, hint_from
from tutorial.coach.reviews import costliest, review
from tutorial.coach.verdicts import Grade, Verdict, assess, better_hint
from tutorial.problems.teaching import chosen_hands
from tutorial.spades import (
    LOOK,
    NIL,
    PRESETS,
    Deal,
    IllegalActionError,
    Pass,
    Rules,
    Seat,
    Team,
    Total,
    card,
    hand,
    shuffled_hands,
)

PARTNERS_NIL_IS_WINNING = position(FLAT, "♦483", bids="0 4 4 3")


def test_leaving_the_partners_nil_to_win_is_warned_with_the_risk_and_the_better_card():
    verdict = judge(PARTNERS_NIL_IS_WINNING, card("D2"), seed=1)
    assert verdict.grade is Grade.BLUNDER
    risk = verdict.risks[0]
    assert (risk.stake, risk.played) == (Stake.PARTNERS_NIL, 0)
    assert risk.better > 0.4
    assert verdict.better in hand("♦J9")
    assert better_hint(PARTNERS_NIL_IS_WINNING, verdict).reason is Reason.COVER_OVERTAKE
    assert Verdict.from_json(json.loads(json.dumps(verdict.to_json()))) == verdict


@pytest.mark.parametrize(
    ("view", "action", "stake"),
    [
        (bidding(FLAT, "3 3 3"), 9, Stake.CONTRACT),
        (bidding(FLAT, "3 3 3"), NIL, Stake.RASH_NIL),
        (bidding(WEAK, "3 5 3"), 1, Stake.MISSED_NIL),
        (bidding("♠AKQJT98 ♥A5 ♦A6 ♣K7", "1 1 1"), 2, Stake.LOW_BID),
        (position(WEAK, "♥587", bids="4 3 0 3"), card("H9"), Stake.OWN_NIL),
        (position(FLAT, "♦348", bids="3 0 4 4"), card("DJ"), Stake.THEIR_NIL),
        (exchanging(FOR_NIL, ("blind", 3, 4, 3)), Pass(hand("♥2 ♦2")), Stake.OWN_NIL),
    ],
)
def test_a_warning_says_what_is_at_stake(view, action, stake):
    assert stake in [risk.stake for risk in judge(view, action, seed=1).risks]


def test_a_small_loss_does_not_interrupt():
    assert judge(position(FLAT, "♦K43"), card("D6"), seed=1) is None


@pytest.mark.parametrize(
    ("loss", "hinted", "reason"), [(7, "♥A", Reason.WIN_WITH_ONLY_WINNER), (15, "♥3", None)]
)
def test_a_hint_gives_up_a_little_rather_than_come_without_a_reason(loss, hinted, reason):
    view = position("♠A964 ♥A753 ♦6 ♣K852", "♥24Q", bids="1 3 3 1")
    advice = hint_from(ranked(view, (card("♥3"), 0), (card("♥A"), loss)))
    assert (advice.action, advice.reason) == (card(hinted), reason)


def test_looking_at_the_cards_is_never_warned():
    assert judge(blind_choice(us=100, them=450), LOOK, seed=1) is None


def test_touching_cards_are_both_accepted():
    view = position("♠A83 ♥KQ2 ♦J962 ♣A74", "♥483", bids="0 4 4 3")
    assert set(assess(view, card("HK"), seed=1).accepted) == set(hand("♥KQ"))


def test_an_illegal_card_is_refused_rather_than_graded():
    with pytest.raises(IllegalActionError):
        assess(PARTNERS_NIL_IS_WINNING, card("SA"), seed=1)


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(blind_nil="always", exchange="trailing")])
def test_following_the_hint_is_never_warned(rules):
    deal = Deal.start(
        rules, Seat.EAST, shuffled_hands(Random(2), rules), {Team.NS: Total(), Team.EW: Total(300)}
    )
    while not deal.score:
        view, seed = deal.view(), len(deal.actions)
        if view.seat.team is Team.NS:
            action = hint(view, seed, effort=0.1).action
            assert assess(view, action, seed, effort=0.1).loss == 0
            assert judge(view, action, seed, effort=0.1) is None
        else:
            action = choose(Level.CLUB, view, seed)
        deal = deal.apply(action)


def test_bidding_help_gives_falling_chances():
    advice = bid_help(analysis_of(bidding("♠AK83 ♥K5 ♦J962 ♣A74", "3 3"), seed=1, effort=1))
    assert advice.chances[2] == pytest.approx(1)
    assert list(advice.chances.values()) == sorted(advice.chances.values(), reverse=True)
    (nil, nil_chance), *numbers = advice.shown
    assert (nil, nil_chance) == (NIL, 0)
    assert numbers[0][1] > 0.9 > 0.5 > numbers[-1][1]


def test_bidding_help_offers_no_nil_that_the_rules_forbid():
    assert NIL not in dict(
        bid_help(analysis_of(bidding(WEAK, "0 3", double_nil=False), seed=1, effort=1)).shown
    )


def test_the_review_finds_a_wild_bid_and_judges_it_on_what_was_known():
    deal = Deal.start(Rules(), Seat.EAST, chosen_hands(Rules(), 1, Seat.SOUTH)).apply(9)
    while not deal.score:
        deal = deal.apply(choose(Level.BEGINNER, deal.view(), 0))
    decisions = review(deal, Seat.SOUTH, lambda before: len(before.actions), effort=0.2)
    worst = costliest(decisions)
    assert len(worst) <= 3
    assert (worst[0].index, worst[0].verdict.action) == (0, 9)
    for each in decisions:
        view = deal.rewound(each.index).view()
        assert view.seat is Seat.SOUTH
        assert each.verdict == assess(view, deal.actions[each.index], seed=each.index, effort=0.2)
