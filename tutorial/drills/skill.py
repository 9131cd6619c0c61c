"""What a learner's answers say about one kind of drill: a rating, and which wrong rules they follow."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import GradedAnswer, Question

FIRST_RATING = 1000
LOWEST_RATING = 600
MAX_CHANGE = 80
# A question counts as an opponent with its level's rating.
LEVEL_RATINGS = {1: 1000, 2: 1300, 3: 1600}
LEVEL_STARTS = {2: 1150, 3: 1400}
RECURS_AFTER = 2
MENDED_AFTER = 3


class Evidence(NamedTuple):
    """Answers to questions on which one wrong rule would have gone wrong."""

    shown: int = 0  # the wrong answers that it alone explains
    avoided: int = 0  # the right answers since the last of those

    @property
    def is_suspected(self) -> bool:
        return self.shown > 0 and self.avoided < MENDED_AFTER

    @property
    def recurs(self) -> bool:
        return self.is_suspected and self.shown >= RECURS_AFTER

    @property
    def is_mended(self) -> bool:
        return self.shown >= RECURS_AFTER and not self.is_suspected


@dataclass(frozen=True)
class Skill:
    rating: int = FIRST_RATING
    answered: int = 0
    right: int = 0
    evidence: Mapping[Misconception, Evidence] = field(default_factory=dict)

    @property
    def level(self) -> int:
        return max((level for level, start in LEVEL_STARTS.items() if self.rating >= start), default=1)

    @property
    def accuracy(self) -> float:
        return self.right / self.answered if self.answered else 0

    def rated(self, level: int, right: bool) -> "Skill":
        """Elo, with long steps at first so that a newcomer soon meets the right level."""
        expected = 1 / (1 + 10 ** ((LEVEL_RATINGS[level] - self.rating) / 400))
        step = max(32, 160 - 6 * self.answered)
        change = min(MAX_CHANGE, max(1, round(step * abs(right - expected))))
        rating = self.rating + change if right else max(LOWEST_RATING, self.rating - change)
        return replace(self, rating=rating, answered=self.answered + 1, right=self.right + right)

    def observed(self, question: Question, verdict: GradedAnswer) -> "Skill":
        """A wrong answer that fits several wrong rules is evidence for none of them."""
        evidence = dict(self.evidence)
        if verdict.right:
            for misconception in question.tests:
                shown, avoided = evidence.get(misconception, Evidence())
                evidence[misconception] = Evidence(shown, avoided + 1)
        elif len(verdict.fits) == 1:
            evidence[verdict.fits[0]] = Evidence(evidence.get(verdict.fits[0], Evidence()).shown + 1)
        return replace(self, evidence=evidence)
