"""What a card does to lose tricks."""

from collections.abc import Iterator

from tutorial.bots.reasons.terms import (
    is_big,
    is_loser,
    may_be_beaten,
    may_be_topped,
)
from tutorial.bots.situation import Situation
from tutorial.coach.merits.names import Merit
from tutorial.coach.merits.terms import ONE_ROUND, is_shed_for_free
from tutorial.spades import Card, Suit


def to_lose_tricks(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if now.is_void and card.is_spade and card in now.losers and (rival in now.winners or not rival.is_spade):
        yield Merit.UNDERRUFFS
    elif card in now.losers and rival in now.winners and not _is_ours_either_way(now):
        if rival.is_spade and now.is_top(rival) and len(now.held[Suit.SPADES]) == 1:
            yield Merit.AVOIDS_THE_LEAD
        elif now.winner is now.partner and not now.view.has_live_nil(now.seat):
            yield Merit.LEAVES_PARTNER_BEATABLE
        else:
            yield Merit.DECLINES_TO_RUFF if now.is_void else Merit.STAYS_UNDER
    elif (
        card in now.losers
        and rival in now.winners
        and may_be_beaten(now, now.trick.winning_card)
        and now.is_void
    ):
        yield Merit.LEAVES_PARTNER_BEATABLE
    is_on_partners = now.winner is now.partner and card in now.winners and rival in now.losers
    is_contested = is_on_partners and may_be_topped(now, now.trick.winning_card) and not now.is_void
    if is_on_partners and not is_contested and not any(map(now.view.has_live_nil, now.seat.team.seats)):
        yield Merit.SPENDS_ON_PARTNERS_TRICK
    leads_top_spade = now.is_leading and card.is_spade and now.is_top(card)
    could_go_wrong = now.may_ruff(now.partner, rival.suit) and not now.is_top(rival)
    if leads_top_spade and could_go_wrong and now.needed <= now.sure_tricks + 1:
        yield Merit.AVOIDS_PARTNERS_RUFF
    yield from _by_spending_a_spade(now, card, rival)
    is_led_to_lose = now.is_leading and is_big(now, card) and _is_lone_danger(now, card)
    if is_shed_for_free(now, card, rival) and not is_led_to_lose:
        yield Merit.SHEDS_HIGHER_CARD
    is_stronger = now.above(card) < now.above(rival)
    if now.is_leading:
        yield from _by_losing_the_lead(now, card, rival)
        if now.is_top(card) and _can_lose_later(now, rival):
            yield Merit.SPENDS_LIKELY_WINNER
        if is_stronger and is_led_to_lose:
            yield Merit.LEADS_DANGER_TO_LOSE
        suit = now.held[rival.suit]
        if (
            card.suit is not rival.suit
            and now.is_low(rival)
            and now.equals(rival) == (min(suit),) != suit
            and is_big(now, max(suit))
        ):
            yield Merit.KEEPS_LOW_GUARD
    elif card in now.losers:
        if (
            is_stronger
            and now.below(card)
            and not rival.is_spade
            and card in now.equals(max(now.held[card.suit]))
        ):
            yield Merit.DISCARDS_LIKELIER_WINNER
    elif rival in now.losers:
        if is_stronger and is_big(now, card):
            yield Merit.SPENDS_LIKELY_WINNER
        if card.suit is rival.suit and may_be_topped(now, card):
            yield Merit.SHEDS_BEFORE_HIGHER_CARD
    elif now.above(card) > now.above(rival):
        # A trick that the partner takes over is still a bag.
        relievers = now.still_to_play if now.view.has_live_nil(now.seat) else now.opponents
        if any(seat in now.still_to_play and not now.is_out_of(seat, card.suit) for seat in relievers):
            yield Merit.EASIER_TO_BEAT


def _is_ours_either_way(now: Situation) -> bool:
    """Staying under the partner's winner saves no bag, unless an opponent may still beat it."""
    may_fall = not now.is_void and may_be_topped(now, now.trick.winning_card)
    return now.winner is now.partner and not (may_fall or now.view.has_live_nil(now.seat))


def _by_spending_a_spade(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if not card.is_spade:
        return
    if now.is_top(card) and card in now.winners:
        if _can_lose_later(now, rival) and not (rival.is_spade and now.is_void and rival in now.losers):
            yield Merit.SPENDS_SURE_WINNER
    elif not rival.is_spade:
        if not now.is_leading:
            yield Merit.SHEDS_SPADE
            if card in now.winners and is_big(now, card) and _can_lose_later(now, rival):
                yield Merit.SPENDS_LIKELY_WINNER
        else:
            yield Merit.LEADS_DANGER_TO_LOSE


def _can_lose_later(now: Situation, card: Card) -> bool:
    return now.above(card) > 0 and is_loser(now, card)


def _is_lone_danger(now: Situation, card: Card) -> bool:
    """The highest card of its suit, with no equal that would win in its place."""
    return now.equals(card) == (max(now.held[card.suit]),) and not now.is_top(card)


def _by_losing_the_lead(now: Situation, card: Card, rival: Card) -> Iterator[Merit]:
    if now.above(card) > now.above(rival):
        if now.is_top(rival) and not rival.is_spade:
            yield Merit.LEAVES_TOP_CARD_UNLED
        elif rival.is_spade or not card.is_spade:
            yield Merit.LEAD_CAN_LOSE
    if now.ruff_threatens(card.suit) and not now.ruff_threatens(rival.suit):
        yield Merit.INVITES_A_RUFF
    if card.is_spade or now.opponents_have_no_spades:
        return
    if rival.is_spade and now.below(rival) and not now.is_top(card):
        yield Merit.LEADS_SIDE_SUIT
    if len(now.unseen[card.suit]) < min(ONE_ROUND, len(now.unseen[rival.suit])):
        yield Merit.LEADS_SCARCE_SUIT
