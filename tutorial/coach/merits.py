"""What can be said for a move that no maxim describes: beside a rival, or else on its own."""

from collections.abc import Iterator
from enum import StrEnum, auto

from tutorial.bots.aims import Aim, aim
from tutorial.bots.outlook import USUAL_BID
from tutorial.bots.reasons.terms import is_big, may_be_overruffed, may_be_topped
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.spades import NIL, Action, Card, View, tricks_bid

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


class Merit(StrEnum):
    # Bids
    FIGHTS_FOR_TRICKS = auto()
    TEMPTS_THEM = auto()
    FREE_TO_ATTACK_NIL = auto()
    STRONG_PARTNER = auto()

    # To take tricks
    TAKES_OVER = auto()
    TAKES_THE_LEAD = auto()
    WINS_AS_WELL = auto()
    HARDER_TO_BEAT = auto()
    AVOIDS_RUFF = auto()
    LEADS_SAFER_SUIT = auto()
    AVOIDS_OVERRUFF = auto()
    DRAWS_OUT_HIGHER_CARD = auto()
    SAVES_HIGHER_CARD = auto()
    KEEPS_GUARD = auto()
    KEEPS_STRONGER_CARD = auto()

    # To lose tricks
    UNDERRUFFS = auto()
    STAYS_UNDER = auto()
    SHEDS_HIGHER_CARD = auto()
    SHEDS_SPADE = auto()
    SPENDS_SURE_WINNER = auto()
    LEAD_CAN_LOSE = auto()
    INVITES_A_RUFF = auto()

    # Around another player's nil
    DENIES_NIL_A_DISCARD = auto()
    HARDER_TO_DUCK = auto()
    GIVES_NIL_NO_SHELTER = auto()
    TESTS_THE_NIL = auto()
    KEEPS_LOW_FOR_NIL = auto()
    KEEPS_COVER = auto()


class Effect(StrEnum):
    LEADS_TOP_CARD = auto()
    LEADS_LOWER_CARD = auto()
    LEADS_INTO_RUFF = auto()
    GOES_ON_TOP = auto()
    OVERTAKES_THEIR_NIL = auto()
    LEAVES_PARTNER_ON_TOP = auto()
    LEAVES_OPPONENT_ON_TOP = auto()


def merit(view: View, action: Action, rival: Action, stake: Stake) -> Merit | None:
    """What the action does for the stake and the rival does not. On nil or for mere points, for the aim."""
    if isinstance(action, int) and isinstance(rival, int):
        return next(_of_bid(view, action, rival, stake), None)
    if not (isinstance(action, Card) and isinstance(rival, Card)):
        return None
    now = Situation(view)
    if stake is Stake.POINTS or view.has_live_nil(view.seat):
        stake = _STAKE_OF[aim(now)]
    if stake in NEED_TRICKS:
        return next(_to_take_tricks(now, action, rival), None)
    if stake in SHUN_TRICKS:
        return next(_to_lose_tricks(now, action, rival), None)
    if stake is Stake.THEIR_NIL and now.their_nils:
        return next(_against_nil(now, action, rival), None)
    keeps_cover = is_big(now, rival) and now.above(rival) < now.above(action)
    if stake is Stake.PARTNERS_NIL and view.has_live_nil(now.partner) and keeps_cover:
        return Merit.KEEPS_COVER
    return None


def effect(view: View, card: Card) -> Effect:
    now = Situation(view)
    if now.is_leading:
        if not now.is_top(card):
            return Effect.LEADS_LOWER_CARD
        return Effect.LEADS_INTO_RUFF if now.ruff_threatens(card.suit) else Effect.LEADS_TOP_CARD
    if card in now.winners:
        return Effect.OVERTAKES_THEIR_NIL if now.winner in now.their_nils else Effect.GOES_ON_TOP
    return Effect.LEAVES_PARTNER_ON_TOP if now.winner is now.partner else Effect.LEAVES_OPPONENT_ON_TOP


def _of_bid(view: View, bid: int, rival: int, stake: Stake) -> Iterator[Merit]:
    opponents = view.seat.team.other.seats
    if bid == NIL:
        if tricks_bid(view.bids.get(view.seat.partner, NIL)) > USUAL_BID:
            yield Merit.STRONG_PARTNER
    elif stake is Stake.SET and bid > rival:
        yield Merit.FIGHTS_FOR_TRICKS
    elif stake is Stake.SET and not all(seat in view.bids for seat in opponents):
        yield Merit.TEMPTS_THEM
    elif stake is Stake.THEIR_NIL and bid < rival and any(map(view.has_live_nil, opponents)):
        yield Merit.FREE_TO_ATTACK_NIL


def _to_take_tricks(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    yield from _by_leading(now, card, rival) if now.is_leading else _by_following(now, card, rival)
    if card in now.winners and rival in now.losers:
        return
    if card < rival if card.suit is rival.suit else rival.is_spade:
        yield Merit.SAVES_HIGHER_CARD
    if not card.is_spade and card.suit is not rival.suit:
        suit = now.held[rival.suit]
        is_needed = len(suit) - 1 <= now.above(max(suit)) <= 2
        if is_needed and rival not in now.equals(max(suit)):
            yield Merit.KEEPS_GUARD
        is_stronger = not now.is_low(rival) and now.above(rival) < now.above(card)
        if is_stronger and not (now.is_leading and now.is_top(rival)):
            yield Merit.KEEPS_STRONGER_CARD


def _by_leading(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if card.suit is rival.suit and card < rival and not now.is_top(rival):
        yield Merit.DRAWS_OUT_HIGHER_CARD
    if now.ruff_threatens(card.suit):
        return
    if now.ruff_threatens(rival.suit):
        yield Merit.AVOIDS_RUFF
    may_be_ruffed = now.is_top(rival) and not rival.is_spade and not now.opponents_have_no_spades
    if may_be_ruffed and not card.is_spade and len(now.unseen[rival.suit]) < len(now.unseen[card.suit]):
        yield Merit.LEADS_SAFER_SUIT


def _by_following(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    match card in now.winners, rival in now.winners:
        case True, False if now.winner in now.opponents:
            yield Merit.TAKES_OVER
        case True, False if now.is_last:
            yield Merit.TAKES_THE_LEAD
        case True, True if card < rival:
            yield Merit.WINS_AS_WELL
        case True, True if now.above(card) < now.above(rival) and may_be_topped(now, rival):
            yield Merit.HARDER_TO_BEAT
        case False, True if now.is_void and not card.is_spade and may_be_overruffed(now, rival):
            yield Merit.AVOIDS_OVERRUFF


def _is_shed_for_free(now: Situation, card: Card, rival: Card) -> bool:
    """The higher card of a suit, which is on top of the trick only if the lower would be too."""
    return card.suit is rival.suit and card > rival and (card in now.winners) == (rival in now.winners)


def _by_spending_a_spade(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if not card.is_spade or rival.is_spade:
        return
    if not (now.is_top(card) and card in now.winners):
        yield Merit.SHEDS_SPADE
    elif not now.is_top(rival):
        yield Merit.SPENDS_SURE_WINNER


def _to_lose_tricks(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if card in now.losers and rival in now.winners:
        yield Merit.UNDERRUFFS if now.is_void and card.is_spade else Merit.STAYS_UNDER
    if _is_shed_for_free(now, card, rival):
        yield Merit.SHEDS_HIGHER_CARD
    yield from _by_spending_a_spade(now, card, rival)
    if now.is_leading and now.above(card) > now.above(rival):
        yield Merit.LEAD_CAN_LOSE
    if now.is_leading and now.ruff_threatens(card.suit) and not now.ruff_threatens(rival.suit):
        yield Merit.INVITES_A_RUFF


def _against_nil(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if now.is_leading and not now.is_top(card):
        follows, follows_rival = (
            not all(now.is_out_of(seat, each.suit) for seat in now.their_nils) for each in (card, rival)
        )
        if follows and not follows_rival:
            yield Merit.DENIES_NIL_A_DISCARD
        if follows and now.below(card) < now.below(rival):
            yield Merit.HARDER_TO_DUCK
        if now.is_top(rival):
            yield Merit.GIVES_NIL_NO_SHELTER
        if follows and card.suit is not rival.suit:
            yield Merit.TESTS_THE_NIL
    if card in now.losers and rival in now.winners:
        yield Merit.STAYS_UNDER
    if _is_shed_for_free(now, card, rival):
        yield Merit.KEEPS_LOW_FOR_NIL
    yield from _by_spending_a_spade(now, card, rival)
