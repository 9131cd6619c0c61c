"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import ORMExecuteState, Session

from tutorial.store.base import Base

LOCK_WAIT_SECONDS = 5.0


class UnusableDatabaseError(Exception):
    """Something that the host must put right. The message names the database."""

    def __init__(self, url: URL, reason: object) -> None:
        super().__init__(f"cannot use the database {database_name(url)}: {reason}")


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "").absolute() if url.get_backend_name() == "sqlite" else None


def database_name(url: URL) -> str:
    """Its file, or its URL without a password."""
    return str(sqlite_file(url) or url.difference_update_query(["password", "sslpassword"]))


def sqlite_code(error: BaseException | None) -> int:
    """The primary result code of the driver's error, or 0 if it is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def naming_errors(url: URL) -> Iterator[None]:
    """For start-up and commands: the driver's own errors do not say which database they mean."""
    try:
        yield
    except DBAPIError as error:
        raise UnusableDatabaseError(url, error.orig) from error


def connect(url: URL, lock_wait: float = LOCK_WAIT_SECONDS) -> Engine:
    """What the URL sets itself is never replaced. The server's threads bound the pool."""
    return _connect_sqlite(url, lock_wait) if sqlite_file(url) else _connect_postgres(url, lock_wait)


def _unless_set(url: URL, **defaults: object) -> dict[str, object]:
    return {name: value for name, value in defaults.items() if name not in url.query}


def _connect_postgres(url: URL, lock_wait: float) -> Engine:
    # Behind PgBouncer each transaction may get another connection, so no statement or setting is left on one.
    options = _unless_set(url, connect_timeout=5, client_encoding="utf8", prepare_threshold=None)
    engine = create_engine(url, connect_args=options, max_overflow=-1, pool_pre_ping=True)

    @event.listens_for(engine, "begin")
    def limit_lock_wait(connection: Connection) -> None:
        connection.exec_driver_sql(
            f"SELECT set_config('lock_timeout', '{round(lock_wait * 1000)}', true) "
            "WHERE current_setting('lock_timeout') = '0'"
        )

    return engine


def _connect_sqlite(url: URL, lock_wait: float) -> Engine:
    # The driver begins no transaction of its own: `transaction` does, and reads need none.
    options = {"isolation_level": None, **_unless_set(url, timeout=lock_wait)}
    engine = create_engine(url, connect_args=options, pool_size=8, max_overflow=-1)
    event.listen(engine, "connect", _enforce_foreign_keys)
    return engine


def _enforce_foreign_keys(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")


class StoreSession(Session):
    """Reads at any time; writes only inside `transaction`."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, expire_on_commit=False)


@contextmanager
def transaction(session: Session) -> Iterator[Session]:
    """Commit all of the block or none of it. Keep it short: on SQLite, every other writer waits."""
    if session.info.get("writing"):
        yield session
        return
    # Forget what was read before, since another request may have changed it.
    session.expire_all()
    session.info["writing"] = True
    try:
        if session.get_bind().dialect.name == "sqlite":
            # Taking the lock first means waiting for it; upgrading a read later would fail at once.
            session.connection().exec_driver_sql("BEGIN IMMEDIATE")
        yield session
        session.commit()
    except BaseException:
        session.rollback()
        raise
    finally:
        session.info["writing"] = False


def upsert(session: Session, model: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(model) if session.get_bind().dialect.name == "sqlite" else postgresql.insert(model)


@event.listens_for(StoreSession, "before_flush")
def _require_transaction(session: Session, *_: object) -> None:
    if not session.info.get("writing"):
        raise RuntimeError("a write outside `transaction`")


@event.listens_for(StoreSession, "do_orm_execute")
def _check_statement(state: ORMExecuteState) -> None:
    if state.is_insert or state.is_update or state.is_delete:
        _require_transaction(state.session)
