"""Whether the site slows as its database or a match grows."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tqdm import tqdm

from benchmarks.speed.measuring import Finding, running_site, timed, timed_move
from tests.support.table import PLAYABLE, AtTable
from tests.support.tour import TOKEN, finish_round, start_round
from tutorial.store.base import all_tables
from tutorial.web.core.settings import DATABASE_FILE

LEARNERS = 100_000
LONG_DEALS = 25
CLUB_TABLE = {"guidance": "off", "partner": "club", "opponents": "club"}


def big_database():
    with TemporaryDirectory() as folder:
        with running_site(folder) as site:
            _newcomer(site)
        answers = _multiply(Path(folder, DATABASE_FILE))
        with running_site(folder) as big, running_site() as empty:
            moves, pages = {big: [], empty: []}, {big: [], empty: []}
            for _ in range(8):
                for site, table in [(site, _newcomer(site)) for site in moves]:
                    moves[site] += [timed_move(table) for _ in range(25)]
                    pages[site] += [timed(table.visitor.get, "/en/progress/") for _ in range(25)]
    size = f"{LEARNERS:,} learners and {answers:,} answers / empty"
    yield Finding(f"a move, {size}", *map(median, moves.values()), "ms", most=1.5)
    yield Finding(f"the progress page, {size}", *map(median, pages.values()), "ms", most=1.5)


def _newcomer(site):
    """With a round behind them and a match begun, against bots too quick to hide the database."""
    visitor = site.visitor()
    start_round(visitor)
    finish_round(visitor)
    return AtTable(visitor, **CLUB_TABLE)


def _multiply(path):
    """Copy the one learner's rows under new ids. Returns the number of answers."""

    def renamed(value, copy):
        is_id = isinstance(value, str) and TOKEN.fullmatch(value)
        return hashlib.md5(f"{value}{copy}".encode()).hexdigest() if is_id else value

    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA foreign_keys = ON")
        database.execute("DELETE FROM learners WHERE id NOT IN (SELECT learner_id FROM drill_rounds)")
        database.execute("PRAGMA cache_size = -1000000")
        for table in tqdm(all_tables().sorted_tables, "filling", leave=False, disable=None):
            if rows := database.execute(f"SELECT * FROM {table}").fetchall():
                copies = (
                    [renamed(value, copy) for value in row] for copy in range(1, LEARNERS) for row in rows
                )
                database.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", copies)
        return database.execute("SELECT count(*) FROM drill_questions WHERE is_right NOT NULL").fetchone()[0]


def long_match():
    rules = f"standard,blind_nil:never,exchange:never,max_deals:{LONG_DEALS}"
    first, last = [], []
    with running_site() as site:
        while len(last) < 9:
            table = AtTable(site.visitor(), rules=rules, target=2000, **CLUB_TABLE)
            deals = [_play_deal(table)]
            while not table.page.select("#match-result"):
                deals.append(_play_deal(table))
            if len(deals) == LONG_DEALS:
                first.append(deals[0])
                last.append(deals[-1])
    name = f"deal {LONG_DEALS} / deal 1"
    ends = ([times[-1] for times in deals] for deals in (last, first))
    yield Finding(f"the last move, {name}", *map(median, ends), "ms", most=1.5)
    every = ([taken for times in deals for taken in times] for deals in (last, first))
    yield Finding(f"any move, {name}", *map(median, every), "ms", most=1.5)


def last_move():
    """A deal's last move scores it, but leaves judging it to the review."""
    with running_site() as site:
        for guidance in ("guided", "off"):
            tables = (AtTable(site.visitor(), **CLUB_TABLE | {"guidance": guidance}) for _ in range(15))
            deals = [_play_deal(table) for table in tables]
            last, every = [times[-1] for times in deals], [taken for times in deals for taken in times]
            name = f"a deal's last move / its median move, coach {guidance}"
            yield Finding(name, median(last), median(every), "ms", most=1.5)


def _play_deal(table):
    """The times of its thirteen cards."""
    times = []
    while len(times) < 13:
        is_card = table.next_move == PLAYABLE
        taken = timed_move(table)
        times += [taken] * is_card
    return times
