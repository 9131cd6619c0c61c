"""The deals that a seat may be facing, and what comes of its moves in them."""

import numpy as np

from tutorial.bots.search import weights
from tutorial.bots.search.encoding import BIT_OF, bitboard, opening_table, seats_of
from tutorial.bots.search.kernel.compiler import Array
from tutorial.bots.search.kernel.dice import new_dice
from tutorial.bots.search.kernel.features import CHOICE
from tutorial.bots.search.kernel.playout import FIGURES, play_out, usual_number
from tutorial.bots.search.kernel.sampler import EVIDENCE, draw_deals, start_chain
from tutorial.bots.search.kernel.table import DECK, TABLE
from tutorial.spades import BLIND, Hands, Seat, Suit, View, of_suit, sort_hand
from tutorial.spades import DECK as CARDS

SETTLING_STEPS = 200
STEPS_BETWEEN_DEALS = 8
# After an exchange, a bid describes the hand only roughly.
TRUST_AFTER_EXCHANGE = 0.4

_SUIT_CARDS = {suit: bitboard(of_suit(CARDS, suit)) for suit in Suit}


class Worlds:
    """One search's own state, so that searches can run side by side."""

    def __init__(self, view: View, seed: int) -> None:
        self._seat = seats_of(view).index(view.seat)
        self._hand = bitboard(view.hand)
        self._weights, self._choices = weights.trained(), np.zeros(1, CHOICE)
        history = _history(view)
        self._chain = self._weights, history, _evidence(view), self._choices, new_dice(seed)
        start_chain(*self._chain)
        self._draw(1, SETTLING_STEPS)
        self._tables = history[[-1, -1]]

    def usual_number(self) -> int:
        return usual_number(self._weights, self._tables, self._choices, self._seat, self._hand)

    def deals(self, number: int) -> Array:
        """The next deals: for each, four bitboards in the order of bidding."""
        return self._draw(number, STEPS_BETWEEN_DEALS)

    def layouts(self, view: View, number: int) -> list[Hands]:
        """The next deals, as the engine's cards."""
        cards = sort_hand(view.hand + view.unseen)
        return [
            {
                seat: tuple(card for card in cards if held >> BIT_OF[card] & 1)
                for seat, held in zip(seats_of(view), deal, strict=True)
            }
            for deal in self.deals(number).tolist()
        ]

    def outcomes(self, moves: list[tuple[int, int]], deals: Array) -> Array:
        """The kernel's figures by move and deal."""
        figures = np.empty((len(moves), len(deals), len(FIGURES)))
        play_out(
            self._weights, self._tables, self._choices, self._seat, np.array(moves, np.int64), deals, figures
        )
        return figures

    def _draw(self, number: int, steps: int) -> Array:
        deals = np.empty((number, len(Seat)), np.int64)
        draw_deals(*self._chain, steps, deals)
        return deals


def _history(view: View) -> Array:
    played = dict.fromkeys(seats_of(view), 0)
    for trick in view.tricks:
        for seat, card in zip(trick.seats, trick.cards, strict=False):
            played[seat] |= 1 << BIT_OF[card]
    history = np.zeros(len(view.cards_played) + 1, TABLE)
    history[:1] = opening_table(view)
    history[0]["hands"] = list(played.values())
    return history


def _evidence(view: View) -> Array:
    seats, hand = seats_of(view), bitboard(view.hand)
    unseen = DECK & ~hand & ~bitboard(view.cards_played)
    given = bitboard(view.gave) & unseen
    allowed = {seat: unseen & ~given & ~sum(_SUIT_CARDS[suit] for suit in view.voids[seat]) for seat in seats}
    allowed[view.seat.partner] |= given
    allowed[view.seat] = hand or unseen

    evidence = np.zeros(2, EVIDENCE)
    known = evidence[0]
    known["played"] = len(view.cards_played)
    known["plays"][: len(view.cards_played)] = [BIT_OF[card] for card in view.cards_played]
    known["allowed"] = [allowed[seat] for seat in seats]
    known["held"] = [view.cards_held(seat) for seat in seats]
    known["bid_trust"] = [_bid_trust(view, seat) for seat in seats]
    known["hidden"] = sum(1 << place for place, seat in enumerate(seats) if seat is not view.seat or not hand)
    return evidence


def _bid_trust(view: View, seat: Seat) -> float:
    if seat not in view.bids or view.bids[seat] == BLIND:
        return 0.0
    return TRUST_AFTER_EXCHANGE if seat in view.passed or seat.partner in view.passed else 1.0
