"""Bids, the contract that they add up to, and which of them the rules forbid."""

from collections.abc import Mapping
from typing import Final, Literal

from tutorial.spades.cards import HAND_SIZE
from tutorial.spades.errors import IllegalActionError, MalformedError, Refusal
from tutorial.spades.rules import Rules
from tutorial.spades.seats import Seat, Team
from tutorial.spades.totals import NO_SCORE, Totals, is_trailing

Bid = int | Literal["blind"]
Bids = Mapping[Seat, Bid]

NIL: Final = 0
BLIND: Final = "blind"
OPEN_BIDS = range(HAND_SIZE + 1)
SUICIDE_MINIMUM = 4


def as_bid(value: object) -> Bid:
    if value == BLIND:
        return BLIND
    if type(value) is int and value in OPEN_BIDS:
        return value
    raise MalformedError(f'a bid is 0 to {HAND_SIZE} or "blind", not {value!r}')


def is_nil(bid: Bid | None) -> bool:
    """True of nil and of blind nil."""
    return bid in (NIL, BLIND)


def tricks_bid(bid: Bid) -> int:
    return bid if isinstance(bid, int) else 0


def contract(bids: Bids, team: Team) -> int:
    """The sum of the team's number bids so far."""
    return sum(tricks_bid(bids.get(seat, NIL)) for seat in team.seats)


def bid_refusal(
    rules: Rules, seat: Seat, bid: Bid, others: Bids, before: Totals, trumps: int | None = None
) -> Refusal | None:
    """Why the seat may not bid this beside the other bids, or None if it may.

    `trumps` is how many the seat was dealt. Where that is not known, any Mirror or Whiz bid may be right.
    """
    rules, partner = rules.in_effect, others.get(seat.partner)
    if bid == BLIND and rules.blind_nil == "never":
        return Refusal.NO_BLIND_NIL
    if bid == BLIND and rules.blind_nil == "trailing" and not is_trailing(before, seat.team):
        return Refusal.NOT_FAR_ENOUGH_BEHIND
    match rules.bidding:
        case "mirror":
            return None if trumps in (None, bid) else Refusal.MIRROR_BID
        case "whiz":
            return None if trumps in (None, bid) or bid == NIL else Refusal.WHIZ_BID
        case "suicide":
            is_other_role = partner is None or is_nil(partner) != is_nil(bid)
            is_allowed = is_other_role and (bid == NIL or tricks_bid(bid) >= SUICIDE_MINIMUM)
            return None if is_allowed else Refusal.SUICIDE_BID
    if is_nil(bid) and not rules.nil:
        return Refusal.NO_NIL
    if is_nil(bid) and not rules.double_nil and is_nil(partner):
        return Refusal.PARTNER_BID_NIL
    if partner is not None and tricks_bid(partner) + tricks_bid(bid) < rules.board:
        return Refusal.BELOW_BOARD
    return None


def legal_bids(rules: Rules, seat: Seat, others: Bids, trumps: int | None = None) -> tuple[int, ...]:
    """What the seat may bid once it has seen its cards, lowest first."""
    return tuple(bid for bid in OPEN_BIDS if not bid_refusal(rules, seat, bid, others, NO_SCORE, trumps))


def require_legal_bids(rules: Rules, bids: Bids, before: Totals) -> None:
    for seat, bid in bids.items():
        if refusal := bid_refusal(rules, seat, as_bid(bid), bids, before):
            raise IllegalActionError(refusal)
