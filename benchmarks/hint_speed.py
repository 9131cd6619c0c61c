"""A hint's p95 beside release 1's, on the same positions, taken in turns in one run."""

import json
import os
import subprocess
import sys
from itertools import chain, islice
from pathlib import Path

import click

from benchmarks.coach import beginners_turns
from benchmarks.speed.measuring import Finding, p95
from tutorial.spades import Rules

# Runs in either tree. It reads a position from each line, and prints the milliseconds that its hint took.
TIMER = """
import json, sys, time
from tutorial.bots.search import wait_until_ready
from tutorial.coach.hints import analysis_of, hint_from
from tutorial.spades import Rules, Seat, Team, Total, View, card

wait_until_ready()
for line in sys.stdin:
    asked = json.loads(line)
    view = View.from_history(
        Rules(**asked["rules"]),
        seat=Seat.SOUTH,
        dealer=Seat(asked["dealer"]),
        hand=[card(text) for text in asked["hand"]],
        bids={Seat(seat): bid for seat, bid in asked["bids"].items()},
        plays=[card(text) for text in asked["plays"]],
        before={Team(team): Total(*total) for team, total in asked["before"].items()},
    )
    started = time.process_time()
    hint_from(analysis_of(view, asked["seed"], 1.0))
    print((time.process_time() - started) * 1000, flush=True)
"""
RELEASE_1_OPTIONS = Rules().to_json().keys()


def positions():
    """Bids and cards, under the rules that release 1 knew."""
    for view, _action, seed in chain.from_iterable(beginners_turns(seed=1)):
        if view.rules.to_json().keys() == RELEASE_1_OPTIONS and (view.legal_cards or view.legal_bids):
            yield {
                "rules": view.rules.to_json(),
                "dealer": view.dealer,
                "hand": [str(card) for card in view.hand],
                "bids": dict(view.bids),
                "plays": [str(card) for card in view.cards_played],
                "before": {team: [total.points, total.bags] for team, total in view.before.items()},
                "seed": seed,
            }


def timer(tree):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    environment = {**os.environ, "PYTHONPATH": str(tree.resolve())}
    return subprocess.Popen([sys.executable, "-P", "-c", TIMER], env=environment, **pipes)


def milliseconds(process, position):
    print(json.dumps(position), file=process.stdin, flush=True)
    return float(process.stdout.readline())


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("release_1", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--hints", type=click.IntRange(min=20), default=600)
def main(release_1, hints):
    with timer(Path(__file__).parents[1]) as ours, timer(release_1) as theirs:
        times = [
            [milliseconds(each, asked) for each in (ours, theirs)] for asked in islice(positions(), hints)
        ]
    finding = Finding("a hint's p95 / release 1's", *map(p95, zip(*times, strict=True)), "ms", most=1.5)
    click.echo(finding)
    raise SystemExit(not finding.is_met)


if __name__ == "__main__":
    main()
