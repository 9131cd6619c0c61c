"""The form that starts a round."""

from wtforms import Form, SelectChoice, SelectField

from tutorial.drills.question import LEVELS
from tutorial.drills.rounds import Mode
from tutorial.store.drills.skills import AUTO

_MODES = [SelectChoice(mode) for mode in Mode if mode.is_rated]
_LEVELS = [SelectChoice(level) for level in (AUTO, *map(str, LEVELS))]


class StartRoundForm(Form):
    mode = SelectField(choices=_MODES, coerce=Mode, default=Mode.PRACTICE)
    level = SelectField(choices=_LEVELS, default=AUTO)

    @property
    def fixed_level(self) -> int | None:
        return None if self.level.data == AUTO else int(self.level.data)
