from dataclasses import replace

import pytest

from tests.support.positions import position
from tests.support.reasons import FLAT, NO_DIAMONDS
from tutorial.bots import Level, choose
from tutorial.coach.ideas import Idea, new_idea
from tutorial.problems.teaching import chosen_deals, chosen_hands
from tutorial.spades import PRESETS, Deal, Rules, Seat
from tutorial.spades.cards import DECKS
from tutorial.spades.rules import OFFERED_TARGETS, OPTIONS

MAIN_IDEAS = {Idea.FOLLOW_SUIT, Idea.RUFF, Idea.BREAKING_SPADES, Idea.BAG, Idea.NIL, Idea.COVER}


def ideas_met(rules, dealer, bots):
    shown = []
    deal = Deal.start(rules, dealer, chosen_hands(rules, 1, Seat.SOUTH))
    while not set(shown) >= MAIN_IDEAS:
        if (deal.score or deal.turn is Seat.SOUTH) and (idea := new_idea(deal.view(Seat.SOUTH), shown)):
            shown.append(idea)
        if not deal.score:
            level = Level.BEGINNER if deal.turn is Seat.SOUTH else bots
            deal = deal.apply(choose(level, deal.view(), len(deal.actions), effort=0.05))
        elif hands := chosen_hands(rules, deal.number + 1, Seat.SOUTH):
            deal = deal.next_deal(hands)
        else:
            break
    return shown


@pytest.mark.parametrize("bots", Level)
@pytest.mark.parametrize("preset", [name for name, rules in PRESETS.items() if rules.nil])
def test_the_chosen_deals_bring_up_each_main_idea_once(preset, bots):
    rules = replace(PRESETS[preset], target=min(OFFERED_TARGETS))
    for dealer in Seat:
        shown = ideas_met(rules, dealer, bots)
        assert set(shown) >= MAIN_IDEAS, dealer
        assert len(shown) == len(set(shown))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("bidding", OPTIONS["bidding"].values)
def test_any_deck_and_way_of_bidding_has_a_deal_that_teaches(deck, bidding):
    rules = Rules(deck=deck, bidding=bidding)
    shown = set(ideas_met(rules, Seat.EAST, Level.CLUB))
    assert {Idea.BIDDING, Idea.FOLLOW_SUIT, Idea.BREAKING_SPADES} <= shown
    assert (Idea.TOP_TRUMPS in shown) == (deck != "plain")


def test_the_deals_about_nil_are_left_out_where_there_is_none():
    assert chosen_hands(Rules(nil=False), 2, Seat.SOUTH) is None
    assert PRESETS["jokers"].card("SB") in chosen_hands(PRESETS["jokers"], 1, Seat.SOUTH)[Seat.SOUTH]


def test_later_deals_are_not_chosen():
    assert chosen_hands(Rules(), chosen_deals(Rules()) + 1, Seat.SOUTH) is None


def test_a_nil_bidder_is_not_told_to_save_strong_cards():
    shown = set(Idea) - {Idea.NO_NEED_TO_OVERTAKE}
    assert new_idea(position(FLAT, "♦483"), shown) is Idea.NO_NEED_TO_OVERTAKE
    assert new_idea(position(FLAT, "♦483", bids="4 3 0 3"), shown) is None


def test_an_idea_waits_for_its_moment():
    assert new_idea(position(FLAT, "♦K"), set()) is Idea.FOLLOW_SUIT
    assert new_idea(position(FLAT, "♦K"), {Idea.FOLLOW_SUIT}) is None
    assert new_idea(position(NO_DIAMONDS, "♦K"), set()) is Idea.RUFF
    assert new_idea(position(NO_DIAMONDS, "♦K ♠2"), {Idea.RUFF}) is Idea.BREAKING_SPADES
