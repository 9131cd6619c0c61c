"""Whether Progress names a planted leak, and ranks the bots: python -m benchmarks.insights"""

import json
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
from tqdm import tqdm

from benchmarks.insights.pool import PLANTED, SEAT, SEVERAL, careless, has_several, judged_deals
from tutorial.bots import Level
from tutorial.coach.insights import STANDARDS_FILE, biggest_leaks, strength_of
from tutorial.coach.leaks import RATED
from tutorial.coach.reviews import UNASSISTED
from tutorial.coach.tally import added, tally_deal

RUN, RUNS = 30, 1000
# The constants of `coach/insights.py` were chosen on the first series of deals, and never on the second.
FITTED, HELD_OUT = "insights", "unseen"


@click.command()
@click.option("--fitted", default=45, show_default=True, type=click.IntRange(RUN))
@click.option("--held-out", default=100, show_default=True, type=click.IntRange(RUN))
@click.option("--cache", type=click.Path(exists=True, path_type=Path), help="A folder for the judged deals.")
@click.option("--write", is_flag=True, help="Make the bots' sums over all the deals the site's standards.")
def main(fitted, held_out, cache, write):
    with TemporaryDirectory() as scratch:
        folder = cache or Path(scratch)
        known, unseen = tallies(FITTED, fitted, folder), tallies(HELD_OUT, held_out, folder)
    click.echo(f"Standards from {fitted} deals; {RUNS} runs of {RUN} drawn from {held_out} others")
    measure(unseen, standards_of(known))
    if write:
        rounded = {
            level: {name: round(value, 2) for name, value in tally.items()}
            for level, tally in standards_of(known + unseen).items()
        }
        STANDARDS_FILE.write_text(json.dumps(rounded, indent=1) + "\n")


def tallies(series, count, folder):
    return [
        {name: tally_deal(deal, SEAT, verdicts, UNASSISTED).tally for name, (deal, verdicts) in each.items()}
        for each in tqdm(judged_deals(series, count, folder), series, total=count, disable=None)
    ]


def standards_of(pool):
    return {level: added(each[level] for each in pool) for level in Level}


def measure(pool, standards):
    random, counts = Random(0), Counter()

    def run_of(name):
        """Each player draws deals of their own, as people do."""
        return added(each[name] for each in random.sample(pool, RUN))

    def leaks_of(habit):
        return [each.leak for each in biggest_leaks(run_of(habit.__name__), standards)]

    for _ in range(RUNS):
        for habit, leak in PLANTED.items():
            named = leaks_of(habit)
            counts[f"{habit.__name__}: named first"] += named[:1] == [leak]
            counts[f"{habit.__name__}: among the three"] += leak in named
        named = leaks_of(has_several)
        for habit in SEVERAL:
            counts[f"has_several: {habit.__name__} among the three"] += PLANTED[habit] in named
        named = leaks_of(careless)
        counts["careless: given a leak"] += bool(named)
        counts["careless: given a rated leak"] += not set(named).isdisjoint(RATED)
        runs = {level: run_of(level) for level in Level}
        counts["expert: given no leak"] += not biggest_leaks(runs[Level.EXPERT], standards)
        beginner, club, expert = (strength_of(run, standards).value for run in runs.values())
        counts["strength: the three bots in order"] += beginner < club < expert
    for name, count in counts.items():
        click.echo(f"{name}: {count / RUNS:.1%}")
    for habit, leak in PLANTED.items():
        deals = [each[habit.__name__] for each in pool]
        total = added(deals)
        click.echo(
            f"{habit.__name__}: slips in {sum(each[f'{leak}_slips'] > 0 for each in deals)} deals, "
            f"at {total[f'{leak}_cost'] / len(deals):.1f} points a deal"
        )
    for level, tally in standards_of(pool).items():
        click.echo(f"{level} on these deals: {strength_of(tally, standards)}")


if __name__ == "__main__":
    main()
