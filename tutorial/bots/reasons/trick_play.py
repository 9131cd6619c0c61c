"""The reasons for a card that goes after a trick, saves strength, or dodges a bag."""

from collections.abc import Iterator

from tutorial.bots.aims import Aim, trick_aim
from tutorial.bots.reasons.names import Reason
from tutorial.bots.situation import Situation
from tutorial.spades import Card, Rank, Suit


def reasons(now: Situation, card: Card) -> Iterator[Reason]:
    can_gain = (now.can_make and now.counts(now.seat)) or now.can_set
    wants_tricks = can_gain and trick_aim(now) is not Aim.GIVE_BAGS
    if _has_only_bags_to_gain(now):
        yield from _avoiding_bags(now, card)
    if now.is_leading:
        if wants_tricks:
            yield from _spade_lead(now, card) if card.is_spade else _side_lead(now, card)
    elif card in now.losers:
        yield from _losing(now, card)
    elif wants_tricks:
        yield from _winning(now, card)


def _has_only_bags_to_gain(now: Situation) -> bool:
    """The contract needs nothing risky of this seat, and there is no set to chase and no nil to cover."""
    return trick_aim(now) is Aim.AVOID_BAGS and not now.view.has_live_nil(now.partner)


def _avoiding_bags(now: Situation, card: Card) -> Iterator[Reason]:
    if now.is_leading:
        if now.is_low(card):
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
        is_ours_anyway = not now.losers or now.winner is now.partner
        if is_ours_anyway and now.is_highest(card, now.legal) and not now.is_lowest(card, now.legal):
            yield Reason.SPEND_HIGH_CARD
    elif not now.losers and now.is_lowest(card, now.legal) and not now.is_top(card):
        yield Reason.LOW_TO_LOSE


def _spade_lead(now: Situation, card: Card) -> Iterator[Reason]:
    if now.opponents_have_no_spades:
        return
    if now.is_top(card):
        yield Reason.DRAW_TRUMPS
    elif len(now.held[Suit.SPADES]) > max(1, len(now.unseen[Suit.SPADES]) / 2):
        yield Reason.LEAD_LONG_SPADES
    elif len(now.held[Suit.SPADES]) > 1:
        yield Reason.DRIVE_OUT_SPADES


def _side_lead(now: Situation, card: Card) -> Iterator[Reason]:
    suit = now.held[card.suit]
    has_spades = bool(now.held[Suit.SPADES])
    may_be_ruffed = now.ruff_threatens(card.suit)
    if now.is_top(card) and not may_be_ruffed:
        yield Reason.CASH_WINNER
    if now.may_ruff(now.partner, card.suit) and not now.is_top(card):
        yield Reason.LEAD_FOR_RUFF
    if has_spades and now.opponents_have_no_spades and not now.is_out_of(now.partner, Suit.SPADES):
        yield Reason.SPARE_PARTNERS_TRUMPS
    if may_be_ruffed:
        if has_spades:
            yield Reason.FORCE_A_TRUMP
        return
    if now.is_top(card):
        return
    if now.above(card) == 1 and len(now.equals(card)) > 1:
        yield Reason.LEAD_SEQUENCE
    if len(suit) <= 2 and has_spades and now.view.tricks_left > len(suit) + 1:
        yield Reason.LEAD_SHORT_SUIT
    if now.is_lowest(card, suit) and card.rank < Rank.JACK:
        if max(suit).rank >= Rank.QUEEN and max(suit) not in now.equals(card):
            yield Reason.LEAD_LOW_KEEP_HONOUR
        elif max(suit).rank < Rank.QUEEN:
            yield Reason.LEAD_SMALL


def _losing(now: Situation, card: Card) -> Iterator[Reason]:
    is_lowest = now.is_lowest(card, now.legal)
    if now.winner is now.partner and not now.view.has_live_nil(now.partner):
        if now.is_void and now.winners and not card.is_spade:
            yield Reason.KEEP_TRUMP
        if is_lowest and not now.is_void:
            yield Reason.PARTNER_IS_WINNING
    if not is_lowest:
        return
    if now.is_void and not card.is_spade:
        if len(now.held[card.suit]) == 1 and now.held[Suit.SPADES] and not now.is_top(card):
            yield Reason.DISCARD_TO_RUFF
        if not now.is_top(card) and not now.winners:
            yield Reason.DISCARD_LOW
        if not now.is_top(card) and now.winners and _partner_may_win(now):
            yield Reason.DISCARD_FOR_PARTNER
    elif now.is_void and not all(each.is_spade for each in now.legal):
        return
    elif not now.winners:
        yield Reason.CANNOT_WIN
    elif not now.is_void:
        yield from _waiting(now, card)


def _waiting(now: Situation, card: Card) -> Iterator[Reason]:
    """The lowest card of the suit led, from a hand that could play higher."""
    if now.ruff_threatens(card.suit):
        yield Reason.LOW_BEFORE_RUFF
    if _partner_may_win(now):
        yield Reason.SECOND_HAND_LOW


def _winning(now: Situation, card: Card) -> Iterator[Reason]:
    is_cheapest = now.is_lowest(card, now.winners)
    if now.winner is now.partner:
        if now.can_make and not now.counts(now.partner) and now.view.tricks_won[now.partner]:
            yield Reason.OVERTAKE_FAILED_NIL
        if now.is_last or now.is_top(now.trick.winning_card):
            return
    if now.is_last and now.needed <= 0 and now.can_set:
        yield Reason.TAKE_TO_SET
    if now.is_void:
        if now.trick.winning_card.is_spade:
            yield Reason.OVERRUFF
        elif is_cheapest:
            yield Reason.RUFF_LOW
        elif now.ruff_threatens(now.trick.cards[0].suit):
            yield Reason.RUFF_HIGH
    elif now.is_last:
        if is_cheapest:
            yield Reason.WIN_CHEAPLY
    else:
        yield from _contesting(now, card)


def _contesting(now: Situation, card: Card) -> Iterator[Reason]:
    """A card of the suit led that goes on top, with somebody still to play."""
    if now.is_top(card) and not now.ruff_threatens(card.suit):
        yield Reason.PLAY_TOP_CARD
    if now.is_lowest(card, now.legal):
        yield from _waiting(now, card)
    elif now.partner not in now.still_to_play and now.is_highest(card, now.legal) and not now.is_top(card):
        yield Reason.THIRD_HAND_HIGH
    if now.winner is not now.partner and now.is_lowest(card, now.winners):
        yield Reason.BEAT_CHEAPLY


def _partner_may_win(now: Situation) -> bool:
    """Whether the partner has yet to play, and could hold a card that beats the best so far."""
    best, led = now.trick.winning_card, now.trick.cards[0].suit
    if now.partner not in now.still_to_play or now.view.has_live_nil(now.partner):
        return False
    return now.may_ruff(now.partner, led) or not (now.is_top(best) or now.is_out_of(now.partner, led))
