"""A search keeps only figures. To show why a card did better, some of its deals are played again."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tutorial.bots.search import weights
from tutorial.bots.search.analysis import Line
from tutorial.bots.search.encoding import bits, seats_of
from tutorial.bots.search.kernel.compiler import Array
from tutorial.bots.search.kernel.features import CHOICE
from tutorial.bots.search.kernel.playout import retrace
from tutorial.spades import Action, Card, Seat, Trick, View

MOST_REPLAYS = 20


class Replays(NamedTuple):
    view: View
    start: Array
    deals: Array
    values: Mapping[Action, Array]  # by deal, as far as the action stayed in the race

    def gains(self, better: Card, worse: Card) -> list[tuple[Line, Line]]:
        shared = min(len(self.values[better]), len(self.values[worse]))
        gained = np.flatnonzero(self.values[better][:shared] > self.values[worse][:shared])
        # Neighbouring deals are alike, so they are taken from all along the chain.
        chosen = gained[
            np.linspace(0, len(gained), min(len(gained), MOST_REPLAYS), endpoint=False, dtype=int)
        ]
        return list(zip(self._lines(better, chosen), self._lines(worse, chosen), strict=True))

    def _lines(self, card: Card, chosen: Array) -> list[Line]:
        view, places, size = self.view, bits(self.view.rules), len(Seat)
        plays = np.empty((len(chosen), size * view.tricks_left - len(view.trick.cards), 2), np.int64)
        retrace(
            weights.trained(), self.start.copy(), np.zeros(1, CHOICE), places[card], self.deals, chosen, plays
        )
        seats, cards = seats_of(view), {place: each for each, place in places.items()}
        lines = []
        for line in plays.tolist():
            players, played = zip(
                *view.trick.plays, *((seats[seat], cards[at]) for seat, at in line), strict=True
            )
            starts = range(0, len(played), size)
            lines.append(tuple(Trick(players[at : at + size], played[at : at + size]) for at in starts))
        return lines
