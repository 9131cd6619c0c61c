"""Facts that the coach has worked out, and that a reader would not see at a glance."""

from collections.abc import Collection, Iterator
from enum import StrEnum, auto

from tutorial.bots.reasons import Reason
from tutorial.bots.reasons.terms import partner_may_win
from tutorial.bots.situation import Situation, lowest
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


Said = Collection[Reason | Merit]


class Premise(StrEnum):
    # Ranks and rules
    ACE_IS_NOT_TOP = auto()
    LOWER_THAN_IT_LOOKS = auto()
    RIVAL_CAN_LOSE = auto()
    MUST_FOLLOW = auto()
    MUST_TRUMP = auto()

    # Who plays later
    NEXT_MAY_TRUMP = auto()
    PARTNER_MAY_TRUMP = auto()
    PARTNER_WOULD_TRUMP = auto()
    LAST_MAY_OVERTRUMP = auto()

    # Around a nil
    LAST_IS_ON_NIL = auto()
    TOO_EARLY = auto()
    COVER_MAY_FOLLOW = auto()
    SAVES_THE_DUCK = auto()

    # With no trick to spare
    ALL_HANGS_ON_PARTNER = auto()
    LEAD_MUST_HOLD = auto()
    ASSUME_PARTNERS_TRUMPS = auto()
    TOP_SPADE_CAN_WAIT = auto()

    # How a void is known
    SUIT_IS_GONE = auto()
    LED_SUIT_IS_GONE = auto()
    RIVALS_SUIT_IS_GONE = auto()
    ONLY_SPADES_LEFT = auto()


def premises(view: View, card: Card, rival: Card | None, said: Said, stake: Stake) -> Iterator[Premise]:
    """`said` is the maxim and the merit that were told. A fact that neither rests on would only dangle."""
    now = Situation(view)
    yield from _of_ranks(now, card, rival, said)
    yield from (ruffs := list(_of_later_ruffs(now, card, stake)))
    if ruffs or any(each in _REST_ON_A_VOID for each in said):
        gone = Premise.SUIT_IS_GONE if now.is_leading else Premise.LED_SUIT_IS_GONE
        yield from _of_a_void(now, now.trick.suit_led or card.suit, gone)
    elif rival and any(each in _REST_ON_RIVALS_VOID for each in said):
        yield from _of_a_void(now, rival.suit, Premise.RIVALS_SUIT_IS_GONE)
    yield from _of_nils(now, card, said, stake)
    yield from _with_no_trick_to_spare(now, card, stake)


def disguised_trumps(view: View, card: Card, rival: Card | None) -> list[Card]:
    """The promoted twos that the words name, or that look like cards of the suit led. Highest first."""
    if view.trick.cards:
        others = [view.trick.winning_card]
    else:
        others = [each for each in view.hand if each.printed_suit is card.suit and not card.is_spade]
    return sorted({each for each in (card, rival, *others) if each and each.is_promoted}, reverse=True)


def _of_ranks(now: Situation, card: Card, rival: Card | None, said: Said) -> Iterator[Premise]:
    in_sight = (*now.unseen[Suit.SPADES], *now.trick.cards, card, rival)
    if _ACE_OF_SPADES in (card, rival) and any(each and each.rank > Rank.ACE for each in in_sight):
        yield Premise.ACE_IS_NOT_TOP
    looks_high = card.rank >= (Rank.SIX if lowest(now.legal).rank < card.rank else Rank.EIGHT)
    if any(each in _CALL_A_LEAD_LOW for each in said) and looks_high:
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


def _of_later_ruffs(now: Situation, card: Card, stake: Stake) -> Iterator[Premise]:
    suit = now.trick.suit_led or card.suit
    partner_may_ruff = now.partner in now.still_to_play and now.may_ruff(now.partner, suit)
    if now.is_leading:
        may_overruff = now.may_ruff(now.still_to_play[-1], suit) and len(now.unseen[Suit.SPADES]) > 1
        if stake in NEED_TRICKS and partner_may_ruff and may_overruff:
            yield Premise.LAST_MAY_OVERTRUMP
        return
    if stake not in SHUN_TRICKS or card in now.losers:
        return
    is_high_to_lose = not (now.is_lowest(card, now.legal) or (card.is_spade and now.is_top(card)))
    if is_high_to_lose and now.ruff_threatens(suit):
        yield Premise.NEXT_MAY_TRUMP
    elif is_high_to_lose and partner_may_ruff and now.view.has_live_nil(now.seat):
        yield Premise.PARTNER_MAY_TRUMP
    if stake is Stake.BAGS and now.losers and partner_may_ruff:
        yield Premise.PARTNER_WOULD_TRUMP


def _of_nils(now: Situation, card: Card, said: Said, stake: Stake) -> Iterator[Premise]:
    if now.is_leading and (Merit.KEEPS_LOW_FOR_NIL in said or Merit.CASHES_BEFORE_ATTACK in said):
        yield Premise.TOO_EARLY
    if now.is_last or not (now.winners and now.losers):
        return
    if card in now.losers:
        if stake in NEED_TRICKS and now.winner is now.partner and now.still_to_play[-1] in now.their_nils:
            yield Premise.LAST_IS_ON_NIL
    elif now.view.has_live_nil(now.seat):
        if stake is Stake.OWN_NIL and not now.is_void:
            yield Premise.SAVES_THE_DUCK
    elif now.winner in now.their_nils and Merit.WAITS_OUT_THEIR_COVER not in said:
        covers = (seat for seat in now.still_to_play if seat in now.opponents)
        if any(seat not in now.their_nils for seat in covers):
            yield Premise.COVER_MAY_FOLLOW


def _with_no_trick_to_spare(now: Situation, card: Card, stake: Stake) -> Iterator[Premise]:
    needs_all = (stake is Stake.SET and now.they_need == 1) or now.needed == now.view.tricks_left
    if not (stake in NEED_TRICKS and needs_all and _is_left_to_partner(now, card)):
        return
    may_be_ruffed = now.ruff_threatens(card.suit) or now.may_ruff(now.partner, card.suit)
    could_draw_them = sum(map(now.is_top, now.held[Suit.SPADES])) > 1
    if now.is_leading and card.is_spade and not could_draw_them:
        yield Premise.ASSUME_PARTNERS_TRUMPS
    elif now.is_leading and not (now.is_low(card) or may_be_ruffed):
        yield Premise.LEAD_MUST_HOLD
    else:
        yield Premise.ALL_HANGS_ON_PARTNER
    if any(each.is_spade and now.is_top(each) for each in now.legal):
        yield Premise.TOP_SPADE_CAN_WAIT


def _is_left_to_partner(now: Situation, card: Card) -> bool:
    if now.view.has_live_nil(now.partner):
        return False
    if not now.is_leading:
        is_untrumped = now.trick.winning_card.suit is now.trick.suit_led
        return card in now.losers and is_untrumped and partner_may_win(now)
    may_follow_higher = not (now.is_top(card) or now.is_out_of(now.partner, card.suit))
    partner_may = may_follow_higher or now.may_ruff(now.partner, card.suit)
    return partner_may and (not now.is_top(card) or now.ruff_threatens(card.suit))


def _of_a_void(now: Situation, suit: Suit, gone: Premise) -> Iterator[Premise]:
    """How a player is known to be out of a suit, if they never failed to follow it."""
    if any(now.is_out_of(seat, suit) and not _showed_out(now, seat, suit) for seat in now.still_to_play):
        yield Premise.ONLY_SPADES_LEFT if now.unseen[suit] else gone


def _showed_out(now: Situation, seat: Seat, suit: Suit) -> bool:
    tricks = (trick for trick in now.view.tricks if trick.suit_led is suit)
    return any(player is seat and card.suit is not suit for trick in tricks for player, card in trick.plays)
