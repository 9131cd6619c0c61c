"""What is at stake between two actions: first in plain words, and then in figures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flask_babel import gettext as _

from tutorial.coach.accounts import NOTABLE_CHANCE, Account
from tutorial.coach.chances import Chances, Risk, Stake
from tutorial.coach.notes import on_the_contract
from tutorial.coach.surprises import Oddity, Surprise
from tutorial.spades import View
from tutorial.web.wording import card_name, percent
from tutorial.web.wording.coach.advice import N_, Advice, rival_name, tenths
from tutorial.web.wording.coach.notes import NOTES

# A nil or a contract that held in every deal tried is still not certain.
SUREST = 0.99
COUNTED_IN_BAGS = (Stake.BAGS, Stake.THEIR_BAGS, Stake.OVERTRICKS)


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
        N_("Chance of making your contract: %(better)s, against %(played)s with %(rival)s."),
        N_("This puts your contract at risk."),
        N_("The chance of making your contract falls from %(better)s to %(played)s."),
    ),
    Stake.LOW_BID: _Words(
        "scoring",
        N_("How many tricks can this hand take? A bid that is too low wastes points."),
        N_("It earns more than a lower bid, even allowing for the risk."),
        N_("With this bid, the chance of making your contract is %(better)s."),
        N_("This bid is too low, and leaves points behind."),
        N_("With the coach's higher bid, the chance of making your contract is %(better)s."),
    ),
    Stake.SET: _Words(
        "strategy#set-or-bags",
        N_("Think about the opponents' contract. Can you set them?"),
        N_("This gives you a better chance to set the opponents."),
        N_("Chance that they miss their contract: %(better)s, against %(played)s with %(rival)s."),
        N_("This makes the opponents' contract easier."),
        N_("The chance that the opponents miss their contract falls from %(better)s to %(played)s."),
    ),
    Stake.OWN_NIL: _Words(
        "nil#nil",
        N_("Think about your nil. Which cards could be forced to win?"),
        N_("This is safer for your nil."),
        N_("Chance that your nil succeeds: %(better)s, against %(played)s with %(rival)s."),
        N_("This puts your nil at risk."),
        N_("The chance that your nil succeeds falls from %(better)s to %(played)s."),
    ),
    Stake.PARTNERS_NIL: _Words(
        "nil#cover",
        N_("Think about your partner's nil. How can you protect it?"),
        N_("This protects your partner's nil."),
        N_("Chance that your partner's nil succeeds: %(better)s, against %(played)s with %(rival)s."),
        N_("This puts your partner's nil at risk."),
        N_("The chance that your partner's nil succeeds falls from %(better)s to %(played)s."),
    ),
    Stake.THEIR_NIL: _Words(
        "nil#attack",
        N_("Think about the opponents' nil. How could you break it?"),
        N_("This gives you a better chance to break the opponents' nil."),
        N_("Chance that their nil succeeds: %(better)s, against %(played)s with %(rival)s."),
        N_("This helps the opponents' nil."),
        N_("The chance that the opponents' nil succeeds rises from %(better)s to %(played)s."),
    ),
    Stake.BAGS: _Words(
        "scoring#bags",
        N_("Think about bags. Does your team want more tricks?"),
        N_("This keeps your bags down."),
        N_("Bags to expect in this deal: %(better)s, against %(played)s with %(rival)s."),
        N_("This brings your team more bags."),
        N_("The bags that you can expect in this deal rise from %(better)s to %(played)s."),
    ),
    Stake.BAG_PENALTY: _Words(
        "scoring#bags",
        N_("Think about bags. Does your team want more tricks?"),
        N_("This helps you avoid the bag penalty."),
        N_("Chance of the bag penalty in this deal: %(better)s, against %(played)s with %(rival)s."),
        N_("This risks the bag penalty."),
        N_("The chance of the penalty in this deal rises from %(better)s to %(played)s."),
    ),
    Stake.THEIR_BAGS: _Words(
        "scoring#bags",
        N_("Think about the opponents' bags. Could you give them more?"),
        N_("This gives the opponents more bags."),
        N_("Bags that they can expect in this deal: %(better)s, against %(played)s with %(rival)s."),
        N_("This spares the opponents bags."),
        N_("The bags that they can expect in this deal fall from %(better)s to %(played)s."),
    ),
    Stake.OVERTRICKS: _Words(
        "scoring#bags",
        N_("Extra tricks score at this table. Can you take more?"),
        N_("This brings extra tricks, and they score at this table."),
        N_("Bags to expect in this deal: %(better)s, against %(played)s with %(rival)s."),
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
        N_("At this score, this gives you a better chance to win the match."),
        N_("Chance of winning the match: %(better)s, against %(played)s with %(rival)s."),
        N_("At this score, this lowers your chance to win the match."),
        N_("The chance of winning the match falls from %(better)s to %(played)s."),
    ),
}

# A second gain, level with the first.
_ALSO = {
    Stake.CONTRACT: N_("It also raises the chance of making your contract, from %(played)s to %(better)s."),
    Stake.LOW_BID: N_(
        "It also earns more points than a lower bid, and the chance of making it is %(better)s."
    ),
    Stake.SET: N_(
        "It also raises the chance that the opponents miss their contract, from %(played)s to %(better)s."
    ),
    Stake.OWN_NIL: N_("It also raises the chance that your nil succeeds, from %(played)s to %(better)s."),
    Stake.PARTNERS_NIL: N_(
        "It also raises the chance that your partner's nil succeeds, from %(played)s to %(better)s."
    ),
    Stake.THEIR_NIL: N_(
        "It also lowers the chance that the opponents' nil succeeds, from %(played)s to %(better)s."
    ),
    Stake.BAGS: N_("It also lowers the bags that you can expect, from %(played)s to %(better)s."),
    Stake.BAG_PENALTY: N_("It also lowers the chance of the bag penalty, from %(played)s to %(better)s."),
    Stake.THEIR_BAGS: N_(
        "It also raises the bags that the opponents can expect, from %(played)s to %(better)s."
    ),
    Stake.OVERTRICKS: N_(
        "It also raises the extra tricks that you can expect, from %(played)s to %(better)s."
    ),
}

_PRICES = {
    Stake.CONTRACT: N_("In return, the chance of making your contract falls from %(played)s to %(better)s."),
    Stake.LOW_BID: N_("In return, a lower bid earns fewer points."),
    Stake.SET: N_(
        "In return, the chance that the opponents miss their contract falls from %(played)s to %(better)s."
    ),
    Stake.OWN_NIL: N_("In return, the chance that your nil succeeds falls from %(played)s to %(better)s."),
    Stake.PARTNERS_NIL: N_(
        "In return, the chance that your partner's nil succeeds falls from %(played)s to %(better)s."
    ),
    Stake.THEIR_NIL: N_(
        "In return, the chance that the opponents' nil succeeds rises from %(played)s to %(better)s."
    ),
    Stake.BAG_PENALTY: N_("In return, the chance of the bag penalty rises from %(played)s to %(better)s."),
}

_UNMOVED = {
    Stake.PARTNERS_NIL: N_(
        "Your partner's nil is about as safe with either card: its chance is %(better)s with this one."
    ),
    Stake.THEIR_NIL: N_(
        "The opponents' nil fares about the same with either card: its chance is %(better)s with this one."
    ),
}

_ODDITIES = {
    Oddity.BEATS_YOUR_WINNER: N_("Your partner beat your card with the %(card)s for a reason."),
    Oddity.THROWS_AN_HONOUR: N_("Your partner gave up the %(card)s for a reason."),
}
_ACROSS_THE_TABLE = {Stake.OWN_NIL: Stake.PARTNERS_NIL, Stake.PARTNERS_NIL: Stake.OWN_NIL}


def question(stake: Stake) -> Advice:
    return Advice(_(_STAKES[stake].question), _STAKES[stake].anchor)


def foremost(risks: Sequence[Risk]) -> Sequence[Risk]:
    """The match says little alone, so the stake that tells how stays beside it. Any other is a detail."""
    return risks if risks[0].stake is Stake.MATCH else risks[:1]


def gain_advice(gains: Sequence[Risk]) -> Advice:
    return Advice(" ".join(_(_STAKES[gain.stake].gain) for gain in gains), _STAKES[gains[0].stake].anchor)


def with_assurance(advice: Advice, view: View, stake: Stake, chances: Chances, account: Account) -> Advice:
    if account.price and account.price.stake is Stake.CONTRACT:
        # The contract's chance depends on the move, so it does not hold "anyway".
        return advice
    note = on_the_contract(view, stake, chances.make, account.own_tricks)
    make = percent(min(chances.make or 0, SUREST))
    return advice.with_point(_(NOTES[note], make=make)) if note else advice


def harm_advice(risks: Sequence[Risk]) -> Advice:
    main = risks[0]
    if main.stake is Stake.POINTS:
        cost = _("On average, this costs about %(points)d points.", points=round(main.better - main.played))
        return Advice(cost, "scoring")
    harms = " ".join(_(_STAKES[risk.stake].harm) for risk in foremost(risks))
    figures = (_(_STAKES[risk.stake].harm_in_figures, **_figures(risk)) for risk in risks)
    return Advice(harms, _STAKES[main.stake].anchor).with_details(*figures)


def surprise_advice(surprise: Surprise) -> Advice:
    """No figures, and no card but the one that was played: those would show the partner's hand."""
    stake = _ACROSS_THE_TABLE.get(surprise.stake, surprise.stake)
    opening = _(_ODDITIES[surprise.odd.oddity], card=card_name(surprise.odd.card))
    sheds = stake in (Stake.BAGS, Stake.BAG_PENALTY)
    purpose = _("Kept for later, that card could have won a bag.") if sheds else _(_STAKES[stake].gain)
    return Advice(purpose, _STAKES[stake].anchor).after(opening)


def in_figures(account: Account) -> Iterator[str]:
    """What the action gains beside its rival."""
    if account.rival is None or not account.gains:
        return
    first = foremost(account.gains)
    for gain in account.gains:
        message = _STAKES[gain.stake].gain_in_figures if gain in first else _ALSO[gain.stake]
        yield _(message, rival=rival_name(account.rival), **_figures(gain))


def price_in_words(price: Risk | None) -> Iterator[str]:
    # A hint that was stored earlier may hold a price that is no longer told.
    if price and price.stake in _PRICES:
        yield _(_PRICES[price.stake], **_figures(price))


def asides_in_words(asides: Sequence[Risk]) -> Iterator[str]:
    for aside in asides:
        if aside.stake is Stake.MATCH:
            yield _(
                "On balance, your chance to win the match rises from %(played)s to %(better)s.",
                **_figures(aside),
            )
        elif abs(aside.better - aside.played) < NOTABLE_CHANCE:
            yield _(_UNMOVED[aside.stake], **_figures(aside))
        else:
            is_gain = (aside.better > aside.played) == (aside.stake is Stake.PARTNERS_NIL)
            yield _((_ALSO if is_gain else _PRICES)[aside.stake], **_figures(aside))


def _figures(risk: Risk) -> dict[str, str]:
    figure = tenths if risk.stake in COUNTED_IN_BAGS else percent
    better = min(risk.better, SUREST) if risk.stake is Stake.MISSED_NIL else risk.better
    return {"better": figure(better), "played": figure(risk.played)}
