"""Open in analysis: there once the answer is out, and not before."""

import pytest

from tests.support.drills import Learner
from tests.support.friends import Friends
from tests.support.problems import book, fail
from tests.support.review import overbid_and_play_out, sit_down_to_fixed_deals
from tutorial.bots.search import wait_until_ready
from tutorial.drills.catalog import generate
from tutorial.drills.question import Kind
from tutorial.spades import PRESETS, Seat
from tutorial.web.ui.analysis_links import question_url

LINK = "a.to-analysis"


@pytest.fixture(autouse=True)
def _coach():
    wait_until_ready()


def test_a_review_opens_at_its_step(visitor, monkeypatch):
    table = sit_down_to_fixed_deals(visitor, monkeypatch)
    assert not table.page.select(LINK)
    overbid_and_play_out(table)
    review = visitor.get(f"{table.url}review/1?step=14")
    board = visitor.follow(LINK)
    assert [each["aria-label"] for each in board.select("#step .holding")] == [
        each["aria-label"] for each in review.select("#step .holding")
    ]


def test_not_while_a_match_with_friends_goes_on(new_visitor, store):
    friends = Friends(new_visitor, guests="N")
    friends.finish_deal(store)
    page = friends["S"].get(f"{friends.url}review/1")
    assert page.select("#step")
    assert not page.select(LINK)


def test_a_problem_opens_after_the_try(visitor):
    listed = next(each for each in book().listed if each.line.kind == "ending")
    assert not visitor.get(f"/en/problems/{listed.name}/").select(LINK)
    fail(visitor, listed)
    assert visitor.follow(f".solution {LINK}").select("#advice")


@pytest.mark.parametrize("kind", ["legal-plays", "counting", "bidding", "endgames", "best-play"])
def test_a_drill_opens_after_its_answer(visitor, kind):
    learner = Learner(visitor)
    learner.starts(kind, level=1)
    while not learner.page.select("[data-verdict]"):
        assert not learner.page.select(LINK)
        learner.answers()
    assert visitor.follow(LINK).select("#advice")


@pytest.mark.parametrize("kind", [Kind.LEGAL_PLAYS, Kind.COUNTING])
@pytest.mark.parametrize("preset", PRESETS)
def test_some_deal_fits_the_snapshot_of_every_question(app, visitor, kind, preset):
    for seed in range(18):
        question = generate(kind, 1 + seed % 3, PRESETS[preset], Seat.SOUTH, seed)
        with app.test_request_context("/en/"):
            app.preprocess_request()
            url = question_url(question)
        assert visitor.get(url).select("#advice"), url
