"""The exact solver's side in Python: the engine scores every way to share the last tricks."""

from itertools import product

import numpy as np

from tutorial.bots.search.encoding import bitboard, bits, opening_table, seats_of
from tutorial.bots.search.goals import Goal
from tutorial.bots.search.kernel.compiler import Array
from tutorial.bots.search.kernel.endgame import MEMO, MEMO_SIZE, grade_card
from tutorial.spades import Card, Deal, Team, score_deal


def solve(deal: Deal, goal: Goal, team: Team) -> dict[Card, float]:
    values, grades = _grades(deal, goal, team)
    line = np.repeat(_table(deal), 4 * deal.tricks_left + 2)
    untried, memos = np.zeros(len(line), np.int64), np.zeros(MEMO_SIZE, MEMO)
    side = int(seats_of(deal)[0].team is not team)
    return {
        card: values[grade_card(line, untried, memos, grades, side, bits(deal.rules)[card])]
        for card in deal.view().legal_cards
    }


def _table(deal: Deal) -> Array:
    """The position, with tricks counted from now on."""
    seats, trick, tables = seats_of(deal), deal.trick, opening_table(deal)
    table = tables[0]
    table["hands"] = [bitboard(deal.rules, deal.hands[seat]) for seat in seats]
    table["gone"] = bitboard(deal.rules, deal.cards_played)
    table["turn"], table["place"], table["left"] = seats.index(deal.turn), len(trick.cards), deal.tricks_left
    if trick.cards:
        table["led"] = bits(deal.rules)[trick.cards[0]] >> 4
        table["best"], table["winner"] = bits(deal.rules)[trick.winning_card], seats.index(trick.winner)
    return tables


def _grades(deal: Deal, goal: Goal, team: Team) -> tuple[list[float], Array]:
    """The goal's distinct values in rising order, and the table of their places that the kernel reads."""
    seats, left = seats_of(deal), deal.tricks_left
    shares = [
        (*three, left - sum(three)) for three in product(range(left + 1), repeat=3) if sum(three) <= left
    ]
    outcomes = {}
    for share in shares:
        tricks = {seat: deal.tricks_won[seat] + more for seat, more in zip(seats, share, strict=True)}
        outcomes[share] = goal(score_deal(deal.rules, deal.bids, tricks, deal.before, deal.number), team)
    values = sorted(set(outcomes.values()))
    least, most = np.full((left + 1,) * 4, len(values)), np.full((left + 1,) * 4, -1)
    for share, value in outcomes.items():
        least[share] = most[share] = values.index(value)
    # Counts can only grow, so the outcomes within reach are those at or past them on every axis.
    for axis in range(4):
        least = np.flip(np.minimum.accumulate(np.flip(least, axis), axis), axis)
        most = np.flip(np.maximum.accumulate(np.flip(most, axis), axis), axis)
    return values, np.ascontiguousarray(np.stack([least, most], axis=-1), np.int16)
