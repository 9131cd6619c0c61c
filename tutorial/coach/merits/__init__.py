"""What can be said for a move that no maxim describes, beside a rival."""

from collections.abc import Iterator

from tutorial.bots.aims import Aim, aim
from tutorial.bots.counting import count_hand
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.merits.losing import to_lose_tricks
from tutorial.coach.merits.names import BARE, HANG_ON_THE_LAYOUT, Drawback, Merit
from tutorial.coach.merits.nils import against_nil, to_cover
from tutorial.coach.merits.taking import to_take_tricks
from tutorial.spades import NIL, Action, Card, Phase, View

__all__ = [
    "BARE",
    "HANG_ON_THE_LAYOUT",
    "Drawback",
    "Merit",
    "drawback",
    "first_merit",
    "merits",
    "sequel",
    "stake_of_aim",
]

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
_SEQUELS = (
    (
        (Merit.DENIES_NIL_A_DISCARD, Merit.GIVES_NIL_NO_SHELTER),
        Stake.THEIR_NIL,
        (Merit.TESTS_THE_NIL, Merit.CATCHES_A_BARE_CARD, Merit.STRIPS_THE_NIL),
    ),
    ((Merit.CASHES_BEFORE_ATTACK, Merit.SAVES_THE_ATTACK), Stake.THEIR_NIL, (Merit.DRAWS_THEIR_COVER,)),
    (
        (Merit.AVOIDS_RUFF, Merit.KEEPS_FROM_CAPTURE),
        Stake.CONTRACT,
        (
            Merit.LEADS_TO_PARTNERS_VOID,
            Merit.CASHES_TOP_CARD,
            Merit.DRAWS_TRUMPS,
            Merit.EMPTIES_A_SUIT,
            Merit.FORCES_A_TRUMP,
        ),
    ),
    ((Merit.KEEPS_LOW_GUARD,), Stake.BAGS, (Merit.INVITES_A_RUFF, Merit.LEADS_SCARCE_SUIT)),
)


def merits(view: View, action: Action, rival: Action, stake: Stake) -> Iterator[Merit]:
    """What the action could do for the stake and the rival could not, the most telling first."""
    if isinstance(action, Card) and isinstance(rival, Card):
        yield from _of_card(view, action, rival, stake)
    elif isinstance(action, int) and isinstance(rival, int) and NIL not in (action, rival):
        yield from filter(None, [_of_bid(view, action, rival, stake)])


def stake_of_aim(view: View) -> Stake:
    """What the seat plays its cards for, where the search has named no purpose."""
    return _STAKE_OF[aim(Situation(view))] if view.phase is Phase.PLAYING else Stake.POINTS


def first_merit(view: View, action: Action, rival: Action, stake: Stake) -> Merit | None:
    return next(merits(view, action, rival, stake), None)


def _of_card(view: View, card: Card, rival: Card, stake: Stake) -> Iterator[Merit]:
    """On nil or with no stake, they are for the seat's aim."""
    now = Situation(view)
    if stake is Stake.SET and view.has_live_nil(view.seat) and _is_played_to_win(now, card, rival):
        yield Merit.GIVES_UP_NIL
    if stake is Stake.POINTS or view.has_live_nil(view.seat):
        stake = stake_of_aim(view)
    if stake in NEED_TRICKS:
        yield from to_take_tricks(now, card, rival)
    elif stake in SHUN_TRICKS:
        yield from to_lose_tricks(now, card, rival)
    elif stake is Stake.THEIR_NIL and now.their_nils:
        yield from against_nil(now, card, rival)
    elif stake is Stake.PARTNERS_NIL and view.has_live_nil(now.partner):
        yield from to_cover(now, card, rival)


def _is_played_to_win(now: Situation, card: Card, rival: Card) -> bool:
    if now.winner is now.partner and now.is_last:
        # The team has this trick either way.
        return False
    return card in now.winners and (rival in now.losers or now.above(card) < now.above(rival))


def sequel(view: View, action: Action, rival: Action, found: Merit) -> Merit | None:
    """What the lead itself does, where the merit speaks mainly of the rival."""
    for of_rival, stake, of_lead in _SEQUELS:
        if found in of_rival:
            return next((each for each in merits(view, action, rival, stake) if each in of_lead), None)
    return None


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
        case Stake.SET, False if bid <= count and not all(seat in view.bids for seat in opponents):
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
