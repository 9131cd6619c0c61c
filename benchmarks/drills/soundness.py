"""Are the questions right, and are wrong rules found? python -m benchmarks.drills.soundness"""

import argparse
import sys
from collections import Counter
from statistics import median

from tests.support.drill_checks import (
    TABLES,
    engine_answer,
    every_trap,
    questions_until_named,
    winning_cards_by_brute_force,
)
from tutorial.bots.search import analyse
from tutorial.drills.catalog import generate
from tutorial.drills.judgement import GRADING_EFFORT
from tutorial.drills.question import LEVELS, Kind
from tutorial.spades import PRESETS, Seat

RULE_QUESTIONS = 1000
SEARCHED_QUESTIONS = 50
LEARNERS = 20
LONGER = 10
# An accepted answer passes if the longer search puts it no more than this many points behind its own best.
TOLERANCE = 5


def rule_kinds():
    for kind in (kind for kind in Kind if not kind.needs_search):
        for preset, rules in PRESETS.items():
            questions = (
                generate(kind, LEVELS[seed % 3], rules, Seat.SOUTH, f"{preset} {seed}")
                for seed in range(RULE_QUESTIONS)
            )
            agreed = sum(question.solution == engine_answer(question) for question in questions)
            print(f"{kind}, {preset}: {agreed} of {RULE_QUESTIONS} agree with the engine")
            yield agreed == RULE_QUESTIONS


def diagnosis():
    counts = [
        questions_until_named(kind, misconception, TABLES[preset], seed)
        for kind, misconception, preset in every_trap()
        for seed in range(LEARNERS)
    ]
    named = [count for count in counts if count]
    print(f"{len(named)} of {len(counts)} named, after {median(named):.0f} questions (at most {max(named)})")
    yield len(named) == len(counts)


def _searched(kind):
    presets = list(PRESETS.values())
    return [
        generate(kind, LEVELS[seed % 3], presets[seed // 3 % 3], Seat.SOUTH, seed)
        for seed in range(SEARCHED_QUESTIONS)
    ]


def _holds_up(question):
    """On other deals: the best answer is accepted, and no accepted one is clearly worse than it."""
    longer = analyse(question.view, 2**31 - 1, LONGER * GRADING_EFFORT)
    worst = max(longer.option(action).loss for action in question.accepted)
    if longer.best.action in question.accepted and worst <= TOLERANCE:
        return True
    print(
        f"  accepted {question.accepted}, but the best is {longer.best.action!r}, by up to {worst:.1f} points"
    )
    return False


def _is_proved(endgame):
    """At each turn of a winning line, the same cards win by brute force."""
    verdict = None
    while not verdict:
        winning = endgame.problem.right_moves(endgame.deal)
        if not winning or set(winning) != winning_cards_by_brute_force(endgame):
            return False
        line, verdict = endgame.respond((str(winning[-1]),))
        endgame = endgame.at(line)
    return verdict.right


def _best_habit(questions):
    scores = Counter()
    for question in questions:
        right = question.problem.right_moves(question.deal) if question.needs_solver else question.accepted
        if cards := sorted(question.view.legal_cards, key=lambda card: (card.rank, card.is_spade)):
            scores.update({"the lowest card": cards[0] in right, "the highest card": cards[-1] in right})
        else:
            scores.update(f"always bidding {bid}" for bid in right)
    return scores.most_common(1)[0]


def searched_kinds():
    for kind, check in {Kind.BIDDING: _holds_up, Kind.NIL_PLAY: _holds_up, Kind.ENDGAMES: _is_proved}.items():
        questions = _searched(kind)
        passed, (habit, right) = sum(map(check, questions)), _best_habit(questions)
        print(f"{kind}: {passed} of {len(questions)} pass; the best habit, {habit}, gets {right}", flush=True)
        yield passed == len(questions)


def main():
    checks = {"rules": rule_kinds, "diagnosis": diagnosis, "searched": searched_kinds}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=checks)
    only = parser.parse_args().only
    outcomes = [passed for name, check in checks.items() if only in (None, name) for passed in check()]
    sys.exit(not all(outcomes))


if __name__ == "__main__":
    main()
