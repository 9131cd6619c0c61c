"""These fill whatever tables there are, so a table added later is covered too."""

import json
from datetime import date, datetime

from sqlalchemy import JSON, func, select

from tutorial.store.base import UtcDateTime, all_tables, now
from tutorial.store.database import transaction
from tutorial.store.learners import delete_learner
from tutorial.store.personal_data import learner_json

TABLES = all_tables().sorted_tables


def learner_rows(store, learner):
    return json.loads("".join(learner_json(store, learner)))["tables"]


def add_a_row_to_every_table(store, number):
    values = {str: str(number), int: number, float: 0.5, bool: True, date: now().date(), datetime: now()}
    with transaction(store):
        for table in TABLES:
            row = {}
            for column in table.columns:
                if isinstance(column.type, JSON):
                    row[column.name] = {}
                else:
                    kind = datetime if isinstance(column.type, UtcDateTime) else column.type.python_type
                    row[column.name] = values[kind]
            store.execute(table.insert().values(row))


def test_a_learner_gets_their_rows_of_every_table_and_nobody_elses(store):
    add_a_row_to_every_table(store, 1)
    add_a_row_to_every_table(store, 2)
    found = learner_rows(store, "1")
    assert {name: len(rows) for name, rows in found.items()} == {table.name: 1 for table in TABLES}
    assert "2" not in [value for rows in found.values() for value in rows[0].values()]


def test_deleting_a_learner_takes_their_rows_from_every_table_and_nobody_elses(store):
    add_a_row_to_every_table(store, 1)
    add_a_row_to_every_table(store, 2)
    with transaction(store):
        delete_learner(store, "1")
    left = {table.name: store.scalar(select(func.count()).select_from(table)) for table in TABLES}
    assert left == {table.name: 1 for table in TABLES}
    assert all(learner_rows(store, "2").values())
