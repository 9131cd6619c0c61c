"""The translation check."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from babel.messages import Catalog, Message

from tutorial.web.core.catalogs.extract import catalog_paths
from tutorial.web.core.catalogs.load import read_catalog

_PLACEHOLDER = re.compile(r"%\(\w+\)[-+.\d]*[a-z]|%[sd]|\{\w*\}")
_ESCAPED_OR_NAMED = re.compile(r"%%|%\(\w+\)")


def faults(sources: Mapping[str, Catalog], only: Collection[str] = ()) -> Iterator[str]:
    first_seen: dict[tuple[str, str | None, str], tuple[Path, list[str]]] = {}
    for path in catalog_paths(sources, only):
        catalog = read_catalog(path) if path.exists() else Catalog()
        for fault, message in catalog_faults(sources.get(path.stem, Catalog()), catalog):
            yield f"{path.parent.name}/{path.name}: {fault}: {message.id!r}"
        for message in catalog:
            if message.id and all(forms := _forms(message.string)):
                key = (path.parent.name, message.context, _forms(message.id)[0])
                other, other_forms = first_seen.setdefault(key, (path, forms))
                if other_forms != forms:
                    yield (
                        f"{path.parent.name}/{path.name}: translated differently in {other.name} "
                        f"({forms[0]!r}, {other_forms[0]!r}); agree, or add a context: {message.id!r}"
                    )


def catalog_faults(source: Catalog, catalog: Catalog) -> Iterator[tuple[str, Message]]:
    for wanted in source:
        if wanted.id and (fault := _fault(wanted, catalog.get(wanted.id, wanted.context))):
            yield fault, wanted
    for message in catalog:
        if message.id and source.get(message.id, message.context) is None:
            yield "stale", message


def _fault(wanted: Message, message: Message | None) -> str | None:
    if message is None or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if _forms(message.id) != _forms(wanted.id):
        return "stale"
    english, translated = _forms(wanted.id), _forms(message.string)
    allowed = set().union(*map(_placeholders, english))
    # The last form serves every large number, so it needs them all; "one" may be spelt out.
    if _placeholders(english[-1]) - _placeholders(translated[-1]) or any(
        _placeholders(form) - allowed for form in translated
    ):
        return "placeholders differ"
    # Templates format every message, and Python those that have values.
    in_template = any(not name.endswith(".py") for name, _ in wanted.locations)
    formatted = in_template or any(name.startswith("%(") for name in allowed)
    if formatted and any("%" in _ESCAPED_OR_NAMED.sub("", form) for form in english + translated):
        return "a percent sign must be written %%"
    return None


def _forms(text: str | Collection[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text.replace("%%", "")))
