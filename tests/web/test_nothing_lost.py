"""Posts that race, a database that refuses, and a backup taken during play."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import pytest
from click.testing import CliRunner
from sqlalchemy import event

from tests.support.databases import POSTGRES, all_rows, row_counts, sqlite_only
from tests.support.table import PLAYABLE, AtTable
from tests.support.tour import answer, start_round
from tests.support.visitor import Visitor
from tutorial.cli import main
from tutorial.store.base import all_tables
from tutorial.store.database import connect


def start_playing(visitor, **choices):
    table = AtTable(visitor, guidance="off", **choices)
    table.play_until(PLAYABLE)
    return table


def twenty_at_once(visitor, new_visitor, action):
    """The statuses that twenty tabs get for the same action."""
    together = Barrier(20)

    def tab(_):
        twin = new_visitor()
        twin.page = visitor.page
        for name in ("spades_learner", "spades_session"):
            twin.client.set_cookie(name, visitor.client.get_cookie(name).value)
        together.wait()
        return action(twin, htmx=True).status

    with ThreadPoolExecutor(20) as pool:
        return set(pool.map(tab, range(20)))


def test_twenty_identical_posts_make_one_move(visitor, new_visitor):
    table = start_playing(visitor)
    revision, hand, played = table.revision, table.hand, table.page.one(PLAYABLE)["value"]
    assert twenty_at_once(visitor, new_visitor, lambda twin, htmx: twin.submit(PLAYABLE, htmx=htmx)) == {200}
    visitor.get(table.url)
    assert table.revision == revision + 1
    assert table.hand == [card for card in hand if card != played]


def test_twenty_identical_posts_make_one_answer(app, visitor, new_visitor):
    start_round(visitor)
    assert twenty_at_once(visitor, new_visitor, answer) == {200}
    rows = {table.name: rows for table, rows in all_rows(app.extensions["database"]).items()}
    assert [len(row["marks"]) for row in rows["drill_rounds"]] == [1]
    assert [row["answered"] for row in rows["drill_skills"]] == [1]


@contextmanager
def locked(engine):
    with engine.connect() as connection:
        tables = ", ".join(all_tables().tables)
        connection.exec_driver_sql(f"LOCK {tables} IN EXCLUSIVE MODE" if POSTGRES else "BEGIN IMMEDIATE")
        yield


@pytest.fixture
def player(make_app):
    """On a site that waits only a moment for a lock."""
    app = make_app()
    app.extensions["database"] = connect(app.extensions["database"].url, lock_wait=0.05)
    return Visitor(app.test_client())


def test_a_locked_database_refuses_a_move_clearly_and_still_shows_the_table(player):
    engine = player.app.extensions["database"]
    table = start_playing(player)
    hand, before = table.hand, all_rows(engine)
    with locked(engine):
        refusal = table.step()
        assert player.get(table.url).status == 200
    assert refusal.status == 503
    assert "this step was not saved" in refusal.text
    assert all_rows(engine) == before
    table.step()
    assert len(table.hand) == len(hand) - 1


@sqlite_only
def test_a_full_database_leaves_no_half_written_move(player):
    def allow_no_growth(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    engine = player.app.extensions["database"]
    table = start_playing(player, target=2000)
    event.listen(engine, "checkout", allow_no_growth)
    for _ in range(2000):
        before = all_rows(engine)
        if table.step().status != 200:
            break
    assert player.page.status == 503
    assert "busy or full" in player.page.text
    assert all_rows(engine) == before

    event.remove(engine, "checkout", allow_no_growth)
    engine.dispose()
    player.get(table.url)
    assert table.step().status == 200
    assert all_rows(engine) != before


@sqlite_only
def test_a_backup_of_a_running_site_is_a_site(player, make_app, tmp_path):
    def back_up():
        return CliRunner().invoke(main, ["backup", str(tmp_path / "copy"), "--data-dir", str(tmp_path)])

    engine = player.app.extensions["database"]
    table = start_playing(player)
    saved, counts = table.hand, row_counts(engine)
    with locked(engine):
        assert back_up().exit_code == 0
    table.step()
    assert "not empty" in back_up().output

    player.client.application = make_app(DATA_DIR=tmp_path / "copy", DATABASE_URL=None)
    assert row_counts(player.client.application.extensions["database"]) == counts
    player.get(table.url)
    assert table.hand == saved


@pytest.mark.parametrize("command", [["backup", "copy"], ["prune"]])
def test_upkeep_creates_nothing_in_a_mistyped_folder(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, [*command, "--data-dir", "typo"])
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "there is no database" in result.output
