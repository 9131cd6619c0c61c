"""The reasons for a blind nil, a bid or a pass."""

from collections.abc import Iterator

from tutorial.bots.counting import HALF, SIDE_SUITS, count_hand, nil_safety, standing
from tutorial.bots.outlook import FAR_BEHIND, USUAL_BID, deficit, is_last_to_bid, wins_if_all_make
from tutorial.bots.prices import bag_cost, bags_are_harmless, is_near_penalty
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
    Rules,
    Suit,
    View,
    is_nil,
    of_suit,
    tricks_bid,
)
from tutorial.spades.scoring import contract_points, is_big_contract

PLAUSIBLE_NIL = 0.3
SEVERAL = 3
FEW = 4
LONGEST_STRETCH = 3
MOST_FROM_AN_EXCHANGE = 5
# The bids so far are high or low if there are this many, and they are this far from the usual in all.
TELLING_BIDS, TELLING_GAP = 2, 2
FOR_LESS = frozenset(
    {
        Reason.BID_ENOUGH_TO_WIN,
        Reason.BID_ROUNDED_DOWN,
        Reason.BID_LESS_ON_FULL_TABLE,
        Reason.BID_LESS_WITHOUT_SPADES,
        Reason.BID_WITH_A_MARGIN,
        Reason.BID_THE_BOARD,
        Reason.BID_THE_LEAST,
        Reason.BID_UNDER_BIG_CONTRACT,
        Reason.BID_LESS_AS_BAGS_ARE_FREE,
    }
)
FOR_MORE = frozenset(
    {
        Reason.BID_UP_TO_WIN,
        Reason.BID_AFTER_EXCHANGE,
        Reason.BID_TO_COVER,
        Reason.BID_BIG_CONTRACT,
        Reason.BID_MORE_AS_SET_IS_CHEAP,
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
        if view.rules.exchange in ("blind_nil", "nil") and not is_nil(view.bids.get(view.seat.partner)):
            yield Reason.BLIND_WITH_EXCHANGE
    elif isinstance(action, int) and len(view.legal_bids) == 1:
        yield Reason.ONLY_BID
    elif isinstance(action, int) and view.contract(view.seat.team) + action <= HAND_SIZE:
        yield from _for_the_score(view, action)
        yield from _for_a_nil(view) if action == NIL else _for_a_number(view, action)
    elif isinstance(action, Pass) and action.cards:
        yield from _for_a_pass(view, action.cards)


def counted_bid(view: View) -> int:
    """The legal number that is nearest to the count, or nil if there is none."""
    count = int(count_hand(view.rules, view.hand).tricks)
    return min((bid for bid in view.legal_bids if bid != NIL), key=lambda bid: abs(bid - count), default=NIL)


def _for_the_score(view: View, bid: int) -> Iterator[Reason]:
    if not is_last_to_bid(view):
        return
    us, them = view.seat.team, view.seat.team.other
    count = count_hand(view.rules, view.hand).tricks
    usual = counted_bid(view)
    if wins_if_all_make(view, them, usual) and not wins_if_all_make(view, them, bid):
        yield Reason.BID_TO_SURVIVE
    if NIL < bid <= count and wins_if_all_make(view, us, bid):
        yield Reason.BID_ENOUGH_TO_WIN
    is_stretch = max(1, count) < bid <= count + LONGEST_STRETCH and bid - 1 in view.legal_bids
    if is_stretch and wins_if_all_make(view, us, bid) and not wins_if_all_make(view, us, bid - 1):
        yield Reason.BID_UP_TO_WIN


def _for_a_nil(view: View) -> Iterator[Reason]:
    if _has_sure_trick(view):
        return
    rules = view.rules
    count, safety = count_hand(rules, view.hand).tricks, nil_safety(rules, view.hand)
    is_weak = count < SEVERAL and sum(card.rank >= Rank.JACK for card in view.hand) <= FEW
    if is_weak and safety >= PLAUSIBLE_NIL:
        if _has_guarded_honours(view):
            yield Reason.NIL_WITH_GUARDS
        yield Reason.NIL_HAND
    if rules.bidding == "whiz" and count < max(view.legal_bids):
        yield Reason.NIL_NOT_SPADES
    if rules.bidding == "suicide" and count < counted_bid(view):
        yield Reason.TAKE_THE_NIL


def _for_a_number(view: View, bid: int) -> Iterator[Reason]:
    rules, may_bid_nil = view.rules, NIL in view.legal_bids
    count = count_hand(rules, view.hand).tricks
    nil_is_risky = may_bid_nil and nil_safety(rules, view.hand) < 2 * PLAUSIBLE_NIL
    if rules.bidding == "whiz":
        if nil_is_risky:
            yield Reason.SPADES_NOT_NIL
        return
    if count < bid and bid - 1 not in view.legal_bids and not (may_bid_nil and bid == 1):
        is_board = bid > 1 and rules.bidding == "free"
        if rules.bidding == "suicide" and nil_is_risky:
            yield Reason.LEAVE_THE_NIL
        yield Reason.BID_THE_BOARD if is_board else Reason.BID_THE_LEAST
        return
    partner_is_nil = is_nil(view.bids.get(view.seat.partner))
    if partner_is_nil and view.seat.partner in view.passers and count < bid <= count + MOST_FROM_AN_EXCHANGE:
        yield Reason.BID_AFTER_EXCHANGE
    if partner_is_nil and count < bid <= count + 2:
        yield Reason.BID_TO_COVER
    if bid == 1 and count < 1 and not partner_is_nil and nil_is_risky:
        yield Reason.BID_ONE_NOT_NIL
    if bid < count - HALF and len(of_suit(view.hand, Suit.SPADES)) <= 1:
        yield Reason.BID_LESS_WITHOUT_SPADES
    if abs(bid - count) < 2:
        yield from _for_the_prices(view, bid, count)
        yield from _for_the_count(view, bid, count)


def _for_the_prices(view: View, bid: int, count: float) -> Iterator[Reason]:
    rules, contract = view.rules, view.contract(view.seat.team) + bid
    is_big = is_big_contract(rules, contract)
    if view.seat.partner in view.bids:
        if is_big and not is_big_contract(rules, contract - 1):
            yield Reason.BID_BIG_CONTRACT
        if bid < count and not is_big and is_big_contract(rules, contract + 1):
            yield Reason.BID_UNDER_BIG_CONTRACT
    if bid > count and rules.set_price != "contract" and not is_big:
        yield Reason.BID_MORE_AS_SET_IS_CHEAP
    if bid < count and bags_are_harmless(rules):
        yield Reason.BID_LESS_AS_BAGS_ARE_FREE


def _for_the_count(view: View, bid: int, count: float) -> Iterator[Reason]:
    rules = view.rules
    above_usual = sum(map(tricks_bid, view.bids.values())) - USUAL_BID * len(view.bids)
    is_telling = len(view.bids) >= TELLING_BIDS and abs(above_usual) >= TELLING_GAP
    if bid == count:
        yield Reason.BID_THE_COUNT
    elif bid < count:
        if bid < count - HALF and ((is_telling and above_usual > 0) or above_usual > TELLING_GAP):
            yield Reason.BID_LESS_ON_FULL_TABLE
        elif _set_costs_far_more_than_a_bag(rules, view.contract(view.seat.team) + bid):
            yield Reason.BID_ROUNDED_DOWN if bid == count - HALF else Reason.BID_WITH_A_MARGIN
    else:
        if is_telling and above_usual < 0:
            yield Reason.BID_MORE_ON_LIGHT_TABLE
        if is_near_penalty(rules, view.before[view.seat.team].bags):
            yield Reason.BID_MORE_AGAINST_BAGS
        counted = {each.card for each in count_hand(rules, view.hand).cards}
        if sum(card.rank >= Rank.TEN and card not in counted for card in view.hand) >= SEVERAL:
            yield Reason.BID_MORE_FOR_MIDDLE_CARDS
        if bid == count + HALF and not is_big_contract(rules, view.contract(view.seat.team) + bid):
            yield Reason.BID_ROUNDED_UP


def _set_costs_far_more_than_a_bag(rules: Rules, contract: int) -> bool:
    swing = contract_points(rules, contract, contract) - contract_points(rules, contract, contract - 1)
    return swing > 2 * bag_cost(rules)


def _has_guarded_honours(view: View) -> bool:
    """Whether there is a side ace or king, and each has two cards under an eight beside it."""
    suits = [of_suit(view.hand, suit) for suit in SIDE_SUITS]
    risky = [cards for cards in suits if cards and max(cards).rank >= Rank.KING]
    return bool(risky) and all(sum(card.rank < Rank.EIGHT for card in cards) >= 2 for cards in risky)


def _has_sure_trick(view: View) -> bool:
    """Whether some spade has fewer missing spades above it than it has company from there up."""
    spades = sorted(of_suit(view.hand, Suit.SPADES), reverse=True)
    return any(Rank.ACE - standing(view.rules, card) - place <= place for place, card in enumerate(spades))


def _for_a_pass(view: View, cards: Cards) -> Iterator[Reason]:
    kept = tuple(card for card in view.hand if card not in cards)
    if is_nil(view.bids[view.seat]):
        if is_nil(view.bids[view.seat.partner]):
            return  # what helps one nil harms the other
        if all(card.is_spade and standing(view.rules, card) >= Rank.TEN for card in cards):
            yield Reason.PASS_HIGH_SPADES
        if all(card.rank >= Rank.EIGHT or card.is_spade for card in cards):
            yield Reason.PASS_DANGEROUS_CARDS
    elif is_nil(view.bids[view.seat.partner]):
        if all(card.rank <= Rank.SEVEN for card in cards):
            yield Reason.PASS_LOW_TO_NIL
            if len({card.suit for card in cards}) > 1:
                yield Reason.PASS_LOW_IN_TWO_SUITS
    elif of_suit(kept, Suit.SPADES) and any(
        of_suit(cards, suit) and len(of_suit(kept, suit)) <= 1 for suit in SIDE_SUITS
    ):
        yield Reason.PASS_TO_SHORTEN
