"""A deal as one player tells it: the hand before its bid, and then each bid and card in turn."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tutorial.bots.outlook import USUAL_BID
from tutorial.spades import (
    BLIND,
    NIL,
    Action,
    Bid,
    Bids,
    Card,
    Cards,
    IllegalActionError,
    Phase,
    Refusal,
    Rules,
    Seat,
    Totals,
    View,
    as_bid,
    bid_refusal,
    sort_hand,
)
from tutorial.spades.bids import OPEN_BIDS, legal_bids

_EVERYONE = frozenset(Seat)


class BeforeBid(NamedTuple):
    view: View
    assumed: Bids  # the earlier bids that were not given


def least_place(rules: Rules, seat: Seat, bids: Bids) -> int:
    """The earliest place in the bidding, from 1, at which the seat has heard all these bids."""
    order = rules.order_from(seat)
    return max((len(Seat) + 1 - order.index(bidder) for bidder in bids), default=1)


def before_bid(rules: Rules, seat: Seat, hand: Cards, place: int, given: Bids, before: Totals) -> BeforeBid:
    """Raises `IllegalActionError` for a bid that the rules forbid."""
    order = rules.order_from(seat)
    assumed = assumed_bids(rules, given, dict.fromkeys(order[len(Seat) + 1 - place :], USUAL_BID))
    bids = {**given, **assumed}
    view = View.from_history(rules, seat=seat, dealer=order[-place], hand=hand, bids=bids, before=before)
    return BeforeBid(view, assumed)


def assumed_bids(rules: Rules, given: Bids, likely: Mapping[Seat, int]) -> Bids:
    """For each seat of `likely` whose bid is not given, the nearest that the rules allow."""
    assumed: dict[Seat, Bid] = {}
    for seat, number in likely.items():
        if seat not in given:
            allowed = legal_bids(rules, seat, {**given, **assumed})
            assumed[seat] = min(allowed, key=lambda bid: (bid == NIL, abs(bid - number)), default=number)
    return assumed


def next_actions(view: View) -> tuple[Action, ...]:
    """What the seat in turn may have done, for all that the viewer knows. An exchange cannot be entered."""
    if view.turn is view.seat:
        return view.legal_cards or view.legal_bids
    if view.phase is Phase.PLAYING:
        return tuple(card for card in view.unseen if card.suit not in view.voids[view.turn])
    if view.phase not in (Phase.BLIND_CHOICE, Phase.BIDDING) or not view.hand:
        return ()
    bids: list[Bid] = [*OPEN_BIDS, BLIND]
    return tuple(bid for bid in bids if not bid_refusal(view.rules, view.turn, bid, view.bids, view.before))


def view_after(view: View, action: Action) -> View:
    """Raises `IllegalActionError`, or `MalformedError` if no deal fits another seat's card."""
    if view.turn is view.seat:
        view.require_legal(action)
    if isinstance(action, Card):
        kept = tuple(card for card in view.hand if card != action or view.turn is not view.seat)
        return replace(view, hand=kept, tricks=()).having_seen([*view.cards_played, action])
    if action not in next_actions(view):
        raise IllegalActionError(Refusal.WRONG_MOMENT, action)
    bid = as_bid(action)
    return replace(view, looked=_EVERYONE, declined=_EVERYONE, bids_in_order=(*view.bids_in_order, bid))


def view_before(view: View) -> View | None:
    """Without the last card or bid, if there is one to take back."""
    if view.tricks:
        seat, card = view.tricks[-1].plays[-1]
        hand = sort_hand((*view.hand, card)) if seat is view.seat else view.hand
        return replace(view, hand=hand, tricks=()).having_seen(view.cards_played[:-1])
    if view.bids_in_order and view.hand and not view.passed:
        return replace(view, looked=_EVERYONE, bids_in_order=view.bids_in_order[:-1])
    return None
