"""What one move does that another does not, as far as that explains the points between them."""

from enum import StrEnum, auto

from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake
from tutorial.spades import Action, Card, View

_NEED_TRICKS = (Stake.CONTRACT, Stake.SET, Stake.OVERTRICKS)
_SHUN_TRICKS = (Stake.OWN_NIL, Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS)


class Merit(StrEnum):
    STAYS_UNDER = auto()
    TAKES_OVER = auto()
    SAVES_HIGHER_CARD = auto()
    SHEDS_HIGHER_CARD = auto()
    FIGHTS_FOR_TRICKS = auto()


class Slip(StrEnum):
    LEAVES_PARTNERS_NIL = auto()
    RESCUES_THEIR_NIL = auto()
    GOES_ON_TOP = auto()
    OVERTAKES_PARTNER = auto()
    LEAVES_THEM_WINNING = auto()
    WASTES_HIGH_CARD = auto()
    KEEPS_HIGH_CARD = auto()


def slip(view: View, played: Action, better: Action, stake: Stake) -> Slip | None:
    if not (isinstance(played, Card) and isinstance(better, Card) and view.trick.cards):
        return None
    now, winner = Situation(view), view.trick.winner
    wants_tricks, shuns_tricks = stake in _NEED_TRICKS, stake in _SHUN_TRICKS
    match played in now.winners, better in now.winners:
        case False, True if stake is Stake.PARTNERS_NIL and winner is now.partner:
            return Slip.LEAVES_PARTNERS_NIL
        case False, True if wants_tricks and winner in now.opponents:
            return Slip.LEAVES_THEM_WINNING
        case True, False if stake is Stake.THEIR_NIL and winner in now.their_nils:
            return Slip.RESCUES_THEIR_NIL
        case True, False if wants_tricks and winner is now.partner:
            return Slip.OVERTAKES_PARTNER
        case True, False if shuns_tricks:
            return Slip.GOES_ON_TOP
        case False, False if played.suit is better.suit and played > better and wants_tricks:
            return Slip.WASTES_HIGH_CARD
        case False, False if played.suit is better.suit and played < better and shuns_tricks:
            return Slip.KEEPS_HIGH_CARD
    return None


def merit(view: View, action: Action, rival: Action, stake: Stake) -> Merit | None:
    """For a move that no maxim describes."""
    if isinstance(action, int) and isinstance(rival, int):
        return Merit.FIGHTS_FOR_TRICKS if stake is Stake.SET and action > rival else None
    if not (isinstance(action, Card) and isinstance(rival, Card)):
        return None
    wants_tricks, shuns_tricks = stake in _NEED_TRICKS, stake in _SHUN_TRICKS
    winners = Situation(view).winners if view.trick.cards else ()
    match action in winners, rival in winners:
        case False, True if shuns_tricks or stake is Stake.THEIR_NIL:
            return Merit.STAYS_UNDER
        case True, False:
            return Merit.TAKES_OVER if wants_tricks and view.trick.winner.team is not view.seat.team else None
        case _ if action.suit is rival.suit and action < rival and wants_tricks:
            return Merit.SAVES_HIGHER_CARD
        case _ if action.suit is rival.suit and action > rival and shuns_tricks:
            return Merit.SHEDS_HIGHER_CARD
    return None
