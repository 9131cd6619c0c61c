"""A hand counted card by card, as a player does before bidding."""

from collections.abc import Iterator
from enum import StrEnum, auto
from math import prod
from typing import NamedTuple

from tutorial.spades import Card, Cards, Rank, Suit, of_suit

SIDE_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
SURE, HALF = 1.0, 0.5
# After this many rounds of a suit, the other players have usually run out of it.
USUAL_ROUNDS = 3
_RUFFS_BY_LENGTH = {0: (SURE, HALF), 1: (HALF, HALF), 2: (HALF,)}

# The chance that a card wins a trick against its owner's will, for the ranks from seven up to the ace.
# Each row is a place in the suit from the bottom: low cards below a high one let it hide for a round.
_SIDE_RISKS = (
    (0.03, 0.05, 0.08, 0.13, 0.20, 0.30, 0.48, 0.85),
    (0.01, 0.03, 0.05, 0.08, 0.13, 0.20, 0.30, 0.50),
    (0.00, 0.01, 0.02, 0.04, 0.06, 0.09, 0.13, 0.20),
    (0.00, 0.00, 0.00, 0.01, 0.01, 0.02, 0.03, 0.04),
)
_SPADE_RISKS = (
    (0.03, 0.05, 0.08, 0.12, 0.20, 0.33, 0.58, 1.00),
    (0.04, 0.06, 0.09, 0.14, 0.22, 0.35, 0.58, 1.00),
    (0.14, 0.17, 0.21, 0.27, 0.35, 0.47, 0.66, 1.00),
    (0.50, 0.52, 0.55, 0.58, 0.63, 0.70, 0.82, 1.00),
)


class Source(StrEnum):
    """Why a card is expected to take a trick."""

    ACE = auto()
    GUARDED_KING = auto()
    GUARDED_QUEEN = auto()
    HIGH_SPADE = auto()
    LONG_SPADE = auto()
    RUFF = auto()


class Counted(NamedTuple):
    card: Card
    source: Source
    tricks: float  # one or a half
    short_suit: Suit | None = None  # the suit that a RUFF trumps


class HandCount(NamedTuple):
    cards: tuple[Counted, ...]

    @property
    def tricks(self) -> float:
        return sum(each.tricks for each in self.cards)


def count_hand(hand: Cards) -> HandCount:
    side = (each for suit in SIDE_SUITS for each in _side_honours(_high_to_low(hand, suit)))
    return HandCount((*_spades(hand), *side))


def nil_risks(hand: Cards) -> dict[Card, float]:
    """For each card, a rule-of-thumb chance that it spoils a nil."""
    risks = {}
    for suit in Suit:
        table = _SPADE_RISKS if suit is Suit.SPADES else _SIDE_RISKS
        for place, card in enumerate(sorted(of_suit(hand, suit))):
            row = table[min(place, len(table) - 1)]
            risks[card] = row[max(0, min(card.rank, Rank.ACE) - Rank.SEVEN)] * min(1, card.rank / Rank.SEVEN)
    return risks


def nil_safety(hand: Cards) -> float:
    """A rule-of-thumb chance that the hand takes no trick."""
    return prod(1 - risk for risk in nil_risks(hand).values())


def _high_to_low(hand: Cards, suit: Suit) -> list[Card]:
    return sorted(of_suit(hand, suit), reverse=True)


def _side_honours(cards: list[Card]) -> Iterator[Counted]:
    """An honour needs small cards to guard it, but in a long suit somebody will ruff it."""
    length = len(cards)
    ranks = {card.rank for card in cards}
    for card in cards:
        if card.rank is Rank.ACE:
            yield Counted(card, Source.ACE, SURE if length <= 6 else HALF)
        elif card.rank is Rank.KING and 2 <= length <= 5:
            supported = length <= 4 and bool(ranks & {Rank.ACE, Rank.QUEEN})
            yield Counted(card, Source.GUARDED_KING, SURE if supported else HALF)
        elif card.rank is Rank.QUEEN and length == 3 and ranks & {Rank.ACE, Rank.KING, Rank.JACK}:
            yield Counted(card, Source.GUARDED_QUEEN, HALF)


def _spades(hand: Cards) -> Iterator[Counted]:
    spades = _high_to_low(hand, Suit.SPADES)
    spare = []
    for place, card in enumerate(spades):
        missing_above = Rank.ACE - card.rank - place
        guards = len(spades) - place - 1
        if card.rank >= Rank.JACK and guards >= missing_above:
            yield Counted(card, Source.HIGH_SPADE, SURE)
        else:
            spare.append(card)
    # A small spade takes one trick at most: by outlasting the others' spades, or by a ruff.
    uses: list[tuple[float, Source, Suit | None]] = [
        (SURE if place > USUAL_ROUNDS else HALF, Source.LONG_SPADE, None)
        for place in range(USUAL_ROUNDS, len(spades))
    ]
    for suit in SIDE_SUITS:
        uses += [(worth, Source.RUFF, suit) for worth in _RUFFS_BY_LENGTH.get(len(of_suit(hand, suit)), ())]
    uses.sort(key=lambda use: -use[0])
    for card, (worth, source, short_suit) in zip(spare, uses, strict=False):
        yield Counted(card, source, worth, short_suit)
