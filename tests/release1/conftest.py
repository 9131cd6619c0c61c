"""Today's site, started on the database that release 1 wrote."""

import os
import secrets
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta

import pytest
from sqlalchemy import Date, DateTime, MetaData, NullPool, create_engine, make_url

from tests.release1.outside import DATA, SETTINGS, recorded, wait_for_search, with_daily_set_on
from tutorial.web import create_app


@pytest.fixture(scope="session")
def upgraded(tmp_path_factory):
    """For tests that change nothing of what was stored."""
    yield from _upgraded_site(tmp_path_factory.mktemp("upgraded"))


@pytest.fixture(scope="session")
def resumed(tmp_path_factory):
    """For tests that carry on, each with a match, round or sheet of its own."""
    yield from _upgraded_site(tmp_path_factory.mktemp("resumed"))


def _upgraded_site(folder):
    with _empty_database(folder) as url:
        _load(create_engine(url, poolclass=NullPool))
        app = create_app({**SETTINGS, "DATA_DIR": folder, "DATABASE_URL": url})
        app.testing = True
        wait_for_search(app)
        yield app


@contextmanager
def _empty_database(folder):
    if not (postgres := os.environ.get("SPADES_TEST_POSTGRES")):
        yield f"sqlite:///{folder / 'spades.sqlite3'}"
        return
    server = make_url(postgres).set(drivername="postgresql+psycopg")
    name = f"spades_test_{secrets.token_hex()[:32]}"
    with create_engine(server, isolation_level="AUTOCOMMIT", poolclass=NullPool).connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def _load(engine):
    """As if it had been written an hour ago, so that what is due does not depend on the date."""
    stored, now = recorded("stored"), datetime.now(UTC).replace(tzinfo=None)
    shift = now - timedelta(hours=1) - datetime.fromisoformat(stored["recorded at"])
    tables, schema = with_daily_set_on(now.date(), stored["tables"]), MetaData()

    def typed(column, value):
        if value and isinstance(column.type, DateTime):
            return datetime.fromisoformat(value) + shift
        return date.fromisoformat(value) if value and isinstance(column.type, Date) else value

    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        for statement in (DATA / f"{engine.name}.sql").read_text().split(";")[:-1]:
            connection.exec_driver_sql(statement)
        schema.reflect(connection)
        for table in schema.sorted_tables:
            rows = [
                {each.name: typed(each, row[each.name]) for each in table.c} for row in tables[table.name]
            ]
            connection.execute(table.insert(), rows)
