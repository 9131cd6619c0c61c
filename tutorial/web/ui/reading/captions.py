"""The sentences under the diagrams. What they say comes from the engine."""

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.lessons.conditions import departures
from tutorial.lessons.diagrams import AdviceDiagram, Diagram, EndDiagram, OrderDiagram
from tutorial.lessons.endings import EndingDiagram, EndingOutcome
from tutorial.lessons.walkthrough import Play
from tutorial.spades import Bids, Card, DealScore, Position, Result, Rules, Seat, Trick
from tutorial.web.wording import bid_name, card_name, player_name, points, seat_label, tallies
from tutorial.web.wording.options import option_words


def other_rules(used: Rules, readers: Rules) -> list[tuple[str, str]]:
    """Each option on which an example or a lesson does not follow its reader, and its value there."""
    words = option_words()
    return [(words[name].label, words[name].text(value)) for name, value in departures(used, readers).items()]


def trick_taken(trick: Trick, viewer: Seat) -> str:
    name = card_name(trick.winning_card)
    if trick.winner is viewer:
        return _("You take the trick with the %(card)s.", card=name)
    return _(
        "%(player)s takes the trick with the %(card)s.", player=player_name(trick.winner, viewer), card=name
    )


def bidding_order(diagram: OrderDiagram) -> dict[Seat, str]:
    places = _("bids 1st"), _("bids 2nd"), _("bids 3rd"), _("bids 4th")
    return dict(zip(diagram.bidders, places, strict=True))


def first_bid(seat: Seat, viewer: Seat) -> str:
    return (
        _("You bid first.")
        if seat is viewer
        else _("%(player)s bids first.", player=player_name(seat, viewer))
    )


def first_lead(seat: Seat, viewer: Seat) -> str:
    if seat is viewer:
        return _("You lead to the first trick.")
    return _("%(player)s leads to the first trick.", player=player_name(seat, viewer))


def outcome(after: EndDiagram | DealScore) -> str:
    return {
        None: _("The match goes on."),
        Result.NS: _("Your team wins the match."),
        Result.EW: _("The opponents win the match."),
        Result.DRAW: _("The match is a draw."),
    }[after.result]


def advice(diagram: AdviceDiagram) -> str:
    best = diagram.best[0]
    if isinstance(best, Card):
        return _("A good play: the %(card)s.", card=card_name(best))
    return _("A good bid: %(bid)s.", bid=choice_name(diagram, str(best)))


def ending_outcome(diagram: EndingDiagram, end: EndingOutcome) -> str:
    if not end.score:
        return _("Your team's tricks: %(count)d of %(total)d.", count=end.tricks, total=len(diagram.hand))
    team = diagram.seat.team
    ours, theirs = (points(end.score.teams[each].points, signed=True) for each in (team, team.other))
    scored = _("You score %(ours)s, they score %(theirs)s.", ours=ours, theirs=theirs)
    return f"{scored} {outcome(end.score)}" if end.score.result else scored


def ending_notes(diagram: EndingDiagram) -> dict[Seat, str]:
    if not (stakes := diagram.stakes):
        return {}
    return {seat: f"{stakes.tricks[seat]}/{bid_name(bid)}" for seat, bid in stakes.bids.items()}


def prompt(diagram: Diagram) -> str:
    match diagram:
        case OrderDiagram():
            return _("Who leads to the first trick?") if diagram.about_lead else _("Who bids first?")
        case EndingDiagram(stakes=None):
            return _("Which card wins your team the most tricks?")
        case EndingDiagram():
            return _("Which card do you play?")
        case AdviceDiagram():
            return _("What do you bid?") if diagram.is_bid else _("Which card do you play?")
    return _("How many tricks must your team take?")


def choice_name(diagram: Diagram, choice: str) -> str:
    if isinstance(diagram, OrderDiagram):
        return seat_label(Seat(choice), diagram.seat)
    return bid_name(int(choice)) if choice.isdigit() else card_name(diagram.rules.card(choice))


def bid_notes(bids: Bids) -> dict[Seat, str]:
    return {seat: _("bid: %(bid)s", bid=bid_name(bid)) for seat, bid in bids.items()}


def seat_notes(position: Position) -> dict[Seat, str]:
    """Each seat's bid, and once there are tricks to count, its tricks before it."""
    if not position.finished_tricks:
        return bid_notes(position.bids)
    return tallies(position)


def play_name(play: Play) -> str:
    return {
        Play.LEAD: pgettext("what a card does", "lead"),
        Play.FOLLOW: pgettext("what a card does", "follows suit"),
        Play.RUFF: pgettext("what a card does", "ruff"),
        Play.OVERRUFF: pgettext("what a card does", "overruff"),
        Play.DISCARD: pgettext("what a card does", "cannot follow"),
    }[play]
