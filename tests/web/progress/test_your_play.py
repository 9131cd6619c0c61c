from datetime import timedelta

import pytest
from click.testing import CliRunner
from flask_babel import force_locale
from sqlalchemy import delete, select, update

from tests.support.databases import all_rows, empty, restore
from tests.support.review import overbid_and_play_out, sit_down_to_fixed_deals
from tests.support.table import stored_player
from tests.support.visitor import Visitor
from tutorial.cli import main
from tutorial.coach.insights import Habit
from tutorial.coach.leaks import RATED, Leak
from tutorial.drills.catalog import topics_of
from tutorial.drills.suggestions import practice_for
from tutorial.spades import PRESETS
from tutorial.store.database import transaction
from tutorial.store.deal_reviews import DealReview
from tutorial.store.migrate import migrate
from tutorial.store.tallies import DEAL_TALLIES, MONTH_TALLIES, blank_all, sum_months
from tutorial.web.wording import leak_cost, leak_lesson, leak_rate

DEALS = 5


@pytest.fixture(scope="module")
def history(shared_app):
    """Someone who bid 8 in every deal, with the rows as they were once Progress had been opened."""
    empty(shared_app.extensions["database"])
    visitor = Visitor(shared_app.test_client())
    with pytest.MonkeyPatch.context() as monkeypatch:
        table = sit_down_to_fixed_deals(visitor, monkeypatch, rules="standard,blind_nil:never,floor:none")
        for number in range(DEALS):
            if number:
                table.press("go")
            overbid_and_play_out(table)
    visitor.get("/en/progress/")
    return table, all_rows(shared_app.extensions["database"])


@pytest.fixture
def overbidder(app, history):
    table, rows = history
    restore(app.extensions["database"], rows)
    return table.visitor


def figure(page, key):
    return page.select(f"[data-figure={key}] td")[0].text


def rows_of(store, table):
    return store.execute(select(*(each for each in table.c if each.name != "played_at"))).all()


def assert_same_months(store, expected):
    """PostgreSQL adds the deals up in any order, which moves the last digit."""
    for row, right in zip(sorted(rows_of(store, MONTH_TALLIES)), sorted(expected), strict=True):
        assert row[:2] == right[:2]
        assert row[2:] == pytest.approx(right[2:])


def test_a_newcomer_is_told_to_play_first(visitor):
    page = visitor.get("/en/progress/")
    assert "Play a few deals" in page.text
    assert "None so far" in page.one("#misconceptions").text


def test_the_leak_is_named_with_its_positions_lesson_and_drill(overbidder, store):
    bids = [
        each for row in store.scalars(select(DealReview.verdicts)) for each in row if each["action"] == "8"
    ]
    too_high = sum(each["grade"] != "good" and 0 < int(each["better"]) < 8 for each in bids)
    page = overbidder.get("/en/progress/")
    assert page.select("[data-leak]")[0]["data-leak"] == "overbid"
    assert f"{too_high} times" in page.one("#misconceptions [data-habit=overbid]").text
    numbers = sum(int(each["better"]) > 0 for each in bids)
    assert f"{too_high} times out of {numbers}." in page.one("[data-leak=overbid]").text
    assert "None so far" not in page.text
    assert "You bid too high" in page.one("#advice").text
    assert (figure(page, "bid"), figure(page, "nils")) == ("8.0", "–")
    assert page.one("[data-leak=overbid] form")["action"] == "/en/drills/bidding/"
    lapses = page.select("[data-leak=overbid] .lapses a")
    assert len(lapses) == 3
    assert "8" in overbidder.get(lapses[0]["href"].partition("#")[0]).one(".caption:has(.grade) b").text


def test_deals_counted_by_an_older_measure_of_quality_are_counted_again(overbidder, app, store):
    engine, right = app.extensions["database"], rows_of(store, MONTH_TALLIES)
    store.rollback()
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'tallies'")
        for table in (DEAL_TALLIES, MONTH_TALLIES):
            connection.execute(update(table).values(quality=99))
    migrate(engine)
    overbidder.get("/en/progress/")
    assert_same_months(store, right)


def test_the_home_page_leads_to_the_lesson_for_the_leak(overbidder):
    assert "You bid too high" in overbidder.get("/en/").one("#leak").text
    assert overbidder.follow("#continue").url.endswith("/course/bidding-by-seat/")


@pytest.mark.parametrize("language", ["tr", "hu"])
def test_the_figures_are_written_as_the_language_does(overbidder, language):
    assert figure(overbidder.get(f"/{language}/progress/?figure=nothing"), "bid") == "8,0"


@pytest.mark.parametrize("language", ["en", "tr", "hu"])
def test_every_rated_leak_has_its_counts_in_words(app, language):
    with app.test_request_context(), force_locale(language):
        sentences = {leak_rate(Habit(leak, 0, 1, 0, 37, 45)) for leak in RATED}
        assert len(sentences) == len(RATED)
        assert all("37" in each and "45" in each for each in sentences)
        assert not leak_rate(Habit(Leak.LEAD, 3, 1, 0))
        assert not any(map(str.isdigit, leak_cost(Habit(Leak.BAGS, 0, 0.3, 0))))


def test_months_add_up_and_are_charted(overbidder, history, store):
    before = overbidder.get("/en/progress/").one("#results").text
    learner = stored_player(store, history[0].url).learner_id
    with transaction(store):
        for row in store.execute(select(DEAL_TALLIES)).mappings().all():
            for month in range(1, 4):
                earlier = {
                    "number": row["number"] + month * DEALS,
                    "played_at": row["played_at"] - timedelta(31 * month),
                }
                store.execute(DEAL_TALLIES.insert(), {**row, **earlier})
        sum_months(store, learner)
    page = overbidder.get("/en/progress/?figure=bid")
    assert f"Results of {DEALS} deals" in before
    assert f"Results of {4 * DEALS} deals" in page.one("#results").text
    assert "Month" in page.one("#over-time thead").text
    assert [cell.text for cell in page.select("#over-time tbody td")] == ["8.0"] * 4


def test_the_rows_can_be_made_again(overbidder, store, site_settings, monkeypatch):
    kept = [rows_of(store, table) for table in (DEAL_TALLIES, MONTH_TALLIES)]
    with transaction(store):
        store.execute(delete(DEAL_TALLIES).where(DEAL_TALLIES.c.number > 2))
        store.execute(update(DEAL_TALLIES).values(bags=99))
        store.execute(delete(MONTH_TALLIES))
    for name, value in site_settings.items():
        monkeypatch.setenv(f"SPADES_{name}", str(value or ""))
    assert CliRunner().invoke(main, ["tally", "--rebuild"]).output == f"Deals counted: {DEALS}\n"
    assert sorted(rows_of(store, DEAL_TALLIES)) == sorted(kept[0])
    assert_same_months(store, kept[1])


def test_an_older_deal_shows_its_results_at_once_and_is_judged_on_request(overbidder, store):
    with transaction(store):
        store.execute(delete(DealReview).where(DealReview.number == 1))
        blank_all(store)
    page = overbidder.get("/en/progress/")
    assert "1 of your deals" in page.one("#older-deals").text
    assert figure(page, "bid") == "8.0"
    assert "Too few deals" in page.one("#leaks").text
    page = overbidder.submit("#older-deals")
    assert not page.select("#older-deals")
    assert page.select("[data-leak=overbid]")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_leak_has_a_lesson_and_a_drill_that_exist(visitor, preset):
    rules = PRESETS[preset]
    lessons = {link["href"].partition("?")[0] for link in visitor.get("/en/course/").select(".lessons a")}
    for leak in Leak:
        assert f"/en/course/{leak_lesson(leak)}/" in lessons
        if practice := practice_for(Habit(leak, 2, 1, 0), rules):
            assert practice.topic in (None, *topics_of(practice.kind, rules))
        else:
            assert not rules.nil
