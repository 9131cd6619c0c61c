"""The two rows of choices that start a match or a score sheet: the table's rules, and the target."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import Choice, Form, RadioField

from tutorial.spades import PRESETS, BadOptionError, Rules
from tutorial.spades.notation import read_rules, rules_text
from tutorial.spades.rules import OFFERED_TARGETS, OPTIONS
from tutorial.web.ui.fields import NumberField, read_number
from tutorial.web.wording.rules import apart_from_target, rules_name


class TableField(RadioField):
    """Offers the presets and the rules that it holds, and accepts any rules."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(coerce=lambda rules: rules, validate_choice=False, **settings)

    def process_formdata(self, valuelist: list[str]) -> None:
        try:
            self.data = read_rules(valuelist[0]) if valuelist else self.data
        except BadOptionError:
            raise ValueError(_("Choose the rules from the list.")) from None

    def iter_choices(self) -> Iterator[Choice]:
        held = apart_from_target(self.data)
        tables = dict.fromkeys([*PRESETS.values(), held])
        return (Choice(rules_text(table), rules_name(table), table == held, {}) for table in tables)


class TargetField(NumberField):
    """Offers the usual targets and the one that it holds, and accepts any target."""

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist and not OPTIONS["target"].allows(read_number(valuelist[0])):
            raise ValueError(_("Choose the rules from the list."))
        super().process_formdata(valuelist)

    def iter_choices(self) -> Iterator[Choice]:
        targets = sorted({*OFFERED_TARGETS, self.data or OFFERED_TARGETS[0]})
        return (Choice(str(target), str(target), target == self.data, {}) for target in targets)


class RulesChoice(Form):
    """A base for forms. Draw each row with `radios(field, legend)` of macros/radios.html."""

    table = TableField()
    target = TargetField()

    def __init__(self, formdata: MultiDict[str, str] | None, usual: Rules, **data: Any) -> None:
        """A row that was not sent, or cannot be read, leaves the usual rules as they are."""
        super().__init__(formdata, table=usual, target=usual.target, **data)

    @property
    def chosen_rules(self) -> Rules:
        table: Rules = self.table.data
        return replace(table, target=self.target.data or table.target) if self.target.raw_data else table
