"""A partner's card that looks like a blunder, and what it is good for."""

from enum import StrEnum, auto
from typing import NamedTuple

from tutorial.bots.search import Analysis
from tutorial.coach.accounts import compare
from tutorial.coach.chances import Stake
from tutorial.coach.losses import is_clear, loss_beside
from tutorial.coach.verdicts import Grade, verdict_on
from tutorial.spades import Card, Rank, Trick, View, beats

LEAST_HONOUR = Rank.QUEEN


class Oddity(StrEnum):
    BEATS_YOUR_WINNER = auto()
    THROWS_AN_HONOUR = auto()


class OddCard(NamedTuple):
    card: Card
    oddity: Oddity


class Surprise(NamedTuple):
    odd: OddCard
    stake: Stake  # as the partner sees it


def odd_card(view: View) -> OddCard | None:
    """The partner's latest card, if it came after the seat's own and looks wrong from that seat."""
    partner = view.seat.partner
    plays = [(trick, seat, card) for trick in view.tricks[-2:] for seat, card in trick.plays]
    ours = [(trick, seat, card) for trick, seat, card in plays if seat.team is view.seat.team]
    for trick, seat, card in reversed(ours):
        if seat is not partner:
            break
        before = Trick(trick.seats, trick.cards[: trick.cards.index(card)])
        if before.cards and (oddity := _oddity(view, before, card)):
            return OddCard(card, oddity)
    return None


def surprise(partners: Analysis, odd: OddCard) -> Surprise | None:
    """Only if the card is good, and clearly beats the plain one. It names no other card."""
    view = partners.view
    winning = view.trick.winning_card
    plain = min(view.legal_cards, key=lambda card: (beats(card, winning), card.is_spade, card.rank))
    if (
        not is_clear(loss_beside(partners, plain, odd.card))
        or verdict_on(partners, odd.card).grade is not Grade.GOOD
    ):
        return None
    gains = compare(partners, odd.card, plain).gains
    return Surprise(odd, gains[0].stake) if gains else None


def _oddity(view: View, before: Trick, card: Card) -> Oddity | None:
    winning = before.winning_card
    if not beats(card, winning):
        is_expected = card.rank < LEAST_HONOUR or view.has_live_nil(view.seat.partner)
        return None if is_expected else Oddity.THROWS_AN_HONOUR
    if before.winner is not view.seat or view.has_live_nil(view.seat):
        return None
    # Overtaking a card that the last opponent may well beat surprises nobody.
    is_last = before.seats[-1] is view.seat.partner
    looks_safe = is_last or winning.rank >= LEAST_HONOUR
    return Oddity.BEATS_YOUR_WINNER if looks_safe else None
