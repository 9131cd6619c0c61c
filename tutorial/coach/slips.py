"""What a mistake does that the better move does not, as far as that explains its cost."""

from enum import StrEnum, auto

from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.spades import Action, Card, View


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
    wants_tricks = stake in NEED_TRICKS and not view.has_live_nil(view.seat)
    shuns_tricks = stake in SHUN_TRICKS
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
