import pytest
from sqlalchemy import select

from tests.support.databases import count
from tests.support.drills import Learner, follower_of, form_fields, right_answer, wrong_answer
from tests.support.visitor import Visitor
from tutorial.bots.search import wait_until_ready
from tutorial.drills import stock
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.services import rounds
from tutorial.store.drills.models import QuestionRow, RoundRow
from tutorial.store.learners import Learner as LearnerRow

RULE_KINDS = [kind for kind in Kind if not kind.needs_search]
TABLES = [("en", "standard"), ("tr", "turkish"), ("hu", "hungarian")]


def verdict(page):
    return page.one("[data-verdict]")["data-verdict"]


@pytest.mark.parametrize("kind", RULE_KINDS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_right_and_wrong_answers_are_explained_without_javascript(visitor, kind, level):
    language, rules = TABLES[(level + RULE_KINDS.index(kind)) % 3]
    learner = Learner(visitor, language)
    learner.starts(kind, level=level, rules=rules)
    for choose, expected in [(right_answer, "right"), (wrong_answer, "wrong")] * 2:
        assert verdict(learner.answers(choose)) == expected
        assert learner.page.one(".explanation").text.strip()
        learner.goes_on()
    assert len(learner.page.select(".dots .good")) == len(learner.page.select(".dots .bad")) == 2


@pytest.mark.parametrize(("kind", "language"), [("bidding", "tr"), ("nil-play", "hu"), ("endgames", "en")])
def test_a_searched_question_is_explained_either_way(visitor, kind, language):
    wait_until_ready()
    learner = Learner(visitor, language)
    learner.starts(kind, level=1, rules="standard")
    assert verdict(learner.answers()) == "right"
    learner.goes_on()
    page = learner.answers(wrong_answer)
    assert verdict(page) == "wrong"
    assert page.select(
        {"bidding": ".chart", "nil-play": ".card.bad", "endgames": ".explanation .history"}[kind]
    )


def test_a_clean_round_earns_three_stars_a_higher_level_and_the_next_drill(learner):
    learner.starts("legal-plays")
    page = learner.finishes()
    assert "10 of 10 right" in page.text
    assert len(page.select(".stars .earned")) == 3
    assert "Level 3" in page.text
    assert "Next drill: Trick winner" in page.text
    assert verdict(learner.visitor.follow(".look-back a")) == "right"
    assert len(learner.visitor.get("/en/drills/").select(".drill .earned")) == 3


def test_beating_a_best_score_is_a_record(learner):
    learner.htmx = True
    learner.starts("trick-winner", level=1)
    assert "personal best" not in learner.finishes(wrong_answer).text
    learner.starts("trick-winner", level=1)
    assert "personal best" in learner.finishes().text


def test_a_streak_gets_harder_and_ends_at_the_first_miss(learner):
    learner.starts("trick-winner", mode="streak")
    for _ in range(11):
        learner.answers()
        learner.goes_on()
    assert "Level 3" in learner.page.text
    assert "Streak: 11" in learner.finishes(wrong_answer).text
    assert "Best streak: 11" in learner.visitor.get("/en/drills/trick-winner/").text


def test_a_wrong_rule_is_named_and_linked(learner):
    learner.starts("legal-plays", level=1)
    while not learner.answers(follower_of(Misconception.MUST_TRUMP)).select("[data-misconception]"):
        learner.goes_on()
    slip = learner.page.one("[data-misconception]")
    assert "you must trump" in slip.text
    assert slip.a["href"].endswith("#no-need-to-trump")
    assert learner.page.select(".card.missed")


def test_an_answer_that_fits_no_wrong_rule_is_not_diagnosed(learner):
    learner.starts("scoring")
    assert not learner.answers(wrong_answer).select("[data-misconception]")


@pytest.mark.parametrize("spelling", ["−{}", "–{}", " - {} ", "-{}"])
def test_a_score_is_read_as_people_type_it(learner, spelling):
    learner.starts("scoring", level=1)
    while int(learner.question.solution[0]) >= 0:
        learner.answers()
        learner.goes_on()
    points, bags = learner.question.solution
    page = learner.visitor.submit("#question", {"points": spelling.format(points[1:]), "bags": f"+{bags}"})
    assert verdict(page) == "right"


@pytest.mark.parametrize("htmx", [False, True])
def test_an_unreadable_answer_is_asked_again_and_costs_nothing(learner, htmx):
    learner.starts("scoring")
    question = learner.question
    page = learner.visitor.submit("#question", {"points": "<b>lots", "bags": "2"}, htmx=htmx)
    assert "did not count" in page.one(".exercise [role=alert]").text
    assert page.one("[name=points]")["value"] == "<b>lots"
    assert learner.question == question
    assert verdict(learner.answers()) == "right"


def test_only_the_first_answer_counts(learner, store):
    old_tab = learner.starts("trick-winner")
    right = form_fields(learner.question, learner.question.solution)
    learner.answers(wrong_answer)
    page = learner.visitor.submit("#question", right, page=old_tab)
    assert verdict(page) == "wrong"
    assert "only the first answer counts" in page.text
    learner.goes_on()
    assert learner.visitor.submit("#question", right, page=old_tab).select("#question")
    assert store.scalar(select(RoundRow.marks)) == "0"


def test_next_and_start_pressed_twice_happen_once(learner, store):
    learner.starts("scoring")
    learner.starts("scoring")
    feedback = learner.answers()
    learner.visitor.submit("#next", page=feedback)
    question = learner.question
    learner.visitor.submit("#next", page=feedback)
    assert learner.question == question
    assert (count(store, RoundRow), count(store, QuestionRow)) == (1, 2)


@pytest.mark.parametrize("kind", RULE_KINDS)
def test_the_page_does_not_tell_right_choices_from_wrong_ones(learner, kind):
    page = learner.starts(kind, level=3)
    looks = {
        (
            tuple(sorted(control.attrs)),
            tuple(name for name in control.get("class", ()) if "suit-" not in name),
        )
        for control in page.select("#question .board [name=answer], #question .options [name=answer]")
    }
    assert len(looks) <= 1
    assert not page.select("#question :is(.good, .bad, .missed, .dim, .lit, .score-table), [data-share]")
    assert {field["name"] for field in page.select("#question [type=hidden]")} == {"csrf_token", "at"}


def test_a_round_survives_a_restart_and_keeps_its_rules(make_app):
    learner = Learner(Visitor(make_app().test_client()))
    address = learner.starts("scoring", rules="hungarian").url
    question = learner.question
    client = make_app().test_client()
    for name in "spades_learner", "spades_rules":
        client.set_cookie(name, learner.visitor.client.get_cookie(name).value)
    learner = Learner(Visitor(client))
    learner.visitor.get(f"{address}?rules=turkish")
    assert learner.question == question


def test_an_open_question_is_left_out_of_the_download(learner):
    learner.starts("scoring")
    learner.answers()
    learner.goes_on()
    learner.visitor.get("/en/account/")
    data = learner.visitor.follow("a[href$='.json'], a[download]").html
    assert data.count('"form": "scoring"') == 1


def test_a_round_is_its_owners_alone(learner, new_visitor):
    address = learner.starts("scoring").url
    other = Learner(new_visitor())
    other.starts("scoring")
    assert other.visitor.post(address, {"at": "1.0", "points": "0", "bags": "0"}).status == 404
    assert [other.visitor.get(address + rest).status for rest in ("", "1/", "result/")] == [404] * 3


def test_reading_writes_no_row(visitor, store):
    for path in ("", "daily/", "review/", *(f"{kind}/" for kind in Kind)):
        assert visitor.get(f"/en/drills/{path}").status == 200
    assert visitor.get("/en/progress/?kind=nonsense").status == 200
    assert count(store, LearnerRow) == 0


@pytest.mark.parametrize("fields", [{"level": "9"}, {"level": ""}, {"mode": "daily"}])
def test_an_unknown_level_is_refused(visitor, store, fields):
    visitor.get("/en/drills/scoring/")
    assert visitor.post("/en/drills/scoring/", fields).status == 400
    assert count(store, RoundRow) == 0


def test_a_searched_drill_waits_for_the_kernel(learner, monkeypatch):
    wait_until_ready()
    with monkeypatch.context() as cold:
        cold.setattr(rounds, "is_ready", lambda: False)
        assert "warming up" in learner.starts("bidding").text
        assert "warming up" in learner.visitor.submit("#try-again").text
    assert "What do you bid?" in learner.visitor.submit("#try-again").text


def test_a_question_that_takes_too_long_gives_a_waiting_page_that_leads_to_it(learner, monkeypatch):
    wait_until_ready()
    monkeypatch.setattr(rounds, "STOCK", stock.Stock())
    monkeypatch.setattr(rounds.STOCK, "prepare", lambda orders: None)
    with monkeypatch.context() as hurried:
        hurried.setattr(stock, "PATIENCE_SECONDS", 0)
        assert "your round is kept" in learner.starts("endgames", level=1).text
    assert learner.visitor.submit("#try-again").select("#question")
