"""The one judgement that an author types, held against the expert's search."""

import pytest

from tutorial.bots.search import analyse
from tutorial.coach.losses import NOISE_MARGIN
from tutorial.coach.verdicts import BANDS, SECOND_LOOK, SUSPECT_LOSS, Grade
from tutorial.lessons.library import load_library
from tutorial.paths import CONTENT
from tutorial.spades import PRESETS

POSITIONS = load_library(CONTENT, ["en"]).positions


@pytest.mark.parametrize(
    "name", [name for name, each in POSITIONS.items() if each.kind in ("advice", "moment")]
)
def test_the_search_finds_no_mistake_in_the_advice(name):
    diagrams = [POSITIONS[name].under(rules) for rules in PRESETS.values()]
    for advice in {diagram.rules: diagram for diagram in diagrams}.values():
        options = analyse(advice.view, seed=0)
        if any(options.loss(action).points >= SUSPECT_LOSS for action in advice.best):
            options = analyse(advice.view, seed=1, effort=SECOND_LOOK)  # as the coach does
        for action in advice.best:
            loss, noise = options.loss(action)
            assert loss - NOISE_MARGIN * noise < BANDS[Grade.MISTAKE], (advice.rules, action)
