"""Under any mix of options, every level finishes a match and every drill has a question to draw."""

import json
from random import Random

import pytest
from flask import get_template_attribute

from tests.support.drills import wrong_answer
from tests.support.options import mixed_rules
from tutorial.bots import Level, choose
from tutorial.drills.catalog import generate, question_from_json, themes_of
from tutorial.drills.question import LEVELS, Kind
from tutorial.spades import Deal, Seat, shuffled_hands
from tutorial.spades.rules import OPTIONS
from tutorial.web.core.languages import LANGUAGES

# Between them, these tables have every deck and every way of bidding.
TABLES = [
    mixed_rules(Random(seed), deck=deck, bidding=OPTIONS["bidding"].values[seed % 4])
    for seed, deck in enumerate([*OPTIONS["deck"].values, "jokers_deuces"])
]


@pytest.mark.parametrize("seed", range(10))
def test_every_level_plays_a_whole_match(seed):
    random = Random(seed)
    rules = mixed_rules(random, max_deals=4)
    levels = dict(zip(Seat, random.sample([*Level, Level.CLUB], len(Seat)), strict=True))
    deal = Deal.start(rules, Seat.NORTH, shuffled_hands(random, rules))
    while not (deal.score and deal.score.result):
        if deal.score:
            deal = deal.next_deal(shuffled_hands(random, rules))
        action = choose(levels[deal.turn], deal.view(), seed, effort=0.02)
        assert deal.view().refusal(action) is None
        deal = deal.apply(action)


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("number", range(len(TABLES)))
def test_every_drill_draws_a_question_and_its_feedback(shared_app, kind, number):
    rules, language = TABLES[number], list(LANGUAGES)[number % len(LANGUAGES)]
    assert bool(themes_of(kind, rules)) == kind.exists_under(rules)
    levels = [LEVELS[number % len(LEVELS)]] if kind.needs_search else LEVELS
    for level in levels if kind.exists_under(rules) else ():
        question = generate(kind, level, rules, Seat.SOUTH, number)
        assert question_from_json(json.loads(json.dumps(question.to_json()))) == question
        answer, verdict = question.respond(wrong_answer(question))
        with shared_app.test_request_context(f"/{language}/drills/"):
            shared_app.preprocess_request()
            assert get_template_attribute("drills/exercise.html", "ask")(question, "q")
            if verdict:
                feedback = get_template_attribute("drills/exercise.html", "feedback")
                assert "data-verdict" in feedback(question.looking_back(answer), question.grade(answer), "q")
