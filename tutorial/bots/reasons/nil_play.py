"""The reasons for a card while a nil stands."""

from collections.abc import Iterator

from tutorial.bots.reasons.names import Reason
from tutorial.bots.reasons.terms import is_big, is_loser, is_small, may_be_beaten, may_be_topped
from tutorial.bots.situation import Situation
from tutorial.spades import Card


def reasons(now: Situation, card: Card) -> Iterator[Reason]:
    if now.view.has_live_nil(now.seat):
        yield from _own_nil(now, card)
        return
    if now.view.has_live_nil(now.partner):
        yield from _partners_nil(now, card)
    if now.their_nils:
        yield from _their_nil(now, card)


def _own_nil(now: Situation, card: Card) -> Iterator[Reason]:
    if now.is_leading:
        if now.is_low(card):
            yield Reason.NIL_LEAD_LOW
    elif card in now.losers:
        is_highest = now.is_highest(card, now.losers)
        if is_highest and now.is_void and now.below(card):
            keeps_higher = any(other.rank > card.rank and other.suit is not card.suit for other in now.losers)
            if keeps_higher and now.below(min(now.held[card.suit])) > 1:
                yield Reason.NIL_DISCARD_UNGUARDED
            yield Reason.NIL_DISCARD
        elif is_highest and not now.is_void and not now.is_lowest(card, now.losers):
            yield Reason.NIL_DUCK_HIGH
        yield Reason.NIL_DUCK
    elif not now.losers and may_be_beaten(now, card) and now.is_lowest(card, now.legal):
        yield Reason.NIL_HOPE
    elif (
        may_be_topped(now, card)
        and not now.is_void
        and now.is_low(card)
        and not now.is_lowest(card, now.legal)
    ):
        yield Reason.NIL_SAVE_LOWEST


def _partners_nil(now: Situation, card: Card) -> Iterator[Reason]:
    if now.is_leading:
        if now.is_out_of(now.partner, card.suit):
            if not card.is_spade:
                yield Reason.COVER_LEAD_VOID
        elif now.is_highest(card, now.legal) and now.above(card) < now.below(card):
            yield Reason.COVER_LEAD_HIGH
    elif card in now.winners:
        if now.winner is now.partner:
            yield Reason.COVER_OVERTAKE
        elif now.may_be_forced_over(now.partner):
            if now.is_void:
                yield Reason.COVER_RUFF
            elif now.above(card) < min(now.above(now.trick.winning_card), now.below(card)):
                yield Reason.COVER_PLAY_HIGH
    elif (
        now.partner not in (now.winner, *now.still_to_play)
        and now.winners
        and now.is_lowest(card, now.legal)
        and (not now.is_void or is_loser(now, card))
    ):
        yield Reason.COVER_SAVE_HIGH


def _their_nil(now: Situation, card: Card) -> Iterator[Reason]:
    if now.is_leading:
        if is_small(now, card) and not any(now.is_out_of(seat, card.suit) for seat in now.their_nils):
            yield Reason.LEAD_LOW_AT_NIL if now.is_lowest(card, now.legal) else Reason.LEAD_LOW_KEEP_LOWEST
    elif now.winner in now.their_nils:
        if card in now.losers:
            yield Reason.LEAVE_NIL_WINNING
    elif any(now.may_be_forced_over(seat) for seat in now.their_nils):
        on_top = now.trick.with_card(card).winning_card
        stays_low = card in now.losers or (not now.is_void and now.is_lowest(card, now.legal))
        if stays_low and now.winners and now.above(on_top) >= now.below(on_top):
            yield Reason.DISCARD_BEFORE_NIL if now.is_void else Reason.STAY_LOW_BEFORE_NIL
    elif not any(seat in now.still_to_play for seat in now.their_nils):
        keeps_lower_cards = not now.is_lowest(card, now.legal)
        if keeps_lower_cards and now.is_highest(card, now.legal) and is_big(now, card):
            yield Reason.SHED_HIGH_AGAINST_NIL
