"""The parts of a position as plain JSON, in the engine's notation."""

from collections.abc import Iterable, Mapping

from tutorial.spades import (
    Bid,
    Cards,
    Rules,
    Seat,
    Trick,
    View,
    as_bid,
    hand,
    hand_text,
)
from tutorial.spades.notation import Json, read_totals, totals_json


def trick_before(rules: Rules, seat: Seat, cards: Cards) -> Trick:
    """The trick in which these cards, lead first, have been played and `seat` is next."""
    return Trick(rules.order_from(rules.order_from(seat)[-len(cards)]), cards)


def tricks_json(tricks: Iterable[Trick]) -> list[Json]:
    return [{"leader": trick.leader.value, "cards": hand_text(trick.cards)} for trick in tricks]


def read_tricks(rules: Rules, tricks: Iterable[Json]) -> tuple[Trick, ...]:
    return tuple(Trick(rules.order_from(Seat(each["leader"])), hand(each["cards"])) for each in tricks)


def by_seat_json(values: Mapping[Seat, object]) -> Json:
    return {seat.value: value for seat, value in values.items()}


def read_bids(bids: Json) -> dict[Seat, Bid]:
    return {Seat(seat): as_bid(bid) for seat, bid in bids.items()}


def view_json(view: View) -> Json:
    return {
        "seat": view.seat.value,
        "dealer": view.dealer.value,
        "before": totals_json(view.before),
        "number": view.number,
        "looked": "".join(sorted(view.looked)),
        "bids": list(view.bids_in_order),
        "passed": "".join(view.passed),
        "declined": "".join(sorted(view.declined)),
        "tricks": tricks_json(view.tricks),
        "hand": hand_text(view.hand),
        "gave": hand_text(view.gave),
        "received": hand_text(view.received),
    }


def read_view(rules: Rules, view: Json) -> View:
    return View(
        rules=rules,
        seat=Seat(view["seat"]),
        dealer=Seat(view["dealer"]),
        before=read_totals(view["before"]),
        number=view["number"],
        looked=frozenset(map(Seat, view["looked"])),
        bids_in_order=tuple(map(as_bid, view["bids"])),
        passed=tuple(map(Seat, view["passed"])),
        declined=frozenset(map(Seat, view["declined"])),
        tricks=read_tricks(rules, view["tricks"]),
        hand=hand(view["hand"]),
        gave=hand(view["gave"]),
        received=hand(view["received"]),
    )
