"""Everything that a player can do in a turn, and its notation in a log."""

from dataclasses import dataclass

from tutorial.spades.bids import BLIND, OPEN_BIDS, Bid
from tutorial.spades.cards import Card, Cards
from tutorial.spades.rules import PLAIN, Rules

CARDS_PASSED = 2


@dataclass(frozen=True)
class Look:
    """Turn down blind nil and pick up the cards."""

    def __str__(self) -> str:
        return "look"


@dataclass(frozen=True)
class Pass:
    """Hand cards to the partner in the exchange. With no cards, decline the exchange."""

    cards: Cards = ()

    def __str__(self) -> str:
        return ":".join(["pass", *map(str, self.cards)])


Action = Card | Bid | Look | Pass

LOOK = Look()

_WORDS: dict[str, Action] = {str(LOOK): LOOK, BLIND: BLIND, **{str(bid): bid for bid in OPEN_BIDS}}


def parse_action(text: str, rules: Rules = PLAIN) -> Action:
    """Read what `str(action)` writes: `SA`, `3`, `blind`, `look`, `pass` or `pass:SA:SK`."""
    if text in _WORDS:
        return _WORDS[text]
    word, *cards = text.split(":")
    return Pass(tuple(map(rules.card, cards))) if word == "pass" else rules.card(text)
