"""The reasons for a blind nil, a bid or a pass."""

from collections.abc import Iterator

from tutorial.bots.aims import NEAR_PENALTY
from tutorial.bots.counting import HALF, SIDE_SUITS, count_hand, nil_safety
from tutorial.bots.outlook import FAR_BEHIND, USUAL_BID, deficit, is_last_to_bid, wins_if_all_make
from tutorial.bots.reasons.names import Reason
from tutorial.spades import (
    BLIND,
    HAND_SIZE,
    LOOK,
    NIL,
    Action,
    Cards,
    Pass,
    Rank,
    Suit,
    View,
    is_nil,
    of_suit,
    tricks_bid,
)

PLAUSIBLE_NIL = 0.3
SEVERAL = 3
FEW = 4
LONGEST_STRETCH = 3
FOR_LESS = frozenset(
    {
        Reason.BID_ENOUGH_TO_WIN,
        Reason.BID_ROUNDED_DOWN,
        Reason.BID_LESS_ON_FULL_TABLE,
        Reason.BID_WITH_A_MARGIN,
    }
)
FOR_MORE = frozenset(
    {
        Reason.BID_UP_TO_WIN,
        Reason.BID_TO_COVER,
        Reason.BID_ROUNDED_UP,
        Reason.BID_MORE_ON_LIGHT_TABLE,
        Reason.BID_MORE_AGAINST_BAGS,
        Reason.BID_MORE_FOR_MIDDLE_CARDS,
    }
)


def reasons(view: View, action: Action) -> Iterator[Reason]:
    if action == LOOK:
        yield Reason.LOOK_FIRST
    elif action == BLIND:
        if deficit(view) >= FAR_BEHIND:
            yield Reason.BLIND_FAR_BEHIND
        if view.rules.exchange == "blind_nil" and not is_nil(view.bids.get(view.seat.partner)):
            yield Reason.BLIND_WITH_EXCHANGE
    elif isinstance(action, int) and view.contract(view.seat.team) + action <= HAND_SIZE:
        yield from _for_the_score(view, action)
        yield from _for_the_hand(view, action)
    elif isinstance(action, Pass) and action.cards:
        yield from _for_a_pass(view, action.cards)


def _for_the_score(view: View, bid: int) -> Iterator[Reason]:
    if not is_last_to_bid(view):
        return
    us, them = view.seat.team, view.seat.team.other
    count = count_hand(view.hand).tricks
    usual = max(1, int(count))
    if wins_if_all_make(view, them, usual) and not wins_if_all_make(view, them, bid):
        yield Reason.BID_TO_SURVIVE
    if NIL < bid <= count and wins_if_all_make(view, us, bid):
        yield Reason.BID_ENOUGH_TO_WIN
    is_stretch = max(1, count) < bid <= count + LONGEST_STRETCH
    if is_stretch and wins_if_all_make(view, us, bid) and not wins_if_all_make(view, us, bid - 1):
        yield Reason.BID_UP_TO_WIN


def _for_the_hand(view: View, bid: int) -> Iterator[Reason]:
    if bid == NIL:
        is_weak = (
            count_hand(view.hand).tricks < SEVERAL
            and sum(card.rank >= Rank.JACK for card in view.hand) <= FEW
        )
        if is_weak and nil_safety(view.hand) >= PLAUSIBLE_NIL and not _has_sure_trick(view.hand):
            yield Reason.NIL_HAND
        return
    count = count_hand(view.hand).tricks
    above_usual = sum(map(tricks_bid, view.bids.values())) - USUAL_BID * len(view.bids)
    partner_is_nil = is_nil(view.bids.get(view.seat.partner))
    if partner_is_nil and count < bid <= count + 2:
        yield Reason.BID_TO_COVER
    if bid == 1 and count < 1 and not partner_is_nil and nil_safety(view.hand) < 2 * PLAUSIBLE_NIL:
        yield Reason.BID_ONE_NOT_NIL
    if bid == count:
        yield Reason.BID_THE_COUNT
    elif bid == count - HALF:
        yield Reason.BID_ROUNDED_DOWN
    elif count - 2 < bid < count:
        yield Reason.BID_LESS_ON_FULL_TABLE if above_usual > 0 else Reason.BID_WITH_A_MARGIN
    elif count < bid < count + 2:
        if above_usual < 0:
            yield Reason.BID_MORE_ON_LIGHT_TABLE
        if view.before[view.seat.team].bags >= NEAR_PENALTY - 1:
            yield Reason.BID_MORE_AGAINST_BAGS
        counted = {each.card for each in count_hand(view.hand).cards}
        if sum(card.rank >= Rank.TEN and card not in counted for card in view.hand) >= SEVERAL:
            yield Reason.BID_MORE_FOR_MIDDLE_CARDS
        if bid == count + HALF:
            yield Reason.BID_ROUNDED_UP


def _has_sure_trick(hand: Cards) -> bool:
    """Whether some spade has fewer missing spades above it than it has company from there up."""
    spades = sorted(of_suit(hand, Suit.SPADES), reverse=True)
    return any(Rank.ACE - card.rank - place <= place for place, card in enumerate(spades))


def _for_a_pass(view: View, cards: Cards) -> Iterator[Reason]:
    kept = tuple(card for card in view.hand if card not in cards)
    if is_nil(view.bids[view.seat]):
        if is_nil(view.bids[view.seat.partner]):
            return  # what helps one nil harms the other
        if all(card.is_spade and card.rank >= Rank.TEN for card in cards):
            yield Reason.PASS_HIGH_SPADES
        if all(card.rank >= Rank.EIGHT or card.is_spade for card in cards):
            yield Reason.PASS_DANGEROUS_CARDS
    elif is_nil(view.bids[view.seat.partner]):
        if all(card.rank <= Rank.SEVEN for card in cards):
            yield Reason.PASS_LOW_TO_NIL
    elif of_suit(kept, Suit.SPADES) and any(
        of_suit(cards, suit) and len(of_suit(kept, suit)) <= 1 for suit in SIDE_SUITS
    ):
        yield Reason.PASS_TO_SHORTEN
