"""Which cards may you play?"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Self

from tutorial.bots.counting import SIDE_SUITS
from tutorial.drills.fragments import at_face_value, read_tricks, trick_before, tricks_json
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Answer, Kind, MarkingQuestion, Theme, WrongAnswers, marked
from tutorial.drills.quick_play import Turn, deal_cards, play
from tutorial.spades import (
    Card,
    Cards,
    Refusal,
    Rules,
    Seat,
    Suit,
    Trick,
    beats,
    card_refusal,
    hand_text,
    legal_cards,
    of_suit,
    sort_hand,
)
from tutorial.spades.notation import Json

MAX_TRICKS_SHOWN = 4
MIN_CARDS = 3


@dataclass(frozen=True)
class LegalPlays(MarkingQuestion):
    """`played` is the trick so far, lead first. With `earlier`, the learner must see if spades are broken."""

    form = "legal-plays"
    kind = Kind.LEGAL_PLAYS

    hand: Cards
    played: Cards = ()
    spades_broken: bool = False
    earlier: tuple[Trick, ...] = ()

    @property
    def trick(self) -> Trick:
        return trick_before(self.rules, self.seat, self.played)

    @cached_property
    def legal(self) -> Cards:
        return legal_cards(self.rules, self.hand, self.played, self.spades_broken)

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.hand)

    @cached_property
    def solution(self) -> Answer:
        return marked(self.legal)

    def refusal(self, card: Card) -> Refusal | None:
        return card_refusal(self.rules, self.hand, self.played, self.spades_broken, card)

    def wrong_rules(self) -> WrongAnswers:
        if self.rules.top_trumps:
            faces = [at_face_value(card) for card in self.hand]
            played = [at_face_value(card) for card in self.played]
            yield (
                Misconception.TWO_FOLLOWS_ITS_FACE,
                marked(legal_cards(self.rules, faces, played, self.spades_broken)),
            )
            yield Misconception.JOKER_ANY_TIME, marked(c for c in self.hand if c in self.legal or c.is_joker)
        spades = of_suit(self.hand, Suit.SPADES)
        side_cards = tuple(card for card in self.hand if not card.is_spade)
        if not self.played:
            yield Misconception.UNBROKEN_FORGOTTEN, self.choices
            yield Misconception.NEVER_LEAD_SPADES, marked(side_cards or spades)
        elif following := of_suit(self.hand, self.played[0].suit):
            best = self.trick.winning_card
            yield Misconception.MUST_OVERTAKE, marked([c for c in following if beats(c, best)] or following)
            yield Misconception.TRUMP_ANY_TIME, marked(c for c in self.hand if c in following or c.is_spade)
            yield Misconception.NEED_NOT_FOLLOW, self.choices
        elif spades:
            yield Misconception.MUST_TRUMP, marked(spades)
            if overruffs := [card for card in spades if beats(card, self.trick.winning_card)]:
                yield Misconception.MUST_TRUMP, marked(overruffs)
            if side_cards and self.rules.break_spades and not self.spades_broken:
                yield Misconception.NO_RUFF_UNTIL_BROKEN, marked(side_cards)

    def position_json(self) -> Json:
        return {
            "hand": hand_text(self.hand),
            "played": hand_text(self.played),
            "spades_broken": self.spades_broken,
            "earlier": tricks_json(self.earlier),
        }

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        earlier = read_tricks(rules, position["earlier"])
        return cls(
            rules,
            seat,
            rules.hand(position["hand"]),
            rules.hand(position["played"]),
            position["spades_broken"],
            earlier,
        )


def _can_follow(turn: Turn) -> bool:
    return bool(turn.trick and of_suit(turn.hand, turn.trick[0].suit))


def _is_void(turn: Turn) -> bool:
    return bool(turn.trick) and not _can_follow(turn)


def _is_ruffed(turn: Turn) -> bool:
    return _can_follow(turn) and not turn.trick[0].is_spade and bool(of_suit(turn.trick, Suit.SPADES))


def _spades_led(turn: Turn) -> bool:
    return _can_follow(turn) and turn.trick[0].is_spade


def _leads(turn: Turn) -> bool:
    return not turn.trick


def _leads_from_spades_alone(turn: Turn) -> bool:
    return not turn.trick and not turn.spades_broken and all(card.is_spade for card in turn.hand)


def _turns(
    wanted: Callable[[Turn], bool],
    rules: Rules,
    seat: Seat,
    random: Random,
    level: int,
    *,
    suit: Suit | None = None,
    lengths: tuple[int, ...] = (3, 4),
    ruffing: float = 0.5,
) -> Iterator[LegalPlays]:
    """Turns from deals in which the learner holds one of `lengths` cards of the suit that is led most."""
    while True:
        dealt = suit or random.choice(SIDE_SUITS)
        hands = deal_cards(rules, random, dealt, random.choice(lengths), seat)
        skipped = random.randrange(4)
        for turn in play(rules, seat, random, hands, dealt if ruffing else None, ruffing):
            if isinstance(turn, Turn) and len(turn.earlier) >= skipped and wanted(turn):
                if len(turn.hand) < MIN_CARDS:
                    break
                must_recall = level == 3 and rules.break_spades and _leads(turn)
                shown = turn.earlier if must_recall and len(turn.earlier) <= MAX_TRICKS_SHOWN else ()
                yield LegalPlays(rules, seat, sort_hand(turn.hand), turn.trick, turn.spades_broken, shown)


def _must_break(rules: Rules) -> bool:
    return rules.break_spades


def _has_side_two_as_trump(rules: Rules) -> bool:
    return any(card.printed_suit is not Suit.SPADES for card in rules.top_trumps)


def _has_jokers(rules: Rules) -> bool:
    return any(card.is_joker for card in rules.top_trumps)


_following = partial(_turns, _can_follow)
_void = partial(_turns, _is_void, lengths=(0, 1))
_leading = partial(_turns, _leads, lengths=(1, 2, 3))
_only_spades = partial(_turns, _leads_from_spades_alone, suit=Suit.SPADES, lengths=(7, 8), ruffing=0)

THEMES = (
    Theme((1,), _following, Misconception.NEED_NOT_FOLLOW),
    Theme((1, 2), _following, Misconception.TRUMP_ANY_TIME),
    Theme((1, 2, 3), _following, Misconception.MUST_OVERTAKE),
    Theme((1, 2, 3), _void, Misconception.MUST_TRUMP),
    Theme((1, 2, 3), _following, Misconception.TWO_FOLLOWS_ITS_FACE, _has_side_two_as_trump),
    Theme((1, 2), _following, Misconception.JOKER_ANY_TIME, _has_jokers),
    Theme((2, 3), _leading, Misconception.UNBROKEN_FORGOTTEN, _must_break),
    Theme((2, 3), _leading, Misconception.NEVER_LEAD_SPADES),
    Theme((2, 3), partial(_turns, _spades_led, suit=Suit.SPADES)),
    Theme((3,), partial(_turns, _is_ruffed, lengths=(5, 6), ruffing=0.9)),
    Theme((3,), _void, Misconception.NO_RUFF_UNTIL_BROKEN, _must_break),
    Theme((3,), _only_spades, applies=_must_break),
)
