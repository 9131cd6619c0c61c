"""The last few tricks with every hand open, and what each of the reader's cards leads to."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, Self

from tutorial.drills.fragments import trick_before
from tutorial.lessons.diagrams import READER, Diagram
from tutorial.lessons.fields import Fields
from tutorial.spades import (
    Bids,
    Card,
    Cards,
    DealScore,
    Result,
    Rules,
    Seat,
    Totals,
    Trick,
    legal_cards,
    score_deal,
    sort_hand,
)
from tutorial.spades.cards import require_distinct

# Few enough to search in plain Python, since a page must not wait for the bots' kernel.
MAX_TRICKS = 5

_SEATS = tuple(Seat)
_Hands = tuple[Cards, ...]  # both in the order of `_SEATS`
_Taken = tuple[int, ...]


class Stakes(NamedTuple):
    """The deal so far, in an ending that is played for the score."""

    bids: Bids
    tricks: Mapping[Seat, int]
    before: Totals


class EndingOutcome(NamedTuple):
    tricks: int  # of the remaining ones, for the reader's team
    score: DealScore | None

    @property
    def merit(self) -> tuple[int, int]:
        """What the reader's team wants high and the other low: the match first, then the points."""
        if not self.score:
            return 0, self.tricks
        ours, theirs = (self.score.teams[team].points for team in (READER.team, READER.team.other))
        return {Result.NS: 1, Result.EW: -1, Result.DRAW: 0, None: 0}[self.score.result], ours - theirs


@dataclass(frozen=True)
class EndingDiagram(Diagram):
    """The reader's turn, with spades broken. All four then play perfectly."""

    hands: Mapping[Seat, Cards]
    trick: Trick
    stakes: Stakes | None

    kind = "ending"
    needs = ("north", "east", "south", "west")
    may_have = ("trick", "bids", "tricks", "before")

    @classmethod
    def read(cls, fields: Fields) -> Self:
        hands = {fields.seated(seat): sort_hand(fields.cards(seat.name.lower())) for seat in Seat}
        played, left = fields.cards("trick"), len(hands[READER])
        require_distinct(sum(hands.values(), played))
        if len(played) >= len(Seat):
            raise ValueError("the trick must have room for the reader's card")
        trick = trick_before(fields.rules, READER, played)
        if any(len(hands[seat]) + (seat in dict(trick.plays)) != left for seat in Seat):
            raise ValueError("every seat needs as many cards, counting the one in the trick")
        if left > MAX_TRICKS:
            raise ValueError(f"an ending has at most {MAX_TRICKS} tricks")
        for index, (seat, card) in enumerate(trick.plays):
            if card not in legal_cards(fields.rules, (*hands[seat], card), played[:index], True):
                raise ValueError(f"{card} does not follow suit")
        stakes = None
        if fields.texts.keys() & {"bids", "tricks", "before"}:
            tricks = dict.fromkeys(Seat, 0) | fields.tricks()
            stakes = Stakes(fields.bids(), tricks, fields.totals("before"))
        ending = cls(fields.rules, hands, trick, stakes)
        ending._outcome((left, 0, 0, 0))  # the engine refuses bids and tricks that cannot be
        return ending

    @property
    def hand(self) -> Cards:
        return self.hands[READER]

    @property
    def legal(self) -> Cards:
        return legal_cards(self.rules, self.hand, self.trick.cards, True)

    @cached_property
    def outcomes(self) -> dict[Card, EndingOutcome]:
        """What each legal card leads to, the best first."""
        outcome = cache(self._outcome)

        @cache
        def after(hands: _Hands, trick: Trick, taken: _Taken) -> EndingOutcome:
            if trick.is_complete:
                taken = tuple(
                    count + (seat is trick.winner) for seat, count in zip(_SEATS, taken, strict=True)
                )
                if not any(hands):
                    return outcome(taken)
                return after(hands, Trick(self.rules.order_from(trick.winner)), taken)
            choose = max if trick.seats[len(trick.cards)].team is READER.team else min
            ends = (after(*move, taken) for move in _moves(self.rules, hands, trick).values())
            return choose(ends, key=lambda end: end.merit)

        moves = _moves(self.rules, tuple(self.hands[seat] for seat in _SEATS), self.trick)
        ends = {card: after(*move, (0,) * len(Seat)) for card, move in moves.items()}
        return dict(sorted(ends.items(), key=lambda pair: pair[1].merit, reverse=True))

    @property
    def choices(self) -> list[tuple[Cards, EndingOutcome]]:
        """The legal cards, grouped by how well they do."""
        groups: dict[tuple[int, int], list[Card]] = {}
        for card, outcome in self.outcomes.items():
            groups.setdefault(outcome.merit, []).append(card)
        return [(tuple(cards), self.outcomes[cards[0]]) for cards in groups.values()]

    @property
    def best(self) -> Cards:
        return self.choices[0][0]

    def _outcome(self, taken: _Taken) -> EndingOutcome:
        more = dict(zip(_SEATS, taken, strict=True))
        ours = sum(more[seat] for seat in READER.team.seats)
        if not self.stakes:
            return EndingOutcome(ours, None)
        bids, tricks, before = self.stakes
        in_all = {seat: tricks[seat] + more[seat] for seat in Seat}
        return EndingOutcome(ours, score_deal(self.rules, bids, in_all, before))


def _moves(rules: Rules, hands: _Hands, trick: Trick) -> dict[Card, tuple[_Hands, Trick]]:
    turn = _SEATS.index(trick.seats[len(trick.cards)])
    return {
        card: (
            (*hands[:turn], tuple(other for other in hands[turn] if other != card), *hands[turn + 1 :]),
            trick.with_card(card),
        )
        for card in legal_cards(rules, hands[turn], trick.cards, True)
    }
