"""The review of a late deal beside that of an early one, in the longest match that the rules allow."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import make_url

from benchmarks.speed.measuring import Finding, running_site, timed
from tests.support.review import overbid_for
from tests.support.table import AtTable
from tutorial.spades.rules import LAST_DEAL
from tutorial.store.database import StoreSession, connect
from tutorial.web.core.settings import DATABASE_FILE

EARLY_DEAL = 20
VIEWS = 30


def long_review():
    with TemporaryDirectory() as folder, running_site(folder) as site:
        visitor = site.visitor()
        table = AtTable(visitor, guidance="off", partner="club", opponents="club")
        engine = connect(make_url(f"sqlite:///{Path(folder, DATABASE_FILE)}"))
        with StoreSession(engine) as store:
            overbid_for(LAST_DEAL, store, table.url)
        engine.dispose()
        times = {f"{table.url}review/{number}": [] for number in (LAST_DEAL, EARLY_DEAL)}
        for url in times:
            visitor.get(url)
            visitor.submit("#analyse")
        for _ in range(VIEWS):
            for url, taken in times.items():
                taken.append(timed(visitor.get, url))
    name = f"the review of deal {LAST_DEAL} / of deal {EARLY_DEAL}"
    yield Finding(name, *map(median, times.values()), "ms", most=1.5)
