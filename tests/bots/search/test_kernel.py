"""The kernel's own copy of the rules agrees with the engine, under every option."""

from itertools import islice
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis.strategies import floats, integers

from tests.support.options import any_rules
from tests.support.random_deals import random_moments
from tutorial.bots.search import analyse, win_chance
from tutorial.bots.search.encoding import bitboard, bits, opening_table, seats_of
from tutorial.bots.search.kernel.bidding import open_bids, usual_bid
from tutorial.bots.search.kernel.compiler import uncached
from tutorial.bots.search.kernel.table import distinct_cards, legal_cards, play, run_from, tricks_needed
from tutorial.bots.search.worlds import Worlds
from tutorial.bots.situation import Situation
from tutorial.spades import NIL, LineKind, Phase, Seat, Suit

SEEDS = integers(0, 2**31)


@uncached
def look_and_play(tables, card):
    table = tables[0]
    hand = table.hands[table.turn]
    distinct = distinct_cards(table, hand)
    seen = (
        table.turn,
        legal_cards(table, hand),
        distinct,
        run_from(table, hand, card),
        tricks_needed(table, 0),
    )
    play(table, card)
    return seen


@given(any_rules(), SEEDS)
@settings(max_examples=40)
def test_card_play_is_the_engines(drawn, seed):
    moments = [deal for deal in random_moments(seed, drawn) if deal.phase is Phase.PLAYING]
    rules, seats, tables = moments[0].rules, seats_of(moments[0]), opening_table(moments[0])
    tables[0]["hands"] = [bitboard(rules, moments[0].hands[seat]) for seat in seats]
    for deal, card in zip(moments, moments[-1].cards_played, strict=False):
        now = Situation(deal.view())
        assert tables[0]["won"].tolist() == [deal.tricks_won[seat] for seat in seats]
        assert look_and_play(tables, bits(rules)[card]) == (
            seats.index(deal.turn),
            bitboard(rules, now.legal),
            bitboard(rules, {min(now.equals(each)) for each in now.legal}),
            bitboard(rules, [each for each in now.equals(card) if each >= card]),
            deal.tricks_needed(seats[0].team),
        )


@uncached
def bids_of(tables, seat, tricks, nil_log_odds):
    table = tables[0]
    return open_bids(table, seat, table.hands[seat]), usual_bid(table, seat, tricks, nil_log_odds)


@given(any_rules(), SEEDS, floats(-1, 15), floats(-5, 5))
@settings(max_examples=80)
def test_the_simulated_players_may_bid_just_what_the_engine_allows(rules, seed, tricks, nil_log_odds):
    for deal in islice(random_moments(seed, rules), 8):
        if deal.phase is Phase.BIDDING:
            view, tables, place = deal.view(), opening_table(deal), len(deal.bids)
            tables[0]["hands"][place] = bitboard(rules, view.hand)
            (may_bid_nil, least, most), bid = bids_of(tables, place, tricks, nil_log_odds)
            assert (*[NIL] * may_bid_nil, *range(least, most + 1)) == view.legal_bids
            assert bid in view.legal_bids


@given(any_rules(), SEEDS)
@settings(max_examples=150)
def test_the_last_card_is_valued_as_the_engine_scores_it(rules, seed):
    *_, deal = random_moments(seed, rules)
    option, seat = analyse(deal.view(), 0, effort=0).best, deal.turn
    score = deal.apply(option.action).score
    ours, theirs = score.teams[seat.team], score.teams[seat.team.other]

    def survives(*seats):
        live = [each for each in seats if deal.has_live_nil(each)]
        return any(not score.tricks[each] for each in live) if live else None

    assert (option.points, option.bags) == (ours.points - theirs.points, ours.new_bags)
    assert option.their_bags == theirs.new_bags
    assert option.penalty == any(line.kind is LineKind.BAG_PENALTY for line in ours.lines)
    assert option.nils == {each: survives(each) for each in Seat if deal.has_live_nil(each)}
    assert option.win == pytest.approx(win_chance(deal.rules, score.after, deal.number, seat.team))
    assert option.make == (ours.contract_tricks >= ours.contract if ours.contract else None)
    assert option.set == (theirs.contract_tricks < theirs.contract if theirs.contract else None)
    assert (option.nil, option.partner_nil) == (survives(seat), survives(seat.partner))
    assert option.their_nil == survives(*seat.team.other.seats)


@given(any_rules(), SEEDS, integers(5, 8))
@settings(max_examples=300)
def test_the_course_of_an_ending_is_one_that_the_engine_plays(rules, seed, cards_left):
    deal = list(random_moments(seed, rules))[-cards_left]
    truth = [bitboard(rules, deal.hands[seat]) for seat in seats_of(deal)]
    with patch.object(Worlds, "deals", lambda _, number: np.array([truth] * number)):
        option = analyse(deal.view(), 0, effort=0, to_explain=True).best
    assert tuple(option.course) in [course_of(deal, end) for end in endings(deal, option.action)]


def endings(deal, card):
    for equal in Situation(deal.view()).equals(card):
        after = deal.apply(equal)
        if after.score:
            yield after
        else:
            yield from (end for reply in after.view().legal_cards for end in endings(after, reply))


def course_of(deal, end):
    seat, (this, last) = deal.turn, end.tricks[-2:]
    nils = [each for each in Seat if deal.has_live_nil(each)]
    caught = last.winner in nils and last.winner is not this.winner

    def by_suit(seats):
        return {suit: caught and last.winner in seats and suit is last.suit_led for suit in Suit}

    partner_plays_later = len(deal.trick.cards) < 2
    return (
        end.tricks_won[seat] - deal.tricks_won[seat],
        {card: card in (this.winning_card, last.winning_card) for card in deal.hands[seat]},
        end.tricks_won[seat.partner] - deal.tricks_won[seat.partner],
        this.winner is seat.partner,
        this.winner is seat.partner and partner_plays_later and this.winning_card.suit is not this.suit_led,
        this.winner in nils and this.winner.team is not seat.team,
        by_suit([seat.partner]),
        by_suit(seat.team.other.seats),
    )
