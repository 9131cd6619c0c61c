"""A finished deal in Portable Bridge Notation 2.1, which deal viewers and solvers read."""

from collections.abc import Iterable, Mapping
from typing import Any

from tutorial.spades.cards import Card, Suit, card, of_suit
from tutorial.spades.deal import Deal
from tutorial.spades.rules import PRESETS, Rules
from tutorial.spades.seats import Seat, Team
from tutorial.spades.totals import NO_SCORE

_NOTE = (
    "{A deal of Spades. PBN has no such game: Contract only makes spades trumps, and Declarer only\n"
    "puts the first lead in the right seat. The tags that begin with Spades hold the real bids and score.}"
)
# PBN knows only the plain deck, so the jokers take the places of the two twos that make room for them.
_STAND_INS = {"SB": "H2", "SL": "C2"}


def deal_as_pbn(deal: Deal) -> str:
    assert deal.score, "only a finished deal may show its hands"
    leader = deal.tricks[0].leader
    plays = [dict(trick.plays) for trick in deal.tricks]
    played = {seat: [trick[seat] for trick in plays] for seat in Seat}
    declarer, top_trumps = leader.right, deal.rules.top_trumps
    tags = {
        "Event": "Spades",
        "Site": "?",
        "Date": "????.??.??",
        "Board": deal.number,
        **dict.fromkeys(("West", "North", "East", "South"), "?"),
        "Dealer": deal.dealer,
        "Vulnerable": "None",
        "Deal": _hands(played, deal.dealer),
        "Scoring": "?",
        "Declarer": declarer,
        "Contract": "1S",
        "Result": sum(deal.tricks_won[seat] for seat in declarer.team.seats),
    }
    before = {team: f"{total.points}/{total.bags}" for team, total in deal.before.items()}
    spades_tags = {
        "SpadesBids": _pairs(deal.bids),
        **({"SpadesDealtBeforeExchange": _hands(deal.dealt, deal.dealer)} if deal.passed else {}),
        "SpadesPoints": _pairs({team: deal.score.teams[team].points for team in Team}),
        "SpadesRules": _rules(deal.rules),
        **({"SpadesTopTrumps": _pairs({each: stand_in(each) for each in top_trumps})} if top_trumps else {}),
        **({"SpadesTotalsBefore": _pairs(before)} if deal.before != NO_SCORE else {}),
        "SpadesTricks": _pairs(deal.tricks_won),
    }
    lines = [
        "% PBN 2.1",
        *_tag_lines(tags),
        *_NOTE.splitlines(),
        *_tag_lines({"Play": leader}),
        *(" ".join(str(stand_in(trick[seat])) for seat in clockwise_from(leader)) for trick in plays),
        *_tag_lines(spades_tags),
    ]
    return "\r\n".join([*lines, ""])


def stand_in(played: Card) -> Card:
    return card(_STAND_INS.get(str(played), str(played)))


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    """PBN lists seats clockwise whichever way the play went."""
    return seat, seat.left, seat.partner, seat.right


def _hands(hands: Mapping[Seat, Iterable[Card]], first: Seat) -> str:
    def holding(seat: Seat) -> str:
        cards = sorted(map(stand_in, hands[seat]), reverse=True)
        return ".".join("".join(each.rank.letter for each in of_suit(cards, suit)) for suit in Suit)

    return f"{first}:" + " ".join(map(holding, clockwise_from(first)))


def _rules(rules: Rules) -> str:
    preset = rules.nearest_preset
    return f"{preset} {_pairs(rules.differences(PRESETS[preset]))}".strip().lower()


def _pairs(values: Mapping[Any, object]) -> str:
    return " ".join(f"{key}:{value}" for key, value in values.items())


def _tag_lines(tags: Mapping[str, object]) -> list[str]:
    return [f'[{name} "{value}"]' for name, value in tags.items()]
