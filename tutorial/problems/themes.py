"""The idea that a problem turns on. Each theme is named after the lesson that teaches it."""

from dataclasses import replace
from enum import StrEnum
from math import ceil, floor

from tutorial.bots.counting import count_hand, nil_safety
from tutorial.bots.search import analyse
from tutorial.bots.situation import Situation
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.problem import Attempt
from tutorial.problems.tasks import Task
from tutorial.spades import NIL, NO_SCORE, Action, Card, Cards, Seat, Suit, View

LOOKS_LIKE_NIL = 0.3


class Motif(StrEnum):
    COUNTING_A_HAND = "counting-a-hand"
    BIDDING_BY_SEAT = "bidding-by-seat"
    NIL_HANDS = "nil-hands"
    OPENING_LEADS = "opening-leads"
    SECOND_AND_THIRD = "second-and-third"
    COUNTING_TRUMPS = "counting-trumps"
    MAKING_NIL = "making-nil"
    COVERING_NIL = "covering-nil"
    BREAKING_NIL = "breaking-nil"
    SET_OR_BAGS = "set-or-bags"
    FINESSES = "finesses"
    DRAWING_TRUMPS = "drawing-trumps"
    RUFFING = "ruffing"
    ENTRIES = "entries"
    THROW_INS = "throw-ins"
    READING_THE_TABLE = "reading-the-table"
    BIDDING_TO_THE_SCORE = "bidding-to-the-score"
    PLAYING_FOR_THE_MATCH = "playing-for-the-match"
    NIL_ON_EACH_SIDE = "nil-on-each-side"


_OF_TASK = {
    Task.KEEP_NIL: Motif.MAKING_NIL,
    Task.COVER_NIL: Motif.COVERING_NIL,
    Task.BREAK_NIL: Motif.BREAKING_NIL,
}


def motif_of(problem: HiddenEnding, line: Attempt, tempting: Card) -> Motif:
    """By the task, and then by how the right cards of the line differ from the wrong ones."""
    start = problem.start
    if problem.task is Task.WIN_MATCH:
        return Motif.PLAYING_FOR_THE_MATCH
    if problem.task in _OF_TASK:
        on_each_side = len({seat.team for seat in Seat if start.has_live_nil(seat)}) > 1
        return Motif.NIL_ON_EACH_SIDE if on_each_side else _OF_TASK[problem.task]
    choices = [(Situation(deal.view()), problem.right_moves(deal)) for deal in line.deals[:-1]]
    now, right = choices[0]
    if problem.task is Task.DODGE_PENALTY:
        return _motif_in_dodging(now, right[0], tempting)
    if any(_is_finesse(*choice) for choice in choices):
        return Motif.FINESSES
    if any(_is_throw_in(*choice, line) for choice in choices):
        return Motif.THROW_INS
    return (
        _motif_in_leading(now, right[0], tempting) if now.is_leading else _motif_in_following(now, right[0])
    )


def motif_of_move(view: View, right: tuple[Action, ...]) -> Motif:
    """Of a bid or an opening lead."""
    if view.legal_cards:
        return Motif.OPENING_LEADS
    if analyse(replace(view, before=NO_SCORE, looked=frozenset(Seat)), seed=0).best.action not in right:
        return Motif.BIDDING_TO_THE_SCORE
    if NIL in right or nil_safety(view.rules, view.hand) >= LOOKS_LIKE_NIL:
        return Motif.NIL_HANDS
    count = count_hand(view.rules, view.hand).tricks
    is_the_count = floor(count) in right or ceil(count) in right
    return Motif.COUNTING_A_HAND if is_the_count or not view.bids else Motif.BIDDING_BY_SEAT


def _motif_in_dodging(now: Situation, right: Card, tempting: Card) -> Motif:
    if now.is_leading and now.is_top(right):
        return Motif.THROW_INS
    keeps_a_way_out = not now.is_leading and right.suit is tempting.suit and right in now.winners
    return Motif.ENTRIES if keeps_a_way_out and right > tempting else Motif.SET_OR_BAGS


def _motif_in_leading(now: Situation, right: Card, tempting: Card) -> Motif:
    if now.may_ruff(now.partner, right.suit):
        return Motif.RUFFING
    if right.is_spade and not tempting.is_spade and not now.opponents_have_no_spades:
        return Motif.COUNTING_TRUMPS if len(now.unseen[Suit.SPADES]) <= 2 else Motif.DRAWING_TRUMPS
    if tempting.is_spade and not right.is_spade:
        return Motif.DRAWING_TRUMPS
    return Motif.COUNTING_TRUMPS if right.is_spade else Motif.READING_THE_TABLE


def _motif_in_following(now: Situation, right: Card) -> Motif:
    if now.is_void:
        return Motif.RUFFING if now.winners else Motif.READING_THE_TABLE
    if now.winner is now.partner and right in now.winners and now.is_last:
        return Motif.ENTRIES
    if now.is_last or (right in now.losers and not now.is_lowest(right, now.legal)):
        return Motif.ENTRIES
    return Motif.SECOND_AND_THIRD


def _is_finesse(now: Situation, right: Cards) -> bool:
    """Trying to win with a card that a hidden one beats, while the master card is kept back."""
    if now.is_leading or now.is_void or now.is_last or not now.is_top(max(now.legal)):
        return False
    return all(card in now.winners and not now.is_top(card) for card in right)


def _is_throw_in(now: Situation, right: Cards, line: Attempt) -> bool:
    """Losing the lead instead of cashing a master, and later winning with a lower card of that suit."""
    if not now.is_leading or any(map(now.is_top, right)):
        return False
    given, *later = line.deal.finished_tricks[len(now.view.finished_tricks) :]
    gained = [trick.winning_card for trick in later if trick.winner is now.seat]
    return given.winner in now.opponents and any(
        not now.is_top(card)
        and now.is_top(max(now.held[card.suit]))
        and max(now.held[card.suit]) not in right
        for card in gained
    )
