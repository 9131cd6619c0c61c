import re
from random import Random

import pytest

from tests.support.drills import form_fields, right_answer, wrong_answer
from tutorial.bots.search import wait_until_ready
from tutorial.drills.kinds.endgames import THEMES, Objective
from tutorial.services import rounds
from tutorial.spades import Rules, Seat


def endgame_with_a_late_slip(aim):
    """One in which a card can still lose after the team has taken a trick, and the winning line up to it."""
    theme = THEMES[list(Objective).index(aim)]
    for seed in range(100):
        question = start = theme.question(Rules(), Seat.SOUTH, Random(seed), 2)
        while True:
            line, verdict = question.respond(right_answer(question))
            if verdict:
                break
            question = start.at(line)
            can_slip = len(question.problem.right_moves(question.deal)) < len(question.choices)
            if can_slip and start.tricks_taken(question.deal):
                return start, line
    raise AssertionError("no such endgame")


def figures(element):
    return [int(number) for number in re.findall(r"(\d+) (?:and |more )?(?:\d+ more )?trick", element.text)]


def our_tricks(table):
    return len(table.select("td:nth-of-type(even) .won"))


@pytest.mark.parametrize("aim", Objective)
def test_the_task_counts_down_and_the_feedback_counts_what_its_tables_show(learner, monkeypatch, aim):
    wait_until_ready()
    start, line = endgame_with_a_late_slip(aim)
    monkeypatch.setattr(rounds.STOCK, "take", lambda *_: start)
    learner.starts("endgames")
    while (question := learner.question) and question.line != start.at(line).line:
        learner.visitor.submit("#question", form_fields(question, right_answer(question)))

    least, most = question.tricks_wanted
    task = learner.page.one(".prompt")
    assert 0 <= least <= most <= len(question.view.hand)
    assert figures(task) == ([least or most] if most else [])

    page = learner.answers(wrong_answer)
    assert page.one(".asked").text.strip() == task.text.strip()
    lost, won = map(our_tricks, page.select(".explanation .history"))
    assert figures(page.one(".explanation")) == [lost, won]
    assert least <= won <= most
    assert not least <= lost <= most
