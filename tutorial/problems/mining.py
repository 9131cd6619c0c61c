"""Find, in self-play, the endings in which one idea decides and a natural card fails."""

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from tutorial.bots import club
from tutorial.bots.search import Analysis, analyse, wait_until_ready
from tutorial.bots.situation import Situation
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.judged import CLOSE, WIDE, JudgedMove, clearly_right, long_search
from tutorial.problems.layouts import Hope, holders_for, open_holders, random_layout
from tutorial.problems.problem import Attempt, Puzzle
from tutorial.problems.selfplay import with_contract
from tutorial.problems.tasks import Task, possible_scores
from tutorial.problems.themes import Motif, motif_of, motif_of_move
from tutorial.spades import Action, Card, Cards, Deal, Phase, Seat, Suit, Team, Total, View, is_nil, of_suit

TRICKS_LEFT = range(3, 7)
SPARE_BAGS = 2
# In cards searched for one move. It keeps the defence about as quick as an expert's move.
BUDGET = 120_000
MOST_LUCK = 0.34
# A hope must come true this often, and without it the goal must be this rare even with open cards.
LIKELY_ENOUGH, ALL_BUT_HOPELESS = 0.25, 0.12
# The expert, who weighs the layouts by the bids and the play, may think a right card this much worse.
MOST_LOSS = 3.0


class Difficulty(NamedTuple):
    decisions: int  # the fewest moments, on any right line, at which a wrong move is open
    luck: float  # the chance that random legal play succeeds


def difficulty(problem: Puzzle, deal: Deal | None = None) -> Difficulty:
    deal = deal or problem.start
    if problem.is_over(deal):
        return Difficulty(0, 1.0)
    view, right = deal.view(), problem.right_moves(deal)
    legal = view.legal_cards or view.legal_bids
    later = [difficulty(problem, problem.after(deal, move)) for move in right]
    decisions = (len(right) < len(legal)) + min(each.decisions for each in later)
    return Difficulty(decisions, sum(each.luck for each in later) / len(legal))


def played_by(problem: Puzzle, player: Callable[[View], Action]) -> Attempt:
    attempt = problem.attempt()
    while not problem.is_over(attempt.deal):
        attempt = problem.attempt([player(attempt.deal.view())], attempt)
    return attempt


@dataclass(frozen=True)
class Find:
    """A proved ending. Its properties are dear, so a caller asks only for those that it needs."""

    problem: HiddenEnding
    right: Cards

    @cached_property
    def tempting(self) -> Card:
        """The wrong card that habit comes to first."""
        view = self.problem.start.view()
        habits = (
            club.play(Situation(view)),
            *self.problem.knowledge(self.problem.start).by_liking(view.legal_cards),
        )
        return next(card for card in habits if card not in self.right)

    @cached_property
    def motif(self) -> Motif:
        return motif_of(self.problem, self.problem.right_line(self.problem.start), self.tempting)

    @cached_property
    def difficulty(self) -> Difficulty:
        return difficulty(self.problem)

    @cached_property
    def level(self) -> int:
        """It rises with the tricks and the decisions, and most of all if sound habits fail."""
        depth = self.problem.start.tricks_left + self.difficulty.decisions
        if self.problem.is_solved(played_by(self.problem, club.choose).deal):
            return 1 if depth <= 6 else 2 if depth <= 7 else 3
        return 2 if depth <= 5 else 3 if depth <= 6 else 4

    @cached_property
    def is_sound(self) -> bool:
        """Luck seldom solves it, any hope is a fair one, and the expert agrees with the right line."""
        problem = self.problem
        if self.difficulty.luck > MOST_LUCK or not is_fair(problem):
            return False
        first = analyse(problem.start.view(), seed=0)
        is_pointed = first.loss(self.tempting).points > least_loss(first, self.right) + MOST_LOSS
        return is_pointed and all(
            least_loss(analyse(deal.view(), seed=0), problem.right_moves(deal)) <= MOST_LOSS
            for deal in problem.right_line(problem.start).deals[:-1]
        )


def least_loss(analysis: Analysis, moves: Iterable[Action]) -> float:
    return min(analysis.loss(move).points for move in moves)


def finds(deal: Deal, tasks: Container[Task] = tuple(Task)) -> Iterator[Find]:
    """The problems that the seat to play faces here, or would after slightly other bids or bags."""
    if deal.phase is not Phase.PLAYING or deal.tricks_left not in TRICKS_LEFT:
        return
    now = Situation(deal.view())
    if not now.has_choice or not _is_as_it_seems(deal):
        return
    wait_until_ready()
    from tutorial.problems.prover import TooDeepError

    for ladder in _ladders(deal):
        with suppress(TooDeepError):
            for start, task in ladder:
                problem = HiddenEnding(start, deal.turn, task)
                if task not in tasks or problem.is_over(start):
                    continue
                hope, right = _solution(problem, now.legal)
                # Touching cards must fare alike: nobody can be asked to choose between them.
                is_fair_choice = all(set(now.equals(card)) <= set(right) for card in right)
                if 0 < 3 * len(right) <= 2 * len(now.legal) and is_fair_choice:
                    yield Find(replace(problem, hope=hope), right)
                if right and not hope:
                    break


def judged_find(deal: Deal) -> "JudgedFind | None":
    """A bid or an opening lead that a long search puts far ahead of the natural alternative."""
    view = deal.view()
    if deal.tricks or len(view.legal_bids or view.legal_cards) < 2:
        return None
    quick = analyse(view, seed=0)
    losses = [option.loss for option in quick.options if option.loss > CLOSE]
    if not losses or losses[0] < WIDE + CLOSE:
        return None
    analysis = long_search(view)
    right = clearly_right(analysis)
    if not 0 < 3 * len(right) <= len(view.legal_bids or view.legal_cards):
        return None
    habits = club.choose(view), *(option.action for option in analysis.options)
    return JudgedFind(JudgedMove(deal, deal.turn, right), next(move for move in habits if move not in right))


class JudgedFind(NamedTuple):
    problem: JudgedMove
    tempting: Action

    @property
    def motif(self) -> Motif:
        return motif_of_move(self.problem.start.view(), self.problem.right)

    @property
    def level(self) -> int:
        if club.choose(self.problem.start.view()) in self.problem.right:
            return 1
        return 3 if self.motif is Motif.BIDDING_TO_THE_SCORE else 2


def is_fair(problem: HiddenEnding, sample: int = 100) -> bool:
    """Whether a good player would assume what the problem does, on a sample of all the layouts that fit."""
    if not problem.hope:
        return True
    view, (card, seats), random = problem.start.view(), problem.hope, Random(0)
    holders = holders_for(view)
    sizes = {seat: view.cards_held(seat) for seat in Seat if seat is not view.seat}
    layouts = [random_layout(holders, sizes, random) for _ in range(sample)]
    others = [hands for hands in layouts if not any(card in hands[seat] for seat in seats)]
    hoped = sample - len(others)
    winnable = sum(problem.knowledge(problem.start, open_holders(each, view.seat)).holds() for each in others)
    return hoped >= LIKELY_ENOUGH * sample and winnable <= ALL_BUT_HOPELESS * min(hoped, 2 * len(others))


def _is_as_it_seems(deal: Deal) -> bool:
    """A desperate nil may hold the top trump after all, and no fair problem can come of that."""
    return all(
        any(card in deal.hands[seat] for seat in seats) for card, seats in holders_for(deal.view()).items()
    )


def _ladders(deal: Deal) -> list[Iterable[tuple[Deal, Task]]]:
    """What a good player might be after, each from its hardest form down. A nil or the match comes first."""
    seat, team = deal.turn, deal.turn.team
    if _is_for_the_match(deal, team):
        return [[(deal, Task.WIN_MATCH)]]
    if deal.has_live_nil(seat):
        return [[(deal, Task.KEEP_NIL)]]
    if deal.has_live_nil(seat.partner):
        starts = (with_contract(deal, team, deal.contract(team) + more) for more in (1, 0))
        return [((start, Task.COVER_NIL) for start in starts if start)]
    if any(map(deal.has_live_nil, team.other.seats)):
        return [[(deal, Task.BREAK_NIL)]]
    return [] if is_nil(deal.bids[seat]) else [_for_tricks(deal, team), _against_bags(deal, team)]


def _is_for_the_match(deal: Deal, team: Team) -> bool:
    """Whether the match can be won in this deal, and not simply by making the contract."""
    scores = [score for _, score in possible_scores(deal)]
    wins = [Task.WIN_MATCH.is_done(score, team) for score in scores]
    return any(wins) and wins != [Task.MAKE.is_done(score, team) for score in scores]


def _for_tricks(deal: Deal, team: Team) -> Iterator[tuple[Deal, Task]]:
    needed, limit = deal.tricks_needed(team), deal.rules.bag_limit
    to_set = deal.tricks_left - deal.tricks_needed(team.other) + 1
    for wanted in range(deal.tricks_left, 0, -1):
        is_fined = limit and deal.before[team].bags + wanted - needed >= limit
        if wanted > needed and not is_fined and abs(to_set - wanted) < wanted - needed:
            start, task = (
                with_contract(deal, team.other, deal.contract(team.other) + to_set - wanted),
                Task.SET,
            )
        else:
            start, task = with_contract(deal, team, deal.contract(team) + wanted - needed), Task.MAKE
        if start:
            yield start, task


def _against_bags(deal: Deal, team: Team) -> Iterator[tuple[Deal, Task]]:
    (points, bags), rules = deal.before[team], deal.rules
    for spare, more in enumerate(reversed(rules.bag_counts[-SPARE_BAGS - 1 :]) if rules.bag_limit else ()):
        if 0 <= deal.tricks_needed(team) + spare < deal.tricks_left - 1:
            total = Total(points + (more - bags) * rules.bag_value, more)
            yield replace(deal, before={**deal.before, team: total}), Task.DODGE_PENALTY


def _solution(problem: HiddenEnding, legal: Cards) -> tuple[Hope | None, Cards]:
    """The first cards that are sure to work, on the least hope that makes any so."""
    start, view = problem.start, problem.start.view()
    if working := problem.with_cards_open(start).keeping(legal):
        for hope in None, *_hopes(start):
            if right := problem.knowledge(start, holders_for(view, hope), budget=BUDGET).keeping(working):
                return hope, right
    return None, ()


def _hopes(deal: Deal) -> Iterator[Hope]:
    """For the highest hidden card of each suit: that one seat lacks it, and then that one seat has it."""
    holders = holders_for(deal.view())
    tops = [max(cards) for suit in Suit if (cards := of_suit(holders, suit))]
    owners = {card: seat for seat in Seat for card in deal.hands[seat]}
    for card in tops:
        for seat in sorted(holders[card] - {owners[card]}):
            yield Hope(card, holders[card] - {seat})
    for card in tops:
        if len(holders[card]) > 2:
            yield Hope(card, frozenset({owners[card]}))
