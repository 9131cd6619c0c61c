"""Facts that the coach has worked out, and that a reader would not see at a glance."""

from collections.abc import Collection, Iterator
from enum import StrEnum, auto

from tutorial.bots.reasons import Reason
from tutorial.bots.reasons.terms import partner_may_win
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.merits import Merit
from tutorial.spades import Card, Rank, Seat, Suit, View

_CALL_A_LEAD_LOW = (
    Reason.LEAD_LOW_AT_NIL,
    Reason.LEAD_LOW_KEEP_LOWEST,
    Reason.LEAD_TO_LOSE,
    Reason.NIL_LEAD_LOW,
)
_REST_ON_A_VOID = (
    Reason.RUFF_HIGH,
    Reason.LOW_BEFORE_RUFF,
    Reason.BEAT_TO_FORCE_A_TRUMP,
    Reason.DISCARD_BEFORE_OVERRUFF,
    Reason.DISCARD_FOR_PARTNERS_RUFF,
    Reason.FORCE_A_TRUMP,
    Reason.LEAD_FOR_RUFF,
    Reason.COVER_LEAD_VOID,
    Merit.FORCES_A_TRUMP,
    Merit.LEADS_TO_PARTNERS_VOID,
    Merit.BACKED_BY_PARTNERS_VOID,
    Merit.INVITES_A_RUFF,
    Merit.LETS_THEM_COVER,
    Merit.GIVES_PARTNER_A_DISCARD,
    Merit.MAY_FORCE_NIL_TO_TRUMP,
)
_REST_ON_RIVALS_VOID = (
    Merit.AVOIDS_RUFF,
    Merit.AVOIDS_PARTNERS_RUFF,
    Merit.DENIES_NIL_A_DISCARD,
    Merit.KEEPS_LEAD_FOR_RUFF,
)
_ACE_OF_SPADES = Card(Suit.SPADES, Rank.ACE)


class Premise(StrEnum):
    ACE_IS_NOT_TOP = auto()
    SUIT_IS_GONE = auto()
    LED_SUIT_IS_GONE = auto()
    RIVALS_SUIT_IS_GONE = auto()
    ONLY_SPADES_LEFT = auto()
    MUST_FOLLOW = auto()
    LOWER_THAN_IT_LOOKS = auto()
    NEXT_MAY_TRUMP = auto()
    PARTNER_MAY_TRUMP = auto()
    LAST_MAY_OVERTRUMP = auto()
    LAST_IS_ON_NIL = auto()
    TOO_EARLY = auto()
    TOP_SPADE_CAN_WAIT = auto()
    MUST_TRUMP = auto()
    RIVAL_CAN_LOSE = auto()
    PARTNER_WOULD_TRUMP = auto()
    ALL_HANGS_ON_PARTNER = auto()
    NEEDS_HIGHER_WITH_PARTNER = auto()


def premises(
    view: View, card: Card, rival: Card | None, said: Collection[Reason | Merit], stake: Stake
) -> Iterator[Premise]:
    """`said` is the maxim and the merit that were told. A fact that neither rests on would only dangle."""
    now = Situation(view)
    yield from _of_ranks(now, card, rival, said)
    if now.is_leading and (Merit.KEEPS_LOW_FOR_NIL in said or Merit.CASHES_BEFORE_ATTACK in said):
        yield Premise.TOO_EARLY
    later = list(_of_later_players(now, card, stake))
    yield from later
    if any(each in _REST_ON_A_VOID for each in said) or {
        Premise.NEXT_MAY_TRUMP,
        Premise.PARTNER_MAY_TRUMP,
    } & {*later}:
        gone = Premise.SUIT_IS_GONE if now.is_leading else Premise.LED_SUIT_IS_GONE
        yield from _of_a_void(now, now.trick.suit_led or card.suit, gone)
    elif rival and any(each in _REST_ON_RIVALS_VOID for each in said):
        yield from _of_a_void(now, rival.suit, Premise.RIVALS_SUIT_IS_GONE)


def disguised_trumps(view: View, card: Card, rival: Card | None) -> list[Card]:
    """The promoted twos that the words name, or that look like cards of the suit led. Highest first."""
    named = (card, rival, view.trick.winning_card if view.trick.cards else None)
    lookalikes = (
        each
        for each in view.hand
        if each.printed_suit is card.suit is not Suit.SPADES and not view.trick.cards
    )
    return sorted({each for each in (*named, *lookalikes) if each and each.is_promoted}, reverse=True)


def _of_ranks(
    now: Situation, card: Card, rival: Card | None, said: Collection[Reason | Merit]
) -> Iterator[Premise]:
    in_sight = (*now.unseen[Suit.SPADES], *now.trick.cards, card, *filter(None, [rival]))
    is_outranked = any(each.rank > Rank.ACE for each in in_sight)
    if _ACE_OF_SPADES in (card, rival) and is_outranked:
        yield Premise.ACE_IS_NOT_TOP
    if any(each in _CALL_A_LEAD_LOW for each in said) and card.rank >= Rank.EIGHT:
        yield Premise.LOWER_THAN_IT_LOOKS
    if now.is_void and now.winner is now.partner and not now.losers:
        yield Premise.MUST_TRUMP
    is_kept_to_lose = Merit.SHEDS_HIGHER_CARD in said or Merit.SPENDS_SURE_WINNER in said
    if is_kept_to_lose and rival and rival.rank >= Rank.TEN and not now.is_top(rival):
        yield Premise.RIVAL_CAN_LOSE
    if Reason.CANNOT_WIN in said and not (now.is_void or card.is_spade):
        best = now.trick.winning_card
        if best.is_spade and any(each > best for each in now.held[Suit.SPADES]):
            yield Premise.MUST_FOLLOW


def _of_a_void(now: Situation, suit: Suit, gone: Premise) -> Iterator[Premise]:
    """How a player is known to be out of a suit, if they never failed to follow it."""
    if any(now.is_out_of(seat, suit) and not _showed_out(now, seat, suit) for seat in now.still_to_play):
        yield Premise.ONLY_SPADES_LEFT if now.unseen[suit] else gone


def _of_later_players(now: Situation, card: Card, stake: Stake) -> Iterator[Premise]:
    if now.is_last:
        return
    suit, last = now.trick.suit_led or card.suit, now.still_to_play[-1]
    is_high_for_nothing = not now.is_leading and card in now.winners and not now.is_lowest(card, now.legal)
    if stake in SHUN_TRICKS and is_high_for_nothing and not (card.is_spade and now.is_top(card)):
        if now.ruff_threatens(suit):
            yield Premise.NEXT_MAY_TRUMP
        elif now.view.has_live_nil(now.seat) and now.partner is last and now.may_ruff(last, suit):
            yield Premise.PARTNER_MAY_TRUMP
    is_taken_by_choice = card in now.winners and now.losers and now.winner in now.opponents
    if stake is Stake.BAGS and is_taken_by_choice and now.partner is last and now.may_ruff(last, suit):
        yield Premise.PARTNER_WOULD_TRUMP
    if stake not in NEED_TRICKS or now.view.has_live_nil(now.partner):
        return
    if (
        now.is_leading
        and now.may_ruff(now.partner, suit)
        and now.may_ruff(last, suit)
        and len(now.unseen[Suit.SPADES]) > 1
    ):
        yield Premise.LAST_MAY_OVERTRUMP
    if now.winner is now.partner and card in now.losers and now.winners and last in now.their_nils:
        yield Premise.LAST_IS_ON_NIL
    needs_all = (stake is Stake.SET and now.they_need == 1) or now.needed == now.view.tricks_left
    if needs_all and _is_left_to_partner(now, card):
        may_be_ruffed = now.ruff_threatens(suit) or now.may_ruff(now.partner, suit)
        may_hold = now.is_leading and not (now.is_low(card) or may_be_ruffed)
        yield Premise.NEEDS_HIGHER_WITH_PARTNER if may_hold else Premise.ALL_HANGS_ON_PARTNER
        if any(each.is_spade and now.is_top(each) for each in now.legal):
            yield Premise.TOP_SPADE_CAN_WAIT


def _is_left_to_partner(now: Situation, card: Card) -> bool:
    if not now.is_leading:
        return (
            card in now.losers and partner_may_win(now) and now.trick.winning_card.suit is now.trick.suit_led
        )
    may_follow_higher = not (now.is_top(card) or now.is_out_of(now.partner, card.suit))
    partner_may = may_follow_higher or now.may_ruff(now.partner, card.suit)
    return partner_may and (not now.is_top(card) or now.ruff_threatens(card.suit))


def _showed_out(now: Situation, seat: Seat, suit: Suit) -> bool:
    tricks = (trick for trick in now.view.tricks if trick.suit_led is suit)
    return any(player is seat and card.suit is not suit for trick in tricks for player, card in trick.plays)
