"""One seat's deal as figures that can be added up, over any number of deals."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tutorial.coach.leaks import RATED, Leak, Part, leak_of, part_of, slips_open
from tutorial.coach.reviews import Assistance, Reviewed
from tutorial.coach.verdicts import Grade, Verdict
from tutorial.spades import Action, Card, Cards, Deal, DealScore, Seat, View, is_nil, tricks_bid
from tutorial.spades.notation import Json, action_text, read_action

Tally = Mapping[str, float]

# One slip in the last deal of a match can be worth hundreds of points, and must not drown all the rest.
MOST_LOST = 100.0
# A decision that loses this many points has half the quality of a perfect one. It is small because how often
# a player errs tells their strength sooner than by how much, which is mostly the luck of the position.
HALF_QUALITY = 0.25
# The expert's own search errs by a few standard errors. Only a loss of this many is full proof of an error.
SURE_MARGIN, LEAST_NOISE = 8.0, 0.5
# A slip that loses no more is counted, but has no cost and is not shown.
LEAST_LOSS = 0.5

SUMS = (
    *("deals", "contracts", "contracts_made", "their_contracts", "sets", "bags"),
    *("number_bids", "tricks_bid", "tricks_taken"),
    *("nils", "nils_made", "partner_nils", "nils_covered", "their_nils", "nils_broken"),
    # The rest need the coach's verdicts.
    *("judged_deals", "tricks_underbid", "tricks_overbid"),
    *(f"{leak}_{figure}" for leak in Leak for figure in ("errors", "cost", "proof")),
    *(f"{leak}_{figure}" for leak in RATED for figure in ("chances", "slips", "costly")),
    # These count only unaided decisions. The products give the strength's standard error.
    *(f"{part}_{figure}" for part in Part for figure in ("decisions", "lost")),
    *("unaided_deals", "decisions", "quality", "decisions_squared", "quality_squared", "quality_decisions"),
)


class Lapse(NamedTuple):
    """An error or a costly slip, with enough of its position to draw it without replaying the deal."""

    step: int  # of the deal's review
    hand: Cards
    trick: Cards
    action: Action
    loss: float

    def to_json(self) -> Json:
        cards = {"hand": list(map(action_text, self.hand)), "trick": list(map(action_text, self.trick))}
        return self._asdict() | cards | {"action": action_text(self.action)}

    @classmethod
    def from_json(cls, data: Json) -> "Lapse":
        hand, trick = (
            tuple(card for card in map(read_action, data[name]) if isinstance(card, Card))
            for name in ("hand", "trick")
        )
        return cls(data["step"], hand, trick, read_action(data["action"]), data["loss"])


class Tallied(NamedTuple):
    tally: Tally
    lapses: Mapping[Leak, Lapse]  # the costliest of each kind


def added(tallies: Iterable[Tally]) -> Tally:
    listed = list(tallies)
    return {name: float(sum(each.get(name, 0) for each in listed)) for name in SUMS}


def tally_deal(
    deal: Deal, seat: Seat, decisions: Iterable[Reviewed] | None, assistance: Assistance
) -> Tallied:
    """For a finished deal. Without `decisions` it counts only the results."""
    counts = [_results(deal.score, seat) if deal.score else {}, {"judged_deals": decisions is not None}]
    lapses: dict[Leak, Lapse] = {}
    # A move that the coach held back was the person's own choice, and what replaced it was not.
    own = () if decisions is None else (*decisions, *assistance.held_back)
    chosen = {each.index: each.verdict for each in own}
    for index, (before, _action) in enumerate(deal.history() if chosen else ()):
        if not (verdict := chosen.get(index)):
            continue
        view, loss = before.view(), min(verdict.loss, MOST_LOST)
        if index not in assistance.aided:
            counts.append(_decision(part_of(view), loss))
        leak, figures = _habits(view, verdict, loss)
        counts.append(figures)
        if leak and (leak not in lapses or verdict.loss > lapses[leak].loss):
            lapses[leak] = Lapse(index + 1, view.hand, view.trick.cards, verdict.action, verdict.loss)
    tally = added(counts)
    count, quality = tally["decisions"], tally["quality"]
    products = {
        "unaided_deals": float(count > 0),
        "decisions_squared": count**2,
        "quality_squared": quality**2,
        "quality_decisions": quality * count,
    }
    return Tallied({**tally, **products}, lapses)


def _decision(part: Part, loss: float) -> Tally:
    quality = HALF_QUALITY / (HALF_QUALITY + loss)
    return {f"{part}_decisions": 1, f"{part}_lost": loss, "decisions": 1, "quality": quality}


def _habits(view: View, verdict: Verdict, loss: float) -> tuple[Leak | None, Tally]:
    """The one leak that bears the decision's loss, if any does, and the figures of every leak."""
    played, better = verdict.action, verdict.better
    slips = slips_open(view, better)
    slip, is_error = slips.get(played), verdict.grade is not Grade.GOOD
    is_costly = loss > LEAST_LOSS
    blamed = leak_of(view, verdict) if is_error else slip if is_costly else None
    counts: dict[str, float] = {f"{leak}_chances": 1 for leak in slips.values()}
    if slip:
        counts |= {f"{slip}_slips": 1, f"{slip}_costly": is_costly}
        if slip in (Leak.UNDERBID, Leak.OVERBID) and isinstance(played, int) and isinstance(better, int):
            counts[f"tricks_{slip}"] = abs(played - better)
    if blamed:
        counts[f"{blamed}_cost"] = loss
    if blamed and is_error:
        proof = min(1, verdict.loss / (SURE_MARGIN * max(verdict.noise, LEAST_NOISE))) ** 2
        counts |= {f"{blamed}_errors": 1, f"{blamed}_proof": proof}
    return blamed, counts


def _results(score: DealScore, seat: Seat) -> Tally:
    ours, theirs, bid = score.teams[seat.team], score.teams[seat.team.other], score.bids[seat]
    nils = [each for each in Seat if is_nil(score.bids[each])]
    kept = [each for each in nils if not score.tricks[each]]
    their_nils = [each for each in nils if each.team is not seat.team]
    return {
        "deals": 1,
        "contracts": ours.contract > 0,
        "contracts_made": 0 < ours.contract <= ours.contract_tricks,
        "their_contracts": theirs.contract > 0,
        "sets": theirs.contract_tricks < theirs.contract,
        "bags": ours.new_bags,
        "number_bids": seat not in nils,
        "tricks_bid": tricks_bid(bid),
        "tricks_taken": 0 if seat in nils else score.tricks[seat],
        "nils": seat in nils,
        "nils_made": seat in kept,
        "partner_nils": seat.partner in nils,
        "nils_covered": seat.partner in kept,
        "their_nils": len(their_nils),
        "nils_broken": sum(each not in kept for each in their_nils),
    }
