"""A hidden ending or a judged move as named texts, which the content and the store share."""

from collections.abc import Mapping
from dataclasses import replace

from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.judged import JudgedMove
from tutorial.problems.layouts import Hope, reseated
from tutorial.problems.tasks import Task
from tutorial.spades import Rules, Seat, parse_action
from tutorial.spades.notation import deal_text, read_deal

Posed = HiddenEnding | JudgedMove


def read_problem(rules: Rules, fields: Mapping[str, str]) -> Posed:
    """The learner is whoever is to move. Raises `ValueError`."""
    start = read_deal(rules, fields["deal"])
    if "right" in fields:
        return JudgedMove(start, start.turn, tuple(parse_action(it, rules) for it in fields["right"].split()))
    hope = None
    if "hope" in fields:
        card, *seats = fields["hope"].split()
        hope = Hope(rules.card(card), frozenset(map(Seat, seats)))
    return HiddenEnding(start, start.turn, Task(fields["task"]), hope)


def problem_fields(problem: Posed) -> dict[str, str]:
    if isinstance(problem, JudgedMove):
        return {"right": " ".join(map(str, problem.right)), "deal": deal_text(problem.start)}
    hope = {"hope": " ".join([str(problem.hope.card), *sorted(problem.hope.seats)])} if problem.hope else {}
    return {"task": problem.task.value, **hope, "deal": deal_text(problem.start)}


def seated(problem: Posed, order: tuple[Seat, ...]) -> Posed:
    """The same problem for a learner at the first of these seats, with play going round in their order."""
    seats = dict(zip(problem.start.rules.order_from(problem.seat), order, strict=True))
    problem = replace(problem, start=reseated(problem.start, seats), seat=order[0])
    if isinstance(problem, HiddenEnding) and problem.hope:
        return replace(problem, hope=Hope(problem.hope.card, frozenset(seats[s] for s in problem.hope.seats)))
    return problem
