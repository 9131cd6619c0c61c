"""An example follows the one card whose fate the choice decides."""

import json

import pytest

from tests.support.positions import position
from tests.support.reasons import FLAT
from tutorial.bots.search import Analysis
from tutorial.coach.chances import Stake
from tutorial.coach.fates import End, Fate
from tutorial.coach.hints import analysis_of
from tutorial.coach.key_cards import KeyCard, key_card, key_cards
from tutorial.spades import PRESETS, Rules, Seat, Trick, card, hand
from tutorial.spades.cards import DECKS

GUARDED_KING = position("♠A83 ♥K52 ♦J962 ♣A74", "♥A")
# South leads, with West on nil.
AGAINST_NIL = position(FLAT, bids="3 4 3 0")


def searched(view, action, rival, stake):
    action, rival = card(action), card(rival)
    return key_card(analysis_of(view, 1, 2.0, action, rival), action, rival, stake)


def line(*tricks):
    """Each trick is its leader and its cards."""
    return tuple(Trick(Rules().order_from(Seat(each[0])), hand(each[1:])) for each in tricks)


def replayed(view, action, rival, stake, *pairs):
    return key_card(Analysis(view, (), replay=lambda *_: list(pairs)), card(action), card(rival), stake)


def test_a_king_that_is_played_under_the_ace_would_have_won_later():
    key = searched(GUARDED_KING, "H2", "HK", Stake.CONTRACT)
    assert (key.card, key.holder) == (card("HK"), Seat.SOUTH)
    assert key.with_rival == Fate(End.LOSES_TO_OPPONENT, is_now=True, other=card("HA"))
    assert key.with_better == Fate(End.OUTLASTS_HIGHER, is_now=False)


def test_no_story_is_told_for_the_card_that_loses():
    assert searched(GUARDED_KING, "HK", "H2", Stake.CONTRACT) is None


CAUGHT = line("S ♣4935", "W ♦3245"), line("S ♣A935", "S ♣4286")


def test_a_nil_bidders_card_is_followed_from_the_trick_that_it_takes():
    (key,) = key_cards(AGAINST_NIL, Stake.THEIR_NIL, *CAUGHT)
    assert key == KeyCard(
        card("C9"), Seat.WEST, Fate(End.WINS, True), Fate(End.LOSES_TO_SEAT, True, card("CA"))
    )


def test_a_nil_that_falls_in_both_lines_shows_nothing():
    assert not key_cards(AGAINST_NIL, Stake.THEIR_NIL, line("S ♣4935", "W ♦9245"), line("S ♣A935", "S ♦2945"))


@pytest.mark.parametrize(("deals", "is_told"), [(1, False), (2, True)])
def test_one_deal_does_not_make_a_story(deals, is_told):
    assert bool(replayed(AGAINST_NIL, "C4", "CA", Stake.THEIR_NIL, *[CAUGHT] * deals)) is is_told


def test_a_card_that_never_meets_either_choice_is_no_example():
    far = line("S ♣4235", "E ♦4296"), line("S ♣A235", "S ♦J964")
    assert key_cards(AGAINST_NIL, Stake.THEIR_NIL, *far)
    assert replayed(AGAINST_NIL, "C4", "CA", Stake.THEIR_NIL, far, far) is None


def test_a_card_counts_for_less_where_another_trick_goes_the_other_way():
    better, worse = line("S ♥K234", "S ♣A235", "S ♦2A34"), line("S ♦2A34", "W ♠2 ♣3 ♥3 ♣A", "W ♥2 ♠4 ♥4K")
    shares = key_cards(position(FLAT), Stake.CONTRACT, better, worse)
    assert {key.card: share for key, share in shares.items()} == {card("HK"): 0.5, card("CA"): 0.5}


@pytest.mark.parametrize(
    ("trick", "tricks", "end"),
    [
        ("♠2", ("E ♠2834", "S ♣4 ♠K ♣23"), End.IS_DUCKED),
        ("♠2", ("E ♠2834", "S ♣423 ♠K"), End.COMES_AFTER_THREAT),
        ("♦3", ("E ♦3 ♠8 ♦45", "S ♣4 ♠K ♣23"), End.THREAT_MUST_FOLLOW),
    ],
)
def test_a_card_that_wins_in_spite_of_a_higher_one_says_why(trick, tricks, end):
    view = position(FLAT, trick, break_spades=False)
    loses = line("S ♠8K34", "W ♠2 ♣2 ♣3 ♣4")
    (key,) = key_cards(view, Stake.CONTRACT, line(*tricks), loses)
    assert key.with_better == Fate(end, is_now=True, other=card("SK"))


def test_a_key_card_is_stored_with_the_top_trumps_that_it_names():
    two = next(each for each in DECKS[PRESETS["jokers"].deck].cards if each.is_promoted)
    key = KeyCard(card("SA"), Seat.SOUTH, Fate(End.WINS, False), Fate(End.LOSES_TO_OPPONENT, True, two))
    assert KeyCard.from_json(json.loads(json.dumps(key.to_json()))) == key
