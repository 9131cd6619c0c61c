"""Form fields that read what people type."""

import re
import unicodedata

from flask_babel import gettext as _
from wtforms import IntegerField

_MINUS_SIGNS = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_ZERO_WIDTH_JOINER = "\u200d"
_NUMBER = re.compile(r"([+-]?)\s*(\d{1,9}|\d{1,3}([ .,])\d{3}(?:\3\d{3})?)")


def one_line(name: str | None) -> str:
    """No line breaks or invisible controls. The joiner stays, because some emoji are made with it."""
    line = " ".join(unicodedata.normalize("NFC", name or "").split())
    hidden = ("Cc", "Cf")
    kept = (char for char in line if unicodedata.category(char) not in hidden or char == _ZERO_WIDTH_JOINER)
    return "".join(kept).strip()


def read_number(text: str | None) -> int | None:
    """The whole number meant by `−50`, `- 50`, `+72` or `1.000`; None if there is none."""
    plain = unicodedata.normalize("NFKC", text or "").translate(_MINUS_SIGNS)
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    found = _NUMBER.fullmatch(visible.strip())
    return int(found[1] + re.sub(r"\D", "", found[2])) if found else None


class NumberField(IntegerField):
    """A whole number, read by `read_number`. What was typed stays in the field."""

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist:
            self.data = read_number(valuelist[0])
            if self.data is None:
                raise ValueError(_("Type a whole number."))
