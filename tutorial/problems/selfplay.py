"""Deals from the middle of a match, bid and played by the club bot, so that a problem's past is real play."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tutorial.bots import club
from tutorial.bots.counting import nil_safety
from tutorial.spades import (
    BLIND,
    LOOK,
    NIL,
    Action,
    Deal,
    Pass,
    Phase,
    Rules,
    Seat,
    Team,
    Total,
    Totals,
    is_nil,
    shuffled_hands,
    tricks_bid,
)
from tutorial.spades.scoring import POINTS_PER_TRICK

# Bolder than the club bot, as many people are, which gives more nils to play.
BOLD_NIL = 0.55
USUAL_DEAL_POINTS = 55
# Cards that have changed hands would be knowledge that the prover does not have.
_DECLINED: dict[Phase, Action] = {Phase.BLIND_CHOICE: LOOK, Phase.PASSING: Pass()}


def played_deal(rules: Rules, random: Random, is_last: bool = False) -> Iterator[Deal]:
    """The deal before each bid and each card. `is_last` has the score near the end of the match."""
    score = _score(rules, random, is_last)
    deal = Deal.start(rules, random.choice(list(Seat)), shuffled_hands(random, rules), *score)
    while not deal.score:
        view = deal.view()
        if deal.phase in _DECLINED:
            deal = deal.apply(_DECLINED[deal.phase])
            continue
        yield deal
        is_bold = NIL in view.legal_bids and view.bids.get(view.seat.partner) != NIL
        deal = deal.apply(NIL if is_bold and nil_safety(rules, view.hand) >= BOLD_NIL else club.choose(view))


def with_contract(deal: Deal, team: Team, contract: int) -> Deal | None:
    """The same play after other bids, if legal ones within a trick of each player's own add up to this."""
    bidders = [seat for seat in team.seats if not is_nil(deal.bids[seat])]
    change = contract - deal.contract(team)
    if abs(change) > len(bidders) or (change and deal.rules.bidding != "free"):
        return None
    # The bid that has so far proved too low goes up first, or the one that has proved too high down.
    bidders.sort(key=lambda seat: change * (tricks_bid(deal.bids[seat]) - deal.tricks_won[seat]))
    changed = {seat: tricks_bid(deal.bids[seat]) + change // abs(change) for seat in bidders[: abs(change)]}
    if NIL in changed.values() or (change and contract < deal.rules.board):
        return None
    bids = tuple({**deal.bids, **changed}.values())
    new = iter(bids)
    actions = tuple(next(new) if isinstance(each, int) or each == BLIND else each for each in deal.actions)
    return replace(deal, bids_in_order=bids, actions=actions)


def _score(rules: Rules, random: Random, is_last: bool) -> tuple[Totals, int]:
    """Totals and a deal's number from any point of a close match."""
    last_ten = (rules.target - 1) // POINTS_PER_TRICK
    near = random.randint(last_ten - 7 if is_last else last_ten // 5, last_ten - 3)
    totals = {}
    for team in Team:
        bags = random.choice(rules.bag_counts)
        tens = max(1, min(near + random.randint(-4, 4), last_ten - 2))
        totals[team] = Total(tens * POINTS_PER_TRICK + bags * rules.bag_value, bags)
    deals = max(total.points for total in totals.values()) // USUAL_DEAL_POINTS + 2
    return totals, min(deals, rules.deal_limit)
