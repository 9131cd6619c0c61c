import re

import pytest
from sqlalchemy import select

from tests.support.content import answer_question, finish_lesson
from tests.support.databases import count
from tutorial.store.course import LessonAnswer
from tutorial.store.learners import Learner


def test_continue_leads_through_the_whole_course_to_the_match(visitor):
    visitor.get("/tr/")
    for _ in range(10):
        visitor.follow("#continue")
        assert finish_lesson(visitor).one("#lesson-result .lesson-stars").text == "★★★"
    assert visitor.page.one("#continue")["href"] == "/tr/play/"
    home = visitor.get("/tr/")
    assert home.one("progress")["value"] == home.one("progress")["max"] == "10"
    assert home.one("#continue")["href"] == "/tr/play/"


def test_the_home_page_shows_where_you_are_in_any_language(visitor):
    visitor.get("/en/course/first-trick/")
    finish_lesson(visitor)
    assert "Lessons finished: 1 of 10" in visitor.get("/en/").text
    assert [link["href"] for link in visitor.get("/tr/").select("#continue")] == ["/tr/course/follow-suit/"]


@pytest.mark.parametrize("game", ["batak", "rikiki"])
def test_a_short_track_skips_what_its_players_know(visitor, game):
    visitor.get("/en/")
    visitor.follow(f'.shortcuts a[href*="{game}"]')
    finish_lesson(visitor)
    assert "1 of 4" in visitor.get("/en/").text
    assert "Lesson 2 of 4" in visitor.follow("#continue").text


def test_reading_writes_nothing(visitor, store):
    for url in ("", "course/", "course/bags/", "rules/bidding/?try=sum-the-bids&answer=6", "search/?q=nil"):
        assert visitor.get(f"/en/{url}").status == 200
    assert count(store, Learner) == 0


def test_only_the_first_answer_counts(visitor, store):
    old_tab = visitor.get("/en/course/first-trick/")
    answer_question(visitor, right=False)
    visitor.page = old_tab
    page = answer_question(visitor, right=True)
    assert "The first answer counts" in page.text
    assert [answer.is_right for answer in store.scalars(select(LessonAnswer))] == [False]


def test_another_go_keeps_the_best_score(visitor):
    visitor.get("/en/course/the-score/")
    for right, best in [(False, "☆☆☆"), (True, "★★★"), (False, "★★★")]:
        result = finish_lesson(visitor, right)
        assert visitor.get("/en/course/").one(".finished .lesson-stars").text == best
        visitor.press("again", page=result)


def test_an_unreadable_number_is_asked_again_and_costs_nothing(visitor, store):
    boxes = visitor.get("/en/course/the-score/").select("#quiz input:not([type=hidden])")
    page = visitor.submit("#quiz form", {box["name"]: "sixty" for box in boxes})
    assert page.status == 422
    assert page.select('#quiz input[value="sixty"]')
    assert count(store, LessonAnswer) == 0


def test_an_answer_is_graded_under_the_rules_it_was_asked_under(visitor):
    visitor.get("/en/course/leading/")
    answer_question(visitor)
    asked = visitor.follow("#next-question")
    visitor.get("/en/?rules=hungarian")
    visitor.page = asked
    assert answer_question(visitor).select("#quiz [data-verdict=right]")


def test_the_answer_cannot_be_looked_up_before_it_is_given(visitor):
    page = visitor.get("/en/course/teamwork/?answered=third-high")
    assert page.select("#quiz button[name=answer]")
    assert "forces out the ace" not in page.text


@pytest.mark.parametrize("fields", [{"question": "nonsense"}, {"asked_under": "poker"}, {"question": "\0"}])
def test_a_damaged_form_is_refused(visitor, store, fields):
    visitor.get("/en/course/first-trick/")
    assert visitor.submit("#quiz form", fields).status == 400
    assert count(store, LessonAnswer) == 0


def test_progress_is_a_learners_own(new_visitor):
    first, second = new_visitor(), new_visitor()
    first.get("/en/course/first-trick/")
    finish_lesson(first)
    assert not second.get("/en/course/").select(".finished")


def crumb(page):
    return re.findall(r"\d+", page.one(".crumb").text)


@pytest.mark.parametrize("game", ["batak", "rikiki"])
def test_next_lesson_stays_on_a_short_track_with_nothing_answered(visitor, game):
    visitor.get("/tr/")
    visitor.follow(f'.shortcuts a[href*="{game}"]')
    pages = [visitor.follow(".neighbours [rel=next]") for _ in range(3)]
    assert [sorted(crumb(page)) for page in pages] == [["2", "4"], ["3", "4"], ["4", "4"]]


def test_a_track_holds_through_answers_another_go_and_the_home_page(visitor):
    visitor.get("/en/course/from-batak/")
    visitor.follow(".neighbours [rel=next]")
    assert crumb(answer_question(visitor)) == ["2", "4"]
    visitor.follow("#next-question")
    finish_lesson(visitor)
    assert crumb(visitor.press("again")) == ["2", "4"]
    assert "1 of 4" in visitor.get("/en/").text
    assert crumb(visitor.follow("#continue")) == ["3", "4"]


def test_the_list_of_lessons_opens_each_on_its_own_track(visitor):
    visitor.get("/en/course/from-batak/")
    finish_lesson(visitor)
    for track, place in [("full", ["7", "10"]), ("rikiki", ["2", "4"])]:
        visitor.get("/en/course/")
        page = visitor.follow(f'#{track} a[href*="/bags/"]')
        assert crumb(page) == place
        assert page.one(".crumb a")["href"].endswith(f"#{track}")


@pytest.mark.parametrize("address", ["bags/?track=poker", "bags/?track=%00", "trumps/?track=batak"])
def test_a_track_that_does_not_hold_the_lesson_is_ignored(visitor, address):
    assert crumb(visitor.get(f"/en/course/{address}"))[1] == "10"
    assert answer_question(visitor).select("#quiz [data-verdict=right]")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["spade", "suit that was led"]),
        ("tr", ["maça", "açılan reng"]),
        ("hu", ["pikk", "hívott szín"]),
    ],
)
def test_the_first_lessons_summary_names_trumps_and_the_suit_led(visitor, language, words):
    summary = visitor.get(f"/{language}/course/first-trick/").one(".lead").text
    assert [word for word in words if word not in summary] == []
