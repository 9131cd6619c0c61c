"""The words for a hint that has a purpose: what it gains, how, and the figures."""

from collections.abc import Container, Iterator
from itertools import islice

from flask_babel import gettext as _

from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import PURPOSES, Reason
from tutorial.coach.accounts import LIKELY_NIL, PURPOSE_OF, Account, Answer, stake_in_play
from tutorial.coach.aptness import apt_reasons, ignores_rival
from tutorial.coach.chances import NEED_TRICKS, Risk, Stake
from tutorial.coach.hints import Hint
from tutorial.coach.match_score import is_about_the_score, is_pressing, their_bags_can_stop_them
from tutorial.coach.merits import Merit, sequel
from tutorial.coach.notes import on_the_opponents, on_the_score
from tutorial.coach.premises import Premise, premises
from tutorial.spades import NIL, Action, Card, Pass, View
from tutorial.web.wording.coach.accounts import (
    foremost,
    gain_advice,
    in_figures,
)
from tutorial.web.wording.coach.advice import N_, Advice
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.key_cards import key_card_in_words
from tutorial.web.wording.coach.merits import (
    MERITS,
    drawback_in_words,
    merit_in_words,
    worded,
)
from tutorial.web.wording.coach.moves import count_in_words, reason_in_words
from tutorial.web.wording.coach.notes import NOTES, on_a_nil, on_a_number, the_sums, what_the_score_asks
from tutorial.web.wording.coach.premises import overtaking_in_words, premises_in_words

# What a bid does for these is far from plain, so even a second purpose gets its merit.
_BY_BIDDING = (Stake.SET, Stake.THEIR_NIL)
# These say where the tricks of a bid above the count come from.
_BESIDE_A_NIL = (Reason.BID_AFTER_EXCHANGE, Reason.BID_TO_COVER)
_FOR_MORE_TRICKS = frozenset(Reason) - {Reason.BID_ONE_NOT_NIL, Reason.BID_MORE_AGAINST_BAGS}
# These already say why no lower card will do.
_LEAVE_NO_QUESTION = (
    Reason.SHED_HIGH_AGAINST_NIL,
    Reason.SPEND_HIGH_CARD,
    Reason.SPEND_ON_CONTRACT_TRICK,
    Reason.LEAD_LOW_KEEP_LOWEST,
    Reason.THIRD_HAND_HIGH,
    Reason.RUFF_HIGH,
    Reason.COVER_PLAY_HIGH,
)
_WHY_NOT = N_("Why this card, and not the %(rival)s?")
_ONLY_OF_THE_RIVAL = (
    Merit.KEEPS_FROM_CAPTURE,
    Merit.AVOIDS_RUFF,
    Merit.DENIES_NIL_A_DISCARD,
    Merit.GIVES_NIL_NO_SHELTER,
    Merit.KEEPS_LOW_GUARD,
    Merit.KEEPS_GUARD,
    Merit.LEADS_SAFER_SUIT,
)
_SECONDED_BY = {
    Reason.BID_TO_SURVIVE: _BESIDE_A_NIL,
    Reason.BID_UP_TO_WIN: _BESIDE_A_NIL,
    Reason.BLIND_FAR_BEHIND: (Reason.BLIND_WITH_EXCHANGE,),
}


def for_a_purpose(view: View, hint: Hint, account: Account, rival: Action) -> Advice:
    action, (first, *others) = hint.action, account.gains
    stake, main = stake_in_play(view, account.gains), gain_advice(foremost(account.gains))
    if hint.reason:
        main = main._replace(anchor=reason_in_words(view, action, hint.reason).anchor)
    main = main.with_details(
        *_the_standing(view, hint, account, rival, stake), *_how(view, hint, account, rival)
    )
    main = main.with_details(*on_a_number(view, hint, stake), *on_a_nil(view, hint), *in_figures(account))
    if account.answer and hint.reason not in _LEAVE_NO_QUESTION:
        main = main.with_details(*_answer(view, hint, account.answer, stake))
    is_by_bidding = isinstance(action, int) and first.stake is not Stake.MATCH
    if is_by_bidding and others and others[0].stake in _BY_BIDDING:
        main = main.with_details(*merit_in_words(view, action, rival, others[0].stake))
    return main


def _the_standing(view: View, hint: Hint, account: Account, rival: Action, stake: Stake) -> Iterator[str]:
    """What the score asks, and where the opponents' contract stands."""
    action, gain = hint.action, account.gains[0]
    is_dear = isinstance(action, Card) and account.price is not None
    is_bold = is_dear or _is_far_from_count(view, action) or _is_a_long_shot(hint)
    is_for_the_score = (
        gain.stake is Stake.MATCH
        or (is_pressing(view) and is_bold and on_the_score(view, action, rival, stake))
        or (stake is Stake.THEIR_BAGS and their_bags_can_stop_them(view))
    )
    if is_for_the_score and not is_about_the_score(hint.reason):
        yield from what_the_score_asks(view, action, rival, stake)
    if is_for_the_score or is_about_the_score(hint.reason):
        yield from the_sums(view, action, rival)
    for note in on_the_opponents(view, stake):
        yield filled(NOTES[note], view, action)


def _how(view: View, hint: Hint, account: Account, rival: Action) -> Iterator[str]:
    """The maxim or the merit, what those words took for granted, and what a reader would still ask."""
    action, reason, stake = hint.action, hint.reason, stake_in_play(view, account.gains)
    merit = account.merit if not reason or ignores_rival(view, action, rival, reason) else None
    found = list(key_card_in_words(view, account.key_card, action, rival)) if account.key_card else []
    if found and not _names_the_rival(merit):
        found.insert(0, filled(_WHY_NOT, view, action, rival))
    yield from overtaking_in_words(view, action, [reason, merit], stake)
    if reason is Reason.BID_TO_SURVIVE and not _first_maxim(view, action, _BESIDE_A_NIL):
        yield from count_in_words(view, action)
    if reason:
        yield reason_in_words(view, action, reason).text
        yield from _first_maxim(view, action, _SECONDED_BY.get(reason, ()))
        if not (reason is Reason.LEAD_SHORT_SUIT and merit in (Merit.EMPTIES_A_SUIT, Merit.SHORTENS_A_SUIT)):
            yield from (*_against_rival(view, action, rival, merit), *found)
    else:
        how = [
            # That a nil hangs on this trick is worth saying, even if the rival does as much for it.
            *_first_maxim(view, action, [Reason.COVER_OVERTAKE, Reason.LEAVE_NIL_WINNING]),
            *_of_the_card_itself(view, action, rival, merit, stake),
            *_against_rival(view, action, rival, merit),
            *found,
        ]
        yield from _above_the_count(view, action, rival) or count_in_words(view, action)
        yield from how or _owned_up(view, action, stake)
    yield from premises_in_words(view, action, rival, [reason, merit], stake, account.key_card)


def _names_the_rival(merit: Merit | None) -> bool:
    return merit is not None and "%(rival)s" in MERITS[merit]


def _against_rival(view: View, action: Action, rival: Action, merit: Merit | None) -> list[str]:
    """A merit that speaks only of the rival would seem to change the subject, so a question brings it in."""
    asked = [filled(_WHY_NOT, view, action, rival)] if merit in _ONLY_OF_THE_RIVAL else []
    return [*asked, *worded(view, action, rival, merit)]


def _of_the_card_itself(
    view: View, action: Action, rival: Action, merit: Merit | None, stake: Stake
) -> list[str]:
    """What the card does, before a merit that speaks mainly of its rival."""
    if own := merit and sequel(view, action, rival, merit):
        return worded(view, action, rival, own)
    if merit not in _ONLY_OF_THE_RIVAL:
        return []
    return _serving_maxim(view, action, stake) or _drawback(view, action, stake)


def _drawback(view: View, action: Action, stake: Stake) -> list[str]:
    # Where losing the trick is the purpose, being trumped is no drawback.
    return drawback_in_words(view, action) if stake in NEED_TRICKS else []


def _serving_maxim(view: View, action: Action, stake: Stake) -> list[str]:
    """A maxim that is true of the rival too still says what the card is for."""
    serving = (
        each for each in apt_reasons(view, action, stake=stake) if PURPOSE_OF.get(stake) in PURPOSES[each]
    )
    return [reason_in_words(view, action, reason).text for reason in islice(serving, 1)]


def _answer(view: View, hint: Hint, answer: Answer, told: Stake) -> Iterator[str]:
    if answer.stake is None:
        # Beside a maxim, it would seem to take the maxim back.
        if not hint.reason:
            yield filled(N_("The %(rival)s would be a good choice too."), view, hint.action, answer.other)
        return
    yield filled(_WHY_NOT, view, hint.action, answer.other)
    if answer.stake is not told:
        yield gain_advice([Risk(answer.stake, 1, 0)]).text
    yield from worded(view, hint.action, answer.other, answer.merit)


def _is_a_long_shot(hint: Hint) -> bool:
    return hint.action == NIL and (hint.chances.nil or 0) < LIKELY_NIL


def _first_maxim(view: View, action: Action, among: Container[Reason]) -> list[str]:
    reason = next((each for each in apt_reasons(view, action) if each in among), None)
    return [reason_in_words(view, action, reason).text] if reason else []


def _owned_up(view: View, action: Action, stake: Stake) -> list[str]:
    said = _drawback(view, action, stake)
    if isinstance(action, Pass):
        return _first_maxim(view, action, tuple(Reason))
    if said or not isinstance(action, Card):
        return said
    if Premise.SAVES_THE_DUCK in premises(view, action, None, [], stake):
        # That is its reason, and it is told with the other premises.
        return []
    return _serving_maxim(view, action, stake) or [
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
    return _first_maxim(view, action, _FOR_MORE_TRICKS if is_between else _BESIDE_A_NIL)
