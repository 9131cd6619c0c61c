"""What a card does to break the opponents' nil, or to cover the partner's."""

from collections.abc import Iterator

from tutorial.bots.counting import SIDE_SUITS
from tutorial.bots.reasons.terms import (
    is_big,
    is_small,
)
from tutorial.bots.situation import Situation
from tutorial.coach.merits.names import Merit
from tutorial.coach.merits.terms import FEW_SPADES, ONE_ROUND, empties_a_suit, is_shed_for_free
from tutorial.spades import Card, Suit

# With more tricks left, hardly any nil bidder holds only spades.
ENDING = 5


def against_nil(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if now.is_leading and not now.is_top(card):
        follows = now.their_nil_may_follow(card.suit)
        if follows and not now.their_nil_may_follow(rival.suit):
            yield Merit.DENIES_NIL_A_DISCARD
        is_low_lead = now.is_lowest(card, now.legal) if card.suit is rival.suit else is_small(now, card)
        if follows and is_low_lead and now.below(card) < now.below(rival):
            yield Merit.HARDER_TO_DUCK
        is_shelter = now.is_top(rival) and len(now.unseen[rival.suit]) > 1
        if follows and is_shelter and now.their_nil_may_follow(rival.suit) and not is_big(now, card):
            yield Merit.GIVES_NIL_NO_SHELTER
        if follows and card.suit is not rival.suit and (now.is_low(card) or now.is_lowest(card, now.legal)):
            is_longer = len(now.unseen[card.suit]) >= len(now.unseen[rival.suit]) + ONE_ROUND
            if is_longer and now.is_low(card) and now.is_low(rival):
                yield Merit.ATTACKS_LONGER_SUIT
            if now.above(card) == 1 and len(now.unseen[card.suit]) <= ONE_ROUND + 1:
                yield Merit.CATCHES_A_BARE_CARD
            elif now.above(card) >= max(2, now.below(card)):
                yield Merit.TESTS_THE_NIL
        if follows and card.suit is not rival.suit and now.below(card):
            yield Merit.STRIPS_THE_NIL
    may_hold_only_spades = now.view.tricks_left <= min(
        ENDING, len(now.unseen[Suit.SPADES])
    ) and now.their_nil_may_follow(Suit.SPADES)
    if now.is_leading and not now.their_nil_may_follow(card.suit) and may_hold_only_spades:
        yield Merit.MAY_FORCE_NIL_TO_TRUMP
    is_exposed = any(seat in (now.winner, *now.still_to_play) for seat in now.their_nils)
    if card in now.losers and rival in now.winners and is_exposed:
        yield Merit.LEAVES_NIL_EXPOSED
    if not now.is_leading and card in now.winners and card.suit is rival.suit:
        yield from _on_top_against_nil(now, card, rival)
    is_discard = now.is_void and card in now.losers and not (rival.is_spade or is_big(now, rival))
    if now.is_leading and is_shed_for_free(now, card, rival):
        yield Merit.SAVES_THE_ATTACK
    elif is_shed_for_free(now, card, rival) or (
        is_discard and (card.is_spade or (is_big(now, card) and now.above(card) < now.above(rival)))
    ):
        yield Merit.KEEPS_LOW_FOR_NIL
    if card in now.winners and rival in now.losers and not is_exposed:
        yield Merit.WINS_TO_ATTACK_NIL
    if card in now.losers and rival in now.winners and now.winner is now.partner:
        yield Merit.LETS_PARTNER_ATTACK
    is_kept_low = card.suit is rival.suit or not is_big(now, rival)
    is_cashed = now.is_leading and now.is_top(card) and not now.is_top(rival)
    if is_cashed and is_kept_low and now.their_nil_may_follow(rival.suit):
        yield Merit.CASHES_BEFORE_ATTACK
    is_cleared = now.is_leading and now.is_top(card) and now.is_low(low := min(now.held[card.suit]))
    if is_cleared and now.below(low) and now.their_nil_may_follow(card.suit):
        yield Merit.CLEARS_THE_SUIT
    has_few_spades = len(now.held[Suit.SPADES]) <= FEW_SPADES
    if card.is_spade and not rival.is_spade and not now.is_leading and has_few_spades:
        yield Merit.SHEDS_SPADE_FOR_NIL
    if card.is_spade and not rival.is_spade and now.is_leading and _their_cover_may_ruff(now):
        yield Merit.DRAWS_THEIR_COVER
    keeps_low_lead = now.is_leading and card.suit is not rival.suit and is_small(now, rival)
    is_higher = card.rank > rival.rank and now.above(card) < now.above(rival)
    if keeps_low_lead and is_higher and now.their_nil_may_follow(rival.suit):
        yield Merit.SAVES_THE_ATTACK


def _their_cover_may_ruff(now: Situation) -> bool:
    covers = (seat for seat in now.opponents if seat not in now.their_nils)
    left = [suit for suit in SIDE_SUITS if now.unseen[suit] or now.held[suit]]
    return any(now.may_ruff(seat, suit) for seat in covers for suit in left)


def _on_top_against_nil(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    must_follow = not now.is_void and any(map(now.may_be_forced_over, now.their_nils))
    if must_follow and now.below(card) < now.below(rival):
        yield Merit.HARDER_TO_DUCK
    may_cover = (seat for seat in now.opponents if seat in now.still_to_play and seat not in now.their_nils)
    if card > rival and now.winner in now.their_nils:
        if not now.losers:
            yield Merit.MUST_OVERTAKE_NIL
        elif any(may_cover):
            yield Merit.WAITS_OUT_THEIR_COVER


def to_cover(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    follows = now.partner in now.still_to_play and not now.is_out_of(now.partner, card.suit)
    if now.is_leading and follows and now.ruff_threatens(card.suit) and not now.ruff_threatens(rival.suit):
        yield Merit.LETS_THEM_COVER
    if now.is_leading and not follows and not now.is_out_of(now.partner, rival.suit):
        yield Merit.GIVES_PARTNER_A_DISCARD
    has_spares = len(now.equals(rival)) > 1 and not rival.is_spade
    is_stronger = now.above(rival) < now.above(card) + (card.suit is not rival.suit)
    can_cover = rival.is_spade or not now.is_out_of(now.partner, rival.suit)
    if is_big(now, rival) and is_stronger and can_cover and not has_spares:
        yield Merit.KEEPS_COVER
    is_higher = not now.is_void and now.above(card) < now.above(rival) and now.below(card) > now.below(rival)
    if follows and is_higher and card in now.winners and not now.is_out_of(now.partner, rival.suit):
        yield Merit.GIVES_PARTNER_ROOM
    if rival.is_spade and not card.is_spade:
        yield Merit.KEEPS_SPADE_TO_COVER
    if empties_a_suit(now, card) and len(now.held[rival.suit]) > 1:
        yield Merit.EMPTIES_A_SUIT_TO_COVER
    is_forcing = now.is_leading and not (now.below(rival) or now.is_out_of(now.partner, rival.suit))
    if is_forcing and card.suit is not rival.suit:
        yield Merit.AVOIDS_FORCING_PARTNER
