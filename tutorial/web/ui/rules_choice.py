"""The two rows of choices that start a match or a score sheet: the table's rules, and the target."""

from dataclasses import replace
from typing import NamedTuple

from tutorial.spades import PRESETS, Rules
from tutorial.spades.notation import read_rules
from tutorial.spades.rules import OFFERED_TARGETS
from tutorial.web.ui.fields import read_number
from tutorial.web.wording.rules import apart_from_target


class RulesOffer(NamedTuple):
    tables: list[Rules]
    table: Rules
    targets: dict[int, str]  # each with its label
    target: int

    @classmethod
    def around(cls, rules: Rules) -> "RulesOffer":
        """The presets and the usual targets, with these rules among them and chosen."""
        table = apart_from_target(rules)
        tables = list(dict.fromkeys([*PRESETS.values(), table]))
        targets = {target: str(target) for target in sorted({*OFFERED_TARGETS, rules.target})}
        return cls(tables, table, targets, rules.target)


def chosen_rules(table: str | None, target: str | None, usual: Rules) -> Rules:
    """A row that was not sent leaves the usual rules as they are. Raises `BadOptionError`."""
    rules = usual if table is None else read_rules(table)
    return rules if target is None else replace(rules, target=read_number(target) or 0)
