from collections import Counter
from itertools import cycle

from tests.support.interleaving import Interleaving
from tutorial.bots.search import wait_until_ready

TABLES = (
    {"rules": "standard,blind_nil:always,max_deals:2"},
    {"rules": "turkish,max_deals:2", "gold": "on"},
    {"rules": "hungarian,max_deals:2", "coach": "on"},
    {"rules": "jokers,max_deals:2", "bots": "beginner"},
)


def test_interleaved_joins_moves_time_outs_and_departures_leak_nothing_and_move_once(
    new_visitor, store, request
):
    """The cards and the requests are seeded. Which of two racing requests wins is not."""
    wait_until_ready()
    # Asked for like this, so that under gunicorn the workers still serve the test.
    monkeypatch, met = request.getfixturevalue("monkeypatch"), Counter()
    for seed, choices in zip(range(8), cycle(TABLES)):
        met += Interleaving(new_visitor, store, monkeypatch, seed, **choices).run(steps=150)
    print(dict(met))
    assert min(met[kind] for kind in ("moves", "moves made for a person", "races", "replies with cards")) > 50
    assert min(met[kind] for kind in ("joins", "departures", "deals")) > 3
