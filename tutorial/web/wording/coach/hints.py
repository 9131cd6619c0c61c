"""A hint in two steps, and the reason behind any action."""

from collections.abc import Iterator
from itertools import product

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.bots import club
from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import PURPOSES, Purpose, Reason
from tutorial.bots.situation import Situation, lowest
from tutorial.coach.accounts import NOTABLE_CHANCE, Account, maxim
from tutorial.coach.aptness import apt_reasons
from tutorial.coach.chances import Chances, Risk, Stake, stake_in_deal
from tutorial.coach.hints import Hint
from tutorial.coach.merits import HANG_ON_THE_LAYOUT, Merit, first_merit, stake_of_aim
from tutorial.coach.notes import on_the_aim, on_the_penalty, on_the_set
from tutorial.spades import BLIND, LOOK, NIL, Action, Card, Pass, View
from tutorial.web.wording import card_label, card_name, percent
from tutorial.web.wording.coach.accounts import (
    COUNTED_IN_BAGS,
    SUREST,
    asides_in_words,
    gain_advice,
    price_in_words,
    question,
    with_assurance,
)
from tutorial.web.wording.coach.advice import Advice, tenths
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.merits import (
    MERITS,
    drawback_in_words,
    worded,
)
from tutorial.web.wording.coach.moves import count_in_words, reason_in_words
from tutorial.web.wording.coach.notes import NOTES, on_a_nil, on_a_number
from tutorial.web.wording.coach.plans import plan_advice
from tutorial.web.wording.coach.premises import overtaking_in_words, premises_in_words
from tutorial.web.wording.coach.purposes import for_a_purpose
from tutorial.web.wording.coach.reasons import WORDING

MOST_EQUALS_NAMED = 3
CERTAIN = 0.995
# With no gain to show for them, these would be a guess at the hidden cards, or fit any card that wins.
_NEED_A_GAIN = HANG_ON_THE_LAYOUT | {Merit.TAKES_OVER}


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
    return with_assurance(advice, view, _stake_told(view, hint), hint.chances, hint.account or Account())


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
        main = for_a_purpose(view, hint, account, account.rival)
    else:
        main = _without_purpose(view, hint, account)
    return main.with_details(
        *_set_forgone(view, hint, account),
        *_beyond_the_match(hint, account),
        *price_in_words(account.price),
        *_penalty_in_proportion(view, hint.action, account),
        *asides_in_words(account.asides),
        *_for_a_nil_too(view, hint.action, account),
        *_without_cover(account),
        *_risk_of_bid(view, hint, account),
        *_closeness(view, hint, account),
        *_just_as_good(view, hint.action),
    )


def answer_advice(
    view: View, right: Action, wrong: Action | None, stakes: tuple[Stake, ...]
) -> Advice | None:
    """Why a drill's right answer beats a wrong one. Without stakes, there may still be a maxim."""
    gains = tuple(Risk(stake, 1, 0) for stake in stakes if stake is not Stake.POINTS)
    reason = maxim(view, right, Account(wrong, gains))
    rule = reason_in_words(view, right, reason) if reason else None
    if not gains:
        return rule
    return rule.after(gain_advice(gains).text) if rule else gain_advice(gains)


def reason_advice(view: View, action: Action) -> Advice | None:
    reason = next(apt_reasons(view, action), None)
    return reason_in_words(view, action, reason) if reason else None


def why(view: View, action: Action, reason: Reason | None, chances: Chances) -> Advice:
    """The reason, or else the plain chances."""
    if reason:
        return reason_in_words(view, action, reason)
    figures = list(_open_chances(view, chances)) or [
        _("Bags to expect in this deal: %(bags)s.", bags=tenths(chances.bags))
    ]
    tried = _(
        "No simple rule decides this one, but it did well when the coach tried it on many possible deals."
    )
    return Advice(tried, "strategy").with_details(
        *count_in_words(view, action), *drawback_in_words(view, action), *figures[:2]
    )


def _stake_told(view: View, hint: Hint) -> Stake:
    gains = hint.account.gains if hint.account else ()
    if hint.reason:
        is_for_bags = PURPOSES[hint.reason] == {Purpose.BAGS}
    else:
        is_for_bags = not gains and isinstance(hint.action, Card) and stake_of_aim(view) is Stake.BAGS
    return Stake.BAGS if is_for_bags else stake_in_deal(gains)


def _penalty_in_proportion(view: View, action: Action, account: Account) -> Iterator[str]:
    if account.price and account.price.stake is Stake.BAG_PENALTY and (note := on_the_penalty(view)):
        yield filled(NOTES[note], view, action)


def _beyond_the_match(hint: Hint, account: Account) -> Iterator[str]:
    """Bags are for the deals to come, and there may be none."""
    if hint.chances.win < 1 - CERTAIN and stake_in_deal(account.gains) is Stake.BAGS:
        yield _("The match is as good as lost, so this is only about playing the deal well.")


def _without_cover(account: Account) -> Iterator[str]:
    is_priced = account.price and account.price.stake is Stake.PARTNERS_NIL
    if account.risk_now is not None and not is_priced:
        yield _(
            "Your partner should manage without your cover in this trick: the chance of being caught in it "
            "is %(chance)s.",
            chance=percent(account.risk_now),
        )


def _for_a_nil_too(view: View, action: Action, account: Account) -> list[str]:
    if account.rival is None or account.cover is account.merit:
        return []
    return worded(view, action, account.rival, account.cover)


def _set_forgone(view: View, hint: Hint, account: Account) -> Iterator[str]:
    is_priced = account.price and account.price.stake is Stake.SET
    if not is_priced and (note := on_the_set(view, _stake_told(view, hint), hint.chances.set)):
        yield filled(NOTES[note], view, hint.action)


def _without_purpose(view: View, hint: Hint, account: Account) -> Advice:
    action = hint.action
    # What hangs on the trick is not told where little depends on the choice.
    aim = Stake.POINTS if account.is_close else stake_of_aim(view)
    if hint.reason:
        main = _first_sentence(reason_in_words(view, action, hint.reason))
        known = _taken_for_granted(view, action, None, hint.reason, aim)
        return main.with_details(
            *_the_aim(view, hint), *on_a_number(view, hint, Stake.POINTS), *on_a_nil(view, hint), *known
        )
    if action == NIL:
        return gain_advice([Risk(Stake.MISSED_NIL, 1, 0)]).with_details(*on_a_nil(view, hint))
    for rival, stake in product(_other_cards(view, action, account), _likely_stakes(view)):
        if (merit := first_merit(view, action, rival, stake)) and merit not in _NEED_A_GAIN:
            known = _taken_for_granted(view, action, rival, merit, aim)
            return Advice(filled(MERITS[merit], view, action, rival), "strategy").with_details(*known)
    if account.is_close:
        return Advice(_("No simple rule decides this one."), "strategy")
    return why(view, action, None, hint.chances).with_details(*on_a_number(view, hint, Stake.POINTS))


def _taken_for_granted(
    view: View, action: Action, rival: Action | None, said: Reason | Merit, aim: Stake
) -> Iterator[str]:
    yield from overtaking_in_words(view, action, [said], stake_of_aim(view))
    yield from premises_in_words(view, action, rival, [said], aim)


def _the_aim(view: View, hint: Hint) -> Iterator[str]:
    """A maxim for taking tricks needs a word on why, once the contract is made."""
    purposes = PURPOSES[hint.reason] if hint.reason else set()
    if Purpose.OUR_CONTRACT in purposes:
        yield from (filled(NOTES[note], view, hint.action) for note in on_the_aim(view))


def _likely_stakes(view: View) -> list[Stake]:
    """A team that is short takes a trick over from the partner for the contract, whatever else it aims at."""
    now = Situation(view)
    return [Stake.CONTRACT] * (now.can_make and now.winner is now.partner and not now.is_last) + [
        Stake.POINTS
    ]


def _other_cards(view: View, action: Action, account: Account) -> list[Action]:
    """The card that a reader would think of instead: the rival, the usual one, or the lowest."""
    if not isinstance(action, Card):
        return []
    same = Situation(view).equals(action)
    others = [card for card in view.legal_cards if card not in same]
    likely = (account.rival or club.choose(view), *([lowest(others)] if others and view.trick.cards else []))
    return [card for card in likely if card in others]


def _closeness(view: View, hint: Hint, account: Account) -> Iterator[str]:
    """Beside a plain rule for following, such as "give up your lowest card", it would only raise doubt."""
    is_plain = hint.reason and (view.trick.cards or hint.action == LOOK) and not account.price
    # Beside a wide gap in the figures it would contradict them.
    paid = abs(account.price.better - account.price.played) if account.price else 0
    looks_wide = any(
        abs(gain.better - gain.played) >= NOTABLE_CHANCE + 2 * paid and gain.stake not in COUNTED_IN_BAGS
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
    names = ", ".join([card_label(each) for each in touching if each != action][:MOST_EQUALS_NAMED])
    if touching[0].rank - touching[-1].rank >= len(touching):
        yield _("Just as good, since nobody else holds a card between them: %(actions)s.", actions=names)
    elif names:
        yield _("Just as good: %(actions)s.", actions=names)


def _risk_of_bid(view: View, hint: Hint, account: Account) -> Iterator[str]:
    """A nil, or a number that is bold or bid for another purpose, still has to be made."""
    told, chances = {risk.stake for risk in account.gains}, hint.chances
    if hint.action in (NIL, BLIND):
        if chances.nil is not None and told.isdisjoint((Stake.MISSED_NIL, Stake.OWN_NIL)):
            yield _("Chance that your nil succeeds: %(chance)s.", chance=percent(min(chances.nil, SUREST)))
    elif isinstance(hint.action, int) and chances.make is not None:
        is_priced = account.price is not None and account.price.stake is Stake.CONTRACT
        is_bold = hint.reason and hint.action >= count_hand(view.rules, view.hand).tricks + 1
        if (told or is_bold) and not is_priced and told.isdisjoint((Stake.CONTRACT, Stake.LOW_BID)):
            yield _("Chance of making your contract: %(chance)s.", chance=percent(chances.make))


def _first_sentence(advice: Advice) -> Advice:
    return advice._replace(details=advice.text.partition(". ")[2])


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
