from random import Random

import pytest

from tests.support.reasons import CASES
from tutorial.bots import Level, choose
from tutorial.bots.reasons import PURPOSES, Reason, reasons_for
from tutorial.spades import PRESETS, Deal, Seat, of_suit, parse_action, shuffled_hands


def reasons(view, text):
    action = parse_action(text)
    view.require_legal(action)
    return set(reasons_for(view, action))


@pytest.mark.parametrize("reason", Reason)
def test_a_reason_applies_in_one_position_and_not_in_another(reason):
    applies, must_not = CASES[reason]
    assert reason in reasons(*applies)
    assert reason not in reasons(*must_not)


def test_every_real_choice_has_a_purpose():
    assert {reason for reason in Reason if not PURPOSES[reason]} == {
        Reason.ONLY_BID,
        Reason.ONLY_CARD,
        Reason.EQUAL_CARDS,
    }


def holds_none(deal, suit, *seats):
    return not any(of_suit(deal.hands[seat], suit) for seat in seats)


def is_highest_left(deal, card):
    others = (deal.hands[seat] for seat in Seat if seat is not deal.turn)
    return all(other < card for held in others for other in of_suit(held, card.suit))


CLAIMS_ABOUT_HIDDEN_CARDS = {
    Reason.CASH_WINNER: is_highest_left,
    Reason.DRAW_TRUMPS: is_highest_left,
    Reason.PLAY_TOP_CARD: is_highest_left,
    Reason.LEAD_FOR_RUFF: lambda deal, card: holds_none(deal, card.suit, deal.turn.partner),
    Reason.COVER_LEAD_VOID: lambda deal, card: holds_none(deal, card.suit, deal.turn.partner),
    Reason.LOW_BEFORE_RUFF: lambda deal, card: holds_none(deal, card.suit, deal.rules.after(deal.turn)),
}


def test_what_a_reason_says_of_the_hidden_cards_is_true_of_the_real_deal():
    random, checked = Random(3), set()
    for rules in [*PRESETS.values()] * 15:
        deal = Deal.start(rules, Seat.NORTH, shuffled_hands(random, rules))
        while not deal.score:
            view = deal.view()
            for card in view.legal_cards:
                for reason in CLAIMS_ABOUT_HIDDEN_CARDS.keys() & reasons_for(view, card):
                    assert CLAIMS_ABOUT_HIDDEN_CARDS[reason](deal, card), (reason, view, card)
                    checked.add(reason)
            deal = deal.apply(choose(Level.CLUB, view, 0))
    assert checked == set(CLAIMS_ABOUT_HIDDEN_CARDS)
