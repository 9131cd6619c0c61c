"""Where a learner stands in the course, and what comes next. Nothing is ever locked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tutorial.lessons.outline import PLACEMENT, Outline


@dataclass(frozen=True)
class CourseProgress:
    outline: Outline
    visited: Sequence[str]  # the lessons with an answer, latest first
    best: Mapping[str, int]  # for each finished lesson, the most right answers in one go
    chosen: str | None = None  # the track on which the latest lesson was opened, or that the quiz advised

    @property
    def track(self) -> str:
        """The chosen track while it holds the latest lesson, or else the one that the latest lessons fit."""
        if (
            self.chosen
            and (own := self.outline.tracks.get(self.chosen))
            and self.visited[0] in (PLACEMENT, *own)
        ):
            return self.chosen
        tracks = list(self.outline.tracks)
        for lesson in self.visited:
            tracks = [track for track in tracks if lesson in self.outline.tracks[track]] or tracks
        return tracks[0]

    @property
    def lessons(self) -> tuple[str, ...]:
        return self.outline.tracks[self.track]

    @property
    def finished(self) -> int:
        return self.finished_in(self.track)

    def finished_in(self, track: str) -> int:
        return sum(lesson in self.best for lesson in self.outline.tracks[track])

    @property
    def next_lesson(self) -> str | None:
        """The first unfinished lesson from the latest one on, or else the first that was skipped."""
        latest = next((lesson for lesson in self.visited if lesson in self.lessons), self.lessons[0])
        start = self.lessons.index(latest)
        return next(
            (each for each in self.lessons[start:] + self.lessons[:start] if each not in self.best), None
        )

    def onward(self) -> "CourseProgress":
        """Once the track is finished, the progress of a learner at the door of the next unfinished stage."""
        if not self.next_lesson:
            for stage in self.outline.stages_after(self.track):
                there = self.at(self.outline.tracks[stage][0], stage)
                if there.next_lesson:
                    return there
        return self

    def at(self, lesson: str, track: str | None = None) -> "CourseProgress":
        """The progress of a learner who has just opened this lesson, by a link that may name a track."""
        return replace(self, visited=[lesson, *self.visited], chosen=track or self.chosen)

    def after(self, lesson: str) -> str | None:
        """The next lesson of the track, or the first of the next stage."""
        later = [
            *self.lessons[self.lessons.index(lesson) + 1 :],
            *(self.outline.tracks[stage][0] for stage in self.outline.stages_after(self.track)),
        ]
        return later[0] if later else None
