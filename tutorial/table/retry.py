"""Playing a finished deal again against the match's own bots, from one decision or from the start."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from tutorial.bots import Level, choose
from tutorial.bots.search.analysis import same_action
from tutorial.coach.verdicts import Grade, Verdict, assess, has_real_choice
from tutorial.spades import Action, Deal, IllegalActionError, Pass, Phase, Refusal, Rules, Seat
from tutorial.spades.notation import read_view, view_text
from tutorial.table.searching import searching
from tutorial.table.state import Setup

# Each step of a retry replays the steps before it. This serves a hundred retries at once.
_EXPERT_MOVES_KEPT = 4096


class Retry(NamedTuple):
    deal: Deal
    moves: list[Action]
    refusal: Refusal | None = None  # of the move after these


@dataclass(frozen=True)
class Replay:
    """The same moves always reach the same position. Raises `TableError` if an expert cannot search."""

    setup: Setup
    played: Deal
    seat: Seat

    def play_again(self, start: Deal, moves: Iterable[Action]) -> Retry:
        deal = start
        made: list[Action] = []
        for move in moves:
            if made and is_exchange(deal) and not isinstance(move, Pass):
                # Older addresses leave the exchange to the club bot.
                deal = self._after(deal, self._choice(Level.CLUB, deal))
            try:
                deal = self._after(deal, move)
            except IllegalActionError as error:
                return Retry(deal, made, error.reason)
            made.append(move)
        return Retry(deal, made)

    def by_expert(self) -> Deal:
        """The whole deal with the expert in the seat."""
        deal = self._replied(self.played.rewound())
        while not deal.score:
            deal = self._after(deal, self._choice(Level.EXPERT, deal))
        return deal

    def _after(self, deal: Deal, move: Action) -> Deal:
        return self._replied(deal.apply(move))

    def _replied(self, deal: Deal) -> Deal:
        while not deal.score and deal.turn is not self.seat:
            deal = deal.apply(self._reply(deal))
        return deal

    def _reply(self, deal: Deal) -> Action:
        """Until something differs, the other seats do what they did."""
        if all(map(same_action, deal.actions, self.played.actions)):
            return self.played.actions[len(deal.actions)]
        return self._choice(self.setup.bots.get(deal.turn, Level.CLUB), deal)

    def _choice(self, level: Level, deal: Deal) -> Action:
        view, seed = deal.view(), self.setup.seed_at(deal)
        if level is Level.EXPERT and has_real_choice(view):
            return _expert_choice(view.rules, view_text(view), seed)
        return choose(level, view, seed)


def is_exchange(deal: Deal) -> bool:
    return deal.phase in (Phase.PASSING, Phase.RETURNING)


def second_try(deal: Deal, move: Action, first: Verdict, setup: Setup) -> Verdict:
    """The verdict on another move at the same decision. It never contradicts the first one."""
    if same_action(move, first.action):
        return first
    if any(same_action(move, good) for good in first.accepted):
        action = first.better if same_action(move, first.better) else move
        return replace(first, action=action, grade=Grade.GOOD, risks=())
    with searching() as effort:
        return assess(deal.view(), move, setup.seed_at(deal), effort, players=setup.players)


@lru_cache(maxsize=_EXPERT_MOVES_KEPT)
def _expert_choice(rules: Rules, view: str, seed: int) -> Action:
    # Always at full effort, or the server's load would change where an address leads.
    with searching():
        return choose(Level.EXPERT, read_view(rules, view), seed)
