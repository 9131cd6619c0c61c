"""The sentences of the lobby, the waiting room and the table."""

from collections.abc import Mapping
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
    Rules,
    Seat,
    Suit,
    Trick,
    View,
)
from tutorial.table import Guidance, Player, TableRefusal
from tutorial.table.room import MAX_ROOMS_EACH
from tutorial.web.wording import (
    Names,
    bid_name,
    card_name,
    level_name,
    player_name,
    refusal_at,
    refusal_rule,
    seat_label,
    seat_name,
    tallies,
)
from tutorial.web.wording.prices import bag_penalty_text, bag_value_text, set_price_text, top_trumps_text

Nicknames = Mapping[Seat, str]  # of the other people at the table


class TableNotice(NamedTuple):
    """What the table says about the last request."""

    text: str
    anchor: str | None = None  # of the rule behind it
    tone: str = "bad"


def levels() -> list[tuple[Level, str]]:
    return [(level, level_name(level)) for level in Level]


def guidances() -> list[tuple[Guidance, str]]:
    return [
        (Guidance.GUIDED, pgettext("guidance", "Guided")),
        (Guidance.HINTS, pgettext("guidance", "Hints on request")),
        (Guidance.OFF, pgettext("guidance", "Off")),
    ]


def plain_rules(rules: Rules) -> list[str]:
    """What someone from another table most needs to know before sitting down."""
    return [
        _("The match is played to %(points)d points.", points=rules.target),
        set_price_text(rules),
        bag_value_text(rules),
        bag_penalty_text(rules),
        *([top_trumps_text(rules)] if rules.top_trumps else []),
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


def waiting_for(view: View, nicknames: Nicknames) -> str:
    player = _subject(view.turn, view.seat, nicknames)
    match view.phase:
        case Phase.BLIND_CHOICE | Phase.BIDDING:
            return _("%(player)s is bidding.", player=player)
        case Phase.PASSING | Phase.RETURNING:
            return _("%(player)s is choosing cards to exchange.", player=player)
    return _("%(player)s plays next.", player=player)


def announcement(seat: Seat, action: Action, after: View, nicknames: Nicknames) -> str:
    """What everyone at the table hears of an action. A look at one's cards is silent."""
    viewer = after.seat
    match action:
        case Look():
            return ""
        case Pass() if seat is viewer:
            return ""
        case Pass(()):
            return _("%(player)s does not exchange cards.", player=_subject(seat, viewer, nicknames))
        case Pass():
            return _("%(player)s passed two cards.", player=_subject(seat, viewer, nicknames))
        case Card():
            played = f"{nicknames.get(seat) or seat_label(seat, viewer)}: {card_name(action)}."
            return (
                played
                if after.trick.cards
                else f"{played} {trick_taken(after.tricks[-1], viewer, nicknames)}"
            )
    if seat is viewer:
        return _("Your bid: %(bid)s.", bid=bid_name(action))
    return _("%(player)s bids %(bid)s.", player=_subject(seat, viewer, nicknames), bid=bid_name(action))


def trick_taken(trick: Trick, viewer: Seat, nicknames: Nicknames) -> str:
    card = card_name(trick.winning_card)
    if trick.winner is viewer:
        return _("You took the trick with the %(card)s.", card=card)
    player = _subject(trick.winner, viewer, nicknames)
    return _("%(player)s took the trick with the %(card)s.", player=player, card=card)


def seat_tags(player: Player) -> dict[Seat, str]:
    """Who is away and who has help. The coach names opponents by the compass, so its pupils see that."""
    tags = {}
    for seat, person in player.table.people.items() if player.table.is_shared else ():
        words = [
            player.help.offers_hints and seat.team is not player.seat.team and seat_name(seat),
            pgettext("a person at the table", "away")
            if person.is_away
            else person.uses_help and _("with help"),
        ]
        tags[seat] = " · ".join(word for word in words if word)
    return tags


def seat_notes(view: View) -> dict[Seat, str]:
    """Each seat's bid, and once play has begun its tricks too."""
    if view.phase not in (Phase.PLAYING, Phase.OVER):
        return {seat: bid_name(bid) for seat, bid in view.bids.items()}
    return tallies(view)


def void_players(view: View, suit: Suit, names: Names) -> str:
    return ", ".join(names.seats[seat] for seat in Seat if seat is not view.seat and suit in view.voids[seat])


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
        TableRefusal.SEAT_TAKEN: _("Someone else has just taken that seat. Choose another."),
        TableRefusal.NAME_TAKEN: _("Someone at this table has that nickname already. Choose another."),
        TableRefusal.FULL: _("This table is full."),
        TableRefusal.STARTED: _("This match has already started."),
        TableRefusal.WITHDRAWN: _(
            "This invitation has been withdrawn, or the link is mistyped. Ask for a new one."
        ),
        TableRefusal.HOST_ONLY: _("Only the host can do that."),
        TableRefusal.TOO_MANY_ROOMS: _(
            "You are already waiting at %(limit)d tables. Start or close one of them first.",
            limit=MAX_ROOMS_EACH,
        ),
    }
    return TableNotice(texts[reason])


def illegal(error: IllegalActionError, view: View) -> TableNotice:
    return TableNotice(refusal_at(view, error.reason, error.action), refusal_rule(error.reason))


def unreadable() -> TableNotice:
    return TableNotice(_("That move could not be read, so nothing was changed."))


def welcome_back() -> TableNotice:
    return TableNotice(_("A bot looked after your seat. It is yours again."), tone="good")


def timed_out(player: Player) -> TableNotice | None:
    """What the clock did, until the person next moves."""
    if not (player.person.missed and player.help.timed_out) or player.person.is_away:
        return None
    match action := player.deal.actions[max(player.help.timed_out)]:
        case Card():
            made = _("Your time ran out, so a card was played for you: %(card)s.", card=card_name(action))
        case int():
            made = _("Your time ran out, so a bid was made for you: %(bid)s.", bid=bid_name(action))
        case Pass(()):
            made = _("Your time ran out, so no cards were exchanged.")
        case _:
            made = _("Your time ran out, so the same two cards went back to your partner.")
    if len(player.table.present) > 1:
        outlook = _("Miss the next turn too, and a bot plays for you until you are back.")
    else:
        outlook = _("The clock waits for your next move.")
    return TableNotice(f"{made} {outlook}", "match-end#turn-clock")


def _subject(seat: Seat, viewer: Seat, nicknames: Nicknames) -> str:
    return nicknames.get(seat) or player_name(seat, viewer)
