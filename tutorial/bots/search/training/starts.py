"""The rules and scores that training deals are played under."""

from dataclasses import replace
from random import Random

import numpy as np

from tutorial.bots.search.encoding import opening_table, seats_of
from tutorial.bots.search.kernel.compiler import Array
from tutorial.bots.search.kernel.table import TABLE
from tutorial.spades import PRESETS, Position, Rules, Seat, Team, Total
from tutorial.spades.rules import OPTIONS

# This share of the deals is under a preset. In the others, each option has the second chance to be drawn.
PRESET_SHARE, DRAWN_SHARE = 0.6, 0.3
# Of the deals in which it may be bid.
BLIND_SHARE = 0.75
_VALUES = {
    **{name: OPTIONS[name].values for name in ("board", "nil_tricks", "bag_value", "set_price", "nil")},
    "blind_nil": ("always",),
    "exchange": ("blind_nil", "blind_nil", "nil"),
    "ten_for_200": (True,),
    "nil_value": (50, 60, 150),
    "bag_limit": (None, None, 5),
    "bag_penalty": (50,),
}


def random_rules(random: Random) -> Rules:
    rules = random.choice(list(PRESETS.values()))
    if random.random() < PRESET_SHARE:
        return rules
    options = {
        name: random.choice(values) for name, values in _VALUES.items() if random.random() < DRAWN_SHARE
    }
    options |= {name: random.choice(OPTIONS[name].values) for name in ("deck", "bidding")}
    return replace(rules, **options)


def random_start(random: Random) -> Position:
    """Before the deal, at a score such as matches pass through."""
    rules, level = random_rules(random), random.uniform(0, 420)
    # Blind nil makes for wide swings.
    spread = 20 + level / 5 + 60 * (rules.blind_nil == "trailing")
    before = {
        team: Total(min(int(random.gauss(level, spread)), 495), random.choice(rules.bag_counts))
        for team in Team
    }
    return Position(rules=rules, dealer=Seat.NORTH, before=before)


def blind_bidder(start: Position, random: Random) -> Seat | None:
    """A seat that will bid blind nil, unless its partner's bid rules that out."""
    allowed = [seat for seat in seats_of(start) if not start.has_seen_cards(seat)]
    # The first of a team is asked first, so it is nearly always the one.
    early = [seat for seat in allowed if seat in seats_of(start)[:2]]
    return random.choice([*allowed, *early * 3]) if allowed and random.random() < BLIND_SHARE else None


def random_tables(number: int, random: Random) -> Array:
    tables = np.zeros(number, TABLE)
    for index in range(number):
        start = random_start(random)
        tables[index], bidder = opening_table(start)[0], blind_bidder(start, random)
        tables[index]["blind"] = [seat is bidder for seat in seats_of(start)]
    return tables
