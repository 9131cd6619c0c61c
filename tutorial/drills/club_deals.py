"""Deals bid and played by the club bot, for the questions that must look like real play."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from random import Random

from tutorial.bots import club
from tutorial.bots.counting import nil_safety
from tutorial.drills.quick_play import SEATS
from tutorial.spades import HAND_SIZE, NIL, NO_SCORE, Cards, Deal, Phase, Rules, Seat, Totals
from tutorial.spades.bids import legal_bids
from tutorial.spades.cards import count_trumps

SAFE_ENOUGH_FOR_NIL = 0.4

# Called at each shuffle and each move, so that a search in the background can give way.
between_steps: ContextVar[Callable[[], None]] = ContextVar("between_steps", default=lambda: None)


def suits_nil(rules: Rules, hand: Cards) -> bool:
    may_bid_it = NIL in legal_bids(rules, Seat.SOUTH, {}, count_trumps(hand))
    return may_bid_it and nil_safety(rules, hand) >= SAFE_ENOUGH_FOR_NIL


def deal_with(
    rules: Rules,
    random: Random,
    seat: Seat,
    is_wanted: Callable[[Cards], bool] = lambda hand: True,
    score: tuple[Totals, int] = (NO_SCORE, 1),
) -> Deal:
    """A shuffle that gives the seat a wanted hand."""
    while not is_wanted(hand := tuple(random.sample(rules.cards, HAND_SIZE))):
        between_steps.get()()
    rest = random.sample([card for card in rules.cards if card not in hand], len(rules.cards) - HAND_SIZE)
    others = {each: rest[index::3] for index, each in enumerate((seat.left, seat.partner, seat.right))}
    return Deal.start(rules, random.choice(SEATS), {seat: hand, **others}, *score)


def turns_of(seat: Seat, deal: Deal, nil_bidder: Seat | None = None) -> Iterator[Deal]:
    """The deal at each of the seat's bids and cards. `nil_bidder` bids nil if the rules allow it."""
    while deal.phase is not Phase.OVER:
        between_steps.get()()
        if deal.turn is seat and deal.phase in (Phase.BIDDING, Phase.PLAYING):
            yield deal
        view = deal.view()
        deal = deal.apply(NIL if view.seat is nil_bidder and not view.refusal(NIL) else club.choose(view))
