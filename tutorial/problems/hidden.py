"""An ending with the other hands hidden. The defence deals them afresh whenever that beats the line taken."""

from dataclasses import dataclass
from functools import cached_property
from operator import ge
from typing import TYPE_CHECKING, Any

from tutorial.bots.search import wait_until_ready
from tutorial.bots.search.loading import load_with_kernel
from tutorial.problems.layouts import Holders, Hope, holders_for, nearest_layout, open_holders, with_hands
from tutorial.problems.problem import Puzzle
from tutorial.problems.tasks import Share, Task, possible_scores, share_since
from tutorial.spades import Card, Cards, Deal, Seat

if TYPE_CHECKING:
    from tutorial.problems.prover import Knowledge

load_with_kernel("tutorial.problems.prover")


@dataclass(frozen=True, eq=False)
class HiddenEnding(Puzzle):
    """The hands of `start` are the layout that the defence keeps to while the learner plays rightly."""

    task: Task
    hope: Hope | None = None

    @cached_property
    def outcomes(self) -> dict[Share, bool]:
        return {share: self.task.is_done(end, self.seat.team) for share, end in possible_scores(self.start)}

    @cached_property
    def holders(self) -> Holders:
        return holders_for(self.start.view(self.seat), self.hope)

    def is_over(self, deal: Deal) -> bool:
        return len(self._endings(deal)) == 1

    def is_solved(self, deal: Deal) -> bool:
        return self._endings(deal) == {True}

    def right_moves(self, deal: Deal) -> Cards:
        known = self.knowledge(deal)
        return known.keeping(known.by_liking(deal.view().legal_cards))

    def replied(self, deal: Deal) -> Deal:
        known = self.knowledge(deal)
        is_beaten = not known.holds()
        while not self.is_over(deal) and (deal.turn is not self.seat or deal.tricks_left == 1):
            natural = known.by_liking(deal.view().legal_cards)
            card = self._punishing(deal, known, natural) if is_beaten else natural[0]
            known = known.played(card)
            if is_beaten:
                hands = nearest_layout(known.holders, known.sizes, deal.hands)
                deal = with_hands(deal, {**hands, deal.turn: (card, *hands.get(deal.turn, ()))})
            deal = deal.apply(card)
        return deal

    def knowledge(self, deal: Deal, holders: Holders | None = None, **limits: int) -> "Knowledge":
        """What the learner can know by now, having started from these holders."""
        wait_until_ready()
        from tutorial.problems.prover import Knowledge

        known = Knowledge(self.start.view(self.seat), holders or self.holders, self._stages, **limits)
        return known.played(*deal.cards_played[len(self.start.cards_played) :])

    def with_cards_open(self, deal: Deal) -> "Knowledge":
        """What the learner would know if they could see this deal's hands."""
        gone = set(self.start.cards_played)
        hands = {seat: tuple(card for card in deal.dealt[seat] if card not in gone) for seat in Seat}
        return self.knowledge(deal, open_holders(hands, self.seat))

    def _punishing(self, deal: Deal, known: "Knowledge", natural: Cards) -> Card:
        """A card that beats the learner: in the present layout if one does, so that few cards move."""
        own = natural[:1] if deal.turn is self.seat.partner else natural
        present = self.with_cards_open(deal)
        trials = [(present, card) for card in own]
        trials += [(known, card) for card in (*own, *known.by_liking(known.holders))]
        return next(card for knows, card in trials if (later := knows.after(card)) and not later.holds())

    def _endings(self, deal: Deal) -> set[bool]:
        so_far = share_since(self.start, deal)
        return {is_done for share, is_done in self.outcomes.items() if all(map(ge, share, so_far))}

    @cached_property
    def _stages(self) -> Any:
        from tutorial.problems.prover import race

        return race(self.start.view(self.seat), self.outcomes)
