"""What a host's own database, and its URL, may be like."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import inspect, make_url, select

from tests.support.databases import postgres_only, scratch_database, sqlite_only
from tutorial.store.database import StoreSession, UnusableDatabaseError, connect, transaction
from tutorial.store.learners import Learner, record_visit
from tutorial.store.migrate import migrate


@pytest.fixture
def url(tmp_path):
    with scratch_database(tmp_path) as text:
        yield make_url(text)


@pytest.fixture
def opened(url):
    """Opens a database as a start does."""
    engines = []

    def open_database(url):
        engines.append(connect(url))
        migrate(engines[-1])
        return engines[-1]

    yield open_database
    for engine in engines:
        engine.dispose()


def ask(engine, query):
    with engine.connect() as connection:
        return connection.exec_driver_sql(query).scalar()


@sqlite_only
def test_a_restored_copy_returns_to_the_write_ahead_log(url, opened, tmp_path):
    copy = tmp_path / "copy.db"
    with opened(url).connect() as connection:
        connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
    assert ask(opened(url.set(database=str(copy))), "PRAGMA journal_mode") == "wal"


@sqlite_only
def test_a_sqlite_url_keeps_its_own_timeout(url, opened):
    assert ask(opened(url), "PRAGMA busy_timeout") == 5000
    assert ask(opened(url.update_query_dict({"timeout": "9"})), "PRAGMA busy_timeout") == 9000


@postgres_only
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_refused_with_the_reason(encoding, opened, tmp_path):
    with (
        scratch_database(tmp_path, f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0") as text,
        pytest.raises(UnusableDatabaseError, match=f"spades_test_.* its encoding is {encoding}"),
    ):
        opened(make_url(text))


@postgres_only
def test_a_postgresql_url_keeps_its_own_options(url, opened):
    with opened(url).begin() as connection:
        connection.exec_driver_sql("CREATE SCHEMA club")
    engine = opened(url.update_query_dict({"options": "-c search_path=club", "connect_timeout": "9"}))
    assert "learners" in inspect(engine).get_table_names("club")
    assert ask(engine, "SHOW lock_timeout") == "5s"
    with engine.connect() as connection:
        assert connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == "9"
    assert ask(opened(url.update_query_dict({"options": "-c lock_timeout=9s"})), "SHOW lock_timeout") == "9s"


@pytest.fixture
def pooled_url(url):
    """The same database through a PgBouncer that has one connection to share, a transaction at a time."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs PgBouncer")
    server = url.translate_connect_args(username="user", database="dbname") | dict(url.query)
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\npooled = {' '.join(f'{key}={value}' for key, value in server.items())}\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 1\n"
        )
        # It will not run as root, and must be let into the folder of the server's socket.
        user = "postgres" if os.getuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        command = [program, folder / "pgbouncer.ini"]
        with subprocess.Popen(command, user=user, stderr=subprocess.PIPE, text=True) as pooler:
            try:
                assert any("process up" in line for line in pooler.stderr)
                yield make_url(f"{url.drivername}://site@/pooled?host={folder}&port=6432")
            finally:
                pooler.kill()


@postgres_only
def test_two_workers_share_a_connection_through_pgbouncer(pooled_url, opened):
    workers = [opened(pooled_url), opened(pooled_url)]
    # Often enough for the driver to want to prepare the statement.
    for number in range(20):
        with StoreSession(workers[number % 2]) as session, transaction(session):
            record_visit(session, str(number))
    with StoreSession(workers[0]) as session:
        assert len(session.scalars(select(Learner.id)).all()) == 20
    assert ask(workers[1], "SHOW lock_timeout") == "5s"
