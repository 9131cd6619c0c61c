from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.support.problems import (
    book,
    check,
    check_against_other_layouts,
    endings,
    hidden_sizes,
    right_cards_by_listing_layouts,
)
from tutorial.drills.catalog import generate, question_from_json
from tutorial.drills.question import Kind
from tutorial.problems.differences import options_that_matter
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.layouts import holders_for, random_layout, with_hands
from tutorial.problems.tasks import Task
from tutorial.problems.themes import Motif
from tutorial.spades import PRESETS, Rules, Seat

ONE_OF_EACH_TASK = {each.line.fields["task"]: each.name for each in reversed(endings())}


def test_every_task_and_theme_has_problems():
    assert set(ONE_OF_EACH_TASK) == set(Task)
    assert {each.motif for each in book().problems.values()} == set(Motif)


@pytest.mark.parametrize("name", ONE_OF_EACH_TASK.values())
def test_a_sample_is_proved(name):
    check(book().problems[name])


def test_the_prover_agrees_with_a_search_that_lists_the_layouts():
    short = (each.as_written for each in endings() if each.as_written.start.tricks_left == 3)
    for problem in islice(short, 2):
        assert right_cards_by_listing_layouts(problem) == set(problem.right_moves(problem.start))


def test_the_checks_can_fail():
    """Without its hope a problem has no solution, and its line fails in some layout."""
    problem = next(each.as_written for each in endings() if "hope" in each.line.fields)
    hopeless = replace(problem, hope=None)
    assert not hopeless.right_moves(problem.start)
    with pytest.raises(IndexError):
        check_against_other_layouts(hopeless, Random(0))


def test_the_partners_liking_does_not_depend_on_who_holds_what():
    random = Random(0)
    for problem in (each.as_written for each in endings()[::10]):
        view = problem.start.view()
        live = sorted((*view.hand, *view.unseen))
        # The same table as another player sees it, with the hidden cards dealt again.
        deal = with_hands(problem.start, random_layout(problem.holders, hidden_sizes(problem), random))
        orders = [
            problem.knowledge(problem.start).by_liking(live),
            problem.with_cards_open(deal).by_liking(live),
        ]
        across = HiddenEnding(deal, Seat.NORTH, problem.task)
        orders.append(across.knowledge(deal, holders_for(deal.view(Seat.NORTH))).by_liking(live))
        assert orders[0] == orders[1] == orders[2]


def test_a_mirrored_problem_has_the_same_line_with_the_opponents_changed_round():
    for listed in endings()[::12]:
        written, mirrored = listed.as_written, listed.under(PRESETS["turkish"])
        assert mirrored.start.rules.direction == "counterclockwise"
        assert mirrored.start.hands[Seat.EAST] == written.start.hands[Seat.WEST]
        lines = (each.right_line(each.start).deal.actions for each in (written, mirrored))
        assert len(set(lines)) == 1


def test_only_the_rules_that_matter_are_stated():
    make, dodge, nil = (
        book().problems[ONE_OF_EACH_TASK[task]] for task in ("make", "dodge_penalty", "keep_nil")
    )
    assert options_that_matter(make.as_written, Rules(bag_limit=None, target=1000, floor=-200)) == ()
    assert options_that_matter(make.under(PRESETS["turkish"]), PRESETS["turkish"]) == ()
    assert options_that_matter(dodge.as_written, Rules(bag_limit=None, target=1000)) == ("bag_limit",)
    assert {"deck", "nil"} <= set(options_that_matter(nil.as_written, PRESETS["jokers"]))


@pytest.mark.parametrize(("preset", "topic"), [("turkish", "bags"), ("jokers", None)])
def test_the_drill_mines_a_proved_ending_under_the_readers_rules(preset, topic):
    question = generate(Kind.BEST_PLAY, 1, PRESETS[preset], Seat.EAST, 1, topic)
    stored = question_from_json(question.to_json())
    problem = stored.problem
    assert (stored.fingerprint, problem.seat, problem.start.rules) == (
        question.fingerprint,
        Seat.EAST,
        PRESETS[preset],
    )
    assert not topic or problem.task is Task.DODGE_PENALTY
    assert right_cards_by_listing_layouts(problem) == set(problem.right_moves(problem.start))
    assert stored.accepts(stored.solution)
