"""The sentences of the lobby and the table."""

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.bots import Level
from tutorial.spades import Action, Card, Look, Pass, Phase, Result, Seat, Suit, Trick, View
from tutorial.table import LEARNER, Guidance, Problem
from tutorial.web.wording import bid_name, card_name, player_name, seat_label, tallies


def levels() -> dict[Level, str]:
    return {
        Level.BEGINNER: pgettext("level", "Beginner"),
        Level.CLUB: pgettext("level", "Club player"),
        Level.EXPERT: pgettext("level", "Expert"),
    }


def guidances() -> dict[Guidance, str]:
    return {
        Guidance.GUIDED: pgettext("guidance", "Guided"),
        Guidance.HINTS: pgettext("guidance", "Hints on request"),
        Guidance.OFF: pgettext("guidance", "Off"),
    }


def outcome(result: Result) -> str:
    if not result.winner:
        return _("The match is a draw")
    return _("You won the match") if result.winner is LEARNER.team else _("The opponents won the match")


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
    match action:
        case Look():
            return ""
        case Pass() if seat is LEARNER:
            return ""
        case Pass(()):
            return _("%(player)s does not exchange cards.", player=player_name(seat))
        case Pass():
            return _("%(player)s passed two cards.", player=player_name(seat))
        case Card():
            played = f"{seat_label(seat)}: {card_name(action)}."
            return played if after.trick.cards else f"{played} {trick_taken(after.tricks[-1])}"
    if seat is LEARNER:
        return _("Your bid: %(bid)s.", bid=bid_name(action))
    return _("%(player)s bids %(bid)s.", player=player_name(seat), bid=bid_name(action))


def trick_taken(trick: Trick) -> str:
    card = card_name(trick.winning_card)
    if trick.winner is LEARNER:
        return _("You took the trick with the %(card)s.", card=card)
    return _("%(player)s took the trick with the %(card)s.", player=player_name(trick.winner), card=card)


def seat_notes(view: View) -> dict[Seat, str]:
    """Each seat's bid, and once play has begun its tricks too."""
    if view.phase not in (Phase.PLAYING, Phase.OVER):
        return {seat: bid_name(bid) for seat, bid in view.bids.items()}
    return tallies(view)


def void_players(view: View, suit: Suit) -> str:
    return ", ".join(seat_label(seat) for seat in Seat if seat is not LEARNER and suit in view.voids[seat])


def problem(kind: Problem) -> str:
    return {
        Problem.WARMING_UP: _("The coach is still warming up. Ask again in a few seconds."),
        Problem.BUSY: _("The coach is busy at other tables. Ask again in a moment."),
        Problem.NO_HELP_HERE: _("This match is played without that help."),
        Problem.NOTHING_TO_UNDO: _("There is no move to take back."),
        Problem.ANSWER_THE_COACH: _("First take your move back, or play on."),
    }[kind]


def stale() -> str:
    return _("The table had already moved on, so nothing was changed. This is how it stands.")


def unreadable() -> str:
    return _("That move could not be read, so nothing was changed.")


def timed_out() -> str:
    return _("Your time ran out, so a move was made for you. The clock waits for your next move.")
