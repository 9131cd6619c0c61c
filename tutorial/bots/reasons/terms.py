"""What the loose words of a sentence mean: a low card, a high card, a trick that is the partner's."""

from collections.abc import Container

from tutorial.bots.situation import Situation
from tutorial.spades import Card, Rank, Seat, Suit


def is_small(now: Situation, card: Card) -> bool:
    """Under a ten, beaten by most of the cards out, and the seat's lowest or nearly as hard to get under."""
    is_hard_to_duck = now.is_lowest(card, now.view.hand) or is_near_bottom(now, card)
    return card.rank < Rank.TEN and now.is_low(card) and is_hard_to_duck


def is_near_bottom(now: Situation, card: Card) -> bool:
    return now.is_low(card) and 3 * now.below(card) <= now.above(card)


def is_big(now: Situation, card: Card) -> bool:
    return card.rank >= Rank.TEN or not now.is_low(card)


def is_loser(now: Situation, card: Card) -> bool:
    return now.above(card) > 1 or now.is_low(card)


def may_be_topped(now: Situation, card: Card) -> bool:
    """Whether a seat that has yet to play could hold a higher card of this suit."""
    return may_be_topped_by(now, card, now.still_to_play)


def may_be_topped_by(now: Situation, card: Card, seats: Container[Seat]) -> bool:
    later = (seat for seat in now.still_to_play if seat in seats)
    return not now.is_top(card) and not all(now.is_out_of(seat, card.suit) for seat in later)


def may_be_beaten(now: Situation, card: Card) -> bool:
    may_be_trumped = not card.is_spade and not all(
        now.is_out_of(seat, Suit.SPADES) for seat in now.still_to_play
    )
    return may_be_trumped or may_be_topped(now, card)


def may_be_overruffed(now: Situation, spade: Card) -> bool:
    """The next player may hold a higher spade, and at most one card of the suit led is out."""
    led = now.trick.cards[0].suit
    if now.is_last or now.is_top(spade) or len(now.unseen[led]) > 1:
        return False
    return not (now.is_out_of(now.still_to_play[0], Suit.SPADES) or now.still_to_play[0] in now.their_nils)


def partner_holds_trick(now: Situation) -> bool:
    """The partner is winning a trick that serves the team, and playing higher would not make it safer."""
    if now.winner is not now.partner or now.view.has_live_nil(now.partner):
        return False
    if now.can_make and not now.counts(now.partner):
        return False
    best = now.trick.winning_card
    if now.is_last or now.is_top(best) or best.suit is not now.trick.suit_led:
        return True
    return all(card.suit is best.suit and now.above(card) == now.above(best) for card in now.winners)


def partner_may_win(now: Situation) -> bool:
    """Whether the partner has yet to play, and could hold a card that beats the best so far."""
    best, led = now.trick.winning_card, now.trick.cards[0].suit
    if now.partner not in now.still_to_play or now.view.has_live_nil(now.partner):
        return False
    return now.may_ruff(now.partner, led) or not (now.is_top(best) or now.is_out_of(now.partner, led))
