"""Linking a browser that has progress of its own, and merging the two."""

import json

import pytest
from sqlalchemy import func, select, update

from tests.support.content import finish_lesson
from tests.support.friends import Friends
from tests.support.problems import book, fail
from tests.support.review import overbid_and_play_out, sit_down_to_fixed_deals
from tests.support.scoresheet import Keeper
from tests.support.table import AtTable
from tests.support.tour import answer, start_round
from tutorial.store.base import all_tables
from tutorial.store.database import transaction
from tutorial.store.matches import SeatRow, purse
from tutorial.store.merging import MERGES
from tutorial.table.gold import STARTING_GOLD


def link_of(visitor):
    visitor.get("/en/account/")
    return visitor.submit("#make-link").one("#share-url")["value"]


def merge(visitor, link):
    visitor.get(link)
    return visitor.press("merge")


def downloaded(visitor):
    return json.loads(visitor.get("/en/account/data.json").html)["tables"]


def leave_rows_everywhere(visitor, monkeypatch):
    visitor.get("/en/course/first-trick/")
    finish_lesson(visitor)
    start_round(visitor)
    answer(visitor)
    problem = next(each for each in book().listed if each.line.kind == "ending")
    visitor.get(f"/en/problems/{problem.name}/")
    fail(visitor, problem)
    Keeper(visitor).start()
    overbid_and_play_out(sit_down_to_fixed_deals(visitor, monkeypatch))
    visitor.get("/en/progress/")
    return link_of(visitor)


def test_every_table_has_its_rule():
    assert set(MERGES) == set(all_tables().tables)


@pytest.mark.parametrize("both_have_played", [False, True])
def test_nothing_of_either_is_lost(new_visitor, monkeypatch, store, both_have_played):
    laptop, phone = new_visitor(), new_visitor()
    old_link = leave_rows_everywhere(laptop, monkeypatch)
    link = leave_rows_everywhere(phone, monkeypatch) if both_have_played else link_of(phone)
    ours, theirs = downloaded(laptop), downloaded(phone)
    assert "merged" in merge(laptop, link).text
    merged = downloaded(phone)
    assert merged == downloaded(laptop)
    # In these the two did the same thing, or only one row can be.
    joined = {
        "learners",
        "device_links",
        "lesson_progress",
        "lesson_answers",
        "problem_tries",
        "drill_skills",
        "month_tallies",
    }
    for name in ours.keys() - {"review_items"}:
        assert len(merged[name]) == len(ours[name]) + (0 if name in joined else len(theirs[name])), name
    fingerprints = [{row["fingerprint"] for row in each["review_items"]} for each in (ours, theirs, merged)]
    assert fingerprints[0] | fingerprints[1] == fingerprints[2] != set()
    assert (
        merged["drill_skills"][0]["answered"] == merged["month_tallies"][0]["deals"] == 1 + both_have_played
    )
    assert store.scalar(select(func.count()).select_from(all_tables().tables["learners"])) == 1
    assert laptop.get(old_link).status == 404
    assert not laptop.get("/en/account/").select("#set-aside")


def test_the_best_score_of_a_lesson_outlives_a_later_go_that_is_unfinished(new_visitor):
    laptop, phone = new_visitor(), new_visitor()
    laptop.get("/en/course/first-trick/")
    finish_lesson(laptop)
    best = downloaded(laptop)["lesson_progress"][0]["best"]
    phone.get("/en/course/first-trick/")
    phone.submit("main button[name=answer]")
    merge(laptop, link_of(phone))
    merged = downloaded(laptop)
    assert (merged["lesson_progress"][0]["best"], len(merged["lesson_answers"])) == (best, 1)


def test_a_guest_who_hands_the_browser_back_is_not_merged(new_visitor):
    host, guest = new_visitor(), new_visitor()
    for each in (host, guest):
        Keeper(each).start()
    host.get(link_of(guest))
    host.submit("#use-link")
    page = host.get(host.get("/en/account/").one("#set-aside a")["href"])
    assert not page.select("#merge")
    host.post(page.url, {"csrf_token": page.one("#use-link [name=csrf_token]")["value"], "merge": ""})
    assert [len(downloaded(each)["score_sheets"]) for each in (host, guest)] == [1, 1]


def test_two_who_sat_at_one_table_keep_one_seat_and_the_match_goes_on(new_visitor, store):
    friends = Friends(new_visitor, "N")
    merge(friends["N"], link_of(friends.host))
    assert list(friends.table(store).people) == ["S"]
    assert friends.look("N").status == 200


def test_two_empty_purses_make_no_debt(new_visitor, store):
    laptop, phone = (AtTable(new_visitor(), guidance="off").visitor for _ in range(2))
    with transaction(store):
        store.execute(update(SeatRow).filter_by(bot=None).values(stake_paid=STARTING_GOLD))
    merge(laptop, link_of(phone))
    assert purse(store, downloaded(phone)["learners"][0]["id"]) == 0
