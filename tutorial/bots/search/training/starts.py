"""The rules and scores that training deals are played under."""

from dataclasses import replace
from random import Random

from tutorial.spades import PRESETS, Position, Rules, Seat, Team, Total
from tutorial.spades.rules import OPTIONS

# This share of the deals is under a preset. In the others, each option has the second chance to be drawn.
PRESET_SHARE, DRAWN_SHARE = 0.6, 0.3
_VALUES = {
    **{name: OPTIONS[name].values for name in ("board", "nil_tricks", "bag_value", "set_price", "nil")},
    "ten_for_200": (True,),
    "nil_value": (50, 60, 150),
    "bag_limit": (None, None, 5),
    "bag_penalty": (50,),
}


def random_rules(random: Random) -> Rules:
    """With no blind nil and no exchange, since training knows neither."""
    rules = replace(random.choice(list(PRESETS.values())), blind_nil="never", exchange="never")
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
    before = {
        team: Total(min(int(random.gauss(level, 20 + level / 5)), 495), random.choice(rules.bag_counts))
        for team in Team
    }
    return Position(rules=rules, dealer=Seat.NORTH, before=before)
