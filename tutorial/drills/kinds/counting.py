"""Watch the tricks go by: how many spades are out, which card is now highest, and who is void?"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Self

from tutorial.bots.counting import SIDE_SUITS, suit_size
from tutorial.drills.fragments import read_tricks, tricks_json
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import (
    Answer,
    Kind,
    MarkingQuestion,
    Question,
    Theme,
    WrongAnswers,
    marked,
)
from tutorial.drills.quick_play import SEATS, deal_cards, play
from tutorial.spades import (
    Card,
    Cards,
    Position,
    Rank,
    Rules,
    Seat,
    Suit,
    Trick,
    hand_text,
    of_suit,
    sort_hand,
)
from tutorial.spades.notation import Json

TRICKS_WATCHED = {1: (2, 3), 2: (4, 5), 3: (6, 7, 8)}


@dataclass(frozen=True)
class Watched(Question):
    """The first tricks of a deal, what the learner still holds, and the suit asked about."""

    kind = Kind.COUNTING

    hand: Cards
    tricks: tuple[Trick, ...]
    suit: Suit = Suit.SPADES

    @property
    def is_from_memory(self) -> bool:
        return len(self.tricks) > max(TRICKS_WATCHED[1])

    @cached_property
    def gone(self) -> Cards:
        """The cards of the suit that have been played."""
        return of_suit((card for trick in self.tricks for card in trick.cards), self.suit)

    @property
    def size(self) -> int:
        """How many cards of the suit the deck has."""
        return suit_size(self.rules, self.suit)

    @property
    def held(self) -> Cards:
        return of_suit(self.hand, self.suit)

    def position_json(self) -> Json:
        return {"hand": hand_text(self.hand), "tricks": tricks_json(self.tricks), "suit": self.suit.value}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(
            rules,
            seat,
            rules.hand(position["hand"]),
            read_tricks(rules, position["tricks"]),
            Suit(position["suit"]),
        )


class SpadesOut(Watched):
    """How many spades do the other three hold?"""

    form = "spades-out"

    @property
    def out(self) -> int:
        return self.size - len(self.gone) - len(self.held)

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(range(self.size + 1))

    @property
    def solution(self) -> Answer:
        return (str(self.out),)

    def wrong_rules(self) -> WrongAnswers:
        ruffs = sum(
            len(of_suit(trick.cards, self.suit)) for trick in self.tricks if trick.suit_led is not self.suit
        )
        yield Misconception.OWN_SPADES_FORGOTTEN, (str(self.out + len(self.held)),)
        yield Misconception.RUFFS_NOT_COUNTED, (str(self.out + ruffs),)
        if (as_usual := self.out - self.size + len(Rank)) >= 0:
            yield Misconception.EXTRA_TRUMPS_FORGOTTEN, (str(as_usual),)


class HighestLeft(Watched):
    """Which card of the suit is the highest that has not been played, whoever holds it?"""

    form = "highest-left"

    @property
    def cards(self) -> Cards:
        return sort_hand(of_suit(self.rules.cards, self.suit))

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.cards)

    @property
    def solution(self) -> Answer:
        return self._highest_but(self.gone)

    def wrong_rules(self) -> WrongAnswers:
        yield Misconception.ONLY_WINNERS_SEEN, self._highest_but(trick.winning_card for trick in self.tricks)

    def _highest_but(self, gone: Iterable[Card]) -> Answer:
        return marked(sort_hand(set(self.cards) - set(gone))[:1])


class WhoIsVoid(Watched, MarkingQuestion):
    """Which of the other three have shown that they are out of the suit?"""

    form = "who-is-void"

    @property
    def choices(self) -> tuple[str, ...]:
        return marked((self.seat.left, self.seat.partner, self.seat.right))

    @cached_property
    def solution(self) -> Answer:
        # What the cards show does not depend on who dealt.
        voids = Position(rules=self.rules, dealer=self.seat, tricks=self.tricks).voids
        void = {seat for seat in SEATS if self.suit in voids[seat]}
        return marked(seat for seat in self.choices if seat in void)

    @property
    def giveaways(self) -> dict[Seat, Card]:
        """The first card with which each of the other three failed to follow the suit."""
        led = [trick for trick in reversed(self.tricks) if trick.suit_led is self.suit]
        plays = (play for trick in led for play in trick.plays)
        return {seat: card for seat, card in plays if card.suit is not self.suit and seat is not self.seat}

    def wrong_rules(self) -> WrongAnswers:
        led = [trick for trick in self.tricks if trick.suit_led is self.suit]
        ruffed = {seat for trick in led for seat, card in trick.plays if card.is_spade}
        if self.suit is not Suit.SPADES:
            yield Misconception.ONLY_RUFFS_SHOW_VOIDS, marked(seat for seat in self.choices if seat in ruffed)


def _openings(
    form: type[Watched], ruffing: float, rules: Rules, seat: Seat, random: Random, level: int
) -> Iterator[Watched]:
    """Deals in which one seat is short in the suit led most, so that ruffs and discards come early."""
    while True:
        suit = random.choice(SIDE_SUITS)
        length = random.randint(0, level) if ruffing else random.randint(2, 4)
        hands = deal_cards(rules, random, suit, length, random.choice(SEATS))
        watched = random.choice(TRICKS_WATCHED[level])
        tricks: list[Trick] = []
        for event in play(rules, seat, random, hands, suit, ruffing):
            if isinstance(event, Trick):
                tricks.append(event)
                if len(tricks) == watched:
                    break
        asked = Suit.SPADES if form is SpadesOut else suit
        question = form(rules, seat, sort_hand(hands[seat]), tuple(tricks), asked)
        if 0 < len(question.gone) < question.size - 1:
            yield question


def _has_extra_trumps(rules: Rules) -> bool:
    return suit_size(rules, Suit.SPADES) > len(Rank)


THEMES = (
    Theme((1, 2, 3), partial(_openings, SpadesOut, 0.9), Misconception.OWN_SPADES_FORGOTTEN),
    Theme((2, 3), partial(_openings, SpadesOut, 0.9), Misconception.RUFFS_NOT_COUNTED),
    Theme(
        (1, 2, 3), partial(_openings, SpadesOut, 0.9), Misconception.EXTRA_TRUMPS_FORGOTTEN, _has_extra_trumps
    ),
    Theme((1, 2, 3), partial(_openings, HighestLeft, 0), Misconception.ONLY_WINNERS_SEEN),
    Theme((1, 2, 3), partial(_openings, HighestLeft, 0.5)),
    Theme((1, 2, 3), partial(_openings, WhoIsVoid, 0.3), Misconception.ONLY_RUFFS_SHOW_VOIDS),
    Theme((1, 2, 3), partial(_openings, WhoIsVoid, 0.6)),
)
