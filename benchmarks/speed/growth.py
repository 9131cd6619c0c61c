"""Whether the site slows as its database or a match grows."""

import hashlib
import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import URL, select
from tqdm import tqdm

from benchmarks.speed.measuring import Finding, running_site, timed, timed_move
from tests.support.table import PLAYABLE, AtTable, stored_player
from tests.support.tour import TOKEN, finish_round, start_round
from tutorial.store.base import all_tables
from tutorial.store.database import StoreSession, connect, transaction
from tutorial.store.tallies import DEAL_TALLIES, sum_months
from tutorial.web.core.settings import DATABASE_FILE

LEARNERS = 100_000
LONG_DEALS = 25
HISTORIES = 5000, 50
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


def long_history():
    """Both learners have the same ten deals over and over, four a day, and so the same leaks to be shown."""
    with TemporaryDirectory() as folder, running_site(folder) as site:
        table = AtTable(
            site.visitor(), rules="standard,blind_nil:never,floor:none", target=2000, **CLUB_TABLE
        )
        for _ in range(10):
            _play_deal(table)
        engine = connect(URL.create("sqlite", database=str(Path(folder, DATABASE_FILE))))
        visitors = {size: site.visitor() for size in HISTORIES}
        table.visitor.get("/en/progress/")
        with StoreSession(engine) as session:
            rows = session.execute(select(DEAL_TALLIES)).mappings().all()
            for size, visitor in visitors.items():
                _give_history(session, AtTable(visitor, **CLUB_TABLE), rows, size)
        engine.dispose()
        for path, name in (("/en/progress/", "the progress page"), ("/en/", "the home page")):
            times = {size: [] for size in HISTORIES}
            for size, visitor in [*visitors.items()] * 100:
                times[size].append(timed(visitor.get, path))
            yield Finding(f"{name}, 5,000 deals / 50", *map(median, times.values()), "ms", most=1.5)
        for size, visitor in visitors.items():
            if f"Results of {size} deals" not in visitor.get("/en/progress/").text:
                raise RuntimeError(f"the page does not show the {size} deals")


def _give_history(session, table, rows, size):
    """The page reads only the tallies, so the deals behind them are not copied."""
    stored = stored_player(session, table.url)
    own = {"match_id": stored.match_id, "seat": stored.player.seat.value, "learner_id": stored.learner_id}
    copies = [
        {
            **row,
            **own,
            "number": place + 1,
            "played_at": row["played_at"] - timedelta(days=(size - place) / 4),
        }
        for place, row in zip(range(size), cycle(rows))
    ]
    with transaction(session):
        session.execute(DEAL_TALLIES.insert(), copies)
        sum_months(session, stored.learner_id)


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
