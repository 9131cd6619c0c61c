"""What is at stake between two actions: first in plain words, and then in figures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flask_babel import format_decimal, ngettext
from flask_babel import gettext as _

from tutorial.coach.accounts import Account, contract_is_safe
from tutorial.coach.chances import Chances, Risk, Stake
from tutorial.coach.slips import Slip
from tutorial.coach.surprises import Oddity, Surprise
from tutorial.spades import NIL, Action, View
from tutorial.web.wording import card_name, percent
from tutorial.web.wording.coach.advice import N_, Advice, action_name

MOST_EQUALS_NAMED = 3
# A nil that held in every deal tried is still not certain.
SUREST_NIL = 0.99


class _Words(NamedTuple):
    anchor: str
    question: str
    gain: str
    gain_in_figures: str
    harm: str
    harm_in_figures: str


_STAKES = {
    Stake.CONTRACT: _Words(
        "scoring#contract-missed",
        N_("Think about your contract. What makes it safest?"),
        N_("This gives your contract a better chance."),
        N_("Chance of making your contract: %(better)s (%(rival)s: %(played)s)."),
        N_("This puts your contract at risk."),
        N_("The chance of making your contract falls from %(better)s to %(played)s."),
    ),
    Stake.LOW_BID: _Words(
        "scoring",
        N_("How many tricks can this hand take? A bid that is too low wastes points."),
        N_("It earns more than a lower bid, even allowing for the risk."),
        N_("Chance of making your contract: %(better)s (%(rival)s: %(played)s)."),
        N_("This bid is too low, and leaves points behind."),
        N_("With the coach's higher bid, the chance of making your contract is %(better)s."),
    ),
    Stake.SET: _Words(
        "strategy#set-or-bags",
        N_("Think about the opponents' contract. Can you set them?"),
        N_("This gives you a better chance to set the opponents."),
        N_("Chance that they miss their contract: %(better)s (%(rival)s: %(played)s)."),
        N_("This makes the opponents' contract easier."),
        N_("The chance that the opponents miss their contract falls from %(better)s to %(played)s."),
    ),
    Stake.OWN_NIL: _Words(
        "nil#nil",
        N_("Think about your nil. Which cards could be forced to win?"),
        N_("This is safer for your nil."),
        N_("Chance that your nil succeeds: %(better)s (%(rival)s: %(played)s)."),
        N_("This puts your nil at risk."),
        N_("The chance that your nil succeeds falls from %(better)s to %(played)s."),
    ),
    Stake.PARTNERS_NIL: _Words(
        "nil#cover",
        N_("Think about your partner's nil. How can you protect it?"),
        N_("This protects your partner's nil."),
        N_("Chance that your partner's nil succeeds: %(better)s (%(rival)s: %(played)s)."),
        N_("This puts your partner's nil at risk."),
        N_("The chance that your partner's nil succeeds falls from %(better)s to %(played)s."),
    ),
    Stake.THEIR_NIL: _Words(
        "nil#attack",
        N_("Think about the opponents' nil. How could you break it?"),
        N_("This gives you a better chance to break the opponents' nil."),
        N_("Chance that their nil succeeds: %(better)s (%(rival)s: %(played)s)."),
        N_("This helps the opponents' nil."),
        N_("The chance that the opponents' nil succeeds rises from %(better)s to %(played)s."),
    ),
    Stake.BAGS: _Words(
        "scoring#bags",
        N_("Think about bags. Does your team want more tricks?"),
        N_("This keeps your bags down."),
        N_("Bags to expect in this deal: %(better)s (%(rival)s: %(played)s)."),
        N_("This brings your team more bags."),
        N_("The bags that you can expect in this deal rise from %(better)s to %(played)s."),
    ),
    Stake.BAG_PENALTY: _Words(
        "scoring#bags",
        N_("Think about bags. Does your team want more tricks?"),
        N_("This helps you avoid the bag penalty."),
        N_("Chance of the bag penalty in this deal: %(better)s (%(rival)s: %(played)s)."),
        N_("This risks the bag penalty."),
        N_("The chance of the penalty in this deal rises from %(better)s to %(played)s."),
    ),
    Stake.THEIR_BAGS: _Words(
        "scoring#bags",
        N_("Think about the opponents' bags. Could you give them more?"),
        N_("This gives the opponents more bags."),
        N_("Bags that they can expect in this deal: %(better)s (%(rival)s: %(played)s)."),
        N_("This spares the opponents bags."),
        N_("The bags that they can expect in this deal fall from %(better)s to %(played)s."),
    ),
    Stake.OVERTRICKS: _Words(
        "scoring#bags",
        N_("Extra tricks score at this table. Can you take more?"),
        N_("This brings extra tricks, and they score at this table."),
        N_("Bags to expect in this deal: %(better)s (%(rival)s: %(played)s)."),
        N_("This gives up extra tricks, which score at this table."),
        N_("The bags that you can expect in this deal fall from %(better)s to %(played)s."),
    ),
    Stake.RASH_NIL: _Words(
        "scoring#failed-nil",
        N_("Is nil worth the risk here?"),
        N_("Nil is not worth the risk here."),
        N_("The chance that a nil succeeds would be %(played)s."),
        N_("Nil is not worth the risk here."),
        N_("The chance that this nil succeeds is %(played)s, and a failed nil is costly."),
    ),
    Stake.MISSED_NIL: _Words(
        "nil#nil",
        N_("Is nil worth the risk here?"),
        N_("Nil is worth the risk here."),
        N_("The chance that this nil succeeds is %(better)s."),
        N_("This passes up a nil that is worth the risk."),
        N_("The chance that this nil succeeds is %(better)s."),
    ),
    Stake.MATCH: _Words(
        "match-end#target",
        N_("Look at the score. What does your team need from this deal?"),
        N_("The score of the match decides this choice."),
        N_("Chance of winning the match: %(better)s (%(rival)s: %(played)s)."),
        N_("This does not suit the score of the match."),
        N_("The chance of winning the match falls from %(better)s to %(played)s."),
    ),
}

_SLIPS = {
    Slip.LEAVES_PARTNERS_NIL: N_("This card leaves your partner winning the trick so far."),
    Slip.RESCUES_THEIR_NIL: N_("This card overtakes the opponent who bid nil."),
    Slip.GOES_ON_TOP: N_("This card beats those on the table, though you could stay under them."),
    Slip.OVERTAKES_PARTNER: N_("This card overtakes your partner, who is winning the trick so far."),
    Slip.LEAVES_THEM_WINNING: N_("This card leaves an opponent winning, though you could beat their card."),
    Slip.WASTES_HIGH_CARD: N_("This card cannot win the trick, and you have a lower one to spare."),
    Slip.KEEPS_HIGH_CARD: N_("You keep a higher card that you could safely get rid of now."),
}

_ODDITIES = {
    Oddity.BEATS_YOUR_WINNER: N_("Your partner beat your card with the %(card)s for a reason."),
    Oddity.THROWS_AN_HONOUR: N_("Your partner gave up the %(card)s for a reason."),
}
_ACROSS_THE_TABLE = {Stake.OWN_NIL: Stake.PARTNERS_NIL, Stake.PARTNERS_NIL: Stake.OWN_NIL}


def tenths(number: float) -> str:
    return format_decimal(number, "0.#")


def question(stake: Stake) -> Advice:
    return Advice(_(_STAKES[stake].question), _STAKES[stake].anchor)


def gain_advice(gains: Sequence[Risk]) -> Advice:
    return _together(gains, [_(_STAKES[gain.stake].gain) for gain in gains])


def with_assurance(advice: Advice, view: View, stake: Stake, chances: Chances) -> Advice:
    """Bags matter only once the contract is safe, so a learner who is still short is told that it is."""
    if not contract_is_safe(view, stake, chances):
        return advice
    point = " ".join((advice.point, _("The tricks that you still need should come anyway.")))
    return advice._replace(text=f"{point} {advice.details}".rstrip())


def harm_advice(risks: tuple[Risk, ...], slip: Slip | None) -> Advice:
    main, does = risks[0], [_(_SLIPS[slip])] if slip else []
    if main.stake is Stake.POINTS:
        cost = _("On average, this costs about %(points)d points.", points=round(main.better - main.played))
        return Advice(cost, "scoring")
    figures = (_(_STAKES[risk.stake].harm_in_figures, **_figures(risk)) for risk in risks)
    harms = _together(risks, [_(_STAKES[risk.stake].harm) for risk in risks])
    return harms.after(*does).with_details(*figures)


def surprise_advice(surprise: Surprise) -> Advice:
    """No figures, and no card but the one that was played: those would show the partner's hand."""
    stake = _ACROSS_THE_TABLE.get(surprise.stake, surprise.stake)
    opening = _(_ODDITIES[surprise.odd.oddity], card=card_name(surprise.odd.card))
    sheds = stake in (Stake.BAGS, Stake.BAG_PENALTY)
    purpose = _("Kept for later, that card could have won a bag.") if sheds else _(_STAKES[stake].gain)
    return Advice(purpose, _STAKES[stake].anchor).after(opening)


def in_figures(account: Account) -> Iterator[str]:
    """What the action gains and gives up beside its rival, and what would do as well."""
    if (rival := account.rival) is not None:
        yield from (_beside(rival, gain) for gain in account.gains)
        if account.price:
            yield _("It has a price.") if account.is_close else _("It has a price, which is worth paying.")
            yield _beside(rival, account.price)
    if account.equals and not account.is_indifferent:
        names = ", ".join(map(_name, account.equals[:MOST_EQUALS_NAMED]))
        yield _("Just as good: %(actions)s.", actions=names)


def _together(risks: Sequence[Risk], sentences: list[str]) -> Advice:
    """The match says little alone, so the stake that tells how stays beside it. Any other is a detail."""
    anchor = _STAKES[risks[0].stake].anchor
    if risks[0].stake is Stake.MATCH:
        return Advice(" ".join(sentences), anchor)
    level = (_("A second reason: %(sentence)s", sentence=each) for each in sentences[1:])
    return Advice(sentences[0], anchor).with_details(*level)


def _beside(rival: Action, risk: Risk) -> str:
    return _(_STAKES[risk.stake].gain_in_figures, rival=_name(rival), **_figures(risk))


def _name(action: Action) -> str:
    if isinstance(action, int) and action != NIL:
        return ngettext("bidding %(num)d trick", "bidding %(num)d tricks", action)
    return action_name(action)


def _figures(risk: Risk) -> dict[str, str]:
    figure = tenths if risk.stake in (Stake.BAGS, Stake.THEIR_BAGS, Stake.OVERTRICKS) else percent
    better = min(risk.better, SUREST_NIL) if risk.stake is Stake.MISSED_NIL else risk.better
    return {"better": figure(better), "played": figure(risk.played)}
