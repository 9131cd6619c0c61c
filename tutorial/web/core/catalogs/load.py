"""Each language's catalogs, merged and compiled in memory: the package may be read-only."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask_babel import Domain, get_locale

from tutorial.paths import TRANSLATIONS


class MergedDomain(Domain):
    def __init__(self, languages: Iterable[str]) -> None:
        super().__init__()
        self._compiled = {code: _compile(code) for code in languages}

    def get_translations(self) -> NullTranslations:
        return self._compiled.get(str(get_locale())) or NullTranslations()


def read_catalog(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name, abort_invalid=True)


def is_translated(message: Message) -> bool:
    return bool(message.string and all(message.string))


def merged_catalog(folder: Path) -> Catalog:
    """Every translated message of one language."""
    merged = Catalog(locale=folder.name, fuzzy=False)
    for path in sorted(folder.glob("*.po")):
        for message in read_catalog(path):
            if message.id and is_translated(message):
                merged[message.id] = message
    return merged


@cache
def _compile(code: str) -> Translations:
    compiled = BytesIO()
    write_mo(compiled, merged_catalog(TRANSLATIONS / code))
    compiled.seek(0)
    return Translations(compiled)
