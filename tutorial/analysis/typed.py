"""Cards as people type and paste them. docs/analysis.md lists the forms."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tutorial.lessons.search import fold
from tutorial.spades import HAND_SIZE, Card, Cards, Hands, MalformedError, Rank, Rules, Seat, Suit, TopTrump

MAX_TYPED_LENGTH = 400


class Misreading(StrEnum):
    TOO_LONG = auto()
    UNKNOWN_WORD = auto()
    UNNAMED_CARD = auto()  # an x for a small card
    WHICH_JOKER = auto()
    NO_SUIT = auto()
    MIXED_ORDER = auto()
    NOT_IN_DECK = auto()
    TWICE = auto()
    HAND_SIZE = auto()
    HANDS_MISSING = auto()


class UnreadableCardsError(MalformedError):
    """`text` is the part at fault, `cards` are the cards at fault, and `seat` is whose hand it is."""

    def __init__(
        self, cause: Misreading, text: str = "", cards: Cards = (), seat: Seat | None = None
    ) -> None:
        super().__init__(f"{cause.replace('_', ' ')}: {text or cards!r}")
        self.cause, self.text, self.cards, self.seat = cause, text, cards, seat


class Filler(StrEnum):
    VOID = auto()
    JOINER = auto()  # such as "of" and "and"
    SOME_JOKER = auto()


Meaning = Suit | Rank | TopTrump | Card | Filler

_BIG, _LITTLE = (Card(Suit.SPADES, rank) for rank in (TopTrump.BIG_JOKER, TopTrump.LITTLE_JOKER))
_SIGNS: dict[str, Meaning] = {
    **{sign: suit for suit, signs in zip(Suit, ("♠♤", "♥♡❤", "♦♢◆", "♣♧"), strict=True) for sign in signs},
    # Unicode's playing cards, whose suits have a knight between the jack and the queen.
    **{
        chr(0x1F0A0 + 16 * row + (1 if rank is Rank.ACE else rank + (rank > Rank.JACK))): Card(suit, rank)
        for row, suit in enumerate(Suit)
        for rank in Rank
    },
    **dict.fromkeys("-‐‑‒–—―−", Filler.VOID),
    "★": _BIG,
    "☆": _LITTLE,
    "🔟": Rank.TEN,
    "🃏": Filler.SOME_JOKER,
}
_LETTERS: dict[str, Meaning] = {
    **{suit.lower(): suit for suit in Suit},
    **{rank.letter.lower(): rank for rank in (*Rank, _BIG.rank, _LITTLE.rank)},
    "10": Rank.TEN,
}
_ENGLISH: dict[str, Meaning] = {
    **{name.lower(): suit for suit in Suit for name in (suit.name, suit.name[:-1])},
    **{rank.name.lower(): rank for rank in Rank},
    **dict.fromkeys(("big joker", "bj"), _BIG),
    **dict.fromkeys(("little joker", "small joker", "lj"), _LITTLE),
    **dict.fromkeys(("of", "and", "the"), Filler.JOINER),
    **dict.fromkeys(("void", "none"), Filler.VOID),
    "deuce": Rank.TWO,
    "joker": Filler.SOME_JOKER,
}
_LETTER = re.compile(r"10|.")
_SPELT = re.compile(rf"(?:{'|'.join(_LETTERS)})+")
_WITH_SMALL_CARDS = re.compile(rf"(?:x|{'|'.join(_LETTERS)})+")
_WORD = re.compile(r"[^\s.,;:/|+&=_*•·()\[\]{}\"'`“”„‘’«»]+")
_PIECE = re.compile(r"[^\W\d]+|\d+|.")
_SEAT_PREFIX = re.compile(r"^[nesw] ?:(?=(?:[^.:]*\.){3})")
_NUMERAL_ENDING = re.compile(r"(?<=\d)['’][^\W\d]+")  # as in the Turkish 8'li
# What may stand between the four suits of a hand that names none, the surest first.
_BETWEEN_SUITS = (r"\.", r"\s*\n\s*", r"[,;/|]", r"\t", r"\s+", "-")


class _Word(NamedTuple):
    text: str
    meanings: tuple[Meaning, ...]

    @property
    def is_whole(self) -> bool:
        """Whether it names both a suit and a rank, and so needs no neighbour."""
        return any(map(_is_suit, self.meanings)) and any(map(_is_rank, self.meanings))


class CardReader:
    """Knows the signs, the letters and the English names, and the `names` of one more language."""

    def __init__(self, names: Mapping[str, Meaning] | None = None) -> None:
        self._names = _ENGLISH | {_plain(name): meaning for name, meaning in (names or {}).items()}
        phrases = sorted((name for name in self._names if " " in name), key=len, reverse=True)
        self._words = re.compile("|".join([*(rf"{re.escape(each)}\b" for each in phrases), _WORD.pattern]))

    def cards(self, rules: Rules, text: str) -> Cards:
        """In the order typed. Raises `UnreadableCardsError`."""
        cards = tuple(in_deck(rules, each) for each in self.faces(text))
        require_once(cards)
        return cards

    def faces(self, text: str) -> Cards:
        """The cards as they are printed, whatever the deck makes of them."""
        if len(text) > MAX_TYPED_LENGTH:
            raise UnreadableCardsError(Misreading.TOO_LONG)
        plain = _NUMERAL_ENDING.sub("", _SEAT_PREFIX.sub("", _plain(text)))
        words = self._read(plain)
        meanings = [meaning for word in words for meaning in word.meanings]
        if any(map(_is_rank, meanings)) and not any(map(_is_suit, meanings)):
            return tuple(self._by_place(plain))
        if all(word.is_whole or not any(map(_is_rank, word.meanings)) for word in words):
            return tuple(card for word in words for card in _by_suit_named([word]))
        return tuple(_by_suit_named(words))

    def _read(self, plain: str) -> list[_Word]:
        texts = self._words.findall(plain)
        # "As" is the ace in Turkish, and the ace of spades among cards that are written in letters.
        names_suits = any(_is_suit(self._names.get(text) or _SIGNS.get(text[0])) for text in texts)
        return [_Word(text, tuple(self._meanings(text, names_suits))) for text in texts]

    def _meanings(self, word: str, names_suits: bool) -> Iterator[Meaning]:
        for piece in [word] if word in self._names else _PIECE.findall(word):
            meaning = self._names.get(piece) or _SIGNS.get(piece)
            is_spelt = _SPELT.fullmatch(piece)
            if meaning is Filler.SOME_JOKER:
                raise UnreadableCardsError(Misreading.WHICH_JOKER, word)
            if is_spelt and not ((isinstance(meaning, Card) and piece == word) or (meaning and names_suits)):
                yield from (_LETTERS[letter] for letter in _LETTER.findall(piece))
            elif meaning:
                yield meaning
            elif _WITH_SMALL_CARDS.fullmatch(piece):
                raise UnreadableCardsError(Misreading.UNNAMED_CARD, word)
            else:
                raise UnreadableCardsError(Misreading.UNKNOWN_WORD, word)

    def _by_place(self, plain: str) -> Iterator[Card]:
        """Spades, hearts, diamonds and clubs, as PBN has them."""
        splits = (re.split(between, plain) for between in _BETWEEN_SUITS)
        groups = next((each for each in splits if len(each) >= 4 and not "".join(each[4:]).strip()), None)
        if not groups:
            raise UnreadableCardsError(Misreading.NO_SUIT, plain.split()[0])
        for suit, group in zip(Suit, groups, strict=False):
            yield from _by_suit_named([_Word("", (suit,)), *self._read(group)])


def in_deck(rules: Rules, face: Card) -> Card:
    try:
        return rules.card(str(face))
    except MalformedError:
        raise UnreadableCardsError(Misreading.NOT_IN_DECK, cards=(face,)) from None


def require_once(cards: Sequence[Card]) -> None:
    if twice := tuple(card for card, times in Counter(cards).items() if times > 1):
        raise UnreadableCardsError(Misreading.TWICE, cards=twice)


def four_hands(rules: Rules, given: Hands) -> Hands:
    """One empty hand gets the rest of the deck. Raises `UnreadableCardsError`."""
    held = [card for hand in given.values() for card in hand]
    require_once(held)
    for seat, hand in given.items():
        if hand and len(hand) != HAND_SIZE:
            raise UnreadableCardsError(Misreading.HAND_SIZE, cards=hand, seat=seat)
    if len(held) < len(rules.cards) - HAND_SIZE:
        raise UnreadableCardsError(Misreading.HANDS_MISSING)
    rest = tuple(card for card in rules.cards if card not in held)
    return {seat: given.get(seat) or rest for seat in Seat}


def visible(text: str) -> str:
    """Without emoji selectors, keycaps and controls, and with one kind of space, digit and line end."""
    lines = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
    return "".join(c for c in lines if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cf", "Me", "Mn"))


def _plain(text: str) -> str:
    return re.sub(" +", " ", fold(visible(text))).strip()


def _is_suit(meaning: Meaning | None) -> bool:
    return isinstance(meaning, Suit)


def _is_rank(meaning: Meaning) -> bool:
    return isinstance(meaning, Rank | TopTrump)


def _by_suit_named(words: Sequence[_Word]) -> list[Card]:
    """Each suit takes the ranks after it, or those before it if a rank comes first."""
    named = [(word, meaning) for word in words for meaning in word.meanings]
    is_rank_first = next((_is_rank(each) for _, each in named if _is_rank(each) or _is_suit(each)), False)
    cards: list[Card] = []
    suit = None
    for word, meaning in reversed(named) if is_rank_first else named:
        if isinstance(meaning, Card):
            cards.append(meaning)
        elif isinstance(meaning, TopTrump):
            cards.append(Card(Suit.SPADES, meaning))
        elif isinstance(meaning, Suit):
            suit = meaning
        elif isinstance(meaning, Rank):
            if not suit:
                raise UnreadableCardsError(Misreading.NO_SUIT, word.text)
            cards.append(Card(suit, meaning))
    # A suit with no ranks is a void, unless its ranks went to a neighbour because the order changed.
    for word in words:
        if word.is_whole and _is_rank(word.meanings[0]) != is_rank_first and _has_bare_suit(named):
            raise UnreadableCardsError(Misreading.MIXED_ORDER, word.text)
    return cards[::-1] if is_rank_first else cards


def _has_bare_suit(named: Sequence[tuple[_Word, Meaning]]) -> bool:
    kinds = "".join("s" if _is_suit(each) else "r" for _, each in named if _is_suit(each) or _is_rank(each))
    return "ss" in kinds or kinds[0] == kinds[-1]
