from datetime import timedelta

import pytest
from sqlalchemy import update

from tests.support.databases import empty, row_counts
from tests.support.probe import with_probe
from tests.support.visitor import Visitor
from tutorial.store.base import now
from tutorial.store.learners import Learner


def shown(visitor, what, url="/en/probe/"):
    return visitor.get(url).one(f"#{what}").text


def database(visitor):
    return visitor.app.extensions["database"]


def test_a_stranger_becomes_a_learner_with_the_first_post(prober):
    assert shown(prober, "learner") == ""
    assert row_counts(database(prober))["learners"] == 0
    learner = prober.press("join").one("#learner").text
    assert learner
    assert prober.press("join").one("#learner").text == learner
    assert row_counts(database(prober))["learners"] == 1


def test_a_double_tap_on_the_first_button_makes_one_learner(prober):
    prober.press("join")
    prober.client.delete_cookie("spades_learner")
    prober.press("join")
    assert row_counts(database(prober))["learners"] == 1


def test_a_learner_is_known_after_a_restart(prober, make_app):
    learner = prober.press("join").one("#learner").text
    prober.client.application = with_probe(make_app())
    assert prober.press("join").one("#learner").text == learner


def test_an_edited_cookie_is_a_stranger(prober):
    learner = prober.press("join").one("#learner").text
    signature = prober.client.get_cookie("spades_learner").value.removeprefix(learner)
    for edited in (learner, "0" * 32 + signature, "ő", ""):
        prober.client.set_cookie("spades_learner", edited)
        assert shown(prober, "learner") == ""


def test_a_forgotten_learner_starts_again_as_someone_new(prober):
    learner = prober.press("join").one("#learner").text
    assert prober.press("leave").one("#learner").text == ""
    assert prober.press("join").one("#learner").text not in ("", learner)


def test_a_pruned_learner_can_carry_on(prober):
    prober.press("join")
    empty(database(prober))
    assert prober.press("join").status == 200
    assert row_counts(database(prober))["learners"] == 1


def test_coming_back_renews_the_cookie(prober):
    prober.press("join")
    with database(prober).begin() as connection:
        connection.execute(update(Learner).values(seen_at=now() - timedelta(days=300)))
    cookies = prober.press("join").response.history[0].headers.getlist("Set-Cookie")
    assert any(cookie.startswith("spades_learner=") for cookie in cookies)


def test_each_language_starts_with_its_own_preset(prober):
    presets = [shown(prober, "rules", f"/{code}/probe/") for code in ("en", "tr", "hu")]
    assert presets == ["standard", "turkish", "hungarian"]


def test_chosen_rules_are_remembered_across_languages(prober):
    house_rules = "turkish,target:250,floor:none"
    assert shown(prober, "rules", f"/en/probe/?rules={house_rules}") == house_rules
    assert shown(prober, "rules", "/hu/probe/") == house_rules
    assert shown(Visitor(prober.app.test_client()), "rules") == "standard"
    assert not any(row_counts(database(prober)).values())


def test_switching_language_or_rules_keeps_the_page(prober):
    page = prober.get("/en/probe/?q=k%C3%A2%C4%9F%C4%B1t&rules=standard")
    assert page.one("#in-hungarian")["href"] == "/hu/probe/?q=k%C3%A2%C4%9F%C4%B1t&rules=standard"
    assert page.one("#under-turkish")["href"] == "/en/probe/?q=k%C3%A2%C4%9F%C4%B1t&rules=turkish"


def test_a_broken_rules_link_says_so_and_keeps_the_earlier_choice(prober):
    prober.get("/en/probe/?rules=hungarian")
    page = prober.get("/en/probe/?rules=turkish,target:25")
    assert page.status == 400
    assert "The rules in this link cannot be read" in page.text
    assert prober.follow("#error a").one("#rules").text == "hungarian"


@pytest.mark.parametrize("cookie", ["nonsense", "standard,target:1", ""])
def test_a_broken_rules_cookie_is_ignored(prober, cookie):
    prober.client.set_cookie("spades_rules", cookie)
    assert shown(prober, "rules", "/tr/probe/") == "turkish"
