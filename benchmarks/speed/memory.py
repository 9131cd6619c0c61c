"""Whether the server swells as it lives: its resident memory over a long run of mixed visits."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from random import Random

import brotli
from tqdm import tqdm
from werkzeug import Response
from werkzeug.test import Client

from benchmarks.speed.measuring import Finding, running_site, timed, timed_move
from tests.support.scoresheet import Keeper
from tests.support.table import AtTable
from tests.support.tour import finish_round, start_round
from tests.support.visitor import Visitor
from tutorial.paths import CONTENT

ACTIONS = 100_000
READINGS = 10
VISITORS_AT_ONCE = 4
# A kept page costs a twentieth of a move. These bring the run down to about five minutes.
PAGES_A_VISIT = 800
LANGUAGES = ("en", "tr", "hu")
PRESETS = ("standard", "turkish", "hungarian")
DRILLS = ("trick-winner", "legal-plays", "scoring", "counting", "match-end")
RULES_PAGES = sorted(page.stem for page in (CONTENT / "en" / "rules").glob("*.md"))


def memory(actions=ACTIONS):
    """The first fifth of the run fills the caches, so it is the baseline."""
    visits, done, readings = count(), 0, []
    with (
        running_site() as site,
        ThreadPoolExecutor(VISITORS_AT_ONCE) as pool,
        tqdm(total=actions, unit="action", leave=False, disable=None) as progress,
    ):
        for reading in range(1, READINGS + 1):
            while done < actions * reading / READINGS:
                batch = [pool.submit(_visit, site, next(visits)) for _ in range(VISITORS_AT_ONCE)]
                done += sum(each.result() for each in batch)
                progress.update(done - progress.n)
            readings.append((done, _resident_megabytes(site.process.pid)))
    warm, baseline = readings[READINGS // 5 - 1]
    for done, size in readings:
        name = f"resident memory after {done:,} actions / after {warm:,}"
        yield Finding(name, size, baseline, "MB", most=1.05)


def _visit(site, number):
    """A new learner plays and reviews a deal, drills, keeps a score and reads. Returns how many requests."""
    lot, requests = Random(number), count()

    def counted(environ, start_response):
        next(requests)
        # A browser asks for compression, whose buffers are the largest that a request takes.
        asked = {**environ, "HTTP_ACCEPT_ENCODING": "br"}
        reply = Response.from_app(site.client().application, asked)
        if reply.headers.pop("Content-Encoding", None):
            reply.data = brotli.decompress(reply.data)
        return reply(environ, start_response)

    visitor, language = Visitor(Client(counted)), lot.choice(LANGUAGES)
    # Rules of their own keep the caches turning over.
    rules = lot.choice(PRESETS) if number % 4 else f"standard,target:{lot.randrange(100, 1000, 10)}"
    _play_and_review(visitor, language, rules, is_guided=number % 5 == 0)
    start_round(visitor, lot.choice(DRILLS), language)
    finish_round(visitor)
    keeper = Keeper(visitor)
    keeper.start(f"Player {number}", lang=language, rules=rules)
    keeper.deal("4 2 3 3", "5 2 3 3")
    for path in ("progress/", "course/trumps/", f"search/?q=nil+{number}"):
        timed(visitor.get, f"/{language}/{path}")
    _read(site, [f"/{language}/rules/{page}/?rules={rules}" for page in lot.sample(RULES_PAGES, 3)])
    return next(requests) + PAGES_A_VISIT


def _play_and_review(visitor, language, rules, is_guided):
    level, guidance = ("expert", "guided") if is_guided else ("club", "off")
    table = AtTable(visitor, language, rules=rules, partner=level, opponents=level, guidance=guidance)
    while not table.page.select("#deal-score"):
        timed_move(table)
    timed(visitor.get, f"{table.url}review/1")
    for step in range(0, 56, 14):
        timed(visitor.get, f"{table.url}review/1?step={step}", htmx=True)


def _read(site, paths):
    """On one bare connection, so that the client's own cost does not lengthen the run."""
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        for number in range(PAGES_A_VISIT):
            connection.request("GET", paths[number % len(paths)], headers={"Accept-Encoding": "br"})
            reply = connection.getresponse()
            reply.read()
            if reply.status != 200:
                raise RuntimeError(f"{paths} answered {reply.status}")


def _resident_megabytes(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024
