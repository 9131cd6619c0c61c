"""A bid or a card chosen from one seat's view, where several answers may be good enough."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from tutorial.coach.chances import Stake
from tutorial.drills.judgement import Stakes
from tutorial.drills.older_forms import read_view_fields, view_fields
from tutorial.drills.question import Answer, Kind, Question, marked
from tutorial.spades import BLIND, LOOK, Action, Phase, Rules, Seat, View, parse_action
from tutorial.spades.notation import Json, read_view, view_text


@dataclass(frozen=True)
class Decision(Question):
    """`accepted` has the best action first. It is stored, so a later search does not change the grade."""

    seat: Seat = field(init=False)
    view: View
    accepted: tuple[Action, ...]
    # What the best action gains over each wrong answer, the nearest first. Older questions have none.
    stakes: Stakes = field(default_factory=dict, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seat", self.view.seat)

    @property
    def actions(self) -> tuple[Action, ...]:
        if self.view.phase is Phase.BLIND_CHOICE:
            return BLIND, LOOK
        return self.view.legal_cards or self.view.legal_bids

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.actions)

    @property
    def solution(self) -> Answer:
        return marked(self.accepted[:1])

    def action(self, answer: Answer) -> Action:
        return parse_action(answer[0], self.rules)

    def accepts(self, answer: Answer) -> bool:
        return self.action(answer) in self.accepted

    def position_json(self) -> Json:
        stakes = {answer: [stake.value for stake in lost] for answer, lost in self.stakes.items()}
        decision: Json = {"view": view_text(self.view), "accepted": list(marked(self.accepted))}
        return decision | ({"stakes": stakes} if stakes else {})

    def hashed_json(self) -> Json:
        hashed = {name: value for name, value in super().hashed_json().items() if name != "stakes"}
        return hashed | {"view": view_fields(self.view)}

    def contrast(self, answer: Answer) -> tuple[Action, Action | None, tuple[Stake, ...]]:
        """A right action, a wrong one to hold it against, and what is at stake between them."""
        if not self.accepts(answer):
            return self.accepted[0], self.action(answer), self.stakes.get(answer[0], ())
        for wrong, lost in self.stakes.items():
            return self.action(answer), self.action((wrong,)), lost
        return self.action(answer), None, ()

    @staticmethod
    def read_stakes(position: Json) -> Stakes:
        return {answer: tuple(map(Stake, lost)) for answer, lost in position.get("stakes", {}).items()}

    @staticmethod
    def read_decision(rules: Rules, position: Json) -> tuple[Rules, View, tuple[Action, ...]]:
        stored = position["view"]
        view = read_view(rules, stored) if isinstance(stored, str) else read_view_fields(rules, stored)
        return rules, view, tuple(parse_action(each, rules) for each in position["accepted"])


@dataclass(frozen=True)
class MatchDecision(Decision):
    """A costly moment of one of the learner's matches, where they chose `played`."""

    form = "match-decision"
    kind: ClassVar[Kind | None] = None

    played: Action

    def position_json(self) -> Json:
        return {**super().position_json(), "played": str(self.played)}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(
            *cls.read_decision(rules, position),
            parse_action(position["played"], rules),
            stakes=cls.read_stakes(position),
        )
