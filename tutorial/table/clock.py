"""The turn clock, and the move that is made when it runs out."""

from datetime import datetime, timedelta

from tutorial.spades import LOOK, NIL, Action, Pass, Phase, Suit, View
from tutorial.spades.bids import legal_bids
from tutorial.table.state import Table

TURN = timedelta(seconds=30)
EXTENSION = timedelta(seconds=30)
BETWEEN_DEALS = timedelta(seconds=30)
MISSES_BEFORE_AWAY = 2

_LOWEST_SUIT_FIRST = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)


def new_deadline(table: Table, now: datetime) -> datetime | None:
    """The extension follows the turn by itself, so the deadline is the end of both."""
    if not table.present or table.match.result:
        return None
    if table.deal.score:
        return now + BETWEEN_DEALS if len(table.present) > 1 else None
    if table.waits_for_bots:
        # Due at once, so that whoever is watching tries the bots again.
        return now if table.is_shared else None
    return now + TURN + EXTENSION if table.setup.clock else None


def is_due(deadline: datetime | None, now: datetime) -> bool:
    return deadline is not None and deadline <= now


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
