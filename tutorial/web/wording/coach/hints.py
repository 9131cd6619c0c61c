"""A hint in two steps, and the reason behind any action."""

from collections.abc import Iterator
from itertools import islice

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.bots import club
from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import PURPOSES, Purpose, Reason, reasons_for
from tutorial.bots.situation import Situation
from tutorial.coach.accounts import NOTABLE_CHANCE, PURPOSE_OF, Account, maxim, stake_in_play
from tutorial.coach.aptness import apt_reasons, ignores_rival
from tutorial.coach.chances import NEED_TRICKS, Chances, Risk, Stake, stake_in_deal
from tutorial.coach.hints import Hint
from tutorial.coach.match_score import is_about_the_score, is_pressing, their_bags_can_stop_them
from tutorial.coach.notes import on_the_count, on_the_opponents, on_the_score, on_the_set
from tutorial.spades import BLIND, LOOK, NIL, Action, Card, Pass, View
from tutorial.web.wording import card_name, percent
from tutorial.web.wording.coach.accounts import (
    SUREST,
    asides_in_words,
    foremost,
    gain_advice,
    in_figures,
    price_in_words,
    question,
    tenths,
    with_assurance,
)
from tutorial.web.wording.coach.advice import N_, Advice
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.findings import finding_in_words
from tutorial.web.wording.coach.merits import (
    drawback_in_words,
    merit_in_words,
    why_not_lower,
    why_over_partner,
    worded,
)
from tutorial.web.wording.coach.notes import NOTES, on_a_nil, what_the_score_asks
from tutorial.web.wording.coach.plans import plan_advice
from tutorial.web.wording.coach.reasons import WORDING

MOST_EQUALS_NAMED = 3
# What a bid does for these is far from plain, so even a second purpose gets its merit.
_BY_BIDDING = (Stake.SET, Stake.THEIR_NIL)
_BESIDE_A_NIL = (Reason.BID_AFTER_EXCHANGE, Reason.BID_TO_COVER)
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
    return with_assurance(advice, view, _stake_told(hint), hint.chances)


def hint_grounds(view: View, hint: Hint) -> Advice:
    """The point is what the action gains. The maxim that serves it, and the figures, are details."""
    account = hint.account
    if not account or len(view.legal_cards or view.legal_bids) == 1:
        return why(view, hint.action, hint.reason, hint.chances)
    if account.is_indifferent:
        return Advice(
            _("It does not matter here: your choices came out the same on the deals that the coach tried."),
            "strategy",
        )
    if account.rival is not None and account.gains:
        main = _for_a_purpose(view, hint, account, account.rival)
    else:
        main = _without_purpose(view, hint, account)
    return main.with_details(
        *_set_forgone(view, hint, account),
        *price_in_words(account.price),
        *asides_in_words(account.asides),
        *_risk_of_bid(hint, account),
        *_closeness(view, hint, account),
        *_trump_in_disguise(account.rival if account.gains else hint.action),
        *_just_as_good(view, hint.action),
    )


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
    tried = _(
        "No simple rule decides this one, but it did well when the coach tried it on many possible deals."
    )
    return Advice(tried, "strategy").with_details(
        *_count(view, action), *drawback_in_words(view, action), *figures[:2]
    )


def _stake_told(hint: Hint) -> Stake:
    is_for_bags = hint.reason is not None and PURPOSES[hint.reason] == {Purpose.BAGS}
    return Stake.BAGS if is_for_bags else stake_in_deal(hint.account.gains if hint.account else ())


def _set_forgone(view: View, hint: Hint, account: Account) -> Iterator[str]:
    is_priced = account.price and account.price.stake is Stake.SET
    if not is_priced and (note := on_the_set(view, _stake_told(hint), hint.chances.set)):
        yield _(NOTES[note])


def _for_a_purpose(view: View, hint: Hint, account: Account, rival: Action) -> Advice:
    action, (first, *others) = hint.action, account.gains
    stake, main = stake_in_play(view, account.gains), gain_advice(foremost(account.gains))
    main = main.with_details(*_trump_in_disguise(action))
    is_for_the_score = (
        first.stake is Stake.MATCH
        or (
            is_pressing(view)
            and _is_far_from_count(view, action)
            and on_the_score(view, action, rival, stake)
        )
        or (stake is Stake.THEIR_BAGS and their_bags_can_stop_them(view))
    )
    if is_for_the_score and not is_about_the_score(hint.reason):
        main = main.with_details(*what_the_score_asks(view, action, rival, stake))
    if note := on_the_opponents(view, stake):
        main = main.with_details(filled(NOTES[note], view, action))
    if hint.reason:
        rule = _reason_in_words(view, action, hint.reason)
        main = main._replace(anchor=rule.anchor).with_details(rule.text)
        if is_about_the_score(hint.reason):
            main = main.with_details(*_beside_a_nil(view, action))
        if ignores_rival(view, action, rival, hint.reason):
            main = main.with_details(*_beside(view, action, rival, account))
    else:
        main = main.with_details(
            *(_above_the_count(view, action, rival) or _count(view, action)),
            *why_over_partner(view, action, rival, stake),
            *(_beside(view, action, rival, account) or _owned_up(view, action, stake)),
        )
    if isinstance(action, int) and action != NIL:
        main = main.with_details(*(_(NOTES[each]) for each in on_the_count(view, action, stake)))
    main = main.with_details(
        *why_not_lower(view, action, rival, stake), *on_a_nil(view, hint), *in_figures(account)
    )
    is_by_bidding = isinstance(action, int) and first.stake is not Stake.MATCH
    if is_by_bidding and others and others[0].stake in _BY_BIDDING:
        main = main.with_details(*merit_in_words(view, action, rival, others[0].stake))
    return main


def _beside(view: View, action: Action, rival: Action, account: Account) -> list[str]:
    """What the action does that its rival does not, and what came of that in the search."""
    shown = [finding_in_words(account.finding, action, rival)] if account.finding else []
    return [*worded(view, action, rival, account.merit), *shown]


def _owned_up(view: View, action: Action, stake: Stake) -> list[str]:
    # Where losing the trick is the purpose, being trumped is no drawback.
    said = drawback_in_words(view, action) if stake in NEED_TRICKS else []
    if said or not isinstance(action, Card):
        return said
    if action == club.choose(view) or any(reasons_for(view, action)):
        return [_("No simple rule decides this one.")]
    return [
        _(
            "It is an exception to the usual advice, and no short rule explains it: the gain shows only when "
            "the coach plays the deal to its end."
        )
    ]


def _without_purpose(view: View, hint: Hint, account: Account) -> Advice:
    action = hint.action
    if hint.reason:
        return _first_sentence(_reason_in_words(view, action, hint.reason)).with_details(
            *on_a_nil(view, hint)
        )
    if action == NIL:
        return gain_advice([Risk(Stake.MISSED_NIL, 1, 0)]).with_details(*on_a_nil(view, hint))
    rival = club.choose(view) if account.rival is None and isinstance(action, Card) else account.rival
    is_other = isinstance(rival, Card) and action not in Situation(view).equals(rival)
    if is_other and rival and (said := merit_in_words(view, action, rival, Stake.POINTS)):
        return Advice(said[0], "strategy")
    if account.is_close:
        return Advice(_("No simple rule decides this one."), "strategy")
    return why(view, action, None, hint.chances)


def _closeness(view: View, hint: Hint, account: Account) -> Iterator[str]:
    """Beside a plain rule for following, such as "give up your lowest card", it would only raise doubt."""
    is_plain = hint.reason and (view.trick.cards or hint.action == LOOK) and not account.price
    # Beside a wide gap in the figures it would contradict them.
    looks_wide = not account.price and any(
        abs(gain.better - gain.played) >= NOTABLE_CHANCE and PURPOSE_OF[gain.stake] is not Purpose.BAGS
        for gain in account.gains
    )
    if account.is_close and not (is_plain or looks_wide):
        yield (
            _("All in all, the difference is small.")
            if account.gains
            else _("Little depends on this choice.")
        )


def _just_as_good(view: View, action: Action) -> Iterator[str]:
    if not isinstance(action, Card):
        return
    # Cards that merely come out the same would seem to contradict the reason.
    touching = sorted(Situation(view).equals(action), reverse=True)
    names = ", ".join([card_name(each) for each in touching if each != action][:MOST_EQUALS_NAMED])
    if touching[0].rank - touching[-1].rank >= len(touching):
        yield _("Just as good, since nobody else holds a card between them: %(actions)s.", actions=names)
    elif names:
        yield _("Just as good: %(actions)s.", actions=names)


def _trump_in_disguise(card: Action | None) -> Iterator[str]:
    if not (isinstance(card, Card) and card.is_promoted):
        return
    if card.printed_suit is not card.suit:
        yield _("At this table the %(card)s is a trump, and counts as a spade.", card=card_name(card))
    else:
        yield _("At this table the %(card)s ranks above the ace.", card=card_name(card))


def _count(view: View, action: Action) -> Iterator[str]:
    if isinstance(action, int) and action != NIL:
        yield filled(N_("Your hand counts %(count)s."), view, action)


def _is_far_from_count(view: View, action: Action) -> bool:
    return (
        isinstance(action, int)
        and action != NIL
        and abs(action - count_hand(view.rules, view.hand).tricks) >= 1
    )


def _beside_a_nil(view: View, action: Action) -> list[str]:
    """Where the tricks of a bid above the count come from."""
    fitting = (each for each in apt_reasons(view, action) if each in _BESIDE_A_NIL)
    return [_reason_in_words(view, action, each).text for each in islice(fitting, 1)]


def _above_the_count(view: View, action: Action, rival: Action) -> list[str]:
    """Why a number is above the count, if the rival is higher still or a partner's nil brings the tricks."""
    if not (isinstance(action, int) and action > count_hand(view.rules, view.hand).tricks):
        return []
    if isinstance(rival, int) and action < rival:
        return [_reason_in_words(view, action, each).text for each in islice(apt_reasons(view, action), 1)]
    return _beside_a_nil(view, action)


def _risk_of_bid(hint: Hint, account: Account) -> Iterator[str]:
    """A nil, or a number that is bid for another purpose, still has to be made."""
    told, chances = {risk.stake for risk in account.gains}, hint.chances
    if hint.action in (NIL, BLIND):
        if chances.nil is not None and told.isdisjoint((Stake.MISSED_NIL, Stake.OWN_NIL)):
            yield _("Chance that your nil succeeds: %(chance)s.", chance=percent(min(chances.nil, SUREST)))
    elif isinstance(hint.action, int) and told and chances.make is not None:
        is_priced = account.price is not None and account.price.stake is Stake.CONTRACT
        if not is_priced and told.isdisjoint((Stake.CONTRACT, Stake.LOW_BID)):
            yield _("Chance of making your contract: %(chance)s.", chance=percent(chances.make))


def _first_sentence(advice: Advice) -> Advice:
    return advice._replace(details=advice.text.partition(". ")[2])


def _reason_in_words(view: View, action: Action, reason: Reason) -> Advice:
    nudge, message = WORDING[reason]
    return Advice(filled(message, view, action), nudge.anchor)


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
