"""Card play on bitboards, with 16 bits for each suit.

Suit 0 is the trumps, whatever their faces: the highest is bit 15, and the others follow it down. Any other
card is bit `16 * suit + rank`, so a spare bit lies between every two suits.
"""

import numpy as np

from tutorial.bots.search.kernel.compiler import Record, array, inner
from tutorial.bots.search.kernel.machine import count, lowest
from tutorial.bots.search.kernel.odds import Terms

TRUMPS = 0xFFFF
NO_BID = -1
# The values of the options, and who of a team may start an exchange.
FREE, MIRROR, WHIZ, SUICIDE = range(4)
AS_BAGS, AS_CONTRACT, IGNORED = range(3)
WHOLE_CONTRACT, TRICKS_SHORT, NOTHING = range(3)
NOBODY, BLIND_BIDDER, NIL_BIDDER = range(3)

TABLE = np.dtype(
    [
        ("hands", np.int64, 4),
        ("deck", np.int64),
        ("gone", np.int64),  # every card played, those of this trick too
        ("turn", np.int64),
        ("place", np.int64),  # how many cards lie on the trick
        ("led", np.int64),
        ("best", np.int64),  # the card that is winning the trick
        ("winner", np.int64),
        ("left", np.int64),  # tricks, counting this one
        ("winners", np.int64),  # every card that has taken a trick
        ("record", np.int64),  # four bits for each trick, the latest lowest: its winner, and the suit led
        ("luck", np.uint64, 1),  # the dice of the seats that waver
        ("won", np.int32, 4),
        ("voids", np.int32, 4),  # by seat, a bit for each suit that it has shown out of
        ("last_leader", np.int32, 4),  # by suit: the seat plus one, or 0
        ("bids", np.int32, 4),  # either kind of nil is 0
        ("blind", np.int8, 4),  # before the seat's turn: that it means to bid blind nil
        ("policy", np.int8, 4),  # by seat: which of the policies plays it
        ("wavers", np.int8, 4),  # by seat: whether it draws a card by the policy's chances, or takes the best
        ("outlook", np.int8, 2),  # by team: see `stakes.size_up`
        ("stakes", np.int8, 2),
        ("passer", np.int8, 2),  # by team
        ("exchanged", np.int8, 2),  # by team: whether its passer has passed
        ("points", np.int32, 2),
        ("bags", np.int32, 2),
        ("deals_left", np.int32),  # after this one
        ("first_leader", np.int8),
        ("break_spades", np.int8),
        ("bidding", np.int8),
        ("board", np.int8),
        ("nil", np.int8),
        ("double_nil", np.int8),
        ("nil_tricks", np.int8),
        ("set_price", np.int8),
        ("ten_for_200", np.int8),
        ("bag_value", np.int8),
        ("nil_value", np.int16),
        ("blind_nil_value", np.int16),
        ("nil_bar", np.float32),  # the log-odds of success from which the policy bids nil
        *((name, np.int32 if kind is int else np.float64) for name, kind in Terms.__annotations__.items()),
    ],
    align=True,
)
TABLES = array(TABLE)


@inner
def suit_cards(suit: int) -> int:
    return TRUMPS << (16 * suit)


@inner
def unseen_cards(table: Record, hand: int) -> int:
    return int(table.deck & ~table.gone & ~hand)


@inner
def legal_cards(table: Record, hand: int) -> int:
    if table.place:
        allowed = hand & suit_cards(table.led)
    elif table.break_spades and not table.gone & TRUMPS:
        allowed = hand & ~TRUMPS
    else:
        allowed = hand
    return allowed if allowed else hand


@inner
def rivals(table: Record, unplayed: int) -> int:
    """The cards that a card can still lose to or beat: these, and the one that is winning the trick."""
    return unplayed | int(1 << table.best) if table.place else unplayed


@inner
def distinct_cards(table: Record, hand: int) -> int:
    """The lowest card of each run of touching legal cards. The others of a run would do just the same."""
    legal = legal_cards(table, hand)
    passable = int(table.deck) & ~rivals(table, unseen_cards(table, hand))
    # Adding a bit at the foot of each stretch carries it over the cards that are gone, to the first one held.
    return ((passable & ~legal) + (passable & ~(passable << 1))) & legal


@inner
def run_from(table: Record, hand: int, card: int) -> int:
    """The card and the higher cards of the hand that touch it."""
    stops = rivals(table, ~table.gone & ~hand) >> card
    return hand & int(((1 << lowest(stops)) - 1) << card)


@inner
def run_index(distinct: int, card: int) -> int:
    """The place, among the distinct cards, of the one that stands for this card's run."""
    return int(count(distinct & ((2 << card) - 1)) - 1)


@inner
def winning_cards(table: Record) -> int:
    """The cards that would take the trick over."""
    if not table.place:
        return int(table.deck)
    higher = suit_cards(table.best >> 4) & int(-2 << table.best)
    return higher if table.best < 16 else higher | TRUMPS


@inner
def play(table: Record, card: int) -> None:
    seat, suit = table.turn, card >> 4
    if not table.place:
        table.led = suit
        table.last_leader[suit] = seat + 1
    elif suit != table.led:
        table.voids[seat] |= 1 << table.led
    if winning_cards(table) >> card & 1:
        table.best, table.winner = card, seat
    table.hands[seat] &= ~(1 << card)
    table.gone |= 1 << card
    table.place = (table.place + 1) & 3
    if table.place:
        table.turn = (seat + 1) & 3
    else:
        table.turn = table.winner
        table.won[table.winner] += 1
        table.left -= 1
        table.winners |= 1 << table.best
        table.record = table.record << 4 | table.winner << 2 | table.led


@inner
def contract(table: Record, team: int) -> int:
    return int(table.bids[team] + table.bids[team + 2])


@inner
def tricks_needed(table: Record, team: int) -> int:
    """Below zero, it counts the overtricks."""
    needed = contract(table, team)
    for seat in (team, team + 2):
        if table.bids[seat] or table.nil_tricks == AS_CONTRACT:
            needed -= table.won[seat]
    return needed


@inner
def new_bags(table: Record, team: int) -> int:
    needed = tricks_needed(table, team)
    if table.nil_tricks == IGNORED:
        return max(-needed, 0)
    return int(table.won[team] + table.won[team + 2] - contract(table, team) + max(needed, 0))


@inner
def has_live_nil(table: Record, seat: int) -> int:
    return int((table.bids[seat] | table.won[seat]) == 0)
