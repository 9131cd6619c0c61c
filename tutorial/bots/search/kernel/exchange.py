"""Which cards the simulated players pass, and so what a pass says of a hand."""

from math import exp, inf

from tutorial.bots.search.kernel.compiler import INTEGER, Array, Record, entry, inner, shared
from tutorial.bots.search.kernel.machine import count, lowest
from tutorial.bots.search.kernel.table import BLIND_BIDDER, NIL_BIDDER, TABLES, suit_cards
from tutorial.spades.actions import CARDS_PASSED

# A real player picks each card by its urge times this.
PASS_SHARPNESS = 1.7


@inner
def _urge_to_pass(table: Record, seat: int, hand: int, card: int) -> float:
    """A nil bidder parts with high spades and high cards of short suits, and anyone else with low cards.

    The factors were fitted to the passes that the expert chose by searching.
    """
    suit = hand & suit_cards(card >> 4)
    rank, length, guards = card & 15, count(suit), count(suit & ((1 << card) - 1))
    if table.bids[seat]:
        return float(-0.6 * rank - 0.3 * length - 4 * (card < 16))
    return float(3 + 0.55 * rank + guards if card < 16 else rank - length - 0.3 * guards)


@inner
def _first_to_go(table: Record, seat: int, hand: int, among: int) -> int:
    chosen, highest = 0, -inf
    while among:
        card = lowest(among)
        among &= among - 1
        urge = _urge_to_pass(table, seat, hand, card)
        if urge > highest:
            chosen, highest = card, urge
    return 1 << chosen


@shared
def pass_two(table: Record, seat: int) -> None:
    for _ in range(CARDS_PASSED):
        card = _first_to_go(table, seat, table.hands[seat], table.hands[seat])
        table.hands[seat] ^= card
        table.hands[seat ^ 2] ^= card


@entry(TABLES, INTEGER, INTEGER, INTEGER)
def cards_to_part_with(tables: Array, seat: int, hand: int, number: int) -> int:
    chosen = 0
    for _ in range(number):
        chosen |= _first_to_go(tables[0], seat, hand, hand & ~chosen)
    return chosen


@shared
def pass_chance(table: Record, seat: int, hand: int, passed: int) -> float:
    """How likely the seat was to pass these cards from this hand."""
    first, second, kept, rest = 0.0, 0.0, 0.0, hand
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        weight = exp(PASS_SHARPNESS * _urge_to_pass(table, seat, hand, card))
        if passed >> card & 1:
            first, second = weight, first
        else:
            kept += weight
    # Either card may have been picked first.
    return first * second / (kept + first + second) * (1 / (kept + first) + 1 / (kept + second))


@inner
def make_exchanges(table: Record) -> None:
    for seat in range(4):
        passer = table.passer[seat & 1]
        may_pass = table.blind[seat] if passer == BLIND_BIDDER else passer == NIL_BIDDER
        if may_pass and not table.bids[seat] and not table.exchanged[seat & 1]:
            table.exchanged[seat & 1] = True
            pass_two(table, seat)
            pass_two(table, seat ^ 2)
