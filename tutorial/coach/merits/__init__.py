"""What can be said for a move that no maxim describes, beside a rival."""

from collections.abc import Iterator

from tutorial.bots.aims import Aim, aim
from tutorial.bots.counting import count_hand
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.merits.losing import to_lose_tricks
from tutorial.coach.merits.names import Drawback, Merit
from tutorial.coach.merits.nils import against_nil, to_cover
from tutorial.coach.merits.taking import to_take_tricks
from tutorial.spades import NIL, Action, Card, View

__all__ = ["Drawback", "Merit", "drawback", "first_merit", "merits", "sequel"]

_STAKE_OF = {
    Aim.KEEP_NIL: Stake.OWN_NIL,
    Aim.COVER_NIL: Stake.PARTNERS_NIL,
    Aim.BREAK_NIL: Stake.THEIR_NIL,
    Aim.MAKE_CONTRACT: Stake.CONTRACT,
    Aim.SET_THEM: Stake.SET,
    Aim.TAKE_TRICKS: Stake.OVERTRICKS,
    Aim.AVOID_BAGS: Stake.BAGS,
    Aim.GIVE_BAGS: Stake.THEIR_BAGS,
}


def merits(view: View, action: Action, rival: Action, stake: Stake) -> Iterator[Merit]:
    """What the action could do for the stake and the rival could not, the most telling first."""
    if isinstance(action, Card) and isinstance(rival, Card):
        yield from _of_card(view, action, rival, stake)
    elif isinstance(action, int) and isinstance(rival, int) and NIL not in (action, rival):
        yield from filter(None, [_of_bid(view, action, rival, stake)])


def first_merit(view: View, action: Action, rival: Action, stake: Stake) -> Merit | None:
    return next(merits(view, action, rival, stake), None)


def _of_card(view: View, card: Card, rival: Card, stake: Stake) -> Iterator[Merit]:
    """On nil or with no stake, they are for the seat's aim."""
    now = Situation(view)
    if stake is Stake.POINTS or view.has_live_nil(view.seat):
        stake = _STAKE_OF[aim(now)]
    if stake in NEED_TRICKS:
        yield from to_take_tricks(now, card, rival)
    elif stake in SHUN_TRICKS:
        yield from to_lose_tricks(now, card, rival)
    elif stake is Stake.THEIR_NIL and now.their_nils:
        yield from against_nil(now, card, rival)
    elif stake is Stake.PARTNERS_NIL and view.has_live_nil(now.partner):
        yield from to_cover(now, card, rival)


def sequel(view: View, action: Action, rival: Action, found: Merit) -> Merit | None:
    """What a lead does to a nil, after a merit that speaks only of the rival."""
    is_of_rival = found in (Merit.DENIES_NIL_A_DISCARD, Merit.GIVES_NIL_NO_SHELTER)
    if not (is_of_rival and isinstance(action, Card) and isinstance(rival, Card)):
        return None
    tests_nil = Merit.TESTS_THE_NIL in against_nil(Situation(view), action, rival)
    return Merit.TESTS_THE_NIL if tests_nil else None


def drawback(view: View, card: Card) -> Drawback | None:
    now = Situation(view)
    if now.is_leading:
        # The spade that it costs them is no comfort if that trick makes their contract.
        return Drawback.LEADS_INTO_RUFF if now.ruff_threatens(card.suit) and now.they_need != 1 else None
    return Drawback.OVERTAKES_THEIR_NIL if card in now.winners and now.winner in now.their_nils else None


def _of_bid(view: View, bid: int, rival: int, stake: Stake) -> Merit | None:
    opponents, count = view.seat.team.other.seats, count_hand(view.rules, view.hand).tricks
    match stake, bid > rival:
        case Stake.SET, True:
            return Merit.FIGHTS_FOR_TRICKS
        case Stake.SET, False if bid < count and not all(seat in view.bids for seat in opponents):
            return Merit.TEMPTS_THEM
        case Stake.THEIR_NIL, False if any(map(view.has_live_nil, opponents)):
            return Merit.FREE_TO_ATTACK_NIL
        case Stake.BAGS | Stake.BAG_PENALTY, True if rival <= count:
            return Merit.BIDS_THE_EXTRA_TRICK
        case Stake.THEIR_BAGS, False:
            return Merit.LEAVES_THEM_BAGS
        case Stake.CONTRACT, False:
            return Merit.LEAVES_A_MARGIN
    return None
