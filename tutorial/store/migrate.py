"""Check that a database will do and bring it up to date, also when several workers start at once."""

import sqlite3
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from tutorial.store.database import UnusableDatabaseError, naming_errors, sqlite_code

# The first with RETURNING, by which a save learns that it was not a repeat.
_OLDEST_SQLITE = (3, 35)
_POSTGRES_LOCK = int.from_bytes(b"spades")
_PATIENCE_SECONDS = 120


class NewerDatabaseError(UnusableDatabaseError):
    """The database has had a migration that this version does not know."""


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def migrate(engine: Engine) -> None:
    config = alembic_config()
    scripts = ScriptDirectory.from_config(config)
    with naming_errors(engine.url), engine.connect() as connection:
        if reason := _shortcoming(connection):
            raise UnusableDatabaseError(engine.url, reason)
        revision = MigrationContext.configure(connection).get_current_revision()
        if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
            raise NewerDatabaseError(engine.url, "it was written by a newer version; upgrade spades-tutorial")
        if connection.dialect.name == "sqlite":
            # At every start: a restored copy may have lost the mode, and its readers would block writers.
            _wait_for_sqlite(connection, "PRAGMA journal_mode = WAL")
        if revision == scripts.get_current_head():
            return
        # The connection's settings change below, so it must not go back to the pool.
        connection.detach()
        _lock(connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()


def _shortcoming(connection: Connection) -> str | None:
    if connection.dialect.name != "sqlite":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            return (
                f"its encoding is {encoding}, and names in Turkish or Hungarian need UTF8; "
                "create one with `createdb --encoding UTF8 --template template0`"
            )
    elif sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        return (
            f"this Python has SQLite {sqlite3.sqlite_version}, and saving needs "
            f"{'.'.join(map(str, _OLDEST_SQLITE))} or later; "
            "use a Python with a newer SQLite, or PostgreSQL through SPADES_DATABASE_URL"
        )
    return None


def _lock(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
        return
    # SQLite alters a table by copying and dropping it, which must not cascade.
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    _wait_for_sqlite(connection, "BEGIN IMMEDIATE")


def _wait_for_sqlite(connection: Connection, statement: str) -> None:
    """Another worker's migration may outlast the usual wait, and a change of mode may not wait at all."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql(statement).close()
            return
        except OperationalError as error:
            if sqlite_code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
