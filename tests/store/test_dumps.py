"""Whatever an earlier version stored must open, whole, in this one."""

import json
from pathlib import Path

import pytest

from tests.support.databases import row_counts, scratch_database
from tests.support.dump import SECRET_KEY, facts, load
from tests.support.table import PLAYABLE
from tests.support.visitor import Visitor
from tutorial.bots.search import wait_until_ready
from tutorial.store.base import all_tables
from tutorial.store.database import connect
from tutorial.web import create_app
from tutorial.web.core.settings import load_settings

DUMPS = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in Path(__file__).with_name("dumps").glob("*.json")
}


def test_every_table_has_rows_in_some_dump():
    filled = {name for dump in DUMPS.values() for name, rows in dump["tables"].items() if rows}
    assert set(all_tables().tables) <= filled


@pytest.mark.parametrize("version", sorted(DUMPS))
def test_a_dump_opens_whole(version, tmp_path):
    wait_until_ready()
    dump = DUMPS[version]
    with scratch_database(tmp_path) as url:
        settings = {"DATABASE_URL": url, "SECRET_KEY": SECRET_KEY}
        engine = connect(load_settings(settings).database)
        load(engine, dump["tables"])
        visitor = Visitor(create_app(settings).test_client())

        counts = row_counts(engine)
        for name in dump["tables"].keys() - {"alembic_version"}:
            assert counts[name] == len(dump["tables"][name]), name
        visitor.client.set_cookie("spades_learner", dump["learner_cookie"])
        for address, shown in dump["pages"].items():
            page = visitor.get(address)
            # A page may have gained a kind of fact since, but each kind that it showed is the same.
            still_shown = {kind: facts(page).get(kind) for kind in shown}
            assert (page.status, still_shown) == (200, shown), address
        for part in ("", "course/", "drills/", "progress/", "play/", "scoresheet/", "account/data.json"):
            assert visitor.get(f"/tr/{part}").status == 200

        tables = (page for page in map(visitor.get, dump["pages"]) if "/play/" in page.url)
        before = next(page for page in tables if page.select(PLAYABLE))
        assert facts(visitor.submit(PLAYABLE)) != facts(before)
