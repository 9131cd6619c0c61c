"""The question that a position asks. Where a drill asks the same thing, the drill's question grades it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutorial.drills.kinds.legal_plays import LegalPlays
from tutorial.drills.kinds.match_end import MatchOver
from tutorial.drills.kinds.scoring import Scoring
from tutorial.drills.kinds.trick_winner import TrickWinner
from tutorial.drills.question import GradedAnswer, Question, UnreadableAnswerError
from tutorial.lessons import diagrams
from tutorial.lessons.diagrams import READER, Diagram
from tutorial.lessons.endings import EndingDiagram
from tutorial.spades import HAND_SIZE, Seat


@dataclass(frozen=True)
class Pick:
    """One choice among several, about a position that no drill covers."""

    choices: tuple[str, ...]
    accepted: tuple[str, ...]

    def grade(self, sent: Sequence[str]) -> GradedAnswer:
        if len(sent) != 1 or sent[0] not in self.choices:
            raise UnreadableAnswerError("choose one of the answers")
        return GradedAnswer((sent[0],), sent[0] in self.accepted)


def question_about(diagram: Diagram) -> Question | Pick:
    match diagram:
        case diagrams.TrickDiagram(rules, trick):
            return TrickWinner(rules, READER, trick)
        case diagrams.LegalDiagram(rules, hand, trick, spades_broken):
            return LegalPlays(rules, READER, hand, trick.cards, spades_broken)
        case diagrams.ScoreDiagram(rules, score):
            seats = READER.team.seats
            bids, tricks = (
                {seat: score.bids[seat] for seat in seats},
                {seat: score.tricks[seat] for seat in seats},
            )
            return Scoring(rules, READER, bids, tricks, score.teams[READER.team].before)
        case diagrams.EndDiagram(rules, totals, number):
            return MatchOver(rules, READER, totals, number)
        case diagrams.OrderDiagram():
            return _pick(Seat, [diagram.leader if diagram.about_lead else diagram.bidders[0]])
        case diagrams.BidsDiagram():
            ours = diagram.contract(READER.team)
            return _pick(range(1, max(HAND_SIZE, ours) + 1), [ours])
        case diagrams.AdviceDiagram(view=view, best=best):
            return _pick(view.legal_cards or view.legal_bids, best)
        case EndingDiagram():
            return _pick(diagram.legal, diagram.best)
    raise ValueError(f"there is nothing to ask about a {diagram.kind}")


def _pick(choices: Iterable[object], accepted: Iterable[object]) -> Pick:
    return Pick(tuple(map(str, choices)), tuple(map(str, accepted)))
