"""A damaged database is named as such, by pages, /healthz and the commands."""

import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.support.databases import postgres_only, sqlite_only
from tests.support.table import AtTable
from tests.support.visitor import Visitor
from tutorial.cli import main
from tutorial.store import upkeep
from tutorial.store.damage import find_damage

PAGE = 4096


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def zero_table(app, path, table):
    app.extensions["database"].dispose()
    with closing(sqlite3.connect(path)) as connection:
        [(root,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    zero_page(path, root)


def command(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    return result.exit_code, result.output


@pytest.fixture
def path(tmp_path):
    return tmp_path / "spades.sqlite3"


@sqlite_only
def test_a_page_that_meets_damage_says_so_and_promises_nothing(make_app, path, caplog):
    app = make_app()
    visitor = Visitor(app.test_client())
    table = AtTable(visitor, guidance="off")
    assert visitor.get("/healthz").html == "ok\n"
    zero_table(app, path, "matches")
    page = visitor.get(table.url)
    assert page.status == 500
    assert "database is damaged" in page.text
    assert "safe" not in page.text
    assert "veri tabanı bozulmuş" in visitor.get(table.url.replace("/en/", "/tr/"), htmx=True).html
    assert f"{path} is damaged" in caplog.text
    assert visitor.get("/healthz").status == 503
    assert visitor.get("/en/rules/").status == 200


@sqlite_only
def test_damage_that_no_page_has_met_fails_the_health_check_and_the_backup(make_app, path, tmp_path):
    app = make_app()
    zero_table(app, path, "matches")
    code, said = command("backup", tmp_path / "copy", "--data-dir", tmp_path)
    assert (code, list((tmp_path / "copy").iterdir())) == (1, [])
    assert f"{path} is damaged" in said
    reply = app.test_client().get("/healthz")
    assert (reply.status_code, reply.text) == (503, "the database is damaged; see the log\n")


@sqlite_only
def test_pruning_names_a_damaged_file(make_app, path, tmp_path):
    zero_table(make_app(), path, "ix_learners_seen_at")
    said = f"Error: cannot use the database {path}: database disk image is malformed\n"
    assert command("prune", "--data-dir", tmp_path) == (1, said)


def test_any_one_page_zeroed_is_found(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, title TEXT UNIQUE, body JSON)")
        connection.executemany("INSERT INTO notes VALUES (?, ?, ?)", [(n, n, "x" * 9000) for n in range(3)])
    sound = path.read_bytes()
    assert find_damage(path) is None
    for number in range(1, len(sound) // PAGE + 1):
        path.write_bytes(sound)
        zero_page(path, number)
        assert find_damage(path), number


@sqlite_only
def test_a_bad_copy_of_a_sound_database_is_not_kept(make_app, tmp_path, monkeypatch):
    def on_a_bad_disk(path):
        if path.parent.name == "copy":
            zero_page(path, 2)
        return find_damage(path)

    make_app()
    monkeypatch.setattr(upkeep, "find_damage", on_a_bad_disk)
    code, said = command("backup", tmp_path / "copy", "--data-dir", tmp_path)
    assert (code, list((tmp_path / "copy").iterdir())) == (1, [])
    assert f"the copy in {tmp_path / 'copy'} came out damaged" in said


@postgres_only
def test_damage_that_postgresql_reports_is_named(make_app):
    app = make_app()
    with app.extensions["database"].begin() as connection:
        connection.exec_driver_sql("""
            CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE data_corrupted; END';
            CREATE TRIGGER damaged BEFORE INSERT ON matches EXECUTE FUNCTION fail()
        """)
    visitor = Visitor(app.test_client())
    AtTable(visitor)
    assert "database is damaged" in visitor.page.text
    assert visitor.get("/healthz").status == 503
