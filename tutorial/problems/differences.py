"""Which of a reader's rules would make a problem another problem."""

from dataclasses import replace
from functools import lru_cache

from tutorial.bots import club
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.tasks import possible_scores
from tutorial.problems.written import Posed
from tutorial.spades import Deal, IllegalActionError, Rules, Seat


@lru_cache(maxsize=1024)
def options_that_matter(problem: Posed, readers: Rules) -> tuple[str, ...]:
    own = problem.start.rules
    differences = readers.in_effect.differences(own.in_effect)
    as_posed = differences and _essence(problem, own)
    return tuple(
        name
        for name, value in differences.items()
        if name not in readers.ignored and _essence(problem, replace(own, **{name: value})) != as_posed
    )


def _essence(problem: Posed, rules: Rules) -> object:
    """All that the learner's choice hangs on: the cards, what is allowed, and what each result is worth."""
    start, team = problem.start, problem.seat.team
    view = _under(rules, start).view(problem.seat)
    allowed = rules.deck, view.legal_bids, rules.break_spades and not start.spades_broken
    first_leader = None if start.tricks else rules.first_leader(start.dealer)
    try:
        if isinstance(problem, HiddenEnding):
            worth: object = [problem.task.is_done(score, team) for _, score in possible_scores(view)]
        else:
            played = _under(rules, _bid_out(start.apply(problem.right[0])))
            worth = [(score.after, score.result) for _, score in possible_scores(played)]
    except IllegalActionError:
        return None
    return allowed, first_leader, worth


def _under(rules: Rules, deal: Deal) -> Deal:
    return replace(deal, rules=rules, looked=frozenset(Seat), declined=frozenset(Seat))


def _bid_out(deal: Deal) -> Deal:
    deal = _under(deal.rules, deal)
    while len(deal.bids) < len(Seat):
        deal = deal.apply(club.choose(deal.view()))
    return deal
