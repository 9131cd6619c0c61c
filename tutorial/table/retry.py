"""Playing a finished deal again against the match's own bots, from one decision or from the start."""

from dataclasses import dataclass, replace
from functools import lru_cache

from tutorial.bots import Level, choose
from tutorial.bots.search.analysis import same_action
from tutorial.coach.verdicts import Grade, Verdict, assess, has_real_choice
from tutorial.problems.problem import Problem
from tutorial.spades import Action, Deal, Pass, Phase, Rules
from tutorial.spades.notation import read_view, view_text
from tutorial.table.searching import searching
from tutorial.table.state import Setup

# Each step of a retry replays the steps before it. This serves a hundred retries at once.
_EXPERT_MOVES_KEPT = 4096


@dataclass(frozen=True, eq=False)
class Replay(Problem):
    """Its defence is the match's own bots. Raises `TableError` if an expert cannot search."""

    setup: Setup
    played: Deal

    def after(self, deal: Deal, move: Action) -> Deal:
        if deal is not self.start and is_exchange(deal) and not isinstance(move, Pass):
            # Older addresses leave the exchange to the club bot.
            deal = super().after(deal, self._choice(Level.CLUB, deal))
        return super().after(deal, move)

    def replied(self, deal: Deal) -> Deal:
        while not deal.score and deal.turn is not self.seat:
            deal = deal.apply(self._reply(deal))
        return deal

    def by_expert(self) -> Deal:
        """To the end, with the expert in the seat."""
        deal = self.replied(self.start)
        while not deal.score:
            deal = self.after(deal, self._choice(Level.EXPERT, deal))
        return deal

    def _reply(self, deal: Deal) -> Action:
        """Until something differs, the other seats do what they did."""
        was_played = len(deal.actions) < len(self.played.actions)
        if was_played and all(map(same_action, deal.actions, self.played.actions)):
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
