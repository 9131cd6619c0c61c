"""Rules to test under, drawn from the declarations of the options."""

from itertools import combinations, product
from random import Random

from hypothesis import strategies as st

from tutorial.spades import Rules
from tutorial.spades.rules import OPTIONS

LISTED_VALUES = {name: option.values for name, option in OPTIONS.items() if not option.is_number}


def any_rules(**narrowed):
    """`narrowed` gives the strategies of options that should not take every value."""
    return st.builds(Rules, **{name: _any_value(option) for name, option in OPTIONS.items()} | narrowed)


def mixed_rules(random, **fixed):
    """A table that has changed about half of the options, each to any value."""
    changed = {
        name: None if option.may_be_none and random.random() < 0.4 else random.choice(option.values)
        for name, option in OPTIONS.items()
        if random.random() < 0.5
    }
    return Rules(**changed | fixed)


def pairwise_rules():
    """A seeded sample of tables in which every two listed options meet in every pair of their values."""
    random, sample = Random(0), []
    for first, second in combinations(LISTED_VALUES, 2):
        for one, other in product(LISTED_VALUES[first], LISTED_VALUES[second]):
            if not any((getattr(rules, first), getattr(rules, second)) == (one, other) for rules in sample):
                sample.append(mixed_rules(random, **{first: one, second: other}))
    return sample


def _any_value(option):
    values = st.sampled_from(option.values)
    return st.none() | values if option.may_be_none else values
