"""Every problem is proved, and the collection is as hard as its levels say."""

from functools import cache
from statistics import mean

import pytest

from tests.support.problems import book, check, endings, right_cards_by_listing_layouts
from tutorial.bots import club
from tutorial.problems.mining import difficulty, is_fair, played_by


@cache
def difficulty_of(listed):
    return difficulty(listed.as_written)


@pytest.mark.parametrize("name", book().problems)
def test_a_problem_is_proved(name):
    check(book().problems[name])


def test_the_short_endings_are_proved_again_with_every_layout_listed():
    short = [each.as_written for each in endings() if each.as_written.start.tricks_left == 3]
    assert len(short) >= 10
    for problem in short:
        assert right_cards_by_listing_layouts(problem) == set(problem.right_moves(problem.start))


def test_every_hope_is_one_that_a_good_player_would_have():
    assert [each.name for each in endings() if not is_fair(each.as_written, sample=400)] == []


def test_most_problems_take_several_decisions_and_luck_solves_few():
    listed = [each for each in book().problems.values() if not each.test]
    assert len(listed) >= 100
    assert sum(difficulty_of(each).decisions > 1 for each in listed) >= 70
    assert mean(difficulty_of(each).luck for each in listed) < 0.2


def test_the_club_bot_solves_most_of_level_1_and_little_of_level_4():
    def solved(level):
        problems = [each.as_written for each in book().problems.values() if each.level == level]
        return mean(each.is_solved(played_by(each, club.choose).deal) for each in problems)

    assert solved(1) > 1 / 2
    assert solved(4) < 1 / 3
