"""What a card does to take tricks."""

from collections.abc import Iterator

from tutorial.bots.reasons.terms import (
    is_big,
    is_loser,
    may_be_overruffed,
    may_be_topped,
    partner_may_win,
)
from tutorial.bots.situation import Situation
from tutorial.coach.merits.names import Merit
from tutorial.coach.merits.terms import ONE_ROUND, empties_a_suit
from tutorial.spades import Card, Cards, Suit


def to_take_tricks(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    yield from _by_leading(now, card, rival) if now.is_leading else _by_following(now, card, rival)
    if card in now.winners and rival in now.losers:
        return
    if card < rival if card.suit is rival.suit else rival.is_spade and not now.is_leading:
        yield Merit.SAVES_HIGHER_CARD
    if not card.is_spade and card.suit is not rival.suit:
        suit = now.held[rival.suit]
        is_needed = len(suit) - 1 <= now.above(max(suit)) <= 2
        if is_needed and now.above(rival) > now.above(max(suit)):
            yield Merit.KEEPS_GUARD
        is_stronger = not is_loser(now, rival) and now.above(rival) < now.above(card)
        if is_stronger and not (now.is_leading and now.is_top(rival)):
            yield Merit.KEEPS_STRONGER_CARD
        if empties_a_suit(now, card) and len(suit) > 1 and not (now.is_void and rival in now.winners):
            yield Merit.EMPTIES_A_SUIT
        is_lead_for_ruff = now.is_void and now.may_ruff(now.partner, rival.suit) and len(suit) == 1
        if is_lead_for_ruff and _can_get_the_lead(now, without=(card, rival)):
            yield Merit.KEEPS_LEAD_FOR_RUFF
        if now.held[Suit.SPADES] and not rival.is_spade and 1 < len(now.held[card.suit]) < len(suit):
            yield Merit.SHORTENS_A_SUIT


def _can_get_the_lead(now: Situation, without: Cards) -> bool:
    return any(each.is_spade or now.is_top(each) for each in now.view.hand if each not in without)


def _by_leading(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if card.suit is rival.suit and card < rival and not now.is_top(rival):
        yield Merit.DRAWS_OUT_HIGHER_CARD
    if now.may_ruff(now.partner, card.suit) and not now.is_out_of(now.partner, rival.suit):
        yield Merit.LEADS_TO_PARTNERS_VOID
    if now.ruff_threatens(card.suit):
        # Their ruff is no gain if it makes their contract.
        if not now.ruff_threatens(rival.suit) and now.is_top(card) and now.they_need != 1:
            yield Merit.FORCES_A_TRUMP
        return
    is_followed = card.is_spade or len(now.unseen[card.suit]) > 1
    if now.ruff_threatens(rival.suit) and is_followed:
        yield Merit.AVOIDS_RUFF
    if now.is_top(card) and (is_followed or now.opponents_have_no_spades) and not now.is_top(rival):
        yield Merit.CASHES_TOP_CARD
    can_wait = card.suit is rival.suit or rival.is_spade or now.opponents_have_no_spades
    if (
        now.is_top(rival)
        and not now.is_top(card)
        and can_wait
        and len(now.unseen[rival.suit]) > 2 * ONE_ROUND
    ):
        yield Merit.KEEPS_TOP_CARD
    may_be_ruffed = now.is_top(rival) and not rival.is_spade and not now.opponents_have_no_spades
    if may_be_ruffed and not card.is_spade and len(now.unseen[rival.suit]) < len(now.unseen[card.suit]):
        yield Merit.LEADS_SAFER_SUIT
    if card.is_spade and not (
        rival.is_spade or now.opponents_have_no_spades or now.ruff_threatens(rival.suit)
    ):
        yield Merit.DRAWS_TRUMPS


def _by_following(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    best = now.trick.winning_card
    match card in now.winners, rival in now.winners:
        case True, False if now.winner in now.opponents:
            if now.winner not in now.their_nils:
                yield Merit.TAKES_OVER
        case True, False if now.is_last:
            can_cash = any(each != card and _can_be_cashed(now, each) for each in now.view.hand)
            yield Merit.TAKES_LEAD_TO_CASH if can_cash else Merit.TAKES_THE_LEAD
        case True, False if card.is_spade and now.ruff_threatens(best.suit):
            yield Merit.SHIELDS_FROM_RUFF
        case True, False if may_be_topped(now, best) and (now.is_void or now.above(card) < now.above(best)):
            yield Merit.STRENGTHENS_PARTNERS_TRICK
        case True, False if now.is_void and not best.is_spade and _next_may_play(now, Suit.SPADES):
            yield Merit.SHIELDS_FROM_RUFF
        case True, True if card < rival and now.is_lowest(card, now.winners):
            yield Merit.WINS_AS_WELL
        case True, True if now.above(card) < now.above(rival) and _opponent_may_top(now, rival):
            yield Merit.HARDER_TO_BEAT
        case False, True if now.winner is now.partner:
            yield Merit.LEAVES_IT_TO_PARTNER
        case False, True if now.is_void and not card.is_spade and may_be_overruffed(now, rival):
            yield Merit.AVOIDS_OVERRUFF
        case False, True if _next_may_top(now, rival) and (now.is_void or not partner_may_win(now)):
            yield Merit.WAITS_FOR_SAFER_TRICK
        case False, True if partner_may_win(now):
            yield Merit.WAITS_FOR_PARTNER
        case False, False if now.winner is now.partner and card.suit is rival.suit is best.suit:
            if now.above(card) < now.above(rival) and is_big(now, card) and not now.is_top(card):
                yield Merit.UNBLOCKS


def _can_be_cashed(now: Situation, card: Card) -> bool:
    is_followed = len(now.unseen[card.suit]) >= ONE_ROUND and not now.ruff_threatens(card.suit)
    return now.is_top(card) and (card.is_spade or is_followed or now.opponents_have_no_spades)


def _opponent_may_top(now: Situation, card: Card) -> bool:
    """A nil bidder would not, by choice."""
    rivals = set(now.still_to_play).intersection(now.opponents).difference(now.their_nils)
    return not now.is_top(card) and not all(now.is_out_of(seat, card.suit) for seat in rivals)


def _next_may_play(now: Situation, suit: Suit) -> bool:
    """Whether the next player may hold the suit, and would want to win with it."""
    seat = now.still_to_play[0]
    return not now.is_out_of(seat, suit) and seat not in now.their_nils


def _next_may_top(now: Situation, card: Card) -> bool:
    """Whether the next player, who is an opponent, may follow suit with a higher card or overtrump."""
    if now.is_last or now.is_top(card) or not _next_may_play(now, card.suit):
        return False
    return not now.is_void or now.is_out_of(now.still_to_play[0], now.trick.cards[0].suit)
