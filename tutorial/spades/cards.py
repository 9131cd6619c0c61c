"""Suits, ranks, cards, and their notation."""

import re
from collections.abc import Iterable, Mapping
from enum import IntEnum, StrEnum
from typing import NamedTuple

from tutorial.spades.errors import MalformedError

HAND_SIZE = 13


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        """The one character of the notation, where ten is T."""
        return "23456789TJQKA"[self - 2]

    @property
    def label(self) -> str:
        """What the corner of a card shows, where ten is 10."""
        return "10" if self is Rank.TEN else self.letter


class TopTrump(IntEnum):
    """The ranks above the ace, which only spades have. Every deck keeps those that it uses in this order."""

    TWO_OF_SPADES = 15
    TWO_OF_DIAMONDS = 16
    TWO_OF_CLUBS = 17
    TWO_OF_HEARTS = 18
    LITTLE_JOKER = 19
    BIG_JOKER = 20

    @property
    def printed_suit(self) -> Suit:
        return Suit("SDCHSS"[self - TopTrump.TWO_OF_SPADES])

    @property
    def letter(self) -> str:
        return "2222LB"[self - TopTrump.TWO_OF_SPADES]

    @property
    def label(self) -> str:
        return self.letter


class Card(NamedTuple):
    """`suit` and `rank` say how a card plays, so a promoted ♦2 is a spade and differs from the plain ♦2."""

    suit: Suit
    rank: Rank | TopTrump

    def __str__(self) -> str:
        return self.printed_suit + self.rank.letter

    def __repr__(self) -> str:
        return self.printed_suit.symbol + self.rank.letter + "*" * self.is_promoted

    @property
    def is_spade(self) -> bool:
        return self.suit is Suit.SPADES

    @property
    def is_joker(self) -> bool:
        return self.rank >= TopTrump.LITTLE_JOKER

    @property
    def is_promoted(self) -> bool:
        """True of a two that is a top trump."""
        return Rank.ACE < self.rank < TopTrump.LITTLE_JOKER

    @property
    def printed_suit(self) -> Suit:
        return self.rank.printed_suit if isinstance(self.rank, TopTrump) else self.suit


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
TOP_TRUMPS: Cards = tuple(Card(Suit.SPADES, rank) for rank in TopTrump)

_SUIT_GROUP = re.compile(r"([SHDC♠♥♦♣])([2-9TJQKABL]+)")
# Black and red alternate, so that neighbouring suits are easy to tell apart.
HAND_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_PLACE_IN_HAND = {each: (HAND_ORDER.index(each.suit), -each.rank) for each in DECK + TOP_TRUMPS}


class Deck:
    """The 52 cards of one table, and what their names mean there."""

    def __init__(self, top_trumps: str = "", taken_out: str = "") -> None:
        added = [each for each in TOP_TRUMPS if str(each) in top_trumps.split()]
        kept = [each for each in DECK if str(each) not in f"{top_trumps} {taken_out}".split()]
        self.top_trumps: Cards = tuple(reversed(added))
        self.cards: Cards = tuple(each for suit in Suit for each in kept + added if each.suit is suit)
        self._by_name = {
            suit + each.rank.letter: each
            for each in self.cards
            for suit in (each.printed_suit, each.printed_suit.symbol)
        }

    def card(self, text: str) -> Card:
        try:
            return self._by_name[text]
        except (KeyError, TypeError):
            where = " of this deck" if text in map(str, DECK + TOP_TRUMPS) else ""
            raise MalformedError(f"{text!r} is not a card{where}") from None

    def hand(self, text: str) -> Cards:
        cards: list[Card] = []
        for group in text.split():
            if not (found := _SUIT_GROUP.fullmatch(group.replace("10", "T"))):
                raise MalformedError(f"{group!r} is not a suit followed by ranks")
            cards.extend(self.card(found[1] + rank) for rank in found[2])
        require_distinct(cards)
        return tuple(cards)


DECKS: Mapping[str, Deck] = {
    "plain": Deck(),
    "jokers": Deck("SB SL", taken_out="C2 H2"),
    "jokers_deuce": Deck("SB SL S2", taken_out="C2 H2"),
    "jokers_deuces": Deck("SB SL D2 S2", taken_out="C2 H2"),
    "deuces": Deck("H2 C2 D2 S2"),
}


def card(text: str) -> Card:
    """Read one card of the plain deck, written as `SA` or `♠A`. `Rules.card` reads any deck."""
    return DECKS["plain"].card(text)


def hand(text: str) -> Cards:
    """Read plain cards in the order written: `♠A3 ♥K4`, `SA3 HK4` and `SA S3 HK H4` are the same."""
    return DECKS["plain"].hand(text)


def hand_text(cards: Iterable[Card]) -> str:
    """Write cards so that `hand` reads them back."""
    return " ".join(map(str, cards))


def sort_hand(cards: Iterable[Card]) -> Cards:
    """Arrange cards as a player holds them: by suit, highest first."""
    return tuple(sorted(cards, key=_PLACE_IN_HAND.__getitem__))


def of_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return tuple(each for each in cards if each.suit is suit)


def count_trumps(cards: Iterable[Card]) -> int:
    return sum(each.is_spade for each in cards)


def require_distinct(cards: Iterable[Card]) -> None:
    seen: set[Card] = set()
    for each in cards:
        if each in seen:
            raise MalformedError(f"{each} appears twice")
        seen.add(each)
