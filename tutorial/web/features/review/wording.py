"""A deal's story in words."""

from collections.abc import Sequence
from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.coach.examples import Example
from tutorial.coach.story import Cause, Fate, LostHonour, Outcome, Shortfall, Story
from tutorial.spades import Card, DealScore, Seat, is_nil
from tutorial.web.wording import player_name, points, seat_label


class ToldStory(NamedTuple):
    sentences: list[str]
    lost_honours: list[tuple[Card, str]]


def tell(story: Story) -> ToldStory:
    why_set = [_why_set(story.seat, story.shortfalls)] if story.shortfalls else []
    return ToldStory(
        [_event(story), *why_set, _cause(story.cause)],
        [(lost.card, _fate(lost)) for each in story.shortfalls for lost in each.lost],
    )


def compare_endings(viewer: Seat, example: Example) -> list[tuple[str, list[str]]]:
    """A row for each contract, each nil and each team's points, with a figure for each ending."""
    scores = [deal.score for deal in (example.played, example.better) if deal.score]
    ours, theirs = ([score.teams[team] for score in scores] for team in (viewer.team, viewer.team.other))
    rows = [
        (label, [f"{side.contract_tricks} / {side.contract}" for side in sides])
        for label, sides in ((_("Your team: tricks / bid"), ours), (_("The opponents: tricks / bid"), theirs))
    ]
    rows += [
        (_("Nil: %(player)s", player=seat_label(seat, viewer)), [_nil_fate(score, seat) for score in scores])
        for seat in Seat
        if any(is_nil(score.bids[seat]) for score in scores)
    ]
    for label, sides in ((_("Your team's bags"), ours), (_("The opponents' bags"), theirs)):
        if len({side.new_bags for side in sides}) > 1:
            rows.append((label, [str(side.new_bags) for side in sides]))
    for label, sides in ((_("Your team's points"), ours), (_("The opponents' points"), theirs)):
        rows.append((label, [points(side.points, signed=True) for side in sides]))
    return rows


def _nil_fate(score: DealScore, seat: Seat) -> str:
    if not is_nil(score.bids[seat]):
        return "–"
    return pgettext("a nil", "failed") if score.tricks[seat] else pgettext("a nil", "made")


def _event(story: Story) -> str:
    event, side = story.event, story.score.teams[story.event.team]
    is_ours = event.team is story.seat.team
    figures = {
        "bid": side.contract,
        "taken": side.contract_tricks,
        "points": points(event.points, signed=True),
    }
    if event.bidder:
        return _nil(
            event.outcome is Outcome.NIL_MADE, event.bidder, story.seat, points(event.points, signed=True)
        )
    match event.outcome:
        case Outcome.SET if is_ours:
            return _(
                "A set decided this deal: your team made %(taken)d of the %(bid)d it bid (%(points)s).",
                **figures,
            )
        case Outcome.SET:
            return _(
                "A set decided this deal: the opponents made %(taken)d of the %(bid)d they bid (%(points)s).",
                **figures,
            )
        case Outcome.BAG_PENALTY if is_ours:
            return _("Your team's bag penalty decided this deal (%(points)s).", **figures)
        case Outcome.BAG_PENALTY:
            return _("The opponents' bag penalty decided this deal (%(points)s).", **figures)
        case Outcome.BAGS:
            return _(
                "Both teams made their contracts, but yours bid %(bid)d and took %(taken)d, "
                "and the extra tricks are bags.",
                **figures,
            )
    return _("Both teams made their contracts: yours bid %(bid)d and took %(taken)d (%(points)s).", **figures)


def _nil(is_made: bool, bidder: Seat, viewer: Seat, worth: str) -> str:
    if bidder is viewer:
        if is_made:
            return _("You made your nil, and that decided this deal (%(points)s).", points=worth)
        return _("Your nil failed, and that decided this deal (%(points)s).", points=worth)
    named = {"player": player_name(bidder, viewer), "points": worth}
    if is_made:
        return _("%(player)s made a nil, and that decided this deal (%(points)s).", **named)
    return _("%(player)s failed to make a nil, and that decided this deal (%(points)s).", **named)


def _why_set(viewer: Seat, shortfalls: Sequence[Shortfall]) -> str:
    first, last = shortfalls[0], shortfalls[-1]
    figures = {"bid": first.bid, "taken": first.taken}
    if first is not last:
        return _(
            "Your team was set because both bids fell short: you took %(taken)d of %(bid)d, "
            "and your partner %(partner_taken)d of %(partner_bid)d.",
            partner_bid=last.bid,
            partner_taken=last.taken,
            **figures,
        )
    if first.seat is viewer:
        return _("Your team was set because you bid %(bid)d and took %(taken)d.", **figures)
    return _("Your team was set because your partner bid %(bid)d and took %(taken)d.", **figures)


def _cause(cause: Cause) -> str:
    return {
        Cause.UNJUDGED: _("The coach has yet to judge your own part in it."),
        Cause.BIDDING: _("Your costliest mistake was in the bidding."),
        Cause.EXCHANGE: _("Your costliest mistake was in the exchange."),
        Cause.PLAY: _("Your costliest mistake was in the play of the cards."),
        Cause.PARTNERS_BID: _(
            "The coach found no real mistake of yours, "
            "but your partner bid at least a trick above the hand's count."
        ),
        Cause.SLIPS: _(
            "The coach found only small slips of yours: "
            "the rest was the luck of the cards and what the other three did."
        ),
        Cause.LUCK: _(
            "The coach found no fault in your choices: "
            "the rest was the luck of the cards and what the other three did."
        ),
    }[cause]


def _fate(lost: LostHonour) -> str:
    number = lost.trick_number
    return {
        Fate.FELL_TO_PARTNER: _(
            "Played to trick %(number)d, which the other hand of your team won.", number=number
        ),
        Fate.DISCARDED: _("Discarded in trick %(number)d.", number=number),
        Fate.BEATEN: _("Beaten by a higher card in trick %(number)d.", number=number),
        Fate.RUFFED: _("Trumped in trick %(number)d.", number=number),
    }[lost.fate]
