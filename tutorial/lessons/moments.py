"""One of the reader's decisions in a recorded deal."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Self

from tutorial.lessons.diagrams import READER, AdviceDiagram
from tutorial.lessons.fields import Fields
from tutorial.spades import PRESETS, Deal, Phase, Rules, Seat, parse_action
from tutorial.spades.notation import read_deal


@dataclass(frozen=True)
class MomentDiagram(AdviceDiagram):
    """A record replays only under the rules that it was played by, but it may run either way round."""

    deal: Deal  # played to its end

    kind = "moment"
    needs: ClassVar[tuple[str, ...]] = ("deal", "trick")
    may_have: ClassVar[tuple[str, ...]] = ("also",)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        rules = replace(PRESETS["standard"], direction=fields.rules.direction)
        deal, turns = _replayed(rules, fields.texts["deal"])
        if fields.texts["trick"] not in turns:
            raise ValueError("trick is `bid`, or the number of a trick")
        now = turns[fields.texts["trick"]]
        best = (deal.actions[len(now.actions)], *map(parse_action, fields.texts.get("also", "").split()))
        for action in best:
            now.view().require_legal(action)
        return cls(rules, now.view(), best, (), deal)


@lru_cache(maxsize=32)
def _replayed(rules: Rules, record: str) -> tuple[Deal, dict[str, Deal]]:
    """The whole deal, and the deal as it stood at the reader's bid and at each of the reader's cards."""
    played = read_deal(PRESETS["standard"], record)
    if played.phase is not Phase.OVER:
        raise ValueError("the deal must be played to its end")
    seated = Fields({}, rules).seated
    hands = {seated(seat): played.dealt[seat] for seat in Seat}
    deal = Deal.start(rules, seated(played.dealer), hands, played.before, played.number)
    turns = {}
    for action in played.actions:
        if deal.turn is READER and deal.phase in (Phase.BIDDING, Phase.PLAYING):
            turns["bid" if deal.phase is Phase.BIDDING else str(len(deal.finished_tricks) + 1)] = deal
        deal = deal.apply(action)
    return deal, turns
