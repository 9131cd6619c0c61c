import re

import pytest
from sqlalchemy import select

from tests.support.content import answer_question, finish_lesson
from tests.support.databases import count
from tests.support.problems import fail, play, right_moves
from tutorial.bots.search import wait_until_ready
from tutorial.store.course import LessonAnswer
from tutorial.store.learners import Learner
from tutorial.web.ui.reading.reader import library


def test_continue_leads_through_the_first_stage_to_the_second(visitor):
    visitor.get("/tr/")
    for _ in range(12):
        visitor.follow("#continue")
        assert set(finish_lesson(visitor).one("#lesson-result .lesson-stars").text) == {"★"}
    assert visitor.page.select('#lesson-result a[href="/tr/play/"]')
    assert visitor.page.one("#continue")["href"] == "/tr/course/dealing/"
    home = visitor.get("/tr/")
    assert home.one("progress")["value"] == "0"
    assert home.one("#continue")["href"] == "/tr/course/dealing/"


@pytest.mark.parametrize(
    ("wrong", "start"), [(0, "first-trick"), (3, "dealing"), (5, "counting-a-hand"), (None, "finesses")]
)
def test_the_placement_quiz_starts_a_player_at_the_first_stage_with_a_slip(visitor, wrong, start):
    visitor.get("/en/course/")
    visitor.follow("#placement")
    for number in range(6):
        if answer_question(visitor, right=number != wrong).select("#next-question"):
            visitor.follow("#next-question")
    assert visitor.page.one("#continue")["href"] == f"/en/course/{start}/"
    course = visitor.get("/en/course/")
    assert course.one("#continue")["href"] == f"/en/course/{start}/"
    assert course.one("details[open] [aria-current=step]")["href"] == f"/en/course/{start}/"


def test_a_commented_deal_asks_before_it_tells(visitor):
    visitor.get("/tr/course/deal-last/")
    told = []
    while True:
        assert not visitor.page.select(".commentary, .holding")
        page = answer_question(visitor, right=False)
        told += [int(trick["value"]) for trick in page.select(".commentary > li")]
        if not page.select("#next-question"):
            break
        assert not page.select(".holding")
        visitor.follow("#next-question")
    assert told == list(range(1, 14))
    assert len(page.select(".holding")) == 4
    assert page.one("[data-total=NS]").text == "528"


def test_an_ending_shows_what_each_card_leads_to_only_after_the_answer(visitor):
    assert not visitor.get("/en/course/finesses/").select("#quiz .outcomes")
    outcomes = answer_question(visitor, right=False).select("#quiz .outcomes > div")
    assert [re.findall(r"♦\w|\d of \d", each.text) for each in outcomes] == [
        ["♦J", "2 of 3"],
        ["♦K", "0 of 3"],
    ]


def test_the_home_page_shows_where_you_are_in_any_language(visitor):
    visitor.get("/en/course/first-trick/")
    finish_lesson(visitor)
    assert "Lessons finished: 1 of 12" in visitor.get("/en/").text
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
    for track, place in [("full", ["8", "12"]), ("rikiki", ["2", "4"])]:
        visitor.get("/en/course/")
        page = visitor.follow(f'#{track} a[href*="/bags/"]')
        assert crumb(page) == place
        assert page.one(".crumb a")["href"].endswith(f"#{track}")


@pytest.mark.parametrize("address", ["bags/?track=poker", "bags/?track=%00", "trumps/?track=batak"])
def test_a_track_that_does_not_hold_the_lesson_is_ignored(visitor, address):
    assert crumb(visitor.get(f"/en/course/{address}"))[1] == "12"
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


def test_a_stages_test_goes_on_to_its_problems_at_the_table(visitor, monkeypatch):
    book = library().problems
    monkeypatch.setattr(type(book), "test_of", lambda _, stage: book.listed[:2] * (stage == "sound-partner"))
    visitor.get("/en/course/test-sound-partner/")
    first = f"/en/problems/{book.listed[0].name}/"
    assert finish_lesson(visitor).one("#continue")["href"] == first
    result = visitor.get("/en/course/").one("#sound-partner .table-test")
    assert (result.a["href"], "0 of 2" in result.text) == (first, True)


@pytest.mark.parametrize("page", ["/en/", "/en/course/"])
def test_the_next_step_stays_at_the_table_until_the_test_is_over_or_another_lesson_begun(visitor, page):
    wait_until_ready()
    first, second, *_ = library().problems.test_of("sound-partner")
    visitor.get("/en/course/test-sound-partner/")
    finish_lesson(visitor)
    visitor.get(page)
    assert visitor.follow("#continue").url.endswith(f"/problems/{first.name}/")
    fail(visitor, first)
    assert visitor.get(page).one("#continue")["href"] == f"/en/problems/{second.name}/"
    visitor.get("/en/course/finesses/")
    answer_question(visitor)
    assert visitor.get(page).one("#continue")["href"] == "/en/course/finesses/"


def test_the_last_problem_of_a_test_gives_the_result_and_leads_to_the_next_stage(visitor):
    wait_until_ready()
    visitor.get("/en/course/test-sound-partner/")
    finish_lesson(visitor)
    first, *others = library().problems.test_of("sound-partner")
    visitor.follow("#continue")
    fail(visitor, first)
    for listed in others:
        assert not visitor.page.select("#test-result")
        visitor.follow("#next")
        play(visitor, right_moves(listed), htmx=listed is others[-1])
    assert f"{len(others)} of {len(others) + 1}" in visitor.page.one("#test-result").text
    assert "/course/" in visitor.page.one("#continue")["href"]


def test_a_lesson_that_advises_nil_calls_it_nil(visitor):
    text = visitor.get("/en/course/nil-hands/").text
    assert ("A good bid: Nil." in text, "A good bid: 0." in text) == (True, False)


def test_the_home_page_offers_the_placement_quiz_only_to_a_newcomer(visitor):
    visitor.get("/en/")
    visitor.follow("#placement")
    answer_question(visitor)
    assert not visitor.get("/en/").select("#placement")
