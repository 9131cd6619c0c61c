"""How quickly the defence answers beside the expert, and how often chance and `club` solve a problem.

python -m benchmarks.problems [TRIES]
"""

import sys
import time
from random import Random
from statistics import mean, quantiles

from tutorial.bots import Level, choose, club
from tutorial.bots.search import wait_until_ready
from tutorial.lessons.library import load_library
from tutorial.lessons.problem_book import LEVELS
from tutorial.paths import CONTENT
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.mining import difficulty, played_by
from tutorial.problems.written import problem_fields, read_problem
from tutorial.spades import Deal, Rules, Seat, shuffled_hands


def timed(times, function, *arguments):
    began = time.perf_counter()
    result = function(*arguments)
    times.append(time.perf_counter() - began)
    return result


def time_defence(times, written, player):
    """Each time is for all the replies to one card. The problem is read afresh, so nothing is remembered."""
    problem = read_problem(written.start.rules, problem_fields(written))
    deal = problem.start
    while not written.is_over(deal):
        deal = timed(times, problem.after, deal, player(deal))


def time_expert(times, random):
    """Only the moves at which it has a choice, as in a problem."""
    deal = Deal.start(Rules(), Seat.NORTH, shuffled_hands(random))
    while not deal.score:
        view = deal.view()
        deal = deal.apply(timed(times if len(view.legal_cards) != 1 else [], choose, Level.EXPERT, view, 0))


def figures_of(problem, by_chance, tries):
    decisions, luck = difficulty(problem)
    by_club, *sampled = (
        problem.is_solved(played_by(problem, it).deal) for it in [club.choose, *[by_chance] * tries]
    )
    return decisions > 1, by_club, luck, mean(sampled)


def main(tries):
    wait_until_ready()
    random = Random(0)
    listed = [each for each in load_library(CONTENT, ["en"]).problems.problems.values() if not each.test]

    def by_chance(view):
        return random.choice(view.legal_cards or view.legal_bids)

    defence, expert = [], []
    for number, problem in enumerate(each.as_written for each in listed):
        if isinstance(problem, HiddenEnding):
            time_defence(defence, problem, lambda deal, it=problem: it.right_moves(deal)[0])
            time_defence(defence, problem, lambda deal: by_chance(deal.view()))
        if number % 10 == 0:
            time_expert(expert, random)
    ours, theirs = (quantiles(times, n=20)[-1] * 1000 for times in (defence, expert))
    print(f"defence p95 {ours:.1f} ms of {len(defence)}, expert p95 {theirs:.1f} ms of {len(expert)}")
    print(f"ratio {ours / theirs:.2f} (at most 2)")

    figures = {each: figures_of(each.as_written, by_chance, tries) for each in listed}
    for level in *LEVELS, None:
        rows = [row for each, row in figures.items() if level in (None, each.level)]
        several, by_club, luck, sampled = zip(*rows, strict=True)
        print(
            f"level {level or 'all'}: {len(rows)} problems, {sum(several)} with several decisions, "
            f"club solves {sum(by_club)}, "
            f"chance {mean(luck):.1%} ({mean(sampled):.1%} of {tries * len(rows)} tries)"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
