"""Many guided matches against `expert` at once, beside one alone."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.speed.measuring import Finding, p95, running_site, timed, timed_move
from benchmarks.speed.pages import PAGE
from tests.support.table import AtTable

PAUSE = 3
SECONDS = 120
MOVES_EACH = SECONDS // PAUSE


def many_matches(matches):
    with running_site() as site, ThreadPoolExecutor(matches + 1) as pool:
        _play(_sit_down(site), pause=0)
        # Several matches, one after another and with short pauses, so that their p95 is steady.
        alone = [taken for _ in range(5) for taken in _play(_sit_down(site), pause=0.1)]
        quiet_pages = _read(site, seconds=5)

        players = [_sit_down(site) for _ in range(matches)]
        busy_pages = pool.submit(_read, site, SECONDS)
        together = [taken for times in pool.map(_play, players, [PAUSE] * matches) for taken in times]
    name = f"p95 of a move, {matches} matches ({len(together)} moves, no error) / one alone"
    yield Finding(name, p95(together), p95(alone), "ms", most=4)
    yield Finding(
        "p95 of a rules page, meanwhile / when idle", p95(busy_pages.result()), p95(quiet_pages), "ms"
    )


def _sit_down(site):
    return AtTable(site.visitor(), target=1000, guidance="guided", partner="expert", opponents="expert")


def _play(table, pause):
    """Each move falls at a random moment of its own interval: people do not keep step."""
    started, times = time.monotonic(), []
    for number in range(MOVES_EACH):
        time.sleep(max(0, started + (number + random.random()) * pause - time.monotonic()))
        times.append(timed_move(table))
    return times


def _read(site, seconds):
    reader, times = site.visitor(), []
    for _ in range(seconds * 10):
        times.append(timed(reader.get, PAGE))
        time.sleep(0.1)
    return times
