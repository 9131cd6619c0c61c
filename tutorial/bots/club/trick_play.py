"""Card play for tricks, or against them once they would only be bags."""

from tutorial.bots.aims import Aim, trick_aim
from tutorial.bots.situation import Situation, highest, lowest
from tutorial.spades import Card, Cards, Suit, is_nil


def play(now: Situation) -> Card:
    return lose(now) if trick_aim(now) in (Aim.AVOID_BAGS, Aim.GIVE_BAGS) else win(now)


def win(now: Situation) -> Card:
    if now.is_leading:
        return max(now.legal, key=lambda card: _lead_merit(now, card))
    if not now.winners or _partner_has_it(now):
        return throw_away(now, now.losers or now.legal)
    if now.is_last or now.is_void:
        return lowest(now.winners)
    if now.ruff_threatens(now.legal[0].suit):
        return lowest(now.legal if now.winner is now.partner else now.winners)
    best = lowest(now.equals(highest(now.winners)))
    is_third = now.partner not in now.still_to_play
    if is_third and now.is_out_of(now.still_to_play[0], best.suit):
        return lowest(now.winners)
    if now.is_top(best) or is_third or (now.above(best) == 1 and len(now.equals(best)) > 1):
        return best
    return lowest(now.legal)


def lose(now: Situation) -> Card:
    if now.is_leading:
        return safest_lead(now)
    is_ours_anyway = now.is_last and now.winner is now.partner and not is_nil(now.view.bids[now.partner])
    if is_ours_anyway and not now.is_void and now.needed <= 0:
        return highest(now.legal)
    if now.losers:
        return most_dangerous(now, now.losers)
    return highest(now.legal) if now.is_last else lowest(now.legal)


def safest_lead(now: Situation) -> Card:
    """The lead least likely to win the trick."""
    return min(now.legal, key=lambda card: (power(now, card), card.is_spade, card.rank))


def most_dangerous(now: Situation, cards: Cards) -> Card:
    """The card most likely to win a trick later, when that is not wanted."""

    def danger(card: Card) -> tuple[float, int]:
        shelter = sum(other < card for other in now.held[card.suit])
        return card.is_spade + power(now, card) - 0.12 * shelter * now.is_void, card.rank

    return max(cards, key=danger)


def throw_away(now: Situation, cards: Cards) -> Card:
    """The card that will be missed least: no winner, no guard, and from a short suit for a ruff."""

    def worth(card: Card) -> float:
        suit = now.held[card.suit]
        best = max(suit)
        guards_an_honour = now.above(best) == len(suit) - 1 <= 2
        length = len(suit) if now.held[Suit.SPADES] else -len(suit)
        return (
            100 * card.is_spade + 30 * now.is_top(card) + 12 * guards_an_honour + 2 * length + card.rank / 4
        )

    return min(cards, key=worth)


def power(now: Situation, card: Card) -> float:
    """The share of its suit's unseen cards that this card beats."""
    others = len(now.unseen[card.suit])
    return now.below(card) / others if others else 1.0


def _partner_has_it(now: Situation) -> bool:
    """Whether the partner's card is good enough to leave alone."""
    if now.winner is not now.partner or (now.can_make and not now.counts(now.partner)):
        return False
    card = now.trick.winning_card
    if now.is_last or now.is_top(card) or card.suit is not now.trick.suit_led:
        return True
    if now.is_void:
        return False
    return now.above(highest(now.legal)) == now.above(card)


def _lead_merit(now: Situation, card: Card) -> float:
    """The usual order: a winner, a ruff for the partner, a singleton, touching honours, a small card."""
    if card.is_spade:
        return _spade_lead_merit(now, card)
    suit = now.held[card.suit]
    spades = len(now.held[Suit.SPADES])
    small = -card.rank / 20
    if now.may_ruff(now.partner, card.suit) and now.counts(now.partner):
        return (-1 if now.ruff_threatens(card.suit) else 9) + small
    if now.ruff_threatens(card.suit):
        # With more trumps about, they have small ones to spare for a ruff: a spade lead is better.
        return (-6 if now.view.rules.top_trumps else -2) + small
    if now.is_top(card):
        return 10 + len(now.unseen[card.suit]) / 10
    if now.above(card) == 1 and len(now.equals(card)) > 1:
        return 6 + small
    if len(suit) == 1 and spades > now.sure_tricks and now.above(card) > 1:
        return 8 + small
    # Leading away from a king or a queen often costs the trick that it would have taken.
    exposure = 1 if now.above(max(suit)) <= 2 else 0
    return 4 - exposure - (len(suit) / 4 if spades else 0) + small


def _spade_lead_merit(now: Situation, card: Card) -> float:
    small = -card.rank / 20
    if now.opponents_have_no_spades:
        return -20 + small
    out = len(now.unseen[Suit.SPADES])
    is_long = len(now.held[Suit.SPADES]) > out / 2
    if now.is_top(card):
        # Enough top spades to draw the rest come before side winners, which could be ruffed.
        return 12 if len(now.equals(card)) > max(out / 2, 2) else 7 if is_long else 1
    return (4 if is_long else -4) + small
