"""Whether Progress names a planted leak, and ranks the bots: python -m benchmarks.insights"""

import json
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
from tqdm import tqdm

from benchmarks.insights.pool import PLANTED, SEAT, judged_deals
from tutorial.bots import Level
from tutorial.coach.insights import STANDARDS_FILE, biggest_leaks, strength_of
from tutorial.coach.reviews import UNASSISTED
from tutorial.coach.tally import added, tally_deal

RUN, RUNS = 30, 1000
FITTED_SHARE = 1 / 3


@click.command()
@click.option("--deals", default=300, show_default=True, type=click.IntRange(2 * RUN))
@click.option("--cache", type=click.Path(path_type=Path), help="Keeps the judged deals between runs.")
@click.option("--write", is_flag=True, help="Make the bots' sums over all the deals the site's standards.")
def main(deals, cache, write):
    with TemporaryDirectory() as scratch:
        pool = [
            {
                name: tally_deal(deal, SEAT, verdicts, UNASSISTED).tally
                for name, (deal, verdicts) in each.items()
            }
            for each in tqdm(judged_deals(deals, cache or Path(scratch, "deals")), total=deals, disable=None)
        ]
    split = round(FITTED_SHARE * deals)
    click.echo(f"Standards from {split} deals; {RUNS} runs of {RUN} drawn from the other {deals - split}")
    measure(pool[split:], standards_of(pool[:split]))
    if write:
        rounded = {
            level: {name: round(value, 2) for name, value in tally.items()}
            for level, tally in standards_of(pool).items()
        }
        STANDARDS_FILE.write_text(json.dumps(rounded, indent=1) + "\n")


def standards_of(pool):
    return {level: added(each[level] for each in pool) for level in Level}


def measure(pool, standards):
    random, counts = Random(0), Counter()

    def run_of(name):
        """Each player draws deals of their own, as people do."""
        return added(each[name] for each in random.sample(pool, RUN))

    for _ in range(RUNS):
        for habit, leak in PLANTED.items():
            named = [each.leak for each in biggest_leaks(run_of(habit.__name__), standards)]
            counts[f"{habit.__name__}: named first"] += named[:1] == [leak]
            counts[f"{habit.__name__}: among the three"] += leak in named
        runs = {level: run_of(level) for level in Level}
        counts["expert: given no leak"] += not biggest_leaks(runs[Level.EXPERT], standards)
        beginner, club, expert = (strength_of(run, standards).value for run in runs.values())
        counts["strength: the three bots in order"] += beginner < club < expert
    for name, count in counts.items():
        click.echo(f"{name}: {count / RUNS:.1%}")
    for level, tally in standards_of(pool).items():
        click.echo(f"{level} on these deals: {strength_of(tally, standards)}")


if __name__ == "__main__":
    main()
