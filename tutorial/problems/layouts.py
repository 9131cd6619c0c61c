"""Where the hidden cards may lie, and whole deals that fit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from tutorial.spades import NIL, Card, Deal, Hands, Seat, Suit, Team, View, of_suit, sort_hand

# The seats that may hold each hidden card.
Holders = Mapping[Card, frozenset[Seat]]


class Hope(NamedTuple):
    """A lie of one card without which the goal is all but out of reach, so that a good player assumes it."""

    card: Card
    seats: frozenset[Seat]


def holders_for(view: View, hope: Hope | None = None) -> Holders:
    """All that the view rules out: a suit that a seat has shown out of, and the top trump in a free nil."""
    others = frozenset(Seat) - {view.seat}
    holders = {card: frozenset(s for s in others if card.suit not in view.voids[s]) for card in view.unseen}
    top_trump = max(of_suit((*view.hand, *view.unseen, *view.cards_played), Suit.SPADES))
    # In Whiz and Suicide a nil may be forced, or the lesser evil.
    if top_trump in holders and view.rules.bidding == "free":
        holders[top_trump] -= {seat for seat, bid in view.bids.items() if bid == NIL}
    if hope:
        holders[hope.card] &= hope.seats
    return holders


def open_holders(hands: Hands, viewer: Seat) -> Holders:
    """The one layout of someone who sees every card."""
    return {card: frozenset({seat}) for seat, cards in hands.items() if seat is not viewer for card in cards}


def nearest_layout(holders: Holders, sizes: Mapping[Seat, int], to: Hands) -> Hands:
    """A layout that fits, with as many cards as may be left where they are in `to`."""
    staying = [(card, seat) for seat in sizes for card in to[seat] if seat in holders.get(card, ())]
    # High cards are placed first, since they are the ones that explain the bids.
    staying.sort(key=lambda pair: -pair[0].rank)
    return _placed(holders, sizes, [*staying, *((card, seat) for card in holders for seat in sizes)])


def random_layout(holders: Holders, sizes: Mapping[Seat, int], random: Random) -> Hands:
    """A shuffle of the hidden cards, mended as little as the holders demand."""
    seats = [seat for seat, size in sizes.items() for _ in range(size)]
    wishes = list(zip(random.sample(list(holders), len(holders)), seats, strict=True))
    others = [(card, seat) for card in holders for seat in sizes]
    return _placed(holders, sizes, [*random.sample(wishes, len(wishes)), *random.sample(others, len(others))])


def fits(holders: Iterable[frozenset[Seat]], sizes: Mapping[Seat, int]) -> bool:
    """Hall's condition: no group of seats is the only home of more cards than it has room for."""
    homes = list(holders)
    groups = (set(group) for size in range(len(sizes)) for group in combinations(sizes, size))
    return all(sum(home <= group for home in homes) <= sum(map(sizes.__getitem__, group)) for group in groups)


def _placed(holders: Holders, sizes: Mapping[Seat, int], wishes: Sequence[tuple[Card, Seat]]) -> Hands:
    homes = dict(holders)
    for card, seat in wishes:
        if seat in homes[card] and len(homes[card]) > 1:
            granted = homes | {card: frozenset({seat})}
            homes = granted if fits(granted.values(), sizes) else homes | {card: homes[card] - {seat}}
    return {seat: sort_hand(card for card in homes if seat in homes[card]) for seat in sizes}


def with_hands(deal: Deal, hands: Hands) -> Deal:
    """The same bids and play, had these seats been dealt what leaves them these cards now."""
    held = {**deal.hands, **hands}
    plays = [play for trick in deal.tricks for play in trick.plays]
    dealt = {seat: sort_hand([*held[seat], *(card for by, card in plays if by is seat)]) for seat in Seat}
    return replace(deal, hands=MappingProxyType(held), dealt=MappingProxyType(dealt))


def reseated(deal: Deal, seats: Mapping[Seat, Seat]) -> Deal:
    """The same deal with each player in another seat: turned round the table, or in a mirror."""
    rules = deal.rules
    if seats[Seat.SOUTH.left] is not seats[Seat.SOUTH].left:
        rules = replace(
            rules, direction="counterclockwise" if rules.direction == "clockwise" else "clockwise"
        )
    before = {seats[team.seats[0]].team: deal.before[team] for team in Team}
    hands = {seats[seat]: deal.dealt[seat] for seat in Seat}
    return Deal.start(rules, seats[deal.dealer], hands, before, deal.number).apply(*deal.actions)
