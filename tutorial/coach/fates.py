"""What becomes of one card in a deal that was played out, and why."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from tutorial.bots.search import Line
from tutorial.spades import Card, Seat, Trick, View, beats
from tutorial.spades.notation import action_text, read_card


class End(StrEnum):
    WINS = auto()
    TRUMPS = auto()
    # It wins this trick, though an opponent holds a card that beats it.
    IS_DUCKED = auto()
    COMES_AFTER_THREAT = auto()
    THREAT_MUST_FOLLOW = auto()
    # It wins later, once the cards that could beat it are gone.
    OUTLASTS_HIGHER = auto()
    OUTLASTS_TRUMPS = auto()
    # A nil bidder wins with it later.
    IS_CAUGHT = auto()
    MUST_TRUMP = auto()

    IS_THROWN = auto()
    IS_TRUMPED = auto()  # by an opponent
    LOSES_TO_OPPONENT = auto()
    LOSES_TO_PARTNER = auto()
    LOSES_TO_SEAT = auto()


LOSING = (End.IS_THROWN, End.IS_TRUMPED, End.LOSES_TO_OPPONENT, End.LOSES_TO_PARTNER, End.LOSES_TO_SEAT)


class Fate(NamedTuple):
    end: End
    is_now: bool  # in the trick on the table
    other: Card | None = None  # the card that beats it, that could, or that is led to catch it

    def to_json(self) -> list[Any]:
        return [self.end, self.is_now, self.other and action_text(self.other)]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Fate":
        end, is_now, other = data
        return cls(End(end), is_now, other and read_card(other))


def losing_fate(view: View, line: Line, card: Card) -> Fate:
    place = _place(line, card)
    trick, is_now = line[place], not place
    if card.suit is not trick.suit_led and not card.is_spade:
        return Fate(End.IS_THROWN, is_now)
    winner, best = trick.winner, trick.winning_card
    if winner.team is view.seat.team:
        return Fate(End.LOSES_TO_SEAT if winner is view.seat else End.LOSES_TO_PARTNER, is_now, best)
    return Fate(End.LOSES_TO_OPPONENT if best.suit is card.suit else End.IS_TRUMPED, is_now, best)


def winning_fate(view: View, line: Line, card: Card, losing: Fate) -> Fate:
    """`losing` is its fate in another line. The reader will ask why that does not happen in this one."""
    place = _place(line, card)
    trick = line[place]
    plain = Fate(End.WINS if card.suit is trick.suit_led else End.TRUMPS, not place)
    if view.has_live_nil(trick.winner):
        return _on_nil(line[place:], card) or plain if place else plain
    if not losing.other:
        return plain
    if place:
        return _once_gone(view, line[place:], card, losing.other) or plain
    is_threatened = losing.end in (End.IS_TRUMPED, End.LOSES_TO_OPPONENT) and trick.seats[-1] is not view.seat
    return _despite(line, losing.other) if is_threatened and trick.winner is view.seat else plain


def _on_nil(rest: Line, card: Card) -> Fate | None:
    trick = rest[0]
    if card.suit is trick.suit_led:
        return Fate(End.IS_CAUGHT, is_now=False, other=trick.cards[0])
    has_only_spades = all(each.is_spade for each in _cards_of(rest, trick.winner))
    return Fate(End.MUST_TRUMP, is_now=False) if has_only_spades else None


def _once_gone(view: View, rest: Line, card: Card, threat: Card) -> Fate | None:
    opponents = view.seat.team.other.seats
    if threat.suit is not card.suit:
        have_spades = any(each.is_spade for seat in opponents for each in _cards_of(rest, seat))
        return None if have_spades else Fate(End.OUTLASTS_TRUMPS, is_now=False)
    others = (each for seat in Seat if seat is not rest[0].winner for each in _cards_of(rest, seat))
    is_top = not any(each.suit is card.suit and beats(each, card) for each in others)
    return Fate(End.OUTLASTS_HIGHER, is_now=False) if is_top else None


def _despite(line: Line, threat: Card) -> Fate:
    trick = line[0]
    holder = _player(line[_place(line, threat)], threat)
    turn = trick.seats.index(holder)
    if turn < trick.seats.index(trick.winner):
        return Fate(End.COMES_AFTER_THREAT, is_now=True, other=threat)
    must_follow = threat.suit is not trick.suit_led and trick.cards[turn].suit is trick.suit_led
    return Fate(End.THREAT_MUST_FOLLOW if must_follow else End.IS_DUCKED, is_now=True, other=threat)


def _place(line: Line, card: Card) -> int:
    return next(place for place, trick in enumerate(line) if card in trick.cards)


def _player(trick: Trick, card: Card) -> Seat:
    return trick.seats[trick.cards.index(card)]


def _cards_of(line: Line, seat: Seat) -> list[Card]:
    return [trick.cards[trick.seats.index(seat)] for trick in line]
