"""A hand counted card by card, as a player does before bidding."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import cache
from math import prod
from typing import NamedTuple

from tutorial.spades import Card, Cards, Rank, Rules, Seat, Suit, of_suit
from tutorial.spades.cards import DECKS
from tutorial.spades.rules import PLAIN

SIDE_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
SURE, HALF = 1.0, 0.5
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


def suit_size(rules: Rules, suit: Suit) -> int:
    return _suit_sizes(rules.deck)[suit]


def usual_rounds(rules: Rules) -> int:
    """After this many rounds of spades, the other players have usually run out of them."""
    return round(suit_size(rules, Suit.SPADES) / len(Seat))


def standing(rules: Rules, card: Card) -> int:
    """The rank that a card of the plain deck has with as many above it: the best trump stands as an ace."""
    return _standings(rules.deck)[card]


def count_hand(rules: Rules, hand: Cards) -> HandCount:
    side = (each for suit in SIDE_SUITS for each in _side_honours(rules, hand, suit))
    return HandCount((*_spades(rules, hand), *side))


def nil_risks(rules: Rules, hand: Cards) -> dict[Card, float]:
    """For each card, a rule-of-thumb chance that it spoils a nil."""
    risks = {}
    for suit in Suit:
        table = _SPADE_RISKS if suit is Suit.SPADES else _SIDE_RISKS
        # With more trumps in the deck, the others follow for a round longer.
        longer = usual_rounds(rules) - usual_rounds(PLAIN) if suit is Suit.SPADES else 0
        for place, card in enumerate(sorted(of_suit(hand, suit))):
            row = table[min(max(0, place - longer), len(table) - 1)]
            rank = max(Rank.TWO, standing(rules, card))
            risks[card] = row[max(0, rank - Rank.SEVEN)] * min(1, rank / Rank.SEVEN)
    return risks


def nil_safety(rules: Rules, hand: Cards) -> float:
    """A rule-of-thumb chance that the hand takes no trick."""
    return prod(1 - risk for risk in nil_risks(rules, hand).values())


@cache
def _suit_sizes(deck: str) -> Mapping[Suit, int]:
    return {suit: len(of_suit(DECKS[deck].cards, suit)) for suit in Suit}


@cache
def _standings(deck: str) -> Mapping[Card, int]:
    suits = (_high_to_low(DECKS[deck].cards, suit) for suit in Suit)
    return {card: Rank.ACE - place for cards in suits for place, card in enumerate(cards)}


def _high_to_low(hand: Cards, suit: Suit) -> list[Card]:
    return sorted(of_suit(hand, suit), reverse=True)


def _side_honours(rules: Rules, hand: Cards, suit: Suit) -> Iterator[Counted]:
    """An honour needs small cards to guard it, but in a long suit somebody will ruff it."""
    cards = _high_to_low(hand, suit)
    # A card that the deck lacks is one fewer for the others to follow with, just like one in the hand.
    length = len(cards) + len(Rank) - suit_size(rules, suit)
    ranks = {card.rank for card in cards}
    for card in cards:
        if card.rank is Rank.ACE:
            yield Counted(card, Source.ACE, SURE if length <= 6 else HALF)
        elif card.rank is Rank.KING and len(cards) >= 2 and length <= 5:
            supported = length <= 4 and bool(ranks & {Rank.ACE, Rank.QUEEN})
            yield Counted(card, Source.GUARDED_KING, SURE if supported else HALF)
        elif (
            card.rank is Rank.QUEEN and len(cards) == length == 3 and ranks & {Rank.ACE, Rank.KING, Rank.JACK}
        ):
            yield Counted(card, Source.GUARDED_QUEEN, HALF)


def _spades(rules: Rules, hand: Cards) -> Iterator[Counted]:
    spades = _high_to_low(hand, Suit.SPADES)
    rounds, spare = usual_rounds(rules), []
    for place, card in enumerate(spades):
        above = Rank.ACE - standing(rules, card)
        guards = len(spades) - place - 1
        if above <= rounds and guards >= above - place:
            yield Counted(card, Source.HIGH_SPADE, SURE)
        else:
            spare.append(card)
    # A small spade takes one trick at most: by outlasting the others' spades, or by a ruff.
    uses: list[tuple[float, Source, Suit | None]] = [
        (SURE if place > rounds else HALF, Source.LONG_SPADE, None) for place in range(rounds, len(spades))
    ]
    for suit in SIDE_SUITS:
        uses += [(worth, Source.RUFF, suit) for worth in _RUFFS_BY_LENGTH.get(len(of_suit(hand, suit)), ())]
    uses.sort(key=lambda use: -use[0])
    for card, (worth, source, short_suit) in zip(spare, uses, strict=False):
        yield Counted(card, source, worth, short_suit)
