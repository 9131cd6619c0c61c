"""What the play-out policy notices. It reads the public table and one hand, never the other three.

A feature packs a few small numbers into one below `BLOCK`. Changing any of them calls for new weights.
"""

import numpy as np

from tutorial.bots.search.kernel.compiler import Record, array, inner
from tutorial.bots.search.kernel.layout import (
    BLOCK,
    CARD_FEATURES,
    CARD_ROWS,
    HAND_FEATURES,
    SITUATION_FEATURES,
)
from tutorial.bots.search.kernel.machine import count, lowest, mirrored
from tutorial.bots.search.kernel.stakes import OUTLOOKS
from tutorial.bots.search.kernel.table import (
    AS_CONTRACT,
    TRUMPS,
    contract,
    has_live_nil,
    new_bags,
    run_from,
    suit_cards,
    tricks_needed,
    unseen_cards,
    winning_cards,
)

# One decision: its distinct cards, the rows of the weights that describe them, and their scores.
CHOICE = np.dtype(
    [
        ("size", np.int64),
        ("cards", np.int64, 13),
        ("scores", np.float64, 13),
        ("situation", np.int32, SITUATION_FEATURES),
        ("rows", np.int32, (13, CARD_FEATURES)),
        ("hand_rows", np.int32, HAND_FEATURES),  # for a bid
    ],
    align=True,
)
CHOICES = array(CHOICE)


@inner
def step(value: int, low: int, high: int) -> int:
    """The value's place in a range, counted from 0. Anything outside counts as the nearer end."""
    return min(max(value, low), high) - low


@inner
def _holding(mine: int, unseen: int) -> int:
    """Which of a suit's first four unplayed cards are mine, a bit for each."""
    pattern, rest = 0, mine | unseen
    for place in range(4):
        pattern |= int(mine & rest & -rest != 0) << place
        rest &= rest - 1
    return pattern


@inner
def _from_top(cards: int, suit: int) -> int:
    return int(mirrored(cards >> (16 * suit)))


@inner
def _masters(hand: int, unseen: int, suit: int) -> int:
    """How many cards of the suit in the hand no unseen card outranks."""
    theirs = _from_top(unseen, suit)
    return int(count(_from_top(hand, suit) & ((theirs & -theirs) - 1)))


@inner
def _shortage(table: Record, seat: int, suit: int) -> int:
    """0 if the seat may hold the suit, 1 if it is void and may ruff, 2 if it is out of spades too."""
    voids = table.voids[seat & 3]
    return int((voids >> suit & 1) << (voids & 1))


@inner
def _prospect(needed: int, left: int) -> int:
    """0 for a contract that is made, 1 for one that is open, 2 for one that is lost."""
    return int(needed > 0) + int(needed > left)


@inner
def _owed(table: Record, seat: int) -> int:
    """Below 8: how many tricks the seat is short of its own bid, or that its nil is alive or has failed."""
    if table.bids[seat & 3]:
        return step(table.bids[seat & 3] - table.won[seat & 3], -1, 4)
    return 6 + has_live_nil(table, seat & 3)


@inner
def _bag_danger(table: Record, team: int) -> int:
    """Below 6: how near the team is to its next penalty."""
    if not table.bag_penalty:
        return 0
    return step((table.bags[team] + new_bags(table, team)) % table.bag_limit - table.bag_limit, -6, -1)


@inner
def _live_nils(table: Record) -> int:
    """A bit for each live nil, starting from the seat to play."""
    nils = 0
    for offset in range(4):
        nils |= has_live_nil(table, (table.turn + offset) & 3) << offset
    return nils


@inner
def _blind_nils(table: Record) -> int:
    """Below 64: which live nils are blind, and which teams have exchanged, starting from the seat to play."""
    blind = 0
    for offset in range(4):
        blind |= table.blind[(table.turn + offset) & 3] << offset
    team = table.turn & 1
    return int((blind & _live_nils(table)) * 4 + table.exchanged[team] * 2 + table.exchanged[1 - team])


@inner
def _trick_state(table: Record) -> int:
    """Below 7: the place in the trick, and which of the earlier seats is winning it."""
    if not table.place:
        return 0
    return int(table.place * (table.place - 1) // 2 + ((table.turn - table.winner) & 3))


@inner
def describe_situation(table: Record, hand: int, choice: Record) -> None:
    seat, team, left = table.turn, table.turn & 1, table.left
    unseen = unseen_cards(table, hand)
    ours, theirs = tricks_needed(table, team), tricks_needed(table, 1 - team)
    our_prospect, their_prospect = _prospect(ours, left), _prospect(theirs, left)
    spare = left - max(ours, 0) - max(theirs, 0)
    trick = _trick_state(table)
    trumps = _masters(hand, unseen, 0)
    masters = 0
    for suit in range(1, 4):
        masters += min(_masters(hand, unseen, suit), 2)
    out_of_spades = (table.voids[(seat + 1) & 3] & 1) + 2 * (table.voids[(seat + 3) & 3] & 1)
    out_of_spades += 4 * (table.voids[seat ^ 2] & 1)
    threat = followers = 0
    if table.place:
        above_best = count(unseen & suit_cards(table.best >> 4) & (-2 << table.best))
        kind = int(table.best < 16) + int(table.led == 0)
        threat = (trick * 3 + kind) * 6 + min(above_best, 5)
        shortages = _shortage(table, seat + 1, table.led) * int(table.place < 3)
        shortages += 3 * _shortage(table, seat + 2, table.led) * int(table.place < 2)
        followers = 1 + shortages * 11 + min(count(unseen & suit_cards(table.led)), 10)
    sizes = step(contract(table, team) // 2, 1, 4) * 4 + step(contract(table, 1 - team) // 2, 1, 4)

    features = choice.situation
    features[0] = trick * 16 + _live_nils(table)
    features[1] = step(ours, 0, 8) * 13 + left - 1
    features[2] = step(theirs, 0, 8) * 13 + left - 1
    features[3] = (our_prospect * 3 + their_prospect) * 8 + step(spare, -2, 5)
    features[4] = (_owed(table, seat) * 8 + _owed(table, seat + 2)) * 2 + (table.nil_tricks == AS_CONTRACT)
    features[5] = _owed(table, seat + 1) * 8 + _owed(table, seat + 3)
    features[6] = (_bag_danger(table, team) * 6 + _bag_danger(table, 1 - team)) * 3 + their_prospect
    features[7] = sizes * OUTLOOKS + table.outlook[team]
    features[8] = min(count(hand & TRUMPS), 6) * 12 + min(count(unseen & TRUMPS), 11)
    features[9] = (step(ours - trumps, -1, 5) * 4 + min(masters, 3)) * 4 + min(trumps, 3)
    features[10] = out_of_spades * 8 + step(left - theirs - trumps, -1, 6)
    features[11] = threat
    features[12] = followers
    features[13] = table.stakes[team]
    features[14] = _blind_nils(table)
    for feature in range(SITUATION_FEATURES):
        features[feature] += feature * BLOCK


@inner
def describe_cards(table: Record, hand: int, cards: int, choice: Record) -> None:
    seat = table.turn
    unseen = unseen_cards(table, hand)
    winners = winning_cards(table)
    role = 0 if not table.place else 1 if hand & suit_cards(table.led) else 2
    first_row = CARD_ROWS + role * CARD_FEATURES * BLOCK
    trick, nils = _trick_state(table), _live_nils(table)
    nil_part = 1 if nils & 1 else 2 if nils & 4 else 3 if nils else 0
    choice.size = count(cards)
    index = 0
    while cards:
        suit = lowest(cards) >> 4
        spade, in_suit = int(suit == 0), suit_cards(suit)
        mine, others, options = hand & in_suit, unseen & in_suit, cards & in_suit
        length = count(mine)
        shortages = _shortage(table, seat + 1, suit) * 9 + _shortage(table, seat + 2, suit) * 3
        shortages += _shortage(table, seat + 3, suit)
        leader = 1 + ((table.last_leader[suit] - 1 - seat) & 3) if table.last_leader[suit] else 0
        lengths = (spade * 6 + step(length, 1, 6)) * 10 + min(count(others), 9)
        top = (spade * 16 + _holding(_from_top(hand, suit), _from_top(unseen, suit))) * 4 + step(length, 1, 4)
        bottom = (spade * 16 + _holding(mine, others)) * 4 + nil_part
        while cards & in_suit:
            card = lowest(cards)
            cards &= cards - 1
            lower = (1 << card) - 1
            wins = winners >> card & 1
            above, beneath = count(others & ~lower), count(others & lower)
            alike = options & (winners if wins else ~winners)
            ends = int(alike & lower == 0) * 2 + int(alike >> card == 1)
            run = step(count(run_from(table, hand, card)), 1, 3)

            rows = choice.rows[index]
            rows[0] = lengths
            rows[1] = top
            rows[2] = bottom
            rows[3] = (spade * 27 + shortages) * 2 + int(above == 0)
            rows[4] = (spade * 8 + min(above, 7)) * 8 + min(beneath, 7)
            rows[5] = ((trick * 2 + wins) * 2 + spade) * 4 + min(above, 3)
            rows[6] = ((nil_part * 2 + wins) * 4 + ends) * 3 + run
            rows[7] = ((spade * 4 + min(count(mine & lower), 3)) * 4 + min(above, 3)) * 4 + nil_part
            rows[8] = (leader * 4 + nil_part) * 6 + 5 * beneath // max(above + beneath, 1)
            for feature in range(CARD_FEATURES):
                rows[feature] += first_row + feature * BLOCK
            choice.cards[index] = card
            index += 1
