"""Try actions on sampled deals, and let the policy play each to its end."""

import numpy as np

from tutorial.bots.search.kernel.bidding import finish_bidding, judge_hand, open_bids, pass_two, wanted_number
from tutorial.bots.search.kernel.compiler import INTEGER, POLICIES, Array, Record, array, entry, inner
from tutorial.bots.search.kernel.features import CHOICES
from tutorial.bots.search.kernel.machine import count
from tutorial.bots.search.kernel.policy import play_to_end
from tutorial.bots.search.kernel.stakes import exchange_rate, result
from tutorial.bots.search.kernel.table import NOBODY, TABLES, has_live_nil, new_bags, play, tricks_needed
from tutorial.spades.cards import HAND_SIZE

# A move is one of these kinds and a number: a card, a bid or the cards to pass.
# RESCORE is a bid that is not played out: it is scored with the tricks of the move before it.
PLAY, BID, RESCORE, BID_BLIND, LOOK, PASS = range(6)
# The figures of a play-out. From NILS on, there is one for each seat: whether it has a nil that survived.
VALUE, WIN, POINTS, WORTH, MAKE, SET, THEIR_NIL, BAGS, THEIR_BAGS, PENALTY, TRICKS, NILS = range(12)
FIGURES = NILS + 4

_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


@inner
def _make_move(table: Record, seat: int, kind: int, number: int) -> None:
    if kind == PLAY:
        play(table, number)
    elif kind == PASS:
        table.passer[seat & 1] = NOBODY
        table.hands[seat] ^= number
        table.hands[seat ^ 2] ^= number
        if count(table.hands[seat ^ 2]) > HAND_SIZE:
            pass_two(table, seat ^ 2)
    elif kind != LOOK:
        table.bids[seat], table.blind[seat] = number, kind == BID_BLIND


@inner
def _record(now: Record, end: Record, seat: int, rate: tuple[float, float], figures: Array) -> None:
    team = seat & 1
    figures[WIN], figures[POINTS], figures[WORTH] = result(end, team)
    figures[VALUE] = (figures[WIN] - rate[0]) * rate[1]
    figures[MAKE] = tricks_needed(end, team) <= 0
    figures[SET] = tricks_needed(end, 1 - team) > 0
    for other in range(4):
        figures[NILS + other] = has_live_nil(end, other)
    their_nil = 0
    for opponent in (1 - team, 3 - team):
        their_nil |= has_live_nil(now, opponent) & has_live_nil(end, opponent)
    figures[THEIR_NIL] = their_nil
    figures[BAGS], figures[THEIR_BAGS] = new_bags(end, team), new_bags(end, 1 - team)
    figures[PENALTY] = end.bag_penalty and end.bags[team] + new_bags(end, team) >= end.bag_limit
    figures[TRICKS] = end.won[seat]


@entry(POLICIES, TABLES, CHOICES, INTEGER, array(np.int64, 2), array(np.int64, 2), array(np.float64, 3))
def play_out(
    policies: Array, tables: Array, choices: Array, seat: int, moves: Array, deals: Array, figures: Array
) -> None:
    """Fill `figures[move, deal]` for the seat's moves from `tables[0]`. `tables[1]` is scratch."""
    now, table, choice = tables[0], tables[1], choices[0]
    rate = exchange_rate(now, seat & 1)
    for deal in range(len(deals)):
        for other in range(4):
            now.hands[other] = deals[deal, other]
        now.luck[0] = now.luck[0] * _SCRAMBLE + np.uint64(deals[deal, seat ^ 1])
        for move in range(len(moves)):
            kind = moves[move, 0]
            if kind != RESCORE:
                tables[1] = tables[0]
            _make_move(table, seat, kind, moves[move, 1])
            if not table.gone:
                finish_bidding(policies, table, choice)
            play_to_end(policies, table, choice)
            _record(now, table, seat, rate, figures[move, deal])


@entry(POLICIES, TABLES, CHOICES, INTEGER, INTEGER)
def usual_number(policies: Array, tables: Array, choices: Array, seat: int, hand: int) -> int:
    """The number that the policy would bid with this hand, or 0 if the rules allow none."""
    table = tables[0]
    tricks = judge_hand(policies[table.policy[seat]], table, seat, hand, choices[0])[0]
    _, least, most = open_bids(table, seat, hand)
    return int(wanted_number(tricks, least, most) + 0.5)
