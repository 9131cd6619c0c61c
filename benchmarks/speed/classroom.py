"""A class starts the bidding drill together after a restart, while somebody plays a match."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.speed.measuring import Finding, p95, running_site, timed_move
from tests.support.table import AtTable

LEARNERS = 30
# Finding a question is a matter of luck, so each side meets this many empty shelves.
RESTARTS = 8
IDLE_MOVES = 12
PAUSE = 0.1
# As often as the waiting page asks by itself.
RETRY_SECONDS = 2
# The table plays on while the next questions are made ahead.
AFTERWARDS_SECONDS = 2


def class_at_once():
    alone, together, idle, meanwhile = [], [], [], []
    for _ in range(RESTARTS):
        with running_site() as site:
            alone.append(_first_question(_at_the_start(site), threading.Barrier(1)))
        with running_site() as site, ThreadPoolExecutor(LEARNERS) as pool:
            learners, bell = [_at_the_start(site) for _ in range(LEARNERS)], threading.Barrier(LEARNERS)
            table = _sit_down(site)
            idle += [_move(table) for _ in range(IDLE_MOVES)]
            table = _sit_down(site)
            waits = [pool.submit(_first_question, learner, bell) for learner in learners]
            while not all(wait.done() for wait in waits):
                meanwhile.append(_move(table))
            until = time.monotonic() + AFTERWARDS_SECONDS
            while time.monotonic() < until:
                meanwhile.append(_move(table))
            together += [wait.result() for wait in waits]
    name = f"p95 of the wait for a first bidding question, {LEARNERS} learners / one"
    yield Finding(name, p95(together), p95(alone), "ms", most=3)
    yield Finding("median of a table's move, meanwhile / idle", median(meanwhile), median(idle), "ms", most=3)
    yield Finding("p95 of a table's move, meanwhile / idle", p95(meanwhile), p95(idle), "ms", most=3)


def _at_the_start(site):
    visitor = site.visitor()
    visitor.get("/en/drills/bidding/")
    _, url, fields = visitor.filled_in("main form button")
    return visitor, url, fields


def _first_question(learner, bell):
    """Milliseconds from pressing Start until a question is on the page, through any waiting pages."""
    visitor, url, fields = learner
    bell.wait()
    started = time.perf_counter()
    page = visitor.post(url, fields)
    while 'id="question"' not in page.html:
        time.sleep(RETRY_SECONDS)
        page = visitor.submit("#try-again")
    return (time.perf_counter() - started) * 1000


def _sit_down(site):
    return AtTable(site.visitor(), target=1000, guidance="guided", partner="expert", opponents="expert")


def _move(table):
    time.sleep(PAUSE)
    return timed_move(table)
