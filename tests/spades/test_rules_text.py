from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.options import any_rules
from tutorial.spades import PRESETS, BadOptionError, Rules
from tutorial.spades.notation import read_rules, rules_text
from tutorial.spades.rules import OPTIONS

pieces = st.sampled_from([*PRESETS, *OPTIONS, "preset", "yes", "none", ",", ":", "-", "250"])


@given(any_rules())
def test_any_rules_survive_a_link(rules):
    assert read_rules(rules_text(rules)) == rules


def test_a_link_reads_like_the_rules():
    rules = Rules.from_json({"preset": "turkish", "break_spades": False, "floor": -300, "max_deals": None})
    assert rules_text(rules) == "turkish,break_spades:no,floor:-300,max_deals:none"
    assert read_rules(" Turkish, ") == PRESETS["turkish"]


@pytest.mark.parametrize(
    ("token", "option"),
    [("german", "preset"), ("standard,target:5", "target"), ("standard,break_spades", "break_spades")],
)
def test_a_bad_link_names_the_option(token, option):
    with pytest.raises(BadOptionError) as refusal:
        read_rules(token)
    assert refusal.value.option == option


@given(st.lists(pieces | st.text(max_size=3)).map("".join))
def test_any_text_gives_rules_or_a_refusal(token):
    with suppress(BadOptionError):
        assert isinstance(read_rules(token), Rules)
