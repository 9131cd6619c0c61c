"""A field for each option of the rules, built from its declaration."""

from typing import Any

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import RadioField, SelectChoice, ValidationError
from wtforms.form import BaseForm

from tutorial.spades import Rules
from tutorial.spades.rules import OPTIONS, PLAIN, Option
from tutorial.web.ui.fields import NumberField
from tutorial.web.wording import points
from tutorial.web.wording.options import OptionWords, option_words


class RulesForm(BaseForm):
    def __init__(self, sent: MultiDict[str, str] | None = None, shown: Rules = PLAIN) -> None:
        """An option that was not sent keeps its value in `shown`."""
        super().__init__([(name, _field(option, option_words()[name])) for name, option in OPTIONS.items()])
        self.process(sent, shown)

    def valid_rules(self) -> Rules | None:
        """A slip in a field that has lost its meaning, and so is hidden, holds nothing up."""
        self.validate()
        rules = Rules(**{field.name: field.data for field in self if not field.errors})
        for name in rules.ignored & self.errors.keys():
            self[name].process(None, getattr(rules, name))
            self[name].errors, self[name].raw_data = [], None
        return None if self.errors else rules


class _RangeField(NumberField):
    def __init__(self, label: str, option: Option, **settings: Any) -> None:
        low, high = points(option.values[0]), points(option.values[-1])
        description = _("Enter a whole number from %(low)s to %(high)s.", low=low, high=high)
        super().__init__(label, description=description, **settings)
        self.option = option

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist:
            self.data = None
        super().process_formdata([text for text in valuelist if text.strip()])
        # A phone's number pad has no minus sign, and a floor of 200 can only mean −200.
        if self.data and self.option.values[-1] < 0:
            self.data = -abs(self.data)

    def pre_validate(self, form: BaseForm) -> None:
        if not self.option.allows(self.data):
            raise ValidationError(self.description)


def _field(option: Option, words: OptionWords) -> Any:
    if option.is_number:
        return _RangeField(words.label, option)
    return RadioField(
        words.label,
        choices=[SelectChoice(str(value), text) for value, text in words.values.items()],
        coerce=lambda sent: next((value for value in option.values if str(value) == str(sent)), None),
        invalid_choice_message=_("Choose one of these."),
    )
