"""The form that starts a match. A field that is left out takes its default."""

from collections.abc import Mapping
from secrets import randbits

from tutorial.bots import Level
from tutorial.spades import Rules
from tutorial.table import LEARNER, Guidance, Setup
from tutorial.web.ui.rules_choice import chosen_rules

DEFAULT_LEVEL = Level.CLUB
DEFAULT_GUIDANCE = Guidance.GUIDED


def read_setup(form: Mapping[str, str], usual_rules: Rules) -> Setup:
    """Raises ValueError for a value that the form does not offer."""
    rules = chosen_rules(form.get("rules"), form.get("target"), usual_rules)
    opponents = Level(form.get("opponents", DEFAULT_LEVEL))
    partner = Level(form.get("partner", DEFAULT_LEVEL))
    for_gold = "gold" in form
    guidance = Guidance.OFF if for_gold else Guidance(form.get("guidance", DEFAULT_GUIDANCE))
    return Setup(
        rules=rules,
        bots={LEARNER.left: opponents, LEARNER.partner: partner, LEARNER.right: opponents},
        guidance=guidance,
        seed=randbits(31),
        teaching="teaching" in form and guidance is Guidance.GUIDED,
        clock="clock" in form,
        for_gold=for_gold,
    )
