"""The deals that a search plays again are legal, and come out as they did in the search."""

from dataclasses import replace
from itertools import islice

from hypothesis import given, settings
from hypothesis.strategies import integers

from tests.support.options import any_rules
from tests.support.positions import position
from tests.support.random_deals import random_moments
from tests.support.reasons import FLAT
from tutorial.bots import Level
from tutorial.bots.search import analyse
from tutorial.bots.search.replays import MOST_REPLAYS
from tutorial.spades import Phase, Seat, Team, card, score_team, sort_hand

CLUBS = dict.fromkeys(Seat, Level.CLUB)


def hands_in(line, on_table):
    plays = [play for trick in line for play in trick.plays][on_table:]
    return {seat: sort_hand(each for player, each in plays if player is seat) for seat in Seat}


def lead_after(view, line):
    won = {seat: view.tricks_won[seat] + sum(trick.winner is seat for trick in line) for seat in Seat}
    ours, theirs = (score_team(view.rules, team, view.bids, won, view.before[team]).points for team in Team)
    return ours - theirs


@given(any_rules(), integers(0, 2**31), integers(0, 44))
@settings(max_examples=40)
def test_the_engine_allows_every_card_of_both_lines_on_one_layout(rules, seed, played):
    playing = (deal for deal in random_moments(seed, rules) if deal.phase is Phase.PLAYING)
    deal = next(islice(playing, played, None))
    analysis, on_table = (
        analyse(deal.view(), seed, 0.2, players=CLUBS, to_explain=True),
        len(deal.trick.cards),
    )
    cards = analysis.options[0].action, analysis.options[-1].action
    for lines in analysis.replay(*cards)[:2]:
        hands = hands_in(lines[0], on_table)
        assert hands[deal.turn] == deal.hands[deal.turn]
        for first, line in zip(cards, lines, strict=True):
            assert line[0].cards[on_table] == first
            replayed = replace(deal, hands=hands)
            for each in [each for trick in line for each in trick.cards][on_table:]:
                replayed = replayed.apply(each)
            assert replayed.tricks[-len(line) :] == line


def test_each_deal_is_one_in_which_the_card_gains_even_among_players_who_waver():
    view, cards = position(FLAT, bag_limit=None), (card("CA"), card("HK"))
    lines = analyse(view, 1, 2.0, cards, CLUBS, to_explain=True).replay(*cards)
    assert len(lines) == MOST_REPLAYS
    assert all(lead_after(view, better) >= lead_after(view, worse) for better, worse in lines)
    assert any(lead_after(view, better) > lead_after(view, worse) for better, worse in lines)
