"""The order of the rules pages, and the tracks through the course. It is the same in every language."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutorial.drills.question import Kind
from tutorial.lessons.errors import ContentError, Place
from tutorial.lessons.records import parse_records


@dataclass(frozen=True)
class Outline:
    drills: Mapping[str, str | None]  # for each rules page, in order, the drill that it links to
    readings: Mapping[str, str]  # for each lesson, the rules page that tells the rest
    tracks: Mapping[str, tuple[str, ...]]  # the first one is the whole course


def parse_outline(file: str, text: str) -> Outline:
    drills: dict[str, str | None] = {}
    readings: dict[str, str] = {}
    tracks: dict[str, tuple[str, ...]] = {}
    for record in parse_records(file, text).values():
        match record.kind:
            case "page":
                record.require_fields((), ("drill",))
                drills[record.name] = record.fields.get("drill")
                unknown = {*record.fields.values()} - {*Kind}
            case "lesson":
                record.require_fields(("page",))
                readings[record.name] = record.fields["page"]
                unknown = {record.fields["page"]} - {*drills}
            case "track":
                record.require_fields(("lessons",))
                tracks[record.name] = tuple(record.fields["lessons"].split())
                unknown = {*tracks[record.name]} - {*readings}
            case _:
                raise ContentError(record.place, "the outline holds only a page, a lesson or a track")
        if unknown:
            raise ContentError(record.place, f"{unknown.pop()!r} is not defined, or not above this line")
    if stray := readings.keys() - {lesson for lessons in tracks.values() for lesson in lessons}:
        raise ContentError(Place(file, 1), f"the lesson {min(stray)!r} is in no track")
    return Outline(drills, readings, tracks)
