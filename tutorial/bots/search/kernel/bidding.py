"""How a hand is judged, and how the simulated players bid and exchange with it."""

from tutorial.bots.search.kernel.compiler import Array, Record, inner, shared
from tutorial.bots.search.kernel.features import step
from tutorial.bots.search.kernel.layout import (
    AUCTION_ROWS,
    BLOCK,
    HAND_FEATURES,
    NIL_ROW,
    SUIT_ROWS,
    TRICKS_ROW,
)
from tutorial.bots.search.kernel.machine import Row, count, lowest, row, total, where_positive
from tutorial.bots.search.kernel.stakes import size_up
from tutorial.bots.search.kernel.table import (
    AS_CONTRACT,
    BLIND_BIDDER,
    MIRROR,
    NIL_BIDDER,
    NO_BID,
    NOBODY,
    SUICIDE,
    TRUMPS,
    WHIZ,
    suit_cards,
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
    if may_bid_nil and table.bids[seat ^ 2] != 0 and nil_urge(table, tricks, nil_log_odds, least) > 0:
        return 0
    return int(wanted_number(tricks, least, most) + 0.5)


@inner
def danger(hand: int, card: int) -> int:
    """How likely the card is to wreck a nil: high, a spade, and short of lower cards to hide behind."""
    guards = count(hand & suit_cards(card >> 4) & ((1 << card) - 1))
    return int((card & 15) + (5 + guards if card < 16 else -2 * guards))


@shared
def pass_two(table: Record, seat: int) -> None:
    """A nil bidder hands over its two most dangerous cards, and anyone else its two lowest side cards."""
    for _ in range(2):
        hand = rest = table.hands[seat]
        chosen, highest = 0, -64
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            urge = -(card & 15) - 16 * int(card < 16) if table.bids[seat] else danger(hand, card)
            if urge > highest:
                chosen, highest = card, urge
        table.hands[seat] ^= 1 << chosen
        table.hands[seat ^ 2] ^= 1 << chosen


@shared
def finish_bidding(policies: Array, table: Record, choice: Record) -> None:
    """Make the bids and exchanges that are still to come, and give the lead to its seat."""
    for seat in range(4):
        if table.bids[seat] == NO_BID:
            weights = policies[table.policy[seat]]
            tricks, nil_log_odds = judge_hand(weights, table, seat, table.hands[seat], choice)
            table.bids[seat] = usual_bid(table, seat, tricks, nil_log_odds)
    for seat in range(4):
        passer = table.passer[seat & 1]
        if (passer == NIL_BIDDER and not table.bids[seat]) or (passer == BLIND_BIDDER and table.blind[seat]):
            table.passer[seat & 1] = NOBODY
            pass_two(table, seat)
            pass_two(table, seat ^ 2)
    size_up(table)
    table.turn = table.first_leader
