"""The sentences of the lobby and the table."""

from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.bots import Level
from tutorial.spades import (
    Action,
    Card,
    IllegalActionError,
    Look,
    Pass,
    Phase,
    Result,
    Seat,
    Suit,
    Trick,
    View,
)
from tutorial.table import Guidance, TableRefusal
from tutorial.web.wording import (
    bid_name,
    card_name,
    player_name,
    refusal_at,
    refusal_rule,
    seat_label,
    tallies,
)


class TableNotice(NamedTuple):
    """What the table says about the last request."""

    text: str
    anchor: str | None = None  # of the rule behind it


def levels() -> list[tuple[Level, str]]:
    return [
        (Level.BEGINNER, pgettext("level", "Beginner")),
        (Level.CLUB, pgettext("level", "Club player")),
        (Level.EXPERT, pgettext("level", "Expert")),
    ]


def guidances() -> list[tuple[Guidance, str]]:
    return [
        (Guidance.GUIDED, pgettext("guidance", "Guided")),
        (Guidance.HINTS, pgettext("guidance", "Hints on request")),
        (Guidance.OFF, pgettext("guidance", "Off")),
    ]


def outcome(result: Result, viewer: Seat) -> str:
    if not result.winner:
        return _("The match is a draw")
    return _("You won the match") if result.winner is viewer.team else _("The opponents won the match")


def prompt(view: View) -> str:
    """What the table is waiting for the learner to do."""
    match view.phase:
        case Phase.BLIND_CHOICE:
            return _("Bid blind nil, or look at your cards.")
        case Phase.BIDDING:
            return _("How many tricks will you take?")
        case Phase.PASSING:
            return _("You may pass two cards to your partner.")
        case Phase.RETURNING:
            return _("Your partner passed you two cards. Give any two back.")
    return _("Your turn: play a card.") if view.trick.cards else _("Your turn: lead a card.")


def announcement(seat: Seat, action: Action, after: View) -> str:
    """What everyone at the table hears of an action. A look at one's cards is silent."""
    viewer = after.seat
    match action:
        case Look():
            return ""
        case Pass() if seat is viewer:
            return ""
        case Pass(()):
            return _("%(player)s does not exchange cards.", player=player_name(seat, viewer))
        case Pass():
            return _("%(player)s passed two cards.", player=player_name(seat, viewer))
        case Card():
            played = f"{seat_label(seat, viewer)}: {card_name(action)}."
            return played if after.trick.cards else f"{played} {trick_taken(after.tricks[-1], viewer)}"
    if seat is viewer:
        return _("Your bid: %(bid)s.", bid=bid_name(action))
    return _("%(player)s bids %(bid)s.", player=player_name(seat, viewer), bid=bid_name(action))


def trick_taken(trick: Trick, viewer: Seat) -> str:
    card = card_name(trick.winning_card)
    if trick.winner is viewer:
        return _("You took the trick with the %(card)s.", card=card)
    return _(
        "%(player)s took the trick with the %(card)s.", player=player_name(trick.winner, viewer), card=card
    )


def seat_notes(view: View) -> dict[Seat, str]:
    """Each seat's bid, and once play has begun its tricks too."""
    if view.phase not in (Phase.PLAYING, Phase.OVER):
        return {seat: bid_name(bid) for seat, bid in view.bids.items()}
    return tallies(view)


def void_players(view: View, suit: Suit) -> str:
    return ", ".join(
        seat_label(seat, view.seat) for seat in Seat if seat is not view.seat and suit in view.voids[seat]
    )


def turned_down(reason: TableRefusal) -> TableNotice:
    texts = {
        TableRefusal.WARMING_UP: _("The coach is still warming up. Ask again in a few seconds."),
        TableRefusal.BUSY: _("The coach is busy at other tables. Ask again in a moment."),
        TableRefusal.NO_HELP_HERE: _("This match is played without that help."),
        TableRefusal.NOTHING_TO_UNDO: _("There is no move to take back."),
        TableRefusal.ANSWER_THE_COACH: _("First take your move back, or play on."),
        TableRefusal.MOVED_ON: _(
            "The table had already moved on, so nothing was changed. This is how it stands."
        ),
    }
    return TableNotice(texts[reason])


def illegal(error: IllegalActionError, view: View) -> TableNotice:
    return TableNotice(refusal_at(view, error.reason, error.action), refusal_rule(error.reason))


def unreadable() -> TableNotice:
    return TableNotice(_("That move could not be read, so nothing was changed."))


def timed_out(action: Action) -> TableNotice:
    match action:
        case Card():
            made = _("Your time ran out, so a card was played for you: %(card)s.", card=card_name(action))
        case int():
            made = _("Your time ran out, so a bid was made for you: %(bid)s.", bid=bid_name(action))
        case Pass(()):
            made = _("Your time ran out, so no cards were exchanged.")
        case _:
            made = _("Your time ran out, so the same two cards went back to your partner.")
    waits = _("The clock waits for your next move.")
    return TableNotice(f"{made} {waits}", "match-end#turn-clock")
