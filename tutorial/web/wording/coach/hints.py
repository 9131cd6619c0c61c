"""A hint in two steps, and the reason behind any action."""

from collections.abc import Iterator
from dataclasses import replace

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.bots.counting import count_hand
from tutorial.bots.outlook import deficit
from tutorial.bots.reasons import Reason
from tutorial.bots.situation import Situation
from tutorial.coach.accounts import (
    WITHIN_A_DEAL,
    Account,
    is_about_the_score,
    maxim,
    their_bags_can_stop_them,
)
from tutorial.coach.aptness import apt_reasons
from tutorial.coach.chances import Chances, Risk, Stake, stake_in_deal
from tutorial.coach.hints import Hint
from tutorial.coach.merits import Merit, effect, merit
from tutorial.spades import BLIND, NIL, Action, Card, Pass, View, of_suit, points_needed, tricks_bid
from tutorial.web.wording import card_name, percent, suit_name
from tutorial.web.wording.coach.accounts import gain_advice, in_figures, question, tenths, with_assurance
from tutorial.web.wording.coach.advice import Advice, action_name
from tutorial.web.wording.coach.counts import in_halves
from tutorial.web.wording.coach.merits import EFFECTS, MERITS
from tutorial.web.wording.coach.plans import plan_advice
from tutorial.web.wording.coach.reasons import WORDING
from tutorial.web.wording.prices import rule_figures

CERTAIN = 0.995


def hint_idea(view: View, hint: Hint) -> Advice:
    """What to think about. It does not name the action."""
    if not hint.reason:
        if hint.account and hint.account.gains:
            return question(hint.account.gains[0].stake)
        if hint.account and hint.account.is_indifferent:
            return hint_grounds(view, hint)
        return plan_advice(view).after(_("No simple rule decides this one."))
    nudge, _why = WORDING[hint.reason]
    return Advice(_(nudge.text), nudge.anchor)


def hint_advice(view: View, hint: Hint) -> Advice:
    advice = hint_grounds(view, hint).after(_suggestion(hint.action))
    stake = stake_in_deal(hint.account.gains if hint.account else ())
    return with_assurance(advice, view, stake, hint.chances)


def hint_grounds(view: View, hint: Hint) -> Advice:
    """The point is what the action gains. The maxim that serves it, and the figures, are details."""
    account = hint.account
    if not account or len(view.legal_cards or view.legal_bids) == 1:
        return why(view, hint.action, hint.reason, hint.chances)
    if account.is_indifferent:
        return Advice(_("It does not matter here: your choices come out the same."), "strategy")
    rule = _reason_in_words(view, hint.action, hint.reason) if hint.reason else None
    if account.rival is None or not account.gains:
        main = _first_sentence(rule) if rule else _without_purpose(view, hint, account.rival)
    else:
        stake, main = stake_in_deal(account.gains), gain_advice(account.gains)
        if account.gains[0].stake is Stake.MATCH and not is_about_the_score(hint.reason):
            main = main.with_details(*_what_the_score_asks(view, stake))
        if rule:
            main = main._replace(anchor=rule.anchor).with_details(rule.text)
        else:
            main = main.with_details(*_without_maxim(view, hint.action, account.rival, stake))
    if isinstance(hint.action, Card):
        # Cards that merely come out the same would seem to contradict the reason.
        touching = Situation(view).equals(hint.action)
        account = replace(account, equals=tuple(each for each in sorted(touching) if each != hint.action))
    main = main.with_details(*_trumps_in_disguise(hint.action, account.rival if account.gains else None))
    main = main.with_details(*in_figures(account), *_risk_of_bid(hint, account))
    return main.after(_("It is a close choice.")) if account.is_close else main


def answer_advice(
    view: View, right: Action, wrong: Action | None, stakes: tuple[Stake, ...]
) -> Advice | None:
    """Why a drill's right answer beats a wrong one. Without stakes, there may still be a maxim."""
    gains = tuple(Risk(stake, 1, 0) for stake in stakes if stake is not Stake.POINTS)
    reason = maxim(view, right, Account(wrong, gains))
    rule = _reason_in_words(view, right, reason) if reason else None
    if not gains:
        return rule
    return rule.after(gain_advice(gains).text) if rule else gain_advice(gains)


def reason_advice(view: View, action: Action) -> Advice | None:
    reason = next(apt_reasons(view, action), None)
    return _reason_in_words(view, action, reason) if reason else None


def why(view: View, action: Action, reason: Reason | None, chances: Chances) -> Advice:
    """The reason, or else the plain chances."""
    if reason:
        return _reason_in_words(view, action, reason)
    figures = list(_open_chances(view, chances)) or [
        _("Bags to expect in this deal: %(bags)s.", bags=tenths(chances.bags))
    ]
    if isinstance(action, Card):
        does = _(EFFECTS[effect(view, action)], **_facts(view, action))
        return Advice(does, "strategy").with_details(_did_well(), *figures[:2])
    return Advice(_did_well(), "strategy").with_details(*_count(view, action), *figures[:2])


def _without_maxim(view: View, action: Action, rival: Action, stake: Stake) -> Iterator[str]:
    """What the action does that its rival does not, or at least what it does in this trick."""
    yield from _count(view, action)
    if found := merit(view, action, rival, stake):
        yield _merit_in_words(view, action, rival, found)
    elif isinstance(action, Card):
        yield _(EFFECTS[effect(view, action)], **_facts(view, action))
        yield _did_well()


def _without_purpose(view: View, hint: Hint, rival: Action | None) -> Advice:
    if rival is not None and (found := merit(view, hint.action, rival, Stake.POINTS)):
        return Advice(_merit_in_words(view, hint.action, rival, found), "strategy")
    return why(view, hint.action, None, hint.chances)


def _merit_in_words(view: View, action: Action, rival: Action, found: Merit) -> str:
    facts = _facts(view, action) | {"rival": action_name(rival)}
    if isinstance(rival, Card):
        facts["rival_suit"] = suit_name(rival.suit)
    return _(MERITS[found], **facts)


def _what_the_score_asks(view: View, stake: Stake) -> Iterator[str]:
    us = view.seat.team
    ours, theirs = (points_needed(view.rules, view.before[team].points) for team in (us, us.other))
    if 0 < ours <= WITHIN_A_DEAL:
        yield _("Points that your team still needs to win: %(points)d.", points=ours)
    if 0 < theirs <= WITHIN_A_DEAL:
        yield _("Points that the opponents still need to win: %(points)d.", points=theirs)
    if stake is Stake.THEIR_BAGS and their_bags_can_stop_them(view):
        yield _(
            "Their contract would take them to the target, but with enough bags the penalty keeps them "
            "short of it."
        )
    else:
        yield _("The other choice scores as well on average, but it wins the match less often.")


def _trumps_in_disguise(*named: Action | None) -> Iterator[str]:
    for card in named:
        if isinstance(card, Card) and card.is_promoted and card.printed_suit is not card.suit:
            yield _("At this table the %(card)s is a trump, and counts as a spade.", card=card_name(card))


def _did_well() -> str:
    return _("It did well when the coach tried out many ways that the hidden cards could lie.")


def _count(view: View, action: Action) -> Iterator[str]:
    if isinstance(action, int) and action != NIL:
        yield _("Your hand counts %(count)s.", **_facts(view, action))


def _risk_of_bid(hint: Hint, account: Account) -> Iterator[str]:
    """A number that is bid for another purpose still has to be made."""
    told = {risk.stake for risk in (*account.gains, account.price) if risk}
    is_untold = told and told.isdisjoint((Stake.CONTRACT, Stake.LOW_BID))
    if isinstance(hint.action, int) and hint.action != NIL and is_untold and hint.chances.make is not None:
        yield _("Chance of making your contract: %(chance)s.", chance=percent(hint.chances.make))


def _first_sentence(advice: Advice) -> Advice:
    return advice._replace(details=advice.text.partition(". ")[2])


def _reason_in_words(view: View, action: Action, reason: Reason) -> Advice:
    nudge, message = WORDING[reason]
    return Advice(_(message, **_facts(view, action)), nudge.anchor)


def _facts(view: View, action: Action) -> dict[str, object]:
    heard = sum(map(tricks_bid, view.bids.values()))
    facts: dict[str, object] = {**rule_figures(view.rules), "deficit": deficit(view), "heard": heard}
    if isinstance(action, int):
        facts["count"] = in_halves(count_hand(view.rules, view.hand).tricks)
    if isinstance(action, Card):
        facts |= {"suit": suit_name(action.suit), "own_best": card_name(max(of_suit(view.hand, action.suit)))}
    if view.trick.suit_led:
        facts |= {"led": suit_name(view.trick.suit_led), "best": card_name(view.trick.winning_card)}
    return facts


def _suggestion(action: Action) -> str:
    match action:
        case Card():
            return _("Try the %(card)s.", card=card_name(action))
        case Pass((first, second)):
            return _(
                "Pass the %(first)s and the %(second)s.", first=card_name(first), second=card_name(second)
            )
        case Pass():
            return _("Keep your cards.")
        case int() if action != NIL:
            return ngettext("Bid %(num)d trick.", "Bid %(num)d tricks.", action)
    return {NIL: _("Bid nil."), BLIND: _("Bid blind nil.")}.get(action) or _("Look at your cards.")


def _open_chances(view: View, chances: Chances) -> Iterator[str]:
    """The chances of whatever is still undecided."""

    def is_open(chance: float) -> bool:
        return 1 - CERTAIN < chance < CERTAIN

    if chances.nil is not None and is_open(chances.nil):
        yield _("Chance that your nil succeeds: %(chance)s.", chance=percent(chances.nil))
    if chances.partner_nil is not None and is_open(chances.partner_nil):
        yield _("Chance that your partner's nil succeeds: %(chance)s.", chance=percent(chances.partner_nil))
    if chances.make is not None and is_open(chances.make):
        yield _("Chance of making your contract: %(chance)s.", chance=percent(chances.make))
    if chances.their_nil is not None and is_open(chances.their_nil):
        broken = percent(1 - chances.their_nil)
        if all(map(view.has_live_nil, view.seat.team.other.seats)):
            yield _("Chance of breaking both their nils: %(chance)s.", chance=broken)
        else:
            yield _("Chance of breaking their nil: %(chance)s.", chance=broken)
    if chances.set is not None and is_open(chances.set):
        yield _("Chance that the opponents miss their contract: %(chance)s.", chance=percent(chances.set))
