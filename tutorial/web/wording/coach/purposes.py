"""The words for a hint that has a purpose: what it gains, how, and the figures."""

from collections.abc import Container

from flask_babel import gettext as _

from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import PURPOSES, Reason
from tutorial.coach.accounts import PURPOSE_OF, Account, stake_in_play
from tutorial.coach.aptness import apt_reasons, ignores_rival
from tutorial.coach.chances import NEED_TRICKS, Risk, Stake
from tutorial.coach.hints import Hint
from tutorial.coach.match_score import is_about_the_score, is_pressing, their_bags_can_stop_them
from tutorial.coach.notes import on_the_count, on_the_opponents, on_the_score
from tutorial.spades import NIL, Action, Card, View
from tutorial.web.wording.coach.accounts import (
    foremost,
    gain_advice,
    in_figures,
)
from tutorial.web.wording.coach.advice import Advice
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.findings import finding_in_words
from tutorial.web.wording.coach.merits import (
    drawback_in_words,
    merit_in_words,
    why_not_lower,
    why_over_partner,
    worded,
)
from tutorial.web.wording.coach.moves import count_in_words, reason_in_words, trump_in_disguise
from tutorial.web.wording.coach.notes import NOTES, on_a_nil, what_the_score_asks

# What a bid does for these is far from plain, so even a second purpose gets its merit.
_BY_BIDDING = (Stake.SET, Stake.THEIR_NIL)
# These say where the tricks of a bid above the count come from.
_BESIDE_A_NIL = (Reason.BID_AFTER_EXCHANGE, Reason.BID_TO_COVER)


def for_a_purpose(view: View, hint: Hint, account: Account, rival: Action) -> Advice:
    action, (first, *others) = hint.action, account.gains
    stake, main = stake_in_play(view, account.gains), gain_advice(foremost(account.gains))
    main = main.with_details(*trump_in_disguise(action))
    is_for_the_score = (
        first.stake is Stake.MATCH
        or (
            is_pressing(view)
            and _is_far_from_count(view, action)
            and on_the_score(view, action, rival, stake)
        )
        or (
            stake is Stake.THEIR_BAGS and their_bags_can_stop_them(view) and _nears_their_penalty(view, first)
        )
    )
    if is_for_the_score and not is_about_the_score(hint.reason):
        main = main.with_details(*what_the_score_asks(view, action, rival, stake))
    if note := on_the_opponents(view, stake):
        main = main.with_details(filled(NOTES[note], view, action))
    if hint.reason:
        rule = reason_in_words(view, action, hint.reason)
        main = main._replace(anchor=rule.anchor).with_details(rule.text)
        if is_about_the_score(hint.reason):
            main = main.with_details(*_first_maxim(view, action, _BESIDE_A_NIL))
        if ignores_rival(view, action, rival, hint.reason):
            main = main.with_details(*_beside(view, action, rival, account))
    else:
        how = [
            # That the partner's nil hangs on this trick is worth saying, even if the rival saves it too.
            *_first_maxim(view, action, [Reason.COVER_OVERTAKE]),
            *why_over_partner(view, action, rival, stake),
            *_beside(view, action, rival, account),
        ]
        main = main.with_details(
            *(_above_the_count(view, action, rival) or count_in_words(view, action)),
            *(how or _owned_up(view, action, stake)),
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


def _nears_their_penalty(view: View, gain: Risk) -> bool:
    limit = view.rules.bag_limit
    return limit is not None and view.before[view.seat.team.other].bags + gain.better + 1 >= limit


def _first_maxim(view: View, action: Action, among: Container[Reason]) -> list[str]:
    reason = next((each for each in apt_reasons(view, action) if each in among), None)
    return [reason_in_words(view, action, reason).text] if reason else []


def _beside(view: View, action: Action, rival: Action, account: Account) -> list[str]:
    """What the action does that its rival does not, and what came of that in the search."""
    shown = [finding_in_words(account.finding, action, rival)] if account.finding else []
    return [*worded(view, action, rival, account.merit), *shown]


def _owned_up(view: View, action: Action, stake: Stake) -> list[str]:
    # Where losing the trick is the purpose, being trumped is no drawback.
    said = drawback_in_words(view, action) if stake in NEED_TRICKS else []
    if said or not isinstance(action, Card):
        return said
    # A maxim that is true of the rival too still says what the card is for.
    serving = [each for each in Reason if PURPOSE_OF.get(stake) in PURPOSES[each]]
    return _first_maxim(view, action, serving) or [
        _(
            "The coach has no short reason for this card, but found it by playing many likely deals "
            "to the end."
        )
    ]


def _is_far_from_count(view: View, action: Action) -> bool:
    return (
        isinstance(action, int)
        and action != NIL
        and abs(action - count_hand(view.rules, view.hand).tricks) >= 1
    )


def _above_the_count(view: View, action: Action, rival: Action) -> list[str]:
    """Why a number is above the count, if the rival is higher still or a partner's nil brings the tricks."""
    if not (isinstance(action, int) and action > count_hand(view.rules, view.hand).tricks):
        return []
    is_between = isinstance(rival, int) and action < rival
    return _first_maxim(view, action, tuple(Reason) if is_between else _BESIDE_A_NIL)
