"""The lines of the content's files: where a fault is, and the format `name: kind | field value | ...`."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

NAME = r"[a-z][a-z0-9-]*"

_HEAD = re.compile(rf"({NAME}):\s*([a-z]+)")


class Place(NamedTuple):
    file: str
    line: int


class ContentError(Exception):
    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(f"{place.file}:{place.line}: {problem}")
        self.place = place


@contextmanager
def blaming(place: Place) -> Iterator[None]:
    """Report a `ValueError`, which includes every refusal of the engine, as a fault at this place."""
    try:
        yield
    except ValueError as error:
        raise ContentError(place, str(error)) from error


@dataclass(frozen=True)
class ContentLine:
    place: Place
    name: str
    kind: str
    fields: Mapping[str, str]

    def require_fields(self, needed: Collection[str], optional: Collection[str] = ()) -> None:
        for field in needed:
            if field not in self.fields:
                raise ContentError(self.place, f"a {self.kind} needs the field {field!r}")
        for field in self.fields:
            if field not in needed and field not in optional:
                raise ContentError(self.place, f"a {self.kind} has no field {field!r}")


def parse_lines(file: str, text: str) -> dict[str, ContentLine]:
    """The lines of a file by name, in order. Blank lines and lines that start with # are skipped."""
    lines: dict[str, ContentLine] = {}
    for number, written in enumerate(text.split("\n"), start=1):
        if not written.strip() or written.startswith("#"):
            continue
        place = Place(file, number)
        with blaming(place):
            line = _split(place, written)
        if line.name in lines:
            raise ContentError(place, f"{line.name!r} is defined twice")
        lines[line.name] = line
    return lines


def _split(place: Place, written: str) -> ContentLine:
    head, *parts = (part.strip() for part in written.split("|"))
    if not (found := _HEAD.fullmatch(head)):
        raise ValueError("a line starts with `name: kind`")
    fields: dict[str, str] = {}
    for part in parts:
        field, _, value = part.partition(" ")
        if not value:
            raise ValueError(f"the field {field!r} has no value")
        if field in fields:
            raise ValueError(f"the field {field!r} is given twice")
        fields[field] = value.strip()
    return ContentLine(place, found[1], found[2], fields)
