"""The deals that a seat may be facing, and what comes of its moves in them."""

from typing import NamedTuple

import numpy as np

from tutorial.bots.levels import EXPERTS, Level, Players
from tutorial.bots.search import weights
from tutorial.bots.search.encoding import bitboard, bits, opening_table, seats_of
from tutorial.bots.search.kernel.compiler import Array, Record
from tutorial.bots.search.kernel.dice import new_dice
from tutorial.bots.search.kernel.exchange import cards_to_part_with
from tutorial.bots.search.kernel.features import CHOICE
from tutorial.bots.search.kernel.playout import FIGURES, FIGURES_WITH_COURSE, play_out, usual_number
from tutorial.bots.search.kernel.policy import SHARPNESS
from tutorial.bots.search.kernel.sampler import EVIDENCE, draw_deals, start_chain
from tutorial.bots.search.kernel.table import TABLE, TRUMPS
from tutorial.spades import (
    BLIND,
    CARDS_PASSED,
    HAND_SIZE,
    NIL,
    Hands,
    Seat,
    Suit,
    Team,
    View,
    is_nil,
    sort_hand,
    tricks_bid,
)
from tutorial.spades.cards import count_trumps

SETTLING_STEPS = 200
STEPS_BETWEEN_DEALS = 8
# Where bids count trumps, about half of all trades are refused at once.
STEPS_WITH_COUNTED_TRUMPS = 16
# After the opponents' exchange, a bid describes the hand only roughly.
TRUST_AFTER_EXCHANGE = 0.4


class Manner(NamedTuple):
    """How closely a level follows its policy, fitted to its recorded bids and cards."""

    bid_shift: float  # in tricks, from the policy's bid
    bid_spread: float
    nil_sharpness: float  # how abruptly it turns to nil as a hand gets safer
    card_sharpness: float  # it chooses a card by the policy's scores times this
    odd_play: float  # the share of its cards that it plays at random
    convention: float  # the share of `club`'s policy in those scores
    wavers: bool  # in a play-out, it draws a card by the policy's chances


# A person is read as `club` too, so bids get more spread than those bots need.
_BY_RULE = Manner(
    bid_shift=0,
    bid_spread=0.4,
    nil_sharpness=2.1,
    card_sharpness=SHARPNESS,
    odd_play=0.08,
    convention=0,
    wavers=True,
)
# Where its search cannot tell two cards apart, the expert plays as `club` does.
_BY_SEARCH = Manner(
    bid_shift=-0.2,
    bid_spread=0.55,
    nil_sharpness=2.6,
    card_sharpness=0.3,
    odd_play=0.15,
    convention=0.35,
    wavers=False,
)
MANNERS = {Level.BEGINNER: _BY_RULE, Level.CLUB: _BY_RULE, Level.EXPERT: _BY_SEARCH}


class Worlds:
    """One search's own state, so that searches can run side by side."""

    def __init__(self, view: View, seed: int, players: Players = EXPERTS) -> None:
        self._seat = seats_of(view).index(view.seat)
        self._hand = bitboard(view.rules, view.hand)
        self._steps = STEPS_WITH_COUNTED_TRUMPS if _bids_count_trumps(view) else STEPS_BETWEEN_DEALS
        self._weights, self._choices = weights.trained(), np.zeros(1, CHOICE)
        levels = [
            Level.EXPERT if seat is view.seat else players.get(seat, Level.EXPERT) for seat in seats_of(view)
        ]
        history = _history(view, levels)
        self._chain = self._weights, history, _evidence(view, levels), self._choices, new_dice(seed)
        start_chain(*self._chain)
        self._draw(1, SETTLING_STEPS)
        self._tables = history[[-1, -1]]
        self.start = self._tables.copy()  # before any play-out has moved the dice on

    def usual_number(self) -> int:
        return usual_number(self._weights, self._tables, self._choices, self._seat, self._hand)

    def cards_to_part_with(self, number: int) -> int:
        """Beside a nil, the cards that the seat would think of passing first."""
        return cards_to_part_with(self._tables, self._seat, self._hand, number)

    def deals(self, number: int) -> Array:
        """The next deals: for each, four bitboards in the order of bidding."""
        return self._draw(number, self._steps)

    def layouts(self, view: View, number: int) -> list[Hands]:
        """The next deals, as the engine's cards."""
        cards, places = sort_hand(view.hand + view.unseen), bits(view.rules)
        return [
            {
                seat: tuple(card for card in cards if held >> places[card] & 1)
                for seat, held in zip(seats_of(view), deal, strict=True)
            }
            for deal in self.deals(number).tolist()
        ]

    def outcomes(self, moves: list[tuple[int, int]], deals: Array, with_course: bool = False) -> Array:
        """The kernel's figures by move and deal."""
        figures = np.empty((len(moves), len(deals), FIGURES_WITH_COURSE if with_course else FIGURES))
        play_out(
            self._weights, self._tables, self._choices, self._seat, np.array(moves, np.int64), deals, figures
        )
        return figures

    def _draw(self, number: int, steps: int) -> Array:
        deals = np.empty((number, len(Seat)), np.int64)
        draw_deals(*self._chain, steps, deals)
        return deals


def _history(view: View, levels: list[Level]) -> Array:
    played, places = dict.fromkeys(seats_of(view), 0), bits(view.rules)
    for trick in view.tricks:
        for seat, card in zip(trick.seats, trick.cards, strict=False):
            played[seat] |= 1 << places[card]
    history = np.zeros(len(view.cards_played) + 1, TABLE)
    history[:1] = opening_table(view)
    history[0]["hands"] = list(played.values())
    history[0]["policy"] = [list(Level).index(level) for level in levels]
    history[0]["wavers"] = [MANNERS[level].wavers for level in levels]
    return history


def _evidence(view: View, levels: list[Level]) -> Array:
    rules, seats, places = view.rules, seats_of(view), bits(view.rules)
    hand, unseen = bitboard(rules, view.hand), bitboard(rules, view.unseen)
    given = bitboard(rules, view.gave) & unseen
    allowed = {
        seat: unseen & ~given & ~sum(TRUMPS << 16 * list(Suit).index(suit) for suit in view.voids[seat])
        for seat in seats
    }
    allowed[view.seat.partner] |= given
    allowed[view.seat] = hand or unseen

    evidence = np.zeros(2, EVIDENCE)
    known = evidence[0]
    known["played"] = len(view.cards_played)
    known["plays"][: len(view.cards_played)] = [places[card] for card in view.cards_played]
    known["allowed"] = [allowed[seat] for seat in seats]
    known["held"] = [view.cards_held(seat) for seat in seats]
    known["trumps"] = [_trumps_held(view, seat) for seat in seats]
    for trait in set(Manner._fields) - {"wavers"}:
        known[trait] = [getattr(MANNERS[level], trait) for level in levels]
    known["conventional_policy"] = list(Level).index(Level.CLUB)
    known["exchanged_unseen"] = [_has_exchanged_unseen(view, seat) for seat in seats]
    _note_own_exchange(view, known)
    known["bid_trust"] = [_bid_trust(view, seat) for seat in seats]
    known["hidden"] = sum(1 << place for place, seat in enumerate(seats) if seat is not view.seat or not hand)
    return evidence


def _note_own_exchange(view: View, known: Record) -> None:
    partner = seats_of(view).index(view.seat.partner)
    gave, received = bitboard(view.rules, view.gave), bitboard(view.rules, view.received)
    known["passed"][partner] = received if _has_nil(view, view.seat.team) else 0
    known["since_dealt"][partner] = gave ^ received
    known["since_passing"][partner] = received if view.seat in view.passers else gave ^ received


def _bids_count_trumps(view: View) -> bool:
    return view.rules.bidding in ("mirror", "whiz")


def _trumps_held(view: View, seat: Seat) -> tuple[int, int]:
    """The least and the most that the seat's bid leaves it now."""
    bid = view.bids.get(seat)
    if seat is view.seat or bid is None or not _bids_count_trumps(view):
        return 0, HAND_SIZE
    if bid == NIL and view.rules.bidding == "whiz":
        return 0, HAND_SIZE
    plays = (card for trick in view.tricks for player, card in trick.plays if player is seat)
    held = tricks_bid(bid) - count_trumps(plays)
    if seat is view.seat.partner:
        held += count_trumps(view.gave) - count_trumps(view.received)
        return held, held
    return held - CARDS_PASSED * (seat in view.passed), held + CARDS_PASSED * (seat.partner in view.passed)


def _has_nil(view: View, team: Team) -> bool:
    return any(is_nil(view.bids.get(seat)) for seat in team.seats)


def _has_exchanged_unseen(view: View, seat: Seat) -> bool:
    is_done = all(each in view.passed for each in seat.team.seats)
    return is_done and seat.team is not view.seat.team and _has_nil(view, seat.team)


def _bid_trust(view: View, seat: Seat) -> float:
    if view.bids.get(seat, BLIND) == BLIND:
        return 0.0
    is_changed = seat.team is not view.seat.team and any(each in view.passed for each in seat.team.seats)
    return TRUST_AFTER_EXCHANGE if is_changed else 1.0
