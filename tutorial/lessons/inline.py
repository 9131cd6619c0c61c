"""What a sentence holds besides words: cards such as ♠A, and figures such as {target} or {name.points}."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from markdown_it.token import Token

from tutorial.lessons.diagrams import Figure
from tutorial.lessons.positions import WrittenPosition
from tutorial.spades import Rules, hand
from tutorial.spades.bids import SUICIDE_MINIMUM
from tutorial.spades.scoring import BIG_CONTRACT, BIG_CONTRACT_VALUE, POINTS_PER_TRICK
from tutorial.spades.totals import TRAILING_MARGIN

CARD = r"[♠♥♦♣](?:10|[2-9JQKA])\b"

_SPECIAL = re.compile(rf"({CARD}|\{{[^{{}}]*\}})")
_OF_RULES = (
    *("target", "floor", "deal_limit"),
    *("nil_value", "blind_nil_value", "bag_limit", "bag_penalty", "board"),
)
_AT_EVERY_TABLE = {
    "trick_value": POINTS_PER_TRICK,
    "trailing": TRAILING_MARGIN,
    "big_contract": BIG_CONTRACT,
    "big_value": BIG_CONTRACT_VALUE,
    "suicide_bid": SUICIDE_MINIMUM,
}


@dataclass(frozen=True)
class Quote:
    """A figure of a position, or with no position, of the rules."""

    position: WrittenPosition | None
    name: str

    def under(self, rules: Rules) -> Figure:
        if self.position:
            figures = self.position.under(rules).figures
        else:
            values = {name: getattr(rules.in_effect, name) for name in _OF_RULES} | _AT_EVERY_TABLE
            figures = {name: Figure(value) for name, value in values.items() if value}
        if self.name not in figures:
            raise ValueError(f"there is no figure {self.name!r} here, only: {', '.join(figures) or 'none'}")
        return figures[self.name]


def with_cards_and_figures(
    token: Token, positions: Mapping[str, WrittenPosition], rules: Rules
) -> Iterator[Token]:
    """Split a run of text into `text`, `card` and `figure` tokens."""
    if token.type != "text":
        yield token
        return
    for index, piece in enumerate(_SPECIAL.split(token.content)):
        if index % 2 == 0:
            yield Token("text", "", 0, content=piece)
        elif piece.startswith("{"):
            yield Token("figure", "", 0, meta={"quote": _quote(piece[1:-1], positions, rules)})
        else:
            yield Token("card", "", 0, content=piece, meta={"card": hand(piece)[0]})


def _quote(text: str, positions: Mapping[str, WrittenPosition], rules: Rules) -> Quote:
    position, _, name = text.rpartition(".")
    if position and position not in positions:
        raise ValueError(f"there is no position {position!r}")
    quote = Quote(positions.get(position), name)
    quote.under(rules)
    return quote
