"""The site's speed and memory, each as a ratio measured in one run: python -m benchmarks.speed [ROW ...]"""

import os
import platform
import sys
from functools import partial

import click

from benchmarks.speed import classroom, crowd, friends, growth, memory, pages, review
from tutorial.bots.search import wait_until_ready

ROWS = {
    "rules-page": pages.rules_page,
    "crowd": partial(crowd.many_matches, 50),
    "crowd-75": partial(crowd.many_matches, 75),
    "friends": friends.hundred_tables,
    "friends-gunicorn": partial(friends.hundred_tables, gunicorn=True),
    "class": classroom.class_at_once,
    "big-database": growth.big_database,
    "long-history": growth.long_history,
    "long-match": growth.long_match,
    "last-move": growth.last_move,
    "long-review": review.long_review,
    "memory": memory.memory,
}


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
def main(rows):
    """Measure ROWS (default: all) over loopback. Fails if a target is missed."""
    # Threads that read a page must not delay the one that is timing a reply.
    sys.setswitchinterval(0.0005)
    wait_until_ready()
    click.echo(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    missed = False
    for row in rows or ROWS:
        for finding in ROWS[row]():
            click.echo(finding)
            missed |= not finding.is_met
    sys.exit(missed)


main()
