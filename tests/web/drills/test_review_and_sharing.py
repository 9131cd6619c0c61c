from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import select

from tests.support.databases import count
from tests.support.drills import Learner, follower_of, wrong_answer
from tutorial.bots.search import wait_until_ready
from tutorial.drills.catalog import generate
from tutorial.drills.club_deals import deal_with, turns_of
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.spades import BLIND, LOOK, PRESETS, Deal, Rules, Seat, shuffled_hands
from tutorial.store.database import transaction
from tutorial.store.drills import reviews
from tutorial.store.drills.models import ReviewRow, RoundRow, SkillRow
from tutorial.store.drills.reviews import queue_decision
from tutorial.store.learners import Learner as LearnerRow
from tutorial.store.learners import delete_learner


@pytest.fixture
def days_pass(store):
    """Ages the queue rather than the clock, which a site in another process would not notice."""

    def age(days):
        with transaction(store):
            for row in store.scalars(select(ReviewRow)):
                row.reviewed_at -= timedelta(days=days)
                row.due_at -= timedelta(days=days)

    return age


def waiting(learner):
    return bool(learner.visitor.get("/en/drills/review/").select("button[name=review]"))


def test_a_mistake_comes_back_less_and_less_often(learner, days_pass):
    learner.starts("scoring", rules="hungarian")
    missed = learner.question
    learner.answers(wrong_answer)

    learner.starts("review", rules="standard")
    assert learner.question == missed
    assert "1 of 1 right" in learner.finishes().text
    assert not waiting(learner)

    days_pass(7)
    learner.starts("review")
    assert learner.question == missed
    learner.finishes()
    days_pass(2)
    assert not waiting(learner)
    days_pass(60)
    assert waiting(learner)


def test_a_mistake_missed_again_returns_soon_and_leaves_the_rating_alone(learner, store, days_pass):
    learner.starts("scoring")
    learner.answers(wrong_answer)
    rating = store.scalar(select(SkillRow.rating))
    learner.starts("review")
    learner.finishes(wrong_answer)
    assert store.scalar(select(SkillRow.rating)) == rating
    days_pass(0.01)
    assert waiting(learner)


def test_a_review_finished_in_another_tab_ends_early(learner):
    learner.starts("scoring")
    for _ in range(2):
        learner.answers(wrong_answer)
        learner.goes_on()
    learner.starts("review")
    first_tab = learner.answers()
    learner.starts("review")
    learner.finishes()
    assert "1 of 1 right" in learner.visitor.submit("#next", page=first_tab).text


def match_decisions():
    turns = [
        deal.view() for deal in turns_of(Seat.SOUTH, deal_with(PRESETS["turkish"], Random(1), Seat.SOUTH))
    ]
    card_turn = next(view for view in turns[3:] if len(view.legal_cards) > 1)
    blind = Deal.start(Rules(blind_nil="always"), Seat.EAST, shuffled_hands(Random(1))).view()
    return [(turns[0], 3, 7), (card_turn, *card_turn.legal_cards[:2]), (blind, LOOK, BLIND)]


@pytest.mark.parametrize(("view", "better", "played"), match_decisions(), ids=["bid", "card", "blind"])
def test_a_decision_from_a_match_is_retried_with_nothing_given_away(learner, store, view, better, played):
    learner.starts("scoring")
    learner_id = store.scalar(select(LearnerRow.id))

    def retry(best, chosen):
        with transaction(store):
            for _ in range(2):
                queue_decision(store, learner_id, view, [best], chosen)
        assert reviews.queue(store, learner_id).due == 1
        shown = str(learner.starts("review").one(".exercise"))
        assert learner.question.view == view
        assert "Right!" in learner.answers().text
        return shown

    assert retry(better, played) == retry(played, better)


def test_the_daily_set_is_the_same_for_the_same_rules_and_is_played_once(learner, new_visitor):
    wait_until_ready()

    def play(player, rules):
        asked = []
        player.starts("daily", rules=rules)
        while player.page.select("#question"):
            asked.append(player.question)
            player.answers()
            player.goes_on()
        return asked

    asked = play(learner, "standard")
    assert {question.kind for question in asked} == set(Kind) - {Kind.BEST_PLAY}
    assert play(Learner(new_visitor(), "tr"), "standard") == asked
    assert "10 of 10 right" in learner.starts("daily").text
    assert learner.page.one("#result-text").text.splitlines()[1:] == [
        "10 of 10 right",
        "✅" * 10,
        "http://localhost/en/drills/daily/?rules=standard",
    ]


def test_another_language_continues_the_daily_set_and_gives_no_second_try(learner, store):
    address = learner.starts("daily").url
    learner.answers(wrong_answer)
    assert "Standart" in learner.visitor.get("/tr/drills/daily/").one("h1").text
    page = Learner(learner.visitor, "tr").starts("daily")
    assert page.url == address.replace("/en/", "/tr/")
    assert page.select("[data-verdict=wrong]")
    assert count(store, RoundRow) == 1


def test_another_language_offers_the_round_in_progress_and_a_new_one(learner):
    address = learner.starts("scoring").url
    learner.answers()
    page = learner.visitor.get("/hu/drills/scoring/")
    assert page.one(".up-next a.primary")["href"] == address.replace("/en/", "/hu/")
    Learner(learner.visitor, "hu").starts("scoring")
    assert learner.question.rules == PRESETS["hungarian"]


def test_a_streak_has_a_text_to_send_and_a_plain_round_has_none(learner):
    learner.starts("scoring", mode="streak", rules="turkish")
    learner.answers()
    learner.goes_on()
    text = learner.finishes(wrong_answer).one("#result-text").text
    assert text == "Spades · Scoring\nStreak: 1\nhttp://localhost/en/drills/scoring/?rules=turkish"
    learner.starts("review")
    assert not learner.finishes().select("#result-text")


def test_the_review_button_says_how_long_its_round_is(learner, store):
    learner.starts("scoring")
    with transaction(store):
        for seed in range(12):
            question = generate(Kind.TRICK_WINNER, 1, Rules(), Seat.SOUTH, seed)
            reviews.queue_mistake(store, store.scalar(select(LearnerRow.id)), question)
    assert "Review 10 of 12 mistakes" in learner.visitor.get("/en/drills/review/").text
    assert len(learner.starts("review").select(".dots i")) == 10


@pytest.mark.parametrize(("accepted", "others"), [([3, 4], ["4"]), ([3], [])])
def test_equally_good_leaves_out_ones_own_answer(learner, store, accepted, others):
    learner.starts("scoring")
    with transaction(store):
        queue_decision(store, store.scalar(select(LearnerRow.id)), match_decisions()[0][0], accepted, 7)
    learner.starts("review")
    assert [each.text.strip() for each in learner.answers().select(".answers dd")] == ["3", *others]


def test_without_javascript_share_shows_the_link_and_a_slip_counts_once(learner, new_visitor, store):
    slips = follower_of(Misconception.MUST_TRUMP)
    learner.starts("legal-plays", level=1)
    while not learner.answers(slips).select("[data-misconception]"):
        learner.goes_on()
    evidence, link = store.scalar(select(SkillRow.evidence)), learner.page.one("a[data-share]")["href"]
    slip = [card["data-card"] for card in learner.page.select(".hand .card.good")]
    assert learner.visitor.get(link).one("#share-url")["value"] == link
    assert learner.visitor.submit("#question", {"answer": slip}).select("[data-misconception]")
    assert store.scalar(select(SkillRow.evidence)) == evidence
    assert not new_visitor().get(link).select("#share-url")


@pytest.fixture
def link(learner):
    learner.starts("scoring", rules="hungarian")
    return learner.answers().one("[data-share]")["href"]


def test_a_shared_question_is_answered_afresh_under_its_own_rules(learner, link, new_visitor, store):
    friend = new_visitor()
    page = friend.get(link)
    assert "Hungarian table" in page.one(".round-bar").text
    assert not page.select("[data-verdict]")
    assert "Not quite" in friend.submit("#question", {"points": "1", "bags": "1"}).text
    assert "only the first answer" in friend.submit("#question", {"points": "2", "bags": "2"}, page=page).text
    assert sorted(store.scalars(select(SkillRow.answered))) == [0, 1]


def test_a_share_link_cannot_be_altered_and_goes_with_its_owner(link, new_visitor, store):
    assert new_visitor().get(link.replace("-1.", "-2.")).status == 404
    with transaction(store):
        delete_learner(store, store.scalar(select(LearnerRow.id)))
    assert "This question is gone" in new_visitor().get(link).text
