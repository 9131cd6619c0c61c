"""Rules as text for a link: a preset, then any options that differ, as in `turkish,target:250,floor:none`."""

import re
from functools import lru_cache

from tutorial.spades import PRESETS, Rules

_WORDS = {"yes": True, "no": False, "none": None}
_NUMBER = re.compile(r"-?[0-9]{1,6}")


@lru_cache(maxsize=256)
def encode_rules(rules: Rules) -> str:
    preset = rules.nearest_preset
    changes = rules.differences(PRESETS[preset])
    return ",".join([preset, *(f"{option}:{_write(value)}" for option, value in changes.items())])


@lru_cache(maxsize=256)
def decode_rules(token: str) -> Rules:
    """Raises BadOptionError, which names the option at fault."""
    preset, *changes = token.strip().lower().split(",")
    pairs = (change.partition(":") for change in changes if change.strip())
    options = {option.strip(): _read(value.strip()) for option, _, value in pairs}
    return Rules.from_json({**options, "preset": preset.strip()})


def _write(value: object) -> str:
    return next((word for word, meaning in _WORDS.items() if meaning is value), str(value))


def _read(text: str) -> object:
    return int(text) if _NUMBER.fullmatch(text) else _WORDS.get(text, text)
