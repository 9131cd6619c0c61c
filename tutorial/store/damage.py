"""Finding out that a database is damaged, so that nobody is told that it is safe."""

import logging
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, event
from sqlalchemy.engine import ExceptionContext

from tutorial.store.database import database_name, sqlite_code, sqlite_file

_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE = ("XX001", "XX002")
_LONG_COLUMNS = """
    SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.type IN ('JSON', 'TEXT')
"""
# A check reads the whole file, so the next one waits this many times as long as it took.
_REST = 100
_PATIENCE_SECONDS = 1.0

_log = logging.getLogger(__name__)


def is_damage(error: BaseException) -> bool:
    return sqlite_code(error) in _SQLITE_DAMAGE or getattr(error, "sqlstate", None) in _POSTGRES_DAMAGE


def find_damage(path: Path) -> str | None:
    """Read a whole SQLite file, and describe the first damage in it."""
    try:
        # A new connection has no pages in memory that could hide the file's.
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as connection:
            [(finding,)] = connection.execute("PRAGMA integrity_check(1)")
            return _find_blanked_value(connection) if finding == "ok" else " ".join(finding.split())
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return str(error)


def _find_blanked_value(connection: sqlite3.Connection) -> str | None:
    """The last page of a long value has no structure, so SQLite's own check passes it when it is zeroed."""
    for table, column in connection.execute(_LONG_COLUMNS).fetchall():
        blanked = f'SELECT 1 FROM "{table}" WHERE instr(CAST("{column}" AS BLOB), zeroblob(8)) LIMIT 1'
        if connection.execute(blanked).fetchall():
            return f"part of a value in {table}.{column} is blank"
    return None


class DamageWatch:
    """Remembers the damage that a query or a check has met. Restoring takes a restart, which forgets it."""

    def __init__(self, engine: Engine) -> None:
        self._url = engine.url
        self._damaged = False
        self._checking = threading.Lock()
        self._next_check = time.monotonic()
        event.listen(engine, "handle_error", self._query_failed)

    def is_damaged(self) -> bool:
        """Checks the file when that is due. A large file's check goes on, and a later call has its result."""
        path = sqlite_file(self._url)
        is_due = not self._damaged and time.monotonic() >= self._next_check
        if path and is_due and self._checking.acquire(blocking=False):
            check = threading.Thread(target=self._check, args=[path], name="database-check", daemon=True)
            check.start()
            check.join(_PATIENCE_SECONDS)
        return self._damaged

    def _check(self, path: Path) -> None:
        started = time.monotonic()
        try:
            if finding := find_damage(path):
                self._report(finding)
        except sqlite3.Error as error:
            _log.error("Cannot check the database %s: %s", path, error)
        finally:
            self._next_check = started + (time.monotonic() - started) * _REST
            self._checking.release()

    def _query_failed(self, context: ExceptionContext) -> None:
        if is_damage(context.original_exception):
            self._report(str(context.original_exception))

    def _report(self, finding: str) -> None:
        self._damaged = True
        _log.error("The database %s is damaged (%s). Restore a backup.", database_name(self._url), finding)
