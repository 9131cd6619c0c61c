from dataclasses import replace
from random import Random

import pytest

from tutorial.spades import (
    BLIND,
    LOOK,
    NO_SCORE,
    PRESETS,
    Deal,
    IllegalActionError,
    MalformedError,
    Pass,
    Phase,
    Refusal,
    Rules,
    Seat,
    Suit,
    Team,
    Total,
    View,
    card,
    hand,
    shuffled_hands,
)

NORTH, EAST, SOUTH, WEST = Seat
HANDS = {
    NORTH: hand("♠AK2 ♥AK32 ♦AK2 ♣AK2"),
    EAST: hand("♠QJ34 ♦QJ345 ♣QJ34"),
    SOUTH: hand("♠T95 ♥QJT9 ♦T96 ♣T95"),
    WEST: hand("♠876 ♥87654 ♦87 ♣876"),
}
WE_TRAIL = {**NO_SCORE, Team.EW: Total(100)}


def deal(before=NO_SCORE, **options):
    """West deals, so North bids and leads first."""
    return Deal.start(Rules(**options), WEST, HANDS, before)


def refusal(position, action):
    with pytest.raises(IllegalActionError) as caught:
        position.apply(action)
    return caught.value.reason


def test_a_refused_card_has_a_reason():
    playing = deal().apply(3, 3, 3, 3)
    assert refusal(deal(), card("HA")) is Refusal.WRONG_MOMENT
    assert refusal(playing, card("HQ")) is Refusal.NOT_IN_HAND
    assert refusal(playing, card("SA")) is Refusal.SPADES_NOT_BROKEN
    assert refusal(playing.apply(card("DA")), card("SQ")) is Refusal.MUST_FOLLOW_SUIT


def test_a_ruff_takes_the_trick_breaks_spades_and_shows_a_void():
    after = deal().apply(3, 3, 3, 3, *hand("♥A ♠3 ♥9 ♥4"))
    assert (after.turn, after.tricks_won[EAST], after.voids[EAST]) == (EAST, 1, {Suit.HEARTS})
    assert card("SQ") in after.view().legal_cards


def test_a_second_nil_can_be_forbidden():
    assert 0 in deal().apply(0, 3).view().legal_bids
    assert refusal(deal(double_nil=False).apply(0, 3), 0) is Refusal.PARTNER_BID_NIL


def test_cards_stay_hidden_while_blind_nil_is_open():
    start = deal(WE_TRAIL)
    assert start.phase is Phase.BLIND_CHOICE
    assert [bool(start.view(seat).hand) for seat in Seat] == [False, True, False, True]
    assert refusal(start, 3) is Refusal.WRONG_MOMENT
    assert len(start.apply(LOOK).view().hand) == 13
    assert refusal(start.apply(LOOK), BLIND) is Refusal.CARDS_ALREADY_SEEN


def test_blind_nil_needs_the_rules_and_the_score():
    assert refusal(deal(), BLIND) is Refusal.NOT_FAR_ENOUGH_BEHIND
    assert refusal(deal(WE_TRAIL, blind_nil="never"), BLIND) is Refusal.NO_BLIND_NIL


def test_a_partners_nil_closes_blind_nil_where_two_are_forbidden():
    assert deal(WE_TRAIL, double_nil=False).apply(BLIND, 3).phase is Phase.BIDDING


def test_the_exchange_goes_there_and_back_and_only_the_partners_see_it():
    passing = deal(WE_TRAIL).apply(BLIND, 3, LOOK, 4, 3)
    assert (passing.phase, passing.turn) == (Phase.PASSING, NORTH)
    assert refusal(passing, Pass(hand("♠A"))) is Refusal.PASS_TWO_CARDS
    assert refusal(passing, Pass(hand("♠AQ"))) is Refusal.NOT_IN_HAND

    returning = passing.apply(Pass(hand("♠AK")))
    assert (returning.phase, returning.turn, returning.cards_held(SOUTH)) == (Phase.RETURNING, SOUTH, 15)
    assert refusal(returning, Pass()) is Refusal.PASS_TWO_CARDS

    playing = returning.apply(Pass(hand("♠5 ♦6")))
    assert playing.phase is Phase.PLAYING
    assert (playing.view(NORTH).gave, playing.view(NORTH).received) == (hand("♠AK"), hand("♠5 ♦6"))
    assert playing.view(EAST).gave == playing.view(EAST).received == ()


def test_declining_ends_the_exchange_for_the_team():
    assert deal(WE_TRAIL).apply(BLIND, 3, BLIND, 3, Pass()).phase is Phase.PLAYING


@pytest.mark.parametrize(("north", "south", "passer"), [(4, 2, SOUTH), (2, 4, NORTH), (3, 3, NORTH)])
def test_the_lower_or_earlier_bidder_of_a_trailing_team_passes(north, south, passer):
    assert deal(WE_TRAIL, blind_nil="never", exchange="trailing").apply(north, 3, south, 3).passers == (
        passer,
    )


def test_two_teams_exchange_in_the_order_of_bidding():
    assert deal(blind_nil="always").apply(LOOK, 3, BLIND, BLIND, LOOK, 3).passers == (EAST, SOUTH)


def test_a_view_does_not_depend_on_the_hidden_cards():
    swapped = Deal.start(Rules(), WEST, {**HANDS, EAST: HANDS[WEST], WEST: HANDS[EAST]})
    assert swapped.view(SOUTH) == deal().view(SOUTH)


def test_a_view_from_a_history_is_the_deals_own():
    playing = deal().apply(3, 3, 3, 3, *hand("♥A ♠3"))
    view = View.from_history(
        Rules(), seat=SOUTH, dealer=WEST, hand=HANDS[SOUTH], bids=playing.bids, plays=playing.cards_played
    )
    assert replace(view, looked=frozenset(), declined=frozenset()) == playing.view()


@pytest.mark.parametrize(
    ("held", "plays", "complaint"),
    [
        ("♠T95 ♥JT9 ♦T96 ♣T95", "♥A ♠3 ♥Q ♥4 ♥5", "after showing out"),
        ("♠T9 ♥QJT9 ♦T96 ♣T95", "♥A ♥2 ♠5 ♥4", "has shown out of"),
        ("♠T95 ♥QJT9 ♦T96 ♣T95", "♠A ♠3", "no deal fits"),
    ],
)
def test_a_history_with_a_revoke_is_impossible(held, plays, complaint):
    with pytest.raises(MalformedError, match=complaint):
        View.from_history(
            Rules(), seat=SOUTH, dealer=WEST, hand=hand(held), bids=dict.fromkeys(Seat, 3), plays=hand(plays)
        )


@pytest.mark.parametrize("preset", PRESETS)
def test_picking_cards_up_again_gives_the_deal_as_it_stood(preset):
    rules = replace(PRESETS[preset], blind_nil="never")
    steps = [Deal.start(rules, Seat.NORTH, shuffled_hands(Random(1), rules))]
    while not steps[-1].score:
        view = steps[-1].view()
        steps.append(steps[-1].apply([*view.legal_cards, *view.legal_bids, Pass()][0]))
        for kept in range(max(0, len(steps) - 6), len(steps)):
            assert steps[-1].rewound(kept) == steps[kept]
