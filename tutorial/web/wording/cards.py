"""The names of cards and suits."""

from collections.abc import Iterable

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.spades import DECK, Card, Cards, Rank, Suit, TopTrump, of_suit, sort_hand
from tutorial.spades.cards import HAND_ORDER, TOP_TRUMPS
from tutorial.web.wording.cache import per_language


def suit_name(suit: Suit) -> str:
    """In lower case, so it cannot start a sentence."""
    return _suit_names()[suit]


def card_name(card: Card) -> str:
    """In lower case and with no article: "ace of spades"."""
    return _card_names()[card]


def card_list(cards: Iterable[Card]) -> str:
    return ", ".join(map(_spoken_name, sort_hand(cards))) or _("no cards")


def card_label(card: Card, mark: str | None = None, badge: object = None) -> str:
    """What a screen reader says for a card, with whatever is drawn on it."""
    parts = _spoken_name(card), mark and _mark_names()[mark], badge
    return ", ".join(str(part) for part in parts if part)


def card_sign(card: Card) -> str:
    """How a card is written in a row of its suit, where a promoted two must show which one it is."""
    if card.is_joker:
        return "★" if card.rank is TopTrump.BIG_JOKER else "☆"
    return card.printed_suit.symbol * card.is_promoted + card.rank.label


def card_text(card: Card) -> str:
    """How a card is written in a sentence: ♠A, or a joker by its name."""
    return card_name(card) if card.is_joker else card.printed_suit.symbol + card.rank.label


def by_suit(cards: Iterable[Card]) -> list[tuple[Suit, Cards]]:
    held = sort_hand(cards)
    return [(suit, of_suit(held, suit)) for suit in HAND_ORDER]


def _spoken_name(card: Card) -> str:
    name = card_name(card)
    return _("%(card)s (a top trump)", card=name) if card.is_promoted else name


@per_language
def _suit_names() -> dict[Suit, str]:
    return {
        Suit.SPADES: pgettext("suit", "spades"),
        Suit.HEARTS: pgettext("suit", "hearts"),
        Suit.DIAMONDS: pgettext("suit", "diamonds"),
        Suit.CLUBS: pgettext("suit", "clubs"),
    }


@per_language
def _card_names() -> dict[Card, str]:
    ranks = {
        Rank.TWO: pgettext("rank in a card's name", "two"),
        Rank.THREE: pgettext("rank in a card's name", "three"),
        Rank.FOUR: pgettext("rank in a card's name", "four"),
        Rank.FIVE: pgettext("rank in a card's name", "five"),
        Rank.SIX: pgettext("rank in a card's name", "six"),
        Rank.SEVEN: pgettext("rank in a card's name", "seven"),
        Rank.EIGHT: pgettext("rank in a card's name", "eight"),
        Rank.NINE: pgettext("rank in a card's name", "nine"),
        Rank.TEN: pgettext("rank in a card's name", "ten"),
        Rank.JACK: pgettext("rank in a card's name", "jack"),
        Rank.QUEEN: pgettext("rank in a card's name", "queen"),
        Rank.KING: pgettext("rank in a card's name", "king"),
        Rank.ACE: pgettext("rank in a card's name", "ace"),
    }
    jokers = {TopTrump.BIG_JOKER: _("big joker"), TopTrump.LITTLE_JOKER: _("little joker")}
    names = {Card(Suit.SPADES, rank): name for rank, name in jokers.items()}
    for card in DECK + TOP_TRUMPS:
        if not card.is_joker:
            rank = ranks[Rank.TWO if card.is_promoted else Rank(card.rank)]
            names[card] = _("%(rank)s of %(suit)s", rank=rank, suit=suit_name(card.printed_suit))
    return names


@per_language
def _mark_names() -> dict[str, str]:
    return {
        "dim": pgettext("mark on a card", "cannot be played"),
        "good": pgettext("mark on a card", "right"),
        "bad": pgettext("mark on a card", "wrong"),
        "missed": pgettext("mark on a card", "missed"),
        "win": pgettext("mark on a card", "takes the trick"),
        "hint": pgettext("mark on a card", "suggested"),
        "picked": pgettext("mark on a card", "marked"),
    }
