"""One whole deal, played by the club bot under the reader's rules, to be shown trick by trick."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import Self

from tutorial.bots import Level, choose
from tutorial.lessons.diagrams import Diagram
from tutorial.lessons.fields import Fields
from tutorial.spades import HAND_SIZE, Card, Cards, Deal, Phase, Rules, Seat, Trick, beats
from tutorial.spades.notation import deal_text, read_deal


class Play(StrEnum):
    LEAD = auto()
    FOLLOW = auto()
    RUFF = auto()
    OVERRUFF = auto()
    DISCARD = auto()


@dataclass(frozen=True)
class WalkthroughStep:
    """The deal before the bids, after the bids, after each trick, and with its score."""

    number: int
    deal: Deal
    seat: Seat

    last = HAND_SIZE + 2

    @property
    def trick(self) -> Trick | None:
        return self.deal.tricks[-1] if self.deal.tricks and self.number < self.last else None

    @property
    def plays(self) -> list[tuple[Seat, Card, Play]]:
        trick = self.deal.tricks[-1]
        return [
            (seat, card, _play(card, trick.cards[:index])) for index, (seat, card) in enumerate(trick.plays)
        ]

    @property
    def breaks_spades(self) -> bool:
        earlier = self.deal.cards_played[: -len(Seat)]
        return (
            self.deal.rules.break_spades and self.deal.spades_broken and not any(c.is_spade for c in earlier)
        )


@dataclass(frozen=True)
class DealDiagram(Diagram):
    start: Deal

    kind = "deal"
    needs = ("start",)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.rules, fields.deal("start"))

    def step(self, number: int) -> WalkthroughStep:
        deals = _played_out(self.rules, deal_text(self.start))
        return WalkthroughStep(number, deals[min(number, len(deals) - 1)], self.seat)


@lru_cache(maxsize=16)
def _played_out(rules: Rules, start: str) -> tuple[Deal, ...]:
    deal = read_deal(rules, start)
    moments = [deal]
    while deal.phase is not Phase.OVER:
        deal = deal.apply(choose(Level.CLUB, deal.view(), seed=0))
        if deal.phase in (Phase.PLAYING, Phase.OVER) and not deal.trick.cards:
            moments.append(deal)
    return tuple(moments)


def _play(card: Card, before: Cards) -> Play:
    if not before:
        return Play.LEAD
    if card.suit is before[0].suit:
        return Play.FOLLOW
    spades = [earlier for earlier in before if earlier.is_spade]
    if not card.is_spade or not all(beats(card, spade) for spade in spades):
        return Play.DISCARD
    return Play.OVERRUFF if spades else Play.RUFF
