import re

import pytest
from sqlalchemy import event

from tests.support.drills import follower_of, wrong_answer
from tutorial.drills.misconceptions import Misconception
from tutorial.spades import PRESETS
from tutorial.web.ui.reading.reader import section_url
from tutorial.web.wording.misconceptions import correction


def practise(learner, kind, questions, choose):
    learner.starts(kind)
    for _ in range(questions):
        learner.answers(choose)
        if learner.goes_on().select("#round-result"):
            learner.starts(kind)
    return learner.visitor.get("/en/progress/")


def test_a_newcomer_is_sent_to_the_first_drill(visitor):
    page = visitor.get("/en/progress/")
    assert "Legal plays" in page.one("#advice").text
    assert not page.select(".chart")
    assert page.select('main a[href="/en/account/"]')


def test_a_wrong_rule_is_named_and_then_mended(learner):
    page = practise(learner, "legal-plays", 20, follower_of(Misconception.MUST_OVERTAKE))
    assert [each["data-misconception"] for each in page.select("[data-misconception]")] == ["must_overtake"]
    assert "Thinking you must overtake" in page.one("#advice").text

    page = practise(learner, "legal-plays", 8, lambda question: question.solution)
    assert not page.select("[data-misconception]")
    assert page.one("[data-mended]")["data-mended"] == "must_overtake"


def test_the_charts_follow_the_answers(learner):
    practise(learner, "scoring", 2, wrong_answer)
    page = practise(learner, "trick-winner", 3, lambda question: question.solution)
    assert "100% (3/3)" in page.one("#accuracy").text
    assert "0% (0/2)" in page.one("#accuracy").text
    first, last = (int(cell.text) for cell in page.select("#ratings tbody td"))
    assert last > first
    first, last = (
        int(cell.text)
        for cell in learner.visitor.follow("#ratings nav a:not([aria-current])").select("#ratings tbody td")
    )
    assert last < first


def test_no_query_reads_other_learners_rows(app, learner):
    engine = app.extensions["database"]
    if engine.dialect.name != "sqlite":
        pytest.skip("reads SQLite's query plans")
    sent = []

    def note(connection, cursor, statement, parameters, context, many):
        if statement.startswith(("SELECT", "UPDATE")):
            sent.append((statement, parameters))

    event.listen(engine, "before_cursor_execute", note)
    practise(learner, "scoring", 2, wrong_answer)
    learner.starts("review")
    learner.finishes()
    event.remove(engine, "before_cursor_execute", note)
    with engine.connect() as connection:
        plans = [
            (query, row[-1])
            for query, values in sent
            for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)
        ]
    assert plans
    assert not [plan for _query, plan in plans if re.match(r"SCAN [a-z]", plan)]
    # Only the learner's own deals that wait for the coach are sorted, as no one index spans their tables.
    assert not [plan for query, plan in plans if "TEMP B-TREE" in plan and "deal_reviews" not in query]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_misconception_has_its_own_name_and_a_rule_that_exists(app, visitor, preset):
    visitor.get(f"/en/rules/?rules={preset}")
    with app.test_request_context(f"/en/?rules={preset}"):
        app.preprocess_request()
        corrections = [correction(each, PRESETS[preset]) for each in Misconception]
        links = {section_url(each.rule) for each in corrections}
    assert len({each.name for each in corrections}) == len(Misconception)
    pages = {}
    for url, _hash, anchor in (link.partition("#") for link in links):
        page = pages[url] = pages.get(url) or visitor.get(url)
        assert page.status == 200
        assert page.select(f"#{anchor or 'content'}")
