import json
import subprocess
import sys
from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.support.drill_checks import engine_answer
from tests.support.options import mixed_rules
from tutorial.drills.catalog import generate, question_from_json, themes_of
from tutorial.drills.question import LEVELS, Kind
from tutorial.spades import PRESETS, Rules, Seat

RULE_KINDS = [kind for kind in Kind if not kind.needs_search]
ODD_RULES = [
    Rules(target=100, floor=-50, max_deals=1, blind_nil="always"),
    Rules(target=2000, floor=-2000, max_deals=4, must_pass=True, break_spades=False),
    Rules(target=137, floor=-51, direction="counterclockwise", first_lead="last_before_dealer"),
]


@cache
def sample(kind, level):
    return [
        generate(kind, level, rules, Seat.SOUTH, f"{name} {seed}")
        for name, rules in PRESETS.items()
        for seed in range(60)
    ]


@pytest.mark.parametrize("kind", RULE_KINDS)
@pytest.mark.parametrize("level", LEVELS)
def test_questions_are_possible_agree_with_the_engine_and_survive_storage(kind, level):
    odd = [generate(kind, level, rules, Seat.SOUTH, seed) for rules in ODD_RULES for seed in range(4)]
    for question in sample(kind, level) + odd:
        assert question.kind is kind
        assert question.solution == engine_answer(question)
        assert question.grade(question.solution).right
        assert question_from_json(json.loads(json.dumps(question.to_json()))) == question


@pytest.mark.parametrize("kind", RULE_KINDS)
@pytest.mark.parametrize("seat", Seat)
def test_a_question_can_be_asked_of_any_seat(kind, seat):
    for seed in range(12):
        question = generate(kind, LEVELS[seed % 3], Rules(), seat, seed)
        assert question.seat is seat
        assert question.solution == engine_answer(question)
        assert question_from_json(json.loads(json.dumps(question.to_json()))) == question


def highest(cards):
    return str(max(cards, key=lambda card: card.rank))


HABITS = {
    "legal-plays": {
        "every card": lambda q: q.choices,
        "the highest card": lambda q: [highest(q.hand)],
        "all but spades": lambda q: [str(card) for card in q.hand if not card.is_spade] or q.choices,
    },
    "trick-winner": {
        "the highest card": lambda q: [highest(q.trick.cards)],
        "the lead": lambda q: q.choices[:1],
        "the last card": lambda q: q.choices[-1:],
    },
    "winning-cards": {"every card": lambda q: q.choices, "the highest card": lambda q: [highest(q.legal)]},
    "scoring": {"ten a trick": lambda q: [str(q.before.points + 10 * sum(q.tricks.values())), "0"]},
    "match-over": {"the leader has won": lambda q: [max(q.totals, key=q.totals.get).value]},
    "who-is-void": {"everyone": lambda q: q.choices},
}


@pytest.mark.parametrize("kind", RULE_KINDS)
@pytest.mark.parametrize("level", LEVELS)
def test_no_fixed_habit_earns_a_second_star(kind, level):
    questions = sample(kind, level)
    scores = Counter(question.solution for question in questions)
    for question in questions:
        scores.update(
            name
            for name, habit in HABITS.get(question.form, {}).items()
            if question.grade(habit(question)).right
        )
    habit, right = scores.most_common(1)[0]
    assert right / len(questions) < 0.6, habit


@pytest.mark.parametrize("seed", range(12))
def test_every_theme_is_sound_under_a_mix_of_options(seed):
    random = Random(seed)
    rules = mixed_rules(random)
    for kind in RULE_KINDS:
        themes = themes_of(kind, rules)
        assert {level for theme in themes for level in theme.levels} == set(LEVELS)
        for theme in themes:
            question = theme.question(rules, Seat.SOUTH, random, random.choice(theme.levels))
            assert question.solution == engine_answer(question)
            assert question_from_json(json.loads(json.dumps(question.to_json()))) == question


def test_a_seed_gives_one_question():
    assert generate(Kind.COUNTING, 2, Rules(), Seat.SOUTH, 5) == generate(
        Kind.COUNTING, 2, Rules(), Seat.SOUTH, 5
    )
    assert generate(Kind.COUNTING, 2, Rules(), Seat.SOUTH, 5) != generate(
        Kind.COUNTING, 2, Rules(), Seat.SOUTH, 6
    )


def test_the_rule_kinds_do_not_load_the_kernel():
    script = """import sys
from tutorial.drills.question import Kind
from tests.support.options import mixed_rules
from tutorial.drills.catalog import generate
from tutorial.spades import Rules, Seat
for kind in list(Kind)[:5]:
    generate(kind, 3, Rules(), Seat.SOUTH, 1)
assert not {"numba", "numpy"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)
