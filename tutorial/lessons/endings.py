"""The last few tricks with every hand open, and what each of the reader's cards leads to."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple, Self

from tutorial.drills.fragments import trick_before
from tutorial.lessons.diagrams import READER, Diagram, options_at_stake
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
    beats,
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
_Rank = tuple[int, ...]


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

    @property
    def rank(self) -> _Rank:
        """The merit, with ties broken so that the search names one score."""
        return *self.merit, self.score.teams[READER.team].points if self.score else 0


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

    @classmethod
    def plain_options(cls, fields: Fields) -> set[str]:
        bids = fields.bids()
        return fields.obstacles() | (options_at_stake(bids) if bids else set())

    @property
    def hand(self) -> Cards:
        return self.hands[READER]

    @property
    def legal(self) -> Cards:
        return legal_cards(self.rules, self.hand, self.trick.cards, True)

    @cached_property
    def outcomes(self) -> dict[Card, EndingOutcome]:
        """What each legal card leads to, the best first."""
        left = len(self.hand)
        ends = {
            taken: self._outcome(taken) for taken in product(range(left + 1), repeat=4) if sum(taken) == left
        }
        ladder = sorted(ends.values(), key=lambda end: end.rank)
        ranks = {taken: end.rank for taken, end in ends.items()}

        @cache
        def reaches(rank: _Rank, hands: _Hands, trick: Trick, taken: _Taken) -> bool:
            """Whether the reader's team can force an outcome that ranks so high."""
            if trick.is_complete:
                winner = _SEATS.index(trick.winner)
                taken = (*taken[:winner], taken[winner] + 1, *taken[winner + 1 :])
                if taken in ranks:
                    return ranks[taken] >= rank
                return reaches(rank, hands, Trick(self.rules.order_from(trick.winner)), taken)
            enough = any if trick.seats[len(trick.cards)].team is READER.team else all
            return enough(reaches(rank, *move, taken) for move in _moves(self.rules, hands, trick))

        def outcome(hands: _Hands, trick: Trick) -> EndingOutcome:
            beyond = bisect_left(
                ladder, True, key=lambda end: not reaches(end.rank, hands, trick, (0, 0, 0, 0))
            )
            return ladder[beyond - 1]

        moves = _moves(self.rules, tuple(self.hands[seat] for seat in _SEATS), self.trick, alike_too=True)
        found = {trick.cards[-1]: outcome(hands, trick) for hands, trick in moves}
        return dict(sorted(found.items(), key=lambda pair: pair[1].merit, reverse=True))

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


def _moves(
    rules: Rules, hands: _Hands, trick: Trick, alike_too: bool = False
) -> Iterator[tuple[_Hands, Trick]]:
    """The hands and the trick after each legal card. Of cards that beat the same others, one is enough."""
    turn = _SEATS.index(trick.seats[len(trick.cards)])
    before, hand, after = hands[:turn], hands[turn], hands[turn + 1 :]
    others = sum(before + after, trick.cards)
    tried = set()
    for card in legal_cards(rules, hand, trick.cards, True):
        worth = card.suit, sum(other.suit is card.suit and beats(card, other) for other in others)
        if alike_too or worth not in tried:
            tried.add(worth)
            yield (*before, tuple(kept for kept in hand if kept != card), *after), trick.with_card(card)
