"""Properties of random matches under random options."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.options import any_rules
from tests.support.random_deals import any_action
from tutorial.spades import (
    DealLog,
    Match,
    Pass,
    Phase,
    Rules,
    Seat,
    parse_action,
    shuffled_hands,
)

ANY_RULES = any_rules(
    target=st.integers(100, 400),
    floor=st.integers(-500, -50),
    # Where a set is free, random play may never reach the floor.
    max_deals=st.integers(1, 12),
)


def random_match(rules, random):
    match = Match.start(rules, random.choice(list(Seat)), shuffled_hands(random, rules))
    while not match.result:
        deal = match.deal
        assert sorted(sum(deal.hands.values(), deal.cards_played)) == sorted(rules.cards)
        assert all(len(deal.hands[seat]) == deal.cards_held(seat) for seat in Seat)
        assert not any(card.suit in deal.voids[seat] for seat in Seat for card in deal.hands[seat])
        if deal.score:
            match = match.next_deal(shuffled_hands(random, rules))
        elif deal.phase is Phase.PASSING and random.random() < 0.3:
            match = match.apply(Pass())
        else:
            match = match.apply(any_action(deal.view(), random))
    return match


@settings(max_examples=40, derandomize=True, deadline=None)
@given(ANY_RULES, st.integers(0, 2**32))
def test_a_match_keeps_its_cards_adds_up_ends_and_replays(rules, seed):
    match = random_match(rules, Random(seed))

    assert len(match.deals) <= rules.deal_limit
    for score in match.scores:
        assert sum(score.tricks.values()) == 13
        assert all(total.bags in rules.bag_counts for total in score.after.values())
        if not any(value % 10 for value in (rules.nil_value, rules.blind_nil_value, rules.bag_penalty)):
            # Nothing but a bag moves the last digit.
            for side in score.teams.values():
                assert side.points % 10 == rules.bag_value * side.new_bags % 10
    as_text = [
        DealLog(hands, tuple(parse_action(str(each), rules) for each in actions))
        for hands, actions in match.log
    ]
    assert Match.replay(rules, match.deals[0].dealer, as_text) == match


def test_a_match_with_no_floor_and_no_deal_limit_still_ends():
    hands = shuffled_hands(Random(1))
    match = Match.start(Rules(), Seat.NORTH, hands)
    while not match.result:
        match = (match.next_deal(hands) if match.deal.score else match).apply(13, 13, 13, 13)
        while not match.deal.score:
            match = match.apply(match.deal.view().legal_cards[0])
    assert (len(match.deals), match.result) == (200, "draw")
