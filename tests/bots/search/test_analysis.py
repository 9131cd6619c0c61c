from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from random import Random
from statistics import fmean, stdev

import pytest

from tests.support.analyses import ranked
from tests.support.positions import bidding, blind_choice, exchanging, position
from tests.support.random_deals import random_moments
from tutorial.bots import Level, choose
from tutorial.bots.search import analyse
from tutorial.spades import (
    BLIND,
    LOOK,
    NIL,
    IllegalActionError,
    Pass,
    Phase,
    Rules,
    Seat,
    card,
    hand,
    sort_hand,
)

OPENING_LEAD = position("♠K84 ♥AK5 ♦J642 ♣973")


def with_hidden_cards_moved(deal, random):
    others = [seat for seat in Seat if seat is not deal.turn or not deal.view().hand]
    pile = [card for seat in others for card in deal.hands[seat]]
    random.shuffle(pile)
    moved = {seat: sort_hand(pile.pop() for _ in deal.hands[seat]) for seat in others}
    return replace(deal, hands={**deal.hands, **moved})


def test_every_legal_action_is_valued_in_every_phase_under_every_option():
    phases = set()
    drawn = [*map(random_moments, range(6)), random_moments(0, Rules(blind_nil="always", exchange="nil"))]
    for deal in chain(*drawn):
        view = deal.view()
        analysis = analyse(view, 1, effort=0)
        actions = [option.action for option in analysis.options]
        assert not any(map(view.refusal, actions))
        assert {*view.legal_cards, *view.legal_bids} <= set(actions)
        assert len(set(actions)) == len(actions)
        assert analysis.loss(analysis.best.action) == (0, 0)
        assert all(
            option.value <= analysis.best.value and 0 <= option.win <= 1 for option in analysis.options
        )
        phases.add(view.phase)
    assert phases == set(Phase) - {Phase.OVER}


@pytest.mark.parametrize("level", Level)
def test_moving_the_hidden_cards_never_changes_a_move(level):
    random = Random(1)
    for deal in (deal for seed in range(2) for deal in random_moments(seed)):
        moved = with_hidden_cards_moved(deal, random)
        assert choose(level, moved.view(), 5, effort=0) == choose(level, deal.view(), 5, effort=0)


def test_a_seed_gives_the_same_analysis_alone_and_beside_other_threads():
    seeds = [1, 2, 1, 2, 1, 2]
    alone = {seed: analyse(OPENING_LEAD, seed) for seed in set(seeds)}
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(analyse, [OPENING_LEAD] * 6, seeds)) == [alone[seed] for seed in seeds]
    assert alone[1] != alone[2]


def test_the_error_tells_how_far_values_differ_between_seeds():
    options = [analyse(OPENING_LEAD, seed, effort=0.5).best for seed in range(40)]
    assert 0.6 < stdev(option.value for option in options) / fmean(option.error for option in options) < 1.5


def test_more_effort_means_less_error():
    assert (
        analyse(OPENING_LEAD, 1, effort=6).best.error < 0.6 * analyse(OPENING_LEAD, 1, effort=0.5).best.error
    )


def test_touching_cards_get_the_same_figures():
    analysis = analyse(OPENING_LEAD, 1)
    assert replace(analysis.option(card("♥A")), action=card("♥K")) == analysis.option(card("♥K"))


def test_bidding_tells_the_tricks_that_a_hand_takes_and_its_chance_at_nil():
    strong = analyse(bidding("♠AKQJ4 ♥A75 ♦K64 ♣97"), 1)
    assert sum(strong.tricks[:4]) == strong.nil_chance == 0
    assert sum(strong.tricks) == pytest.approx(1)
    assert strong.option(4).make > strong.option(9).make
    weak = analyse(bidding("♠32 ♥8432 ♦752 ♣6432"), 1)
    assert weak.best.action == NIL
    assert weak.nil_chance > 0.85
    assert analyse(bidding("♠32 ♥8432 ♦752 ♣6432", "0 4", double_nil=False), 1).nil_chance is None


@pytest.mark.parametrize(("exchange", "action"), [("blind_nil", BLIND), ("never", LOOK)])
def test_it_is_the_exchange_that_makes_blind_nil_pay(exchange, action):
    view = replace(blind_choice(us=100, them=200), rules=Rules(exchange=exchange))
    assert analyse(view, 1).best.action == action


def test_an_unlikely_pass_is_valued_on_request_in_either_order():
    view, unlikely = exchanging("♠AK2 ♥832 ♦7532 ♣642", (BLIND, 3, 4, 3)), Pass(hand("♦2 ♣2"))
    with pytest.raises(KeyError):
        analyse(view, 1).option(unlikely)
    analysis = analyse(view, 1, include=[unlikely])
    assert analysis.option(Pass(hand("♣2 ♦2"))).nil == 0
    assert analysis.choice(unlikely) != unlikely


def test_a_seat_that_is_not_on_turn_has_nothing_to_analyse():
    with pytest.raises(IllegalActionError):
        analyse(replace(OPENING_LEAD, seat=Seat.NORTH), 1)


@pytest.mark.parametrize(("loss", "chosen"), [(1.5, "♥K"), (3, "♣9")])
def test_the_conventional_card_stands_while_it_is_within_the_noise(loss, chosen):
    analysis = ranked(OPENING_LEAD, (card("♣9"), 0), (card("♥K"), loss))
    assert analysis.choice(card("♥K")) == card(chosen)


@pytest.mark.parametrize(("loss", "chosen"), [(14, "♣3"), (16, "♠4")])
def test_the_partners_winner_is_ruffed_only_for_a_clear_gain(loss, chosen):
    view = position("♠K84 ♥AK752 ♣97653", "♦4A7")
    assert ranked(view, (card("♠4"), 0), (card("♣3"), loss)).choice(card("♣3")) == card(chosen)


@pytest.mark.parametrize(("win", "chosen"), [(0.4, 1), (0.02, NIL)])
def test_a_second_nil_is_only_for_a_match_that_is_otherwise_lost(win, chosen):
    view = bidding("♠32 ♥8432 ♦752 ♣6432", "0 4")
    assert ranked(view, (NIL, 0), (1, 40), win=win).choice(1) == chosen
