"""A problem's goal in one sentence, and what else is said of any problem."""

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.problems.differences import options_that_matter
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.layouts import Hope
from tutorial.problems.tasks import Task
from tutorial.problems.written import Posed
from tutorial.spades import Position, Rules, Seat, Suit, Team, View, is_nil
from tutorial.web.wording.options import option_words
from tutorial.web.wording.seats import seat_label


def goal_sentence(problem: Posed, now: Position) -> str:
    """With the tricks that it takes from `now`."""
    if not isinstance(problem, HiddenEnding):
        return _("Choose the opening lead.") if problem.start.view().legal_cards else _("What do you bid?")
    team = problem.seat.team
    needed, to_set = now.tricks_needed(team), now.tricks_left - now.tricks_needed(team.other) + 1
    match problem.task:
        case Task.MAKE if _has_idle_nil(now, team):
            return ngettext(
                "Make the contract: you need %(num)d more trick, and your partner's tricks do not count.",
                "Make the contract: you need %(num)d more tricks, and your partner's tricks do not count.",
                needed,
            )
        case Task.SET if _has_idle_nil(now, team.other):
            return ngettext(
                "Set the opponents. They need %(num)d more trick, and a nil's tricks do not count.",
                "Set the opponents. They need %(num)d more tricks, and a nil's tricks do not count.",
                now.tricks_needed(team.other),
            )
        case Task.DODGE_PENALTY if _has_idle_nil(now, team):
            return _("Make the contract without the bag penalty.")
        case Task.MAKE:
            return ngettext(
                "Make the contract: your team needs %(num)d more trick.",
                "Make the contract: your team needs %(num)d more tricks.",
                needed,
            )
        case Task.SET:
            return ngettext(
                "Set the opponents: your team needs %(num)d more trick.",
                "Set the opponents: your team needs %(num)d more tricks.",
                to_set,
            )
        case Task.KEEP_NIL:
            return _("Keep your nil: take no trick.")
        case Task.COVER_NIL if needed > 0:
            return ngettext(
                "Keep your partner's nil, and take %(num)d more trick for the contract.",
                "Keep your partner's nil, and take %(num)d more tricks for the contract.",
                needed,
            )
        case Task.COVER_NIL:
            return _("Keep your partner's nil: they must take no trick.")
        case Task.BREAK_NIL:
            return _("Break their nil: make the nil bidder take a trick.")
        case Task.DODGE_PENALTY:
            return _dodge_sentence(needed, needed + now.rules.bag_counts[-1] - now.before[team].bags)
    return _("Win the match in this deal. The target is %(points)d.", points=now.rules.target)


def _has_idle_nil(now: Position, team: Team) -> bool:
    """Whether one partner's tricks do nothing for the contract, which a team's count would hide."""
    return now.rules.nil_tricks != "contract" and any(is_nil(now.bids[seat]) for seat in team.seats)


def _dodge_sentence(least: int, most: int) -> str:
    if not most:
        return _("Dodge the bag penalty: your team must take no more tricks.")
    if least == most:
        return ngettext(
            "Make the contract without the bag penalty: your team needs exactly %(num)d more trick.",
            "Make the contract without the bag penalty: your team needs exactly %(num)d more tricks.",
            most,
        )
    if least > 0:
        return _(
            "Make the contract without the bag penalty: your team needs %(least)d to %(most)d more tricks.",
            least=least,
            most=most,
        )
    return ngettext(
        "Dodge the bag penalty: your team may take at most %(num)d more trick.",
        "Dodge the bag penalty: your team may take at most %(num)d more tricks.",
        most,
    )


def hoped_seats(hope: Hope, viewer: Seat) -> str:
    return " / ".join(seat_label(seat, viewer) for seat in sorted(hope.seats))


def void_tags(view: View) -> dict[Seat, str]:
    """The suits that each other seat has shown out of."""
    voids = {seat: [suit.symbol for suit in Suit if suit in view.voids[seat]] for seat in Seat}
    return {
        seat: _("no %(suits)s", suits=" ".join(suits))
        for seat, suits in voids.items()
        if suits and seat is not view.seat
    }


def rules_to_state(problem: Posed, readers: Rules) -> list[tuple[str, str]]:
    """Each option in which the problem differs from the reader's rules to some effect, with its value."""
    words, own = option_words(), problem.start.rules
    return [
        (words[name].label, words[name].text(getattr(own, name)))
        for name in options_that_matter(problem, readers)
    ]
