"""Everything stored about one learner, found by following foreign keys: a new table needs no code here."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import ColumnElement, Table, exists, or_, select, tuple_
from sqlalchemy.orm import Session

from tutorial.store.base import all_tables, now
from tutorial.store.learners import Learner

Row = dict[str, Any]

_ROWS_AT_ONCE = 100

_json = json.JSONEncoder(ensure_ascii=False, default=lambda moment: moment.isoformat()).encode


def learner_json(session: Session, learner_id: str | None) -> Iterator[str]:
    """One document in pieces, a row a line. A table hides a secret from its learner with `info["mask"]`."""
    yield f'{{"downloaded_at": {_json(now())}, "tables": {{'
    for place, (table, is_theirs) in enumerate(_owned_tables(learner_id)):
        mask: Callable[[Row], Row] = table.info.get("mask", dict)
        theirs = select(table).where(is_theirs).order_by(*table.primary_key)
        rows = session.execute(theirs.execution_options(yield_per=_ROWS_AT_ONCE)).mappings()
        yield f"{',' if place else ''}\n{_json(table.name)}: ["
        for number, row in enumerate(rows):
            yield f"{',' if number else ''}\n {_json(mask(dict(row)))}"
        yield "]"
    yield "\n}}\n"


def has_progress(session: Session, learner_id: str | None) -> bool:
    return any(
        session.scalar(select(exists().where(is_theirs)))
        for table, is_theirs in _owned_tables(learner_id)
        if table.name != Learner.__tablename__
    )


def _owned_tables(learner_id: str | None) -> Iterator[tuple[Table, ColumnElement[bool]]]:
    """Parents first, each with the condition that picks the learner's rows.

    A row that people share names in `info["shared_through"]` the table of their places in it. They each get
    that row, and only their own place.
    """
    owned: dict[Table, ColumnElement[bool]] = {}
    for table in all_tables().sorted_tables:
        paths: list[ColumnElement[bool]] = [
            tuple_(*key.columns).in_(select(*(part.column for part in key.elements)).where(parent))
            for key in table.foreign_key_constraints
            if (parent := owned.get(key.referred_table)) is not None
            and key.referred_table.info.get("shared_through") != table.name
        ]
        if table.name == Learner.__tablename__:
            paths.append(table.c.id == learner_id)
        if name := table.info.get("shared_through"):
            places = all_tables().tables[name]
            (key,) = (column for column in places.c if column.references(table.c.id))
            paths.append(table.c.id.in_(select(key).where(places.c.learner_id == (learner_id or ""))))
        if paths:
            owned[table] = or_(*paths)
            yield table, owned[table]
