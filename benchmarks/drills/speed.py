"""How long the next question takes: python -m benchmarks.drills.speed

Every time is a request over loopback, and the baselines are taken in between, so both meet the same load.
"""

import argparse
import gzip
import sys
import time
from collections import defaultdict
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from bs4 import BeautifulSoup

from tests.support.drills import Learner, form_fields, question_at, right_answer, wrong_answer
from tests.support.server import Server
from tutorial.bots import Level, choose
from tutorial.bots.search import wait_until_ready
from tutorial.drills.catalog import generate
from tutorial.drills.club_deals import deal_with, turns_of
from tutorial.drills.question import LEVELS, Kind
from tutorial.spades import Rules, Seat
from tutorial.web import create_app

BARE_LIMIT = 5


class Poster:
    """Posts forms as htmx does, on one kept connection, and times each until its last byte."""

    def __init__(self, server, cookies=""):
        self.connection = HTTPConnection("127.0.0.1", server.port)
        self.headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
            "HX-Request": "true",
            "Cookie": cookies,
        }

    def post(self, path, fields):
        body = urlencode(fields, doseq=True).encode()
        started = time.perf_counter()
        self.connection.request("POST", path, body, self.headers)
        reply = self.connection.getresponse()
        data = reply.read()
        elapsed = 1000 * (time.perf_counter() - started)
        if reply.status != 200:
            raise RuntimeError(f"{path} answered {reply.status}")
        self.text = gzip.decompress(data) if reply.getheader("Content-Encoding") else data
        return elapsed


def play_round(site, app, kind, level, between):
    """Yield the time of each answer and each next question. One answer in four is wrong."""
    learner = Learner(site.visitor())
    while not learner.starts(kind, level=level).select("#question"):
        time.sleep(1)
    path, token = learner.page.url, learner.page.one("[name=csrf_token]")["value"]
    jar = map(learner.visitor.client.get_cookie, ("spades_learner", "spades_session"))
    poster = Poster(site, "; ".join(f"{cookie.key}={cookie.value}" for cookie in jar))
    page = learner.page.soup
    for number in range(1, 10):
        while place := page.select_one("[name=at]"):
            question = question_at(app, path, place["value"])
            answer = (right_answer if number % 4 else wrong_answer)(question)
            fields = {"csrf_token": token, "at": place["value"], **form_fields(question, answer)}
            yield "answer", poster.post(path, fields)
            page = BeautifulSoup(poster.text, "html.parser")
        yield from between()
        yield "next", poster.post(path, {"csrf_token": token, "go": number})
        page = BeautifulSoup(poster.text, "html.parser")


def measure(site, app, kind, rounds, between):
    times = defaultdict(list)
    for level in LEVELS * rounds:
        for step, elapsed in play_round(site, app, kind, level, between):
            times[step].append(elapsed)
    return times


def report(kind, times, limit):
    baseline = median(times["baseline"])
    ratios = {step: median(times[step]) / baseline for step in ("next", "answer")}
    print(
        f"{kind:13} baseline {baseline:5.2f} ms | next question {median(times['next']):5.2f} ms"
        f" = {ratios['next']:.2f} (p95 {quantiles(times['next'], n=20)[-1]:.1f} ms)"
        f" | answer {median(times['answer']):5.2f} ms = {ratios['answer']:.2f}"
        f" | {'met' if ratios['next'] < limit else 'MISSED'}",
        flush=True,
    )
    return ratios["next"] < limit


def timed(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", type=Kind, default=list(Kind))
    parser.add_argument("--think", type=float, default=2, help="seconds spent on a searched question")
    options = parser.parse_args()
    wait_until_ready()
    random = Random(1)

    def bare_post():
        yield "baseline", bare_poster.post("/", {"answer": "SA"})

    def think_then_expert_move():
        time.sleep(options.think)
        views = (deal.view() for deal in turns_of(Seat.SOUTH, deal_with(Rules(), random, Seat.SOUTH)))
        view = random.choice([view for view in views if len(view.legal_cards) != 1])
        yield "baseline", timed(choose, Level.EXPERT, view, 1)

    met = []
    with TemporaryDirectory() as folder:
        settings = {"DATA_DIR": folder, "DATABASE_URL": "", "RATE_LIMITS": "off"}
        bare_program = [sys.executable, "-m", "benchmarks.drills.bare", Path(folder, "bare.sqlite3")]
        with Server(settings) as site, Server({}, program=bare_program) as bare:
            app, bare_poster = create_app(settings), Poster(bare)
            # The site loads its kernel at start, and must have finished before anything is timed.
            while not Learner(site.visitor()).starts(Kind.NIL_PLAY, level=1).select("#question"):
                time.sleep(1)
            time.sleep(5)
            for kind in options.kinds:
                if kind.needs_search:
                    met.append(report(kind, measure(site, app, kind, 1, think_then_expert_move), 1))
                    cold = mean(
                        timed(generate, kind, level, Rules(), Seat.SOUTH, seed)
                        for level in LEVELS
                        for seed in range(4)
                    )
                    print(f"{'':13} with none made ahead: {cold:.0f} ms on average")
                else:
                    met.append(report(kind, measure(site, app, kind, 5, bare_post), BARE_LIMIT))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
