"""How a hand is judged, and how the simulated players bid with it."""

from tutorial.bots.search.kernel.compiler import Array, Record, inner, shared
from tutorial.bots.search.kernel.exchange import make_exchanges
from tutorial.bots.search.kernel.features import step
from tutorial.bots.search.kernel.layout import (
    AUCTION_ROWS,
    BLOCK,
    EXCHANGED_ROW,
    HAND_FEATURES,
    NIL_ROW,
    ROWS_OF_A_HAND,
    SUIT_ROWS,
    TRICKS_ROW,
)
from tutorial.bots.search.kernel.machine import Row, count, lowest, row, total, where_positive
from tutorial.bots.search.kernel.stakes import size_up
from tutorial.bots.search.kernel.table import (
    AS_CONTRACT,
    MIRROR,
    NO_BID,
    SUICIDE,
    TRUMPS,
    WHIZ,
)
from tutorial.spades.bids import SUICIDE_MINIMUM
from tutorial.spades.cards import HAND_SIZE

AVERAGE_TRICKS = HAND_SIZE / 4
# A bid is this far below the tricks expected.
CAUTION = 0.55
# For each trick that the rules force a number above that, nil needs so much less in log-odds.
NIL_PER_STRETCH = 0.6


@inner
def _heard(table: Record, seat: int, other: int) -> int:
    """Below 9: the other seat's bid if it came before this seat's."""
    return 1 + min(int(table.bids[other]), 7) if other < seat else 0


@inner
def _heard_blind(table: Record, seat: int, other: int) -> int:
    return int(other < seat and table.blind[other])


@inner
def _top_aligned(cards: int, suit: int) -> int:
    """The suit's cards, with its highest at bit 15."""
    return cards >> (16 * suit - (suit > 0)) & (TRUMPS - (suit > 0))


@inner
def describe_hand(table: Record, seat: int, hand: int, choice: Record) -> None:
    rows = choice.hand_rows
    for suit in range(4):
        cards, foot = _top_aligned(hand, suit), lowest(_top_aligned(table.deck, suit))
        first_row = SUIT_ROWS + (3 * BLOCK if suit else 0)
        length = count(cards)
        low_cards, rest = 0, cards
        for place in range(3):
            low_cards = low_cards * 5 + (1 + min((lowest(rest) - foot - place) // 2, 3) if rest else 0)
            rest &= rest - 1
        rows[3 * suit] = first_row + (cards >> 12) * 8 + min(length, 7)
        rows[3 * suit + 1] = first_row + BLOCK + low_cards
        rows[3 * suit + 2] = first_row + 2 * BLOCK + (cards >> 8 & 15) * 8 + step(length, 1, 8)
    partner = _heard(table, seat, seat ^ 2) * 4 + seat
    rows[12] = AUCTION_ROWS + partner * 2 + (table.nil_tricks == AS_CONTRACT)
    opponents = _heard(table, seat, (seat + 1) & 3) * 9 + _heard(table, seat, (seat + 3) & 3)
    rows[13] = AUCTION_ROWS + BLOCK + opponents
    game = table.bidding * 3 + step(count(table.deck & TRUMPS), 14, 16)
    rows[14] = AUCTION_ROWS + 2 * BLOCK + game * 9 + min(count(hand & TRUMPS), 8)
    blind = _heard_blind(table, seat, (seat + 1) & 3) | _heard_blind(table, seat, (seat + 3) & 3)
    blind = blind * 2 + _heard_blind(table, seat, seat ^ 2)
    passers = table.passer[seat & 1] * 3 + table.passer[1 - (seat & 1)]
    nils = 2 * int(_heard(table, seat, (seat + 1) & 3) == 1 or _heard(table, seat, (seat + 3) & 3) == 1)
    nils += int(_heard(table, seat, seat ^ 2) == 1)
    rows[15] = AUCTION_ROWS + 3 * BLOCK + (4 + blind if blind else nils) * 9 + passers


@inner
def hand_layer(weights: Array, choice: Record) -> Row:
    summed = row(weights, choice.hand_rows[0])
    for feature in range(1, HAND_FEATURES):
        summed = summed + row(weights, choice.hand_rows[feature])
    return where_positive(summed, summed)


@shared
def judge_hand(weights: Array, table: Record, seat: int, hand: int, choice: Record) -> tuple[float, float]:
    """After the earlier bids: the tricks that the hand takes on average, and its log-odds at nil."""
    describe_hand(table, seat, hand, choice)
    hidden = hand_layer(weights, choice)
    return AVERAGE_TRICKS + total(hidden * row(weights, TRICKS_ROW)), 1.0 * total(
        hidden * row(weights, NIL_ROW)
    )


@shared
def judge_exchanged(weights: Array, table: Record, seat: int, hand: int, choice: Record) -> float:
    """Up to a constant, the log of the chance that the seat's bid and an exchange leave it this hand."""
    describe_hand(table, seat, hand, choice)
    role = min(table.bids[seat], 9) * 2 + (table.blind[seat] | table.blind[seat ^ 2])
    choice.hand_rows[12] = AUCTION_ROWS + role
    for feature in range(HAND_FEATURES):
        choice.hand_rows[feature] += ROWS_OF_A_HAND * (2 if table.bids[seat] else 1)
    return float(total(hand_layer(weights, choice) * row(weights, EXCHANGED_ROW)))


@shared
def open_bids(table: Record, seat: int, hand: int) -> tuple[bool, int, int]:
    """Whether the seat may bid nil, and its least and greatest number. With no number, the greatest is 0."""
    partner = table.bids[seat ^ 2] if seat >= 2 else NO_BID
    if table.bidding in (MIRROR, WHIZ):
        trumps = count(hand & TRUMPS)
        return table.bidding == WHIZ or not trumps, max(trumps, 1), trumps
    if table.bidding == SUICIDE:
        return partner != 0, SUICIDE_MINIMUM, 0 if partner > 0 else HAND_SIZE
    short = table.board - partner if seat >= 2 else 0
    return bool(table.nil and short <= 0 and (table.double_nil or partner != 0)), max(short, 1), HAND_SIZE


@inner
def wanted_number(tricks: float, least: int, most: int) -> float:
    return min(max(tricks - CAUTION, 1.0 * least), 1.0 * most)


@inner
def nil_urge(table: Record, tricks: float, nil_log_odds: float, least: int) -> float:
    """Above zero, the policy would rather bid nil than a number."""
    stretch = max(least - max(tricks - CAUTION, 1.0), 0.0)
    return float(nil_log_odds - table.nil_bar + NIL_PER_STRETCH * stretch)


@inner
def usual_bid(table: Record, seat: int, tricks: float, nil_log_odds: float) -> int:
    may_bid_nil, least, most = open_bids(table, seat, table.hands[seat])
    is_free_for_nil = may_bid_nil and table.bids[seat ^ 2] != 0
    table.blind[seat] &= is_free_for_nil
    if table.blind[seat] or (is_free_for_nil and nil_urge(table, tricks, nil_log_odds, least) > 0):
        return 0
    return int(wanted_number(tricks, least, most) + 0.5)


@shared
def finish_bidding(policies: Array, table: Record, choice: Record) -> None:
    """Make the bids and exchanges that are still to come, and give the lead to its seat."""
    for seat in range(4):
        if table.bids[seat] == NO_BID:
            weights = policies[table.policy[seat]]
            tricks, nil_log_odds = judge_hand(weights, table, seat, table.hands[seat], choice)
            table.bids[seat] = usual_bid(table, seat, tricks, nil_log_odds)
    make_exchanges(table)
    size_up(table)
    table.turn = table.first_leader
