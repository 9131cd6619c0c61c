"""Databases for tests: SQLite, unless SPADES_TEST_POSTGRES names a server."""

import os
from contextlib import contextmanager

import pytest
from sqlalchemy import create_engine, func, make_url, select

from tutorial.store.base import all_tables
from tutorial.store.tokens import new_token

POSTGRES = os.environ.get("SPADES_TEST_POSTGRES")

sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="about SQLite")
postgres_only = pytest.mark.skipif(not POSTGRES, reason="about PostgreSQL")


@contextmanager
def scratch_database(folder, options=""):
    """The URL of a new, empty database."""
    if not POSTGRES:
        yield f"sqlite:///{folder / 'spades.sqlite3'}"
        return
    server = make_url(POSTGRES).set(drivername="postgresql+psycopg")
    name = f"spades_test_{new_token()}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} {options}")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


def empty(engine):
    with engine.begin() as connection:
        for table in reversed(all_tables().sorted_tables):
            connection.execute(table.delete())


def count(store, model):
    return store.scalar(select(func.count()).select_from(model))


def row_counts(engine):
    with engine.connect() as connection:
        return {
            name: connection.scalar(select(func.count()).select_from(table))
            for name, table in all_tables().tables.items()
        }


def all_rows(engine):
    with engine.connect() as connection:
        return {
            table: [
                dict(row) for row in connection.execute(select(table).order_by(*table.primary_key)).mappings()
            ]
            for table in all_tables().sorted_tables
        }


def restore(engine, rows):
    """Put back what `all_rows` gave."""
    with engine.begin() as connection:
        for table in reversed(rows):
            connection.execute(table.delete())
        for table in filter(rows.get, rows):
            connection.execute(table.insert(), rows[table])
