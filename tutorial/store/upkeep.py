"""Looking after a database while the site runs on it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from tutorial.store.damage import find_damage, is_damage
from tutorial.store.database import transaction
from tutorial.store.learners import Learner, delete_learners

_PRUNE_BATCH = 200


class BackupError(Exception):
    """No copy was kept. The message says why, and names the file at fault."""


def copy_sqlite(source: Path, target: Path) -> None:
    """Copy the database as of one moment. Writers do not wait, and `target` appears only when checked."""
    draft = target.with_suffix(".partial")
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
        if find_damage(draft.absolute()):
            raise BackupError(_blame(source, target))
        draft.replace(target)
    except sqlite3.Error as error:
        reason = _blame(source, target) if is_damage(error) else f"cannot copy {source} to {target}: {error}"
        raise BackupError(reason) from error
    finally:
        draft.unlink(missing_ok=True)


def _blame(source: Path, target: Path) -> str:
    if finding := find_damage(source):
        return f"{source} is damaged ({finding}), so no backup was made. Keep your earlier backups."
    return f"the copy in {target.parent} came out damaged, though {source} is sound. Try another disk."


def count_idle(session: Session, since: datetime) -> int:
    return session.scalar(select(func.count()).where(Learner.seen_at < since)) or 0


def prune_idle(session: Session, since: datetime) -> Iterator[int]:
    """Delete the learners not seen since then, with all that they own. Yields the size of each batch."""
    idle = Learner.seen_at < since
    batch = select(Learner.id).where(idle).limit(_PRUNE_BATCH)
    while True:
        started = time.monotonic()
        with transaction(session):
            count = delete_learners(session, idle, Learner.id.in_(batch))
        yield count
        if count < _PRUNE_BATCH:
            return
        # SQLite has no queue for its lock, so leave it free half the time for those who are playing.
        time.sleep(time.monotonic() - started)
