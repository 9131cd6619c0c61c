"""Deals played out at speed, and scores that a match can reach, so that a position could really arise."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from tutorial.spades import (
    HAND_SIZE,
    Card,
    Rules,
    Seat,
    Suit,
    Team,
    Total,
    Totals,
    Trick,
    beats,
    legal_cards,
    match_result,
    winning_index,
)
from tutorial.spades.scoring import POINTS_PER_TRICK

SEATS = tuple(Seat)

Holdings = dict[Seat, list[Card]]


class Turn(NamedTuple):
    """The learner's turn to play. `hand` is only valid until the next turn is drawn."""

    hand: list[Card]
    earlier: tuple[Trick, ...]
    trick: tuple[Card, ...]
    spades_broken: bool


def reachable_points(deals: int) -> int:
    """Any total within this many points of zero can stand after so many deals. Very few deals leave gaps."""
    return 80 * deals if deals >= 3 else 0


def score_with(
    rules: Rules, us: Team, random: Random, points: tuple[int, int], last: bool = False
) -> tuple[Totals, int] | None:
    """Our and their points before a deal, with that deal's number, if a match could still be going on so."""
    needed = next(deals for deals in count() if reachable_points(deals) >= max(map(abs, points)))
    number = rules.deal_limit if last else min(rules.deal_limit, needed + random.randint(2, 6))
    ours, theirs = (_total_near(rules, each) for each in points)
    totals = {team: ours if team is us else theirs for team in Team}
    return (totals, number) if number > needed and not match_result(rules, totals, number - 1) else None


def _total_near(rules: Rules, points: int) -> Total:
    """The last digit comes from the bags, so where they score nothing it is rounded away."""
    if not rules.bag_value:
        return Total(points - points % POINTS_PER_TRICK)
    return Total(points, points * rules.bag_value % POINTS_PER_TRICK % len(rules.bag_counts))


def deal_cards(rules: Rules, random: Random, suit: Suit, length: int, seat: Seat) -> Holdings:
    """A shuffle in which one seat holds exactly so many cards of a suit."""
    of_suit = sorted((card for card in rules.cards if card.suit is suit), key=lambda _: random.random())
    others = sorted((card for card in rules.cards if card.suit is not suit), key=lambda _: random.random())
    rest = sorted(of_suit[length:] + others[HAND_SIZE - length :], key=lambda _: random.random())
    hands = {each: rest[index::3] for index, each in enumerate((seat.left, seat.partner, seat.right))}
    return {seat: of_suit[:length] + others[: HAND_SIZE - length], **hands}


def play(
    rules: Rules,
    learner: Seat,
    random: Random,
    hands: Holdings,
    favourite: Suit | None = None,
    ruffing: float = 0.5,
) -> Iterator[Turn | Trick]:
    """Play the cards out of `hands`, yielding the learner's turns and the finished tricks.

    Leaders mostly choose the `favourite` suit, and a player who is void ruffs with the chance `ruffing`.
    """
    leader = random.choice(SEATS)
    earlier: tuple[Trick, ...] = ()
    broken = False
    for _ in range(HAND_SIZE):
        seats = rules.order_from(leader)
        cards: tuple[Card, ...] = ()
        for seat in seats:
            if seat is learner:
                yield Turn(hands[seat], earlier, cards, broken)
            legal = legal_cards(rules, hands[seat], cards, broken)
            card = _follow(random, legal, cards, ruffing) if cards else _lead(random, legal, favourite)
            hands[seat].remove(card)
            cards += (card,)
            broken = broken or card.suit is Suit.SPADES
        trick = Trick(seats, cards)
        earlier += (trick,)
        leader = trick.winner
        yield trick


def _lead(random: Random, legal: tuple[Card, ...], favourite: Suit | None) -> Card:
    liked = [card for card in legal if card.suit is favourite] if random.random() < 0.6 else None
    return random.choice(liked or legal)


def _follow(random: Random, legal: tuple[Card, ...], trick: tuple[Card, ...], ruffing: float) -> Card:
    if legal[0].suit is not trick[0].suit:
        ruffs = random.random() < ruffing
        return random.choice([card for card in legal if (card.suit is Suit.SPADES) == ruffs] or legal)
    highest = max(legal)
    tries = random.random() < 0.7 and beats(highest, trick[winning_index(trick)])
    return highest if tries else min(legal)
