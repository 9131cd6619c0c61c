"""The order of the rules pages, and the stages and tracks of the course. It is the same in every language."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tutorial.drills.question import Kind
from tutorial.lessons.conditions import assuming
from tutorial.lessons.source import ContentError, Place, blaming, parse_lines
from tutorial.spades.rules import PLAIN

PLACEMENT = "placement"


@dataclass(frozen=True)
class Outline:
    drill_of_page: Mapping[str, str | None]  # every rules page, in order
    page_of_lesson: Mapping[str, str]  # every lesson, with the rules page that tells the rest
    tracks: Mapping[str, tuple[str, ...]]  # the stages, and the short ways through the first of them
    stages: tuple[str, ...]
    placement: Mapping[
        str, tuple[str, ...]
    ]  # the questions of the placement quiz that let one skip each stage
    assumptions: Mapping[str, str]  # the rules that a page or a lesson is written for

    @property
    def pages(self) -> list[str]:
        return list(self.drill_of_page)

    @property
    def lessons(self) -> list[str]:
        return [*self.page_of_lesson, *([PLACEMENT] if self.placement else [])]

    @property
    def short_tracks(self) -> list[str]:
        return [track for track in self.tracks if track not in self.stages]

    def stages_after(self, track: str) -> tuple[str, ...]:
        """A short track stands for the first stage."""
        return self.stages[self.stages.index(track) + 1 if track in self.stages else 1 :]

    def stage_ended_by(self, lesson: str) -> str | None:
        return next((stage for stage in self.stages if self.tracks[stage][-1] == lesson), None)

    def placed(self, right: Collection[str]) -> str:
        """The stage for a learner who got these questions of the placement quiz right."""
        known = {stage for stage, questions in self.placement.items() if set(questions) <= set(right)}
        return next((stage for stage in self.stages if stage not in known), self.stages[-1])

    def is_shared(self, lesson: str) -> bool:
        """Whether several tracks pass through the lesson, so that a link to it has to name one."""
        return sum(lesson in lessons for lessons in self.tracks.values()) > 1


def parse_outline(file: str, text: str) -> Outline:
    drills: dict[str, str | None] = {}
    readings: dict[str, str] = {}
    tracks: dict[str, tuple[str, ...]] = {}
    stages: list[str] = []
    placement: dict[str, tuple[str, ...]] = {}
    assumptions: dict[str, str] = {}
    for line in parse_lines(file, text).values():
        if assumed := line.fields.get("with"):
            with blaming(line.place):
                assuming(assumed, PLAIN)
            assumptions |= dict.fromkeys(line.fields.get("lessons", line.name).split(), assumed)
        match line.kind:
            case "page":
                line.require_fields((), ("drill", "with"))
                drills[line.name] = line.fields.get("drill")
                unknown = {*line.fields.get("drill", "").split()} - {*Kind}
            case "lesson":
                line.require_fields(("page",), ("with",))
                readings[line.name] = line.fields["page"]
                unknown = {line.fields["page"]} - {*drills}
            case "stage" | "track":
                line.require_fields(("lessons",), ("with",))
                tracks[line.name] = tuple(line.fields["lessons"].split())
                if line.kind == "stage":
                    stages.append(line.name)
                unknown = {*tracks[line.name]} - {*readings}
            case "quiz" if line.name == PLACEMENT:
                placement = {stage: tuple(names.split()) for stage, names in line.fields.items()}
                unknown = {*placement} - {*stages}
            case _:
                raise ContentError(
                    line.place, "the outline holds only pages, lessons, stages, tracks and `placement: quiz`"
                )
        if unknown:
            raise ContentError(line.place, f"{unknown.pop()!r} is not defined, or not above this line")
    if stray := readings.keys() - {lesson for lessons in tracks.values() for lesson in lessons}:
        raise ContentError(Place(file, 1), f"the lesson {min(stray)!r} is in no stage or track")
    return Outline(drills, readings, tracks, tuple(stages), placement, assumptions)
