"""Try actions on sampled deals, and let the policy play each to its end."""

import numpy as np

from tutorial.bots.search.kernel.bidding import finish_bidding, judge_hand, open_bids, wanted_number
from tutorial.bots.search.kernel.compiler import INTEGER, POLICIES, Array, Record, array, entry, inner
from tutorial.bots.search.kernel.exchange import pass_two
from tutorial.bots.search.kernel.features import CHOICES
from tutorial.bots.search.kernel.machine import count, lowest
from tutorial.bots.search.kernel.policy import next_card, play_to_end
from tutorial.bots.search.kernel.stakes import exchange_rate, result
from tutorial.bots.search.kernel.table import (
    NOBODY,
    TABLES,
    has_live_nil,
    new_bags,
    play,
    suit_cards,
    tricks_needed,
)
from tutorial.spades.cards import HAND_SIZE

# A move is one of these kinds and a number: a card, a bid or the cards to pass.
# RESCORE is a bid that is not played out: it is scored with the tricks of the move before it.
PLAY, BID, RESCORE, BID_BLIND, LOOK, PASS = range(6)
# The figures of a play-out. From NILS on, there is one for each seat: whether it has a nil that survived.
VALUE, WIN, POINTS, WORTH, MAKE, SET, THEIR_NIL, BAGS, THEIR_BAGS, PENALTY, TRICKS, NILS = range(12)
FIGURES = NILS + 4
# A search that must explain itself has room for these too: see `Course`. CAUGHT is by suit, WINS by card.
PARTNER_TRICKS, PARTNER_TAKES, PARTNER_RUFFS, THEIR_NIL_TAKES, PARTNER_CAUGHT = range(FIGURES, FIGURES + 5)
THEIR_NIL_CAUGHT, WINS = PARTNER_CAUGHT + 4, PARTNER_CAUGHT + 8
FIGURES_WITH_COURSE = WINS + HAND_SIZE

_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


@inner
def _deal_out(now: Record, seat: int, deals: Array, deal: int) -> None:
    for other in range(4):
        now.hands[other] = deals[deal, other]
    now.luck[0] = now.luck[0] * _SCRAMBLE + np.uint64(deals[deal, seat ^ 1])


@inner
def _make_move(table: Record, seat: int, kind: int, number: int) -> None:
    if kind == PLAY:
        play(table, number)
    elif kind == PASS:
        table.exchanged[seat & 1] = number != 0
        if not number:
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


@inner
def _record_course(now: Record, end: Record, seat: int, figures: Array) -> None:
    for figure in range(FIGURES, FIGURES_WITH_COURSE):
        figures[figure] = 0
    hand = now.hands[seat]
    for place in range(min(count(hand), HAND_SIZE)):
        figures[WINS + place] = end.winners >> lowest(hand) & 1
        hand &= hand - 1
    figures[PARTNER_TRICKS] = end.won[seat ^ 2] - now.won[seat ^ 2]
    has_won = 0
    for trick in range(now.left):
        noted = end.record >> 4 * (now.left - 1 - trick)
        winner, led = noted >> 2 & 3, noted & 3
        is_caught = has_live_nil(now, winner) & ~has_won >> winner
        has_won |= 1 << winner
        if winner == seat ^ 2 and not trick:
            figures[PARTNER_TAKES] = 1
            figures[PARTNER_RUFFS] = now.place < 2 and not now.hands[winner] & suit_cards(led)
        elif winner == seat ^ 2 and is_caught:
            figures[PARTNER_CAUGHT + led] = 1
        elif winner != seat and is_caught:
            figures[THEIR_NIL_CAUGHT + led if trick else THEIR_NIL_TAKES] = 1


@entry(POLICIES, TABLES, CHOICES, INTEGER, array(np.int64, 2), array(np.int64, 2), array(np.float64, 3))
def play_out(
    policies: Array, tables: Array, choices: Array, seat: int, moves: Array, deals: Array, figures: Array
) -> None:
    """Fill `figures[move, deal]` for the seat's moves from `tables[0]`. `tables[1]` is scratch."""
    now, table, choice = tables[0], tables[1], choices[0]
    rate = exchange_rate(now, seat & 1)
    for deal in range(len(deals)):
        _deal_out(now, seat, deals, deal)
        for move in range(len(moves)):
            kind = moves[move, 0]
            if kind != RESCORE:
                tables[1] = tables[0]
            _make_move(table, seat, kind, moves[move, 1])
            if not table.gone:
                finish_bidding(policies, table, choice)
            play_to_end(policies, table, choice)
            _record(now, table, seat, rate, figures[move, deal])
            if figures.shape[2] > FIGURES:
                _record_course(now, table, seat, figures[move, deal])


@entry(POLICIES, TABLES, CHOICES, INTEGER, array(np.int64, 2), array(np.int64), array(np.int64, 3))
def retrace(
    policies: Array, tables: Array, choices: Array, card: int, deals: Array, chosen: Array, plays: Array
) -> None:
    """Repeat what `play_out` did with the card on the `chosen` deals, and note each seat and card in turn."""
    now, table, dealt = tables[0], tables[1], 0
    for line in range(len(chosen)):
        # A deal's luck follows from all the deals before it.
        while dealt <= chosen[line]:
            _deal_out(now, now.turn, deals, dealt)
            dealt += 1
        tables[1] = tables[0]
        for turn in range(plays.shape[1]):
            played = next_card(policies, table, choices[0]) if turn else card
            plays[line, turn, 0], plays[line, turn, 1] = table.turn, played
            play(table, played)


@entry(POLICIES, TABLES, CHOICES, INTEGER, INTEGER)
def usual_number(policies: Array, tables: Array, choices: Array, seat: int, hand: int) -> int:
    """The number that the policy would bid with this hand, or 0 if the rules allow none."""
    table = tables[0]
    tricks = judge_hand(policies[table.policy[seat]], table, seat, hand, choices[0])[0]
    _, least, most = open_bids(table, seat, hand)
    return int(wanted_number(tricks, least, most) + 0.5)
