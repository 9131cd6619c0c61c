"""Under a random mix of options, every page renders and none quotes a figure of other rules."""

from itertools import chain

import pytest

from tests.support.figures import answered_lessons, faults, odd_rules, reading_pages, tool_pages
from tutorial.spades.notation import rules_text


@pytest.mark.parametrize("seed", range(3, 7))
def test_the_whole_site_under_a_mix_of_options(visitor, seed):
    rules, language = odd_rules(seed), ["en", "tr", "hu"][seed % 3]
    visitor.get(f"/{language}/?rules={rules_text(rules)}")
    pages = chain(
        reading_pages(visitor, language),
        answered_lessons(visitor, language),
        tool_pages(visitor, language, rules),
    )
    assert faults(pages) == {}, rules
