"""The turn clock, and the move that is made when it runs out."""

from datetime import datetime, timedelta

from tutorial.spades import LOOK, NIL, Action, Deal, Pass, Phase, Suit, View
from tutorial.spades.bids import legal_bids
from tutorial.table.state import Setup

TURN = timedelta(seconds=30)
EXTENSION = timedelta(seconds=30)

_LOWEST_SUIT_FIRST = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)


def new_deadline(setup: Setup, deal: Deal, now: datetime) -> datetime | None:
    """The extension follows the turn by itself, so the deadline is the end of both."""
    is_timed = setup.clock and not deal.score and deal.turn not in setup.bots
    return now + TURN + EXTENSION if is_timed else None


def default_actions(view: View) -> tuple[Action, ...]:
    match view.phase:
        case Phase.BLIND_CHOICE:
            return LOOK, _default_bid(legal_bids(view.rules, view.seat, view.bids))
        case Phase.BIDDING:
            return (_default_bid(view.legal_bids),)
        case Phase.PASSING:
            return (Pass(),)
        case Phase.RETURNING:
            return (Pass(view.received),)
    return (
        min(
            view.legal_cards, key=lambda card: (card.is_spade, card.rank, _LOWEST_SUIT_FIRST.index(card.suit))
        ),
    )


def _default_bid(allowed: tuple[int, ...]) -> int:
    return min((bid for bid in allowed if bid != NIL), default=NIL)
