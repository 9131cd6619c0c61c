"""Facts that the coach has worked out, and that a reader would not see at a glance."""

from collections.abc import Collection, Iterator
from enum import StrEnum, auto

from tutorial.bots.reasons import Reason
from tutorial.bots.reasons.terms import may_be_beaten, partner_may_win
from tutorial.bots.situation import Situation, lowest
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.merits import Merit
from tutorial.spades import Card, Cards, Rank, Seat, Suit, View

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
_OWN_UP_TO_OVERTAKING = (
    Reason.SPEND_ON_CONTRACT_TRICK,
    Reason.SPEND_HIGH_CARD,
    Reason.OVERTAKE_FAILED_NIL,
    Merit.SPENDS_ON_PARTNERS_TRICK,
    Merit.TAKES_THE_LEAD,
    Merit.TAKES_LEAD_TO_CASH,
    Merit.SHIELDS_FROM_RUFF,
    Merit.STRENGTHENS_PARTNERS_TRICK,
)
_ONLY_LET_IT_GO = (Reason.DUCK_A_BAG, Merit.DECLINES_TO_RUFF, Merit.LEAVES_PARTNER_BEATABLE)
_NEED_NO_MORE = (Reason.DUCK_A_BAG, Reason.TAKE_TO_SET, Reason.SET_AT_NO_COST)
_ACE_OF_SPADES = Card(Suit.SPADES, Rank.ACE)


Said = Collection[Reason | Merit | None]


class Premise(StrEnum):
    # Ranks and rules
    ACE_IS_NOT_TOP = auto()
    LOWER_THAN_IT_LOOKS = auto()
    MUST_FOLLOW = auto()
    MUST_TRUMP = auto()
    SHEDS_A_HIGH_CARD = auto()
    FAILED_NIL_COUNTS = auto()

    # Who plays later
    NEXT_MAY_TRUMP = auto()
    PARTNER_MAY_TRUMP = auto()

    # Around a nil
    LAST_IS_ON_NIL = auto()
    KEEPS_A_LOWER_LEAD = auto()
    COVER_MAY_FOLLOW = auto()
    SAVES_THE_DUCK = auto()

    # The partner's part
    ALL_HANGS_ON_PARTNER = auto()
    PARTNER_MAY_BE_BEATEN = auto()
    OVERTAKES_ON_PURPOSE = auto()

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


def overtaking(view: View, card: Card, said: Said, stake: Stake) -> Premise | None:
    """A card that beats the partner's winner looks like a blunder, so that is owned up to first."""
    now = Situation(view)
    overtakes = now.winner is now.partner and card in now.winners and not view.has_live_nil(now.partner)
    if overtakes and not now.losers:
        return Premise.MUST_TRUMP if now.is_void else None
    if not overtakes or any(each in _OWN_UP_TO_OVERTAKING for each in said):
        return None
    is_contested = not set(now.still_to_play) <= set(now.their_nils)
    if is_contested and stake in NEED_TRICKS and may_be_beaten(now, now.trick.winning_card):
        return Premise.PARTNER_MAY_BE_BEATEN
    return Premise.OVERTAKES_ON_PURPOSE


def disguised_trumps(view: View, card: Card, named: Cards) -> list[Card]:
    """The promoted twos that the words name, or that look like cards of the suit led. Highest first."""
    if view.trick.cards:
        others = [view.trick.winning_card]
    else:
        others = [each for each in view.hand if each.printed_suit is card.suit and not card.is_spade]
    return sorted({each for each in (card, *named, *others) if each.is_promoted}, reverse=True)


def _of_ranks(now: Situation, card: Card, rival: Card | None, said: Said) -> Iterator[Premise]:
    in_sight = (*now.unseen[Suit.SPADES], *now.trick.cards, card, rival)
    if _ACE_OF_SPADES in (card, rival) and any(each and each.rank > Rank.ACE for each in in_sight):
        yield Premise.ACE_IS_NOT_TOP
    looks_high = card.rank >= (Rank.SIX if lowest(now.legal).rank < card.rank else Rank.EIGHT)
    if (
        any(each in _CALL_A_LEAD_LOW for each in said)
        and looks_high
        and now.above(card) >= 2 * now.below(card)
    ):
        yield Premise.LOWER_THAN_IT_LOOKS
    is_high_discard = now.is_void and card in now.losers and card.rank >= Rank.QUEEN
    if is_high_discard and any(each in _ONLY_LET_IT_GO for each in said):
        yield Premise.SHEDS_A_HIGH_CARD
    is_led_at_nil = Merit.TESTS_THE_NIL in said or Merit.STRIPS_THE_NIL in said
    if is_led_at_nil and not now.is_lowest(card, now.legal):
        yield Premise.KEEPS_A_LOWER_LEAD
    if Reason.CANNOT_WIN in said and not (now.is_void or card.is_spade):
        best = now.trick.winning_card
        if best.is_spade and any(each > best for each in now.held[Suit.SPADES]):
            yield Premise.MUST_FOLLOW


def _of_later_ruffs(now: Situation, card: Card, stake: Stake) -> Iterator[Premise]:
    suit = now.trick.suit_led or card.suit
    partner_may_ruff = now.partner in now.still_to_play and now.may_ruff(now.partner, suit)
    shuns_it = stake in SHUN_TRICKS or now.view.has_live_nil(now.seat)
    if now.is_leading or now.is_void or not shuns_it or card in now.losers:
        return
    is_high_to_lose = not (now.is_lowest(card, now.legal) or (card.is_spade and now.is_top(card)))
    if is_high_to_lose and now.ruff_threatens(suit):
        yield Premise.NEXT_MAY_TRUMP
    elif is_high_to_lose and partner_may_ruff and now.view.has_live_nil(now.seat):
        yield Premise.PARTNER_MAY_TRUMP


def _of_nils(now: Situation, card: Card, said: Said, stake: Stake) -> Iterator[Premise]:
    needs_no_more = stake in (Stake.BAGS, Stake.BAG_PENALTY) or any(each in _NEED_NO_MORE for each in said)
    if needs_no_more and any(now.counts(seat) and now.has_failed_nil(seat) for seat in now.seat.team.seats):
        yield Premise.FAILED_NIL_COUNTS
    if now.is_last or not (now.winners and now.losers):
        return
    if card in now.losers:
        if stake in NEED_TRICKS and now.winner is now.partner and now.still_to_play[-1] in now.their_nils:
            yield Premise.LAST_IS_ON_NIL
    elif now.view.has_live_nil(now.seat):
        if Merit.GIVES_UP_NIL not in said and not now.is_void:
            yield Premise.SAVES_THE_DUCK
    elif now.winner in now.their_nils and Merit.WAITS_OUT_THEIR_COVER not in said:
        covers = (seat for seat in now.still_to_play if seat in now.opponents)
        if any(seat not in now.their_nils for seat in covers):
            yield Premise.COVER_MAY_FOLLOW


def _with_no_trick_to_spare(now: Situation, card: Card, stake: Stake) -> Iterator[Premise]:
    if now.is_leading or now.view.has_live_nil(now.partner):
        return
    best = now.trick.winning_card
    needs_all = (stake is Stake.SET and now.they_need == 1) or now.needed == now.view.tricks_left
    is_left_to_partner = card in now.losers and best.suit is now.trick.suit_led and partner_may_win(now)
    if stake in NEED_TRICKS and needs_all and is_left_to_partner:
        yield Premise.ALL_HANGS_ON_PARTNER


def _of_a_void(now: Situation, suit: Suit, gone: Premise) -> Iterator[Premise]:
    """How a player is known to be out of a suit, if they never failed to follow it."""
    if any(now.is_out_of(seat, suit) and not _showed_out(now, seat, suit) for seat in now.still_to_play):
        yield Premise.ONLY_SPADES_LEFT if now.unseen[suit] else gone


def _showed_out(now: Situation, seat: Seat, suit: Suit) -> bool:
    tricks = (trick for trick in now.view.tricks if trick.suit_led is suit)
    return any(player is seat and card.suit is not suit for trick in tricks for player, card in trick.plays)
