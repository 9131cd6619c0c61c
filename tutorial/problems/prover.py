"""The prover's side in Python: a view and a goal in the kernel's terms. Importing it loads numba."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache

import numpy as np

from tutorial.bots.search.kernel.compiler import Array
from tutorial.problems import kernel
from tutorial.problems.layouts import Holders
from tutorial.problems.tasks import Share, place_of
from tutorial.spades import Card, Cards, Seat, Suit, View

MOST_TRICKS = 7
NO_LIMIT = 1 << 62


class TooDeepError(Exception):
    """The search used up its budget."""


def race(view: View, outcomes: Mapping[Share, bool]) -> Array:
    """The goal as stages that each trick moves between. Counts of tricks with the same future share one."""
    seats = view.rules.order_from(view.seat)
    places = [place_of(seat, view) for seat in seats]
    needs = view.tricks_needed(view.seat.team.other)
    nils = [view.has_live_nil(seat) for seat in seats]
    numbers: dict[tuple[tuple[int, ...], ...], int] = {
        ((end,) * 4, (kernel.TAKE,) * 4): end for end in (0, 1)
    }

    @cache
    def stage(won: Share) -> int:
        if won in outcomes:
            return int(outcomes[won])
        after = tuple(stage(_plus(won, place, 1)) for place in places)
        if max(after) <= kernel.WON and len(set(after)) == 1:
            return after[0]
        live = [nil and not won[place] for nil, place in zip(nils, places, strict=True)]
        left = view.tricks_left - sum(won)
        takers = [places[seat] for seat in (1, 3) if live[seat ^ 2] or not live[seat]]
        we_want = not all(outcomes[_plus(won, place, left)] for place in takers)
        they_want = we_want or needs > sum(won[place] for place in {places[1], places[3]})
        moods = tuple(_mood(seat, live, after, they_want if seat & 1 else we_want) for seat in range(4))
        return numbers.setdefault((after, moods), len(numbers))

    first = stage((0,) * len(Seat))
    # The stage that play starts from comes last, even if the goal is settled already.
    return np.array([*numbers, ((first,) * 4, (kernel.TAKE,) * 4)], kernel.STAGE)


def _plus(won: Share, place: int, more: int) -> Share:
    return (*won[:place], won[place] + more, *won[place + 1 :])


def _mood(seat: int, live_nils: list[bool], after: tuple[int, ...], wants_tricks: bool) -> int:
    if live_nils[seat]:
        return kernel.DUCK
    if live_nils[seat ^ 2]:
        return kernel.COVER
    for opponent in seat ^ 1, seat ^ 3:
        if live_nils[opponent] and after[opponent] == (kernel.LOST if seat & 1 else kernel.WON):
            return kernel.ATTACK + opponent
    return kernel.TAKE if wants_tricks else kernel.DUCK


class Knowledge:
    """Every layout that the learner may be facing at one moment. One thread's own: it shares a memo."""

    def __init__(self, view: View, holders: Holders, stages: Array, budget: int = NO_LIMIT) -> None:
        if view.tricks_left > MOST_TRICKS:
            raise ValueError(f"at most {MOST_TRICKS} tricks can be proved, not {view.tricks_left}")
        trick = view.trick
        self._seats = view.rules.order_from(view.seat)
        self._cards = sorted((*view.hand, *holders, *trick.cards))
        self._bits = {card: bit for bit, card in enumerate(self._cards)}
        self._stages, self._budget = stages, budget
        self._memos = np.zeros(kernel.MEMO_SIZE, kernel.MEMO)
        self._line = np.zeros(len(self._cards) + 2, kernel.MOMENT)
        self._moment = np.zeros(1, kernel.MOMENT)
        now = self._moment[0]
        hidden = ([card for card in holders if seat in holders[card]] for seat in self._seats[1:])
        now["may"] = [self._mask(cards) for cards in (view.hand, *hidden)]
        now["held"] = [view.cards_held(seat) for seat in self._seats]
        now["suits"] = [self._mask(card for card in self._cards if card.suit is suit) for suit in Suit]
        now["live"], now["stage"] = self._mask((*view.hand, *holders)), stages[-1]["next"][0]
        now["turn"], now["place"] = self._seats.index(view.turn), len(trick.cards)
        now["broken"] = view.spades_broken or not view.rules.break_spades
        if trick.cards:
            now["led"] = list(Suit).index(trick.cards[0].suit)
            now["best"], now["winner"] = self._bits[trick.winning_card], self._seats.index(trick.winner)

    def after(self, card: Card) -> "Knowledge | None":
        """None if the seat whose turn it is would play this card in no layout."""
        later = copy(self)
        later._moment = self._moment.copy()
        return later if kernel.advance(later._moment, self._stages, self._bits[card]) else None

    def played(self, *cards: Card) -> "Knowledge":
        known = self
        for card in cards:
            if not (later := known.after(card)):
                raise ValueError(f"no layout has {card} played there")
            known = later
        return known

    def holds(self) -> bool:
        """Whether one strategy reaches the goal in every layout. Raises `TooDeepError`."""
        self._line[:1] = self._moment
        result = kernel.prove(self._line, self._stages, self._memos, self._budget)
        if result == kernel.TOO_DEEP:
            raise TooDeepError
        return result == kernel.WON

    def keeping(self, cards: Iterable[Card]) -> Cards:
        """Those of the learner's cards after which the goal still holds."""
        return tuple(card for card in cards if (later := self.after(card)) and later.holds())

    def by_liking(self, cards: Iterable[Card]) -> Cards:
        """In the order in which a plain player, as the partner is, would choose them."""
        mask, order = self._mask(cards), []
        while mask:
            bit = kernel.favourite(self._moment, self._stages, mask)
            order.append(self._cards[bit])
            mask ^= 1 << bit
        return tuple(order)

    @property
    def holders(self) -> Holders:
        now = self._moment[0]
        may = dict(zip(self._seats[1:], now["may"][1:].tolist(), strict=True))
        homes = ({seat for seat in may if may[seat] >> bit & 1} for bit in self._bits.values())
        return {card: frozenset(home) for card, home in zip(self._cards, homes, strict=True) if home}

    @property
    def sizes(self) -> dict[Seat, int]:
        return dict(zip(self._seats[1:], self._moment[0]["held"][1:].tolist(), strict=True))

    def _mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self._bits[card] for card in cards)
