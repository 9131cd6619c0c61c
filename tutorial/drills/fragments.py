"""Tricks and bids on their own, for questions that show less than a seat's view."""

from collections.abc import Iterable

from tutorial.spades import Bid, Card, Cards, Rank, Rules, Seat, Trick, as_bid, hand_text
from tutorial.spades.notation import Json


def trick_before(rules: Rules, seat: Seat, cards: Cards) -> Trick:
    """The trick in which these cards, lead first, have been played and `seat` is next."""
    return Trick(rules.order_from(rules.order_from(seat)[-len(cards)]), cards)


def at_face_value(card: Card) -> Card:
    """A two that is a top trump, as somebody sees it who has forgotten that."""
    return Card(card.printed_suit, Rank.TWO) if card.is_promoted else card


def tricks_json(tricks: Iterable[Trick]) -> list[Json]:
    return [{"leader": trick.leader.value, "cards": hand_text(trick.cards)} for trick in tricks]


def read_tricks(rules: Rules, tricks: Iterable[Json]) -> tuple[Trick, ...]:
    return tuple(Trick(rules.order_from(Seat(each["leader"])), rules.hand(each["cards"])) for each in tricks)


def read_bids(bids: Json) -> dict[Seat, Bid]:
    return {Seat(seat): as_bid(bid) for seat, bid in bids.items()}
