"""Playing a finished deal again from one of a person's decisions."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tutorial.bots import club
from tutorial.coach.verdicts import Grade, Verdict, assess
from tutorial.spades import Action, Deal, IllegalActionError, Phase, Refusal, Seat
from tutorial.table.searching import searching


class Retry(NamedTuple):
    deal: Deal
    moves: list[Action]
    refusal: Refusal | None = None  # of the move after these


def is_choice_of(seat: Seat, deal: Deal) -> bool:
    """An exchange is not tried again."""
    return deal.turn is seat and deal.phase in (Phase.BLIND_CHOICE, Phase.BIDDING, Phase.PLAYING)


def play_again(deal: Deal, seat: Seat, moves: Iterable[Action]) -> Retry:
    """The club bot plays the other seats and any exchange. It never varies, so moves name one position."""
    made: list[Action] = []
    for move in moves:
        try:
            deal = deal.apply(move)
        except IllegalActionError as error:
            return Retry(deal, made, error.reason)
        made.append(move)
        while not (deal.score or is_choice_of(seat, deal)):
            deal = deal.apply(club.choose(deal.view()))
    return Retry(deal, made)


def second_try(deal: Deal, move: Action, first: Verdict, seed: int) -> Verdict:
    """The verdict on another move at the same decision. It never contradicts the first one."""
    if move == first.action:
        return first
    if move in first.accepted:
        return replace(first, action=move, grade=Grade.GOOD, risks=())
    with searching() as effort:
        return assess(deal.view(), move, seed, effort)
