"""Bid the count, adjusted for the bids heard and for the score."""

from math import floor

from tutorial.bots.counting import count_hand, nil_safety
from tutorial.bots.outlook import USUAL_BID, is_desperate, is_last_to_bid, wins_if_all_make
from tutorial.spades import BLIND, HAND_SIZE, LOOK, NIL, Action, View, is_nil, tricks_bid

# Half a trick is rounded down unless the others bid low: a set costs more than a bag.
ROUND_UP = 0.3
# Each trick that the others bid above the usual is this much less for the hand.
PER_TRICK_HEARD = 0.1
COVER_BONUS = 0.5
# Breaking a nil means losing tricks on purpose, so the table's bids should leave some over.
SLACK_AGAINST_NIL = 1
SAFE_NIL = 0.6
NIL_PER_PARTNER_TRICK = 0.04
NEARLY_CERTAIN_NIL = 0.85
DESPERATE_NIL = 0.15
LONGEST_STRETCH = 3


def blind_choice(view: View) -> Action:
    return BLIND if is_desperate(view) and not is_nil(view.bids.get(view.seat.partner)) else LOOK


def bid(view: View) -> int:
    if _room(view) < 1 and NIL in view.legal_bids:
        return NIL  # any number would take the contract past the last trick
    usual = usual_bid(view)
    if not is_last_to_bid(view):
        return usual
    team = view.seat.team
    if wins_if_all_make(view, team.other, usual):
        return _bid_to_survive(view, usual)
    # With the match in reach, a trick less is a trick of safety, and most nils are a needless risk.
    if usual == NIL and nil_safety(view.hand) >= NEARLY_CERTAIN_NIL:
        return NIL
    safer = max(1, number_bid(view) - 1)
    return safer if wins_if_all_make(view, team, safer) else usual


def usual_bid(view: View) -> int:
    """The bid with the score left aside."""
    partners = view.bids.get(view.seat.partner, USUAL_BID)
    safe_enough = SAFE_NIL - NIL_PER_PARTNER_TRICK * (tricks_bid(partners) - USUAL_BID)
    if not is_nil(partners) and nil_safety(view.hand) >= safe_enough and count_hand(view.hand).tricks < 3:
        return NIL
    return number_bid(view)


def number_bid(view: View) -> int:
    tricks = count_hand(view.hand).tricks + ROUND_UP
    tricks -= PER_TRICK_HEARD * sum(
        tricks_bid(heard) - USUAL_BID for heard in view.bids.values() if not is_nil(heard)
    )
    if is_nil(view.bids.get(view.seat.partner)):
        tricks += COVER_BONUS
    elif any(map(is_nil, view.bids.values())) and is_last_to_bid(view):
        unclaimed = HAND_SIZE - sum(map(tricks_bid, view.bids.values()))
        tricks = max(tricks - SLACK_AGAINST_NIL, min(tricks, unclaimed - SLACK_AGAINST_NIL))
    return max(1, min(floor(tricks), _room(view)))


def _room(view: View) -> int:
    return HAND_SIZE - view.contract(view.seat.team)


def _bid_to_survive(view: View, usual: int) -> int:
    """The least risky bid that, if made, keeps the opponents from winning the match."""
    number = number_bid(view)
    stretches = list(range(number, min(number + LONGEST_STRETCH, _room(view)) + 1))
    if NIL in view.legal_bids and nil_safety(view.hand) >= DESPERATE_NIL:
        stretches.insert(2, NIL)
    return next((each for each in stretches if not wins_if_all_make(view, view.seat.team.other, each)), usual)
