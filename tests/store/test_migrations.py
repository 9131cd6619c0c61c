import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tutorial.store.base import all_tables
from tutorial.store.migrate import NewerDatabaseError


def test_models_and_migrations_agree(app):
    with app.extensions["database"].connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), all_tables()) == []


def test_every_foreign_key_says_what_a_delete_does_and_has_an_index():
    for table in all_tables().tables.values():
        indexes = [*table.indexes, *(table.constraints - table.foreign_key_constraints)]
        for key in table.foreign_key_constraints:
            assert key.ondelete, key.name
            assert any(index.columns.keys()[:1] == key.columns.keys()[:1] for index in indexes), key.name


def test_a_database_from_a_newer_version_is_refused(make_app):
    with make_app().extensions["database"].begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'the future'")
    with pytest.raises(NewerDatabaseError):
        make_app()
