"""An ending with every card face up, in which the other three play perfectly."""

from dataclasses import dataclass

from tutorial.bots import club
from tutorial.bots.search import Goal, solve
from tutorial.problems.problem import Puzzle
from tutorial.problems.tasks import possible_scores
from tutorial.spades import Card, Cards, Deal


@dataclass(frozen=True, eq=False)
class OpenEnding(Puzzle):
    goal: Goal

    def replied(self, deal: Deal) -> Deal:
        """It plays for the learner too, once nothing that they could do would matter."""
        while not deal.score and (deal.turn is not self.seat or self._is_settled(deal)):
            deal = deal.apply(self._best_card(deal))
        return deal

    def right_moves(self, deal: Deal) -> Cards:
        return tuple(card for card, value in solve(deal, self.goal, self.seat.team).items() if value)

    def is_solved(self, deal: Deal) -> bool:
        return bool(deal.score and self.goal(deal.score, self.seat.team))

    def played_out(self, deal: Deal) -> Deal:
        while not deal.score:
            deal = deal.apply(self._best_card(deal))
        return deal

    def _is_settled(self, deal: Deal) -> bool:
        values = {self.goal(score, self.seat.team) for _, score in possible_scores(deal)}
        return deal.tricks_left == 1 or len(values) == 1

    def _best_card(self, deal: Deal) -> Card:
        """Among equally good cards, the one that a club player would choose."""
        view = deal.view()
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        values, usual = solve(deal, self.goal, self.seat.team), club.choose(view)
        sign = 1 if deal.turn.team is self.seat.team else -1
        return max(values, key=lambda each: (sign * values[each], each == usual))
