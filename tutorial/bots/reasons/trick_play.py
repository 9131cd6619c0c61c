"""The reasons for a card that goes after a trick, saves strength, or dodges a bag."""

from collections.abc import Iterator

from tutorial.bots.aims import Aim, trick_aim
from tutorial.bots.reasons.names import Reason
from tutorial.bots.reasons.terms import (
    is_big,
    is_loser,
    is_small,
    may_be_beaten,
    may_be_topped,
    may_be_topped_by,
    partner_holds_trick,
    partner_may_win,
)
from tutorial.bots.situation import Situation, lowest
from tutorial.spades import Card, Rank, Suit

# With fewer cards of a suit out, an opponent has most likely run out of it already.
ENOUGH_TO_GO_ROUND = 3


def reasons(now: Situation, card: Card) -> Iterator[Reason]:
    current = trick_aim(now)
    if current is Aim.GIVE_BAGS:
        if is_small(now, card) if now.is_leading else card in now.losers and now.winner in now.opponents:
            yield Reason.GIVE_THEM_BAGS
        return
    if _takes_partners_contract_trick(now, card):
        yield Reason.SPEND_ON_CONTRACT_TRICK
    yield from _for_the_set(now, card)
    is_needed_spade = card.is_spade and now.can_make and now.counts(now.seat)
    if current is Aim.AVOID_BAGS and _can_take_bags(now) and not is_needed_spade:
        yield from _avoiding_bags(now, card)
    wants_tricks = current is not Aim.AVOID_BAGS or is_needed_spade
    if now.is_leading:
        if wants_tricks:
            yield from _spade_lead(now, card) if card.is_spade else _side_lead(now, card)
    elif card in now.losers:
        yield from _losing(now, card)
    elif wants_tricks:
        yield from _winning(now, card)


def _can_take_bags(now: Situation) -> bool:
    """A team that is set has no extra tricks to fear, and covering a nil comes before bags."""
    return now.takes_bags and now.needed <= now.view.tricks_left and not now.view.has_live_nil(now.partner)


def _takes_partners_contract_trick(now: Situation, card: Card) -> bool:
    return (
        now.needed == 1
        and now.takes_bags
        and now.winner is now.partner
        and not now.view.has_live_nil(now.partner)
        and now.counts(now.seat)
        and card in now.winners
        and is_big(now, card)
        and not may_be_beaten(now, card)
    )


def _for_the_set(now: Situation, card: Card) -> Iterator[Reason]:
    takes_it = now.winner in now.opponents and card in now.winners
    if now.needed <= 0 and now.can_set and takes_it and (now.is_last or now.is_void or now.is_top(card)):
        if not now.takes_bags:
            yield Reason.SET_AT_NO_COST
        else:
            yield Reason.SET_DESPITE_PENALTY if now.reaches_penalty(1) else Reason.TAKE_TO_SET


def _avoiding_bags(now: Situation, card: Card) -> Iterator[Reason]:
    if now.is_leading:
        if is_small(now, card):
            yield Reason.LEAD_TO_LOSE
    elif card in now.losers:
        if (
            now.is_highest(card, now.losers)
            and now.below(card)
            and (not now.is_lowest(card, now.losers) or (now.is_void and now.below(card) > now.above(card)))
        ):
            yield Reason.SHED_HIGH_CARD
        if now.winners and now.winner is not now.partner:
            yield Reason.DUCK_A_BAG
    elif now.is_last:
        is_ours_anyway = not now.losers or (
            now.winner is now.partner and (now.needed <= 0 or now.counts(now.seat))
        )
        could_go_lower = bool(now.losers) or not now.is_lowest(card, now.legal)
        if is_ours_anyway and could_go_lower and now.is_highest(card, now.legal) and is_big(now, card):
            yield Reason.SPEND_HIGH_CARD
    elif not now.losers and now.is_lowest(card, now.legal) and may_be_topped_by(now, card, now.opponents):
        # A trick that the partner takes over is still a bag.
        yield Reason.LOW_TO_LOSE


def _spade_lead(now: Situation, card: Card) -> Iterator[Reason]:
    if now.opponents_have_no_spades:
        return
    if now.is_top(card):
        yield Reason.DRAW_TRUMPS
    elif len(now.held[Suit.SPADES]) > max(1, len(now.unseen[Suit.SPADES]) / 2):
        yield Reason.LEAD_LONG_SPADES
    elif any(other != card and not now.is_top(other) for other in now.held[Suit.SPADES]):
        yield Reason.DRIVE_OUT_SPADES


def _side_lead(now: Situation, card: Card) -> Iterator[Reason]:
    suit = now.held[card.suit]
    has_spades = bool(now.held[Suit.SPADES])
    may_be_ruffed = now.ruff_threatens(card.suit)
    if now.is_top(card) and now.opponents_have_no_spades:
        yield Reason.CASH_SAFE_WINNER
    elif now.is_top(card) and not may_be_ruffed and len(now.unseen[card.suit]) >= ENOUGH_TO_GO_ROUND:
        yield Reason.CASH_WINNER
    if now.may_ruff(now.partner, card.suit) and not now.is_top(card):
        yield Reason.LEAD_FOR_RUFF
    if has_spades and now.opponents_have_no_spades and not now.is_out_of(now.partner, Suit.SPADES):
        yield Reason.SPARE_PARTNERS_TRUMPS
    if may_be_ruffed:
        if has_spades and (now.is_top(card) or all(now.is_out_of(seat, card.suit) for seat in now.opponents)):
            yield Reason.FORCE_A_TRUMP
        return
    if now.is_top(card):
        return
    if now.above(card) == 1 and len(now.equals(card)) > 1 and now.is_highest(card, suit):
        yield Reason.LEAD_SEQUENCE
    keeps_honour = max(suit) != card and max(suit).rank >= Rank.QUEEN
    if len(suit) <= 2 and not keeps_honour and _can_ruff_later(now, card.suit, rounds=len(suit)):
        yield Reason.LEAD_SHORT_SUIT
    if now.is_lowest(card, suit) and card.rank < Rank.TEN:
        if max(suit).rank >= Rank.QUEEN and max(suit) not in now.equals(card) and not now.is_top(max(suit)):
            yield Reason.LEAD_LOW_KEEP_HONOUR
        elif max(suit).rank < Rank.QUEEN <= max(now.unseen[card.suit]).rank:
            yield Reason.LEAD_SMALL


def _can_ruff_later(now: Situation, suit: Suit, rounds: int) -> bool:
    """Whether the suit should still be led, and followed by the opponents, after so many more rounds."""
    return (
        bool(now.held[Suit.SPADES])
        and len(now.unseen[suit]) >= ENOUGH_TO_GO_ROUND * rounds + 2
        and not any(now.is_out_of(seat, suit) for seat in now.opponents)
        and now.view.tricks_left > rounds + 1
    )


def _losing(now: Situation, card: Card) -> Iterator[Reason]:
    is_lowest = now.is_lowest(card, now.legal)
    if partner_holds_trick(now):
        if now.is_void and now.held[Suit.SPADES] and not card.is_spade:
            yield Reason.KEEP_TRUMP
        if is_lowest and not now.is_void:
            yield Reason.PARTNER_IS_WINNING
    if not is_lowest:
        return
    if now.is_void and not card.is_spade:
        yield from _discarding(now, card)
    elif now.is_void and not all(each.is_spade for each in now.legal):
        return
    elif not now.winners:
        yield Reason.CANNOT_WIN
    elif not now.is_void:
        yield from _waiting(now, card)


def _discarding(now: Situation, card: Card) -> Iterator[Reason]:
    """Where a spade could win the trick, the reason must say why none is played."""
    led = now.trick.cards[0].suit
    is_last_of_suit = len(now.held[card.suit]) == 1 and not now.is_top(card)
    if not now.winners or partner_holds_trick(now):
        if is_last_of_suit and _can_ruff_later(now, card.suit, rounds=0):
            yield Reason.DISCARD_TO_RUFF
        if is_loser(now, card) and not now.winners:
            yield Reason.DISCARD_LOW
        elif not now.winners and now.winner is not now.partner and lowest(now.legal) in now.equals(card):
            yield Reason.CANNOT_WIN
    elif now.ruff_threatens(led) and not now.is_top(min(now.winners)):
        yield Reason.DISCARD_BEFORE_OVERRUFF
    elif partner_may_win(now) and now.may_ruff(now.partner, led):
        yield Reason.DISCARD_FOR_PARTNERS_RUFF
    elif partner_may_win(now) and is_loser(now, card) and not now.ruff_threatens(led):
        yield Reason.DISCARD_FOR_PARTNER


def _waiting(now: Situation, card: Card) -> Iterator[Reason]:
    """The lowest card of the suit led, from a hand that could play higher."""
    if now.ruff_threatens(card.suit):
        yield Reason.LOW_BEFORE_RUFF
    if partner_may_win(now):
        yield Reason.SECOND_HAND_LOW


def _winning(now: Situation, card: Card) -> Iterator[Reason]:
    is_cheapest = now.is_lowest(card, now.winners)
    if is_cheapest and not now.losers and now.winner in (now.partner, *now.their_nils):
        yield Reason.CANNOT_STAY_UNDER
    if now.winner is now.partner:
        if now.can_make and not now.counts(now.partner) and now.view.tricks_won[now.partner]:
            yield Reason.OVERTAKE_FAILED_NIL
        if now.is_last or now.is_top(now.trick.winning_card):
            return
    if now.is_void:
        if now.trick.winning_card.is_spade:
            yield Reason.OVERRUFF
        elif now.ruff_threatens(now.trick.cards[0].suit):
            yield Reason.RUFF if is_cheapest else Reason.RUFF_HIGH
        elif is_cheapest:
            yield Reason.RUFF_LOW if len(now.winners) > 1 else Reason.RUFF
    elif now.is_last:
        if is_cheapest:
            yield Reason.WIN_WITH_ONLY_WINNER if len(now.winners) == 1 else Reason.WIN_CHEAPLY
    else:
        yield from _contesting(now, card)


def _contesting(now: Situation, card: Card) -> Iterator[Reason]:
    """A card of the suit led that goes on top, with somebody still to play."""
    if now.is_top(card) and not now.ruff_threatens(card.suit):
        yield Reason.PLAY_TOP_CARD
    if now.is_lowest(card, now.legal):
        yield from _waiting(now, card)
    elif (
        now.partner not in now.still_to_play and now.is_highest(card, now.legal) and may_be_topped(now, card)
    ):
        yield Reason.THIRD_HAND_HIGH
    if now.winner is not now.partner and now.is_lowest(card, now.winners):
        yield Reason.BEAT_TO_FORCE_A_TRUMP if now.ruff_threatens(card.suit) else Reason.BEAT_CHEAPLY
