"""The cards that a reader would ask about, besides the rival, and the merit that answers for each."""

from typing import NamedTuple

from tutorial.bots.reasons.terms import is_big
from tutorial.bots.situation import Situation, lowest
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.merits import Merit, first_merit
from tutorial.spades import Action, Card, Rank, View, of_suit

# Played for these, a card that is higher than it need be looks like a waste.
_WITH_NO_WASTE = (*NEED_TRICKS, Stake.PARTNERS_NIL, Stake.THEIR_NIL)


class Answer(NamedTuple):
    other: Card
    merit: Merit


def on_taking_it(view: View, action: Action, rival: Action, stake: Stake) -> Answer | None:
    """Why both cards overtake the partner or risk the seat's nil, or why neither trumps an opponent."""
    if not (isinstance(action, Card) and view.trick.cards):
        return None
    now = Situation(view)
    if not (now.winners and now.losers) or (action in now.winners) != (rival in now.winners):
        return None
    if view.has_live_nil(view.seat):
        return _answer(view, action, max(now.losers), Stake.OWN_NIL) if action in now.winners else None
    if action in now.winners:
        is_odd = now.winner is now.partner and stake in (*NEED_TRICKS, *SHUN_TRICKS)
        return _answer(view, action, lowest(now.losers), stake) if is_odd else None
    is_odd = now.is_void and now.winner is not now.partner and stake in _WITH_NO_WASTE
    stakes = (Stake.THEIR_NIL,) if now.winner in now.their_nils else (stake, Stake.POINTS)
    return _answer(view, action, lowest(now.winners), *stakes) if is_odd else None


def on_its_height(view: View, action: Action, rival: Action, stake: Stake) -> Answer | None:
    """Where the rival raises another question, why the lowest card that does the same will not do."""
    if not (isinstance(action, Card) and stake in _WITH_NO_WASTE) or view.has_live_nil(view.seat):
        return None
    now = Situation(view)
    alike = of_suit(now.winners if action in now.winners else now.losers, action.suit)
    is_told = isinstance(rival, Card) and rival in alike and rival < action
    if is_told or now.is_lowest(action, alike) or (action in now.losers and action.rank < Rank.TEN):
        return None
    if now.is_leading and (stake is not Stake.THEIR_NIL or is_big(now, action)):
        return None
    return _answer(view, action, min(alike), *_served_by_height(now, action, stake))


def _served_by_height(now: Situation, card: Card, stake: Stake) -> list[Stake]:
    is_to_hold = stake in NEED_TRICKS or (stake is Stake.PARTNERS_NIL and not now.is_void)
    if is_to_hold and card in now.winners and not now.is_last:
        return [stake]
    if now.their_nils:
        return [Stake.THEIR_NIL]
    # Beside advice to keep high cards for the partner's nil, a word on bags would pull the other way.
    return [] if stake is Stake.PARTNERS_NIL else [Stake.BAGS]


def _answer(view: View, card: Card, other: Card, *stakes: Stake) -> Answer | None:
    found = (first_merit(view, card, other, stake) for stake in stakes)
    return next((Answer(other, merit) for merit in found if merit), None)
