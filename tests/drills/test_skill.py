from random import Random

import pytest

from tutorial.drills.kinds.trick_winner import TrickWinner
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.drills.rounds import fresh_question, stars
from tutorial.drills.skill import Evidence, Skill
from tutorial.drills.suggestions import Why, suggest
from tutorial.spades import Rules, Seat, Trick, hand


def after(*answers):
    skill = Skill()
    for right in answers:
        skill = skill.rated(skill.level, right)
    return skill


def test_the_rating_picks_the_level():
    assert [after(*[True] * count).level for count in (0, 3, 8)] == [1, 2, 3]
    assert after(*[True] * 8, *[False] * 8).level < 3


def test_an_easy_question_earns_less_than_a_hard_one():
    settled = Skill(answered=30)
    assert settled.rating < settled.rated(1, True).rating < settled.rated(3, True).rating


@pytest.mark.parametrize(("right", "earned"), [(0, 1), (6, 1), (7, 2), (9, 2), (10, 3)])
def test_stars(right, earned):
    assert stars(right) == earned


def test_an_answer_that_two_wrong_rules_give_is_evidence_for_neither():
    question = TrickWinner(Rules(), Seat.SOUTH, Trick(Rules().order_from(Seat.WEST), hand("♥5 ♥A ♠2 ♥3")))
    verdict = question.grade(["HA"])
    assert len(verdict.fits) == 2
    assert Skill().observed(question, verdict).evidence == {}


def test_a_question_already_asked_is_passed_over():
    first = fresh_question(Kind.SCORING, Rules(), Seat.SOUTH, Skill(), 1, ["a"], Random(1)).question
    assert fresh_question(Kind.SCORING, Rules(), Seat.SOUTH, Skill(), 1, ["b"], Random(1)).question == first
    assert (
        fresh_question(Kind.SCORING, Rules(), Seat.SOUTH, Skill(), 1, [first.fingerprint], Random(1)).question
        != first
    )


def test_advice_mends_first_then_moves_on_then_returns_to_the_weakest():
    skills = dict.fromkeys(Kind, Skill(1500, 20, 18))
    assert suggest(skills | {Kind.COUNTING: Skill(1200, 20, 10)}, Rules())[:2] == (Kind.COUNTING, Why.WEAKEST)
    skills[Kind.BIDDING] = Skill()
    assert suggest(skills, Rules())[:2] == (Kind.BIDDING, Why.UNTRIED)
    skills[Kind.SCORING] = Skill(1500, 20, 18, {Misconception.EXACT_BID: Evidence(shown=2)})
    assert suggest(skills, Rules())[:3] == (Kind.SCORING, Why.RECURRING, Misconception.EXACT_BID)


def test_advice_passes_over_what_the_rules_do_not_have():
    skills = dict.fromkeys(Kind, Skill(1500, 20, 18)) | {Kind.NIL_PLAY: Skill()}
    skills[Kind.SCORING] = Skill(1400, 20, 18, {Misconception.NIL_TRICKS_OTHER_WAY: Evidence(shown=2)})
    assert suggest(skills, Rules()).why is Why.RECURRING
    assert suggest(skills, Rules(nil=False))[:3] == (Kind.SCORING, Why.WEAKEST, None)
