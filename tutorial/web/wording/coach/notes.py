"""The sentences for `coach.notes`."""

from collections.abc import Iterator

from flask_babel import gettext as _

from tutorial.bots.counting import HALF, count_hand
from tutorial.bots.reasons import Reason
from tutorial.coach.chances import Stake
from tutorial.coach.hints import Hint
from tutorial.coach.match_score import (
    WITHIN_A_DEAL,
    fewest_bags_to_stop_them,
    is_about_the_score,
    their_bags_can_stop_them,
)
from tutorial.coach.notes import (
    FEW_BAGS,
    Note,
    against_nil,
    final_scores,
    for_nil,
    on_the_count,
    on_the_gamble,
    on_the_score,
)
from tutorial.spades import NIL, Action, View, points_needed
from tutorial.web.wording.coach.advice import N_, rival_name, tenths
from tutorial.web.wording.coach.facts import filled

MOST_NOTES = 2
# The notes that do not repeat a maxim.
_ADDS_TO: dict[Reason | None, tuple[Note, ...]] = {
    Reason.NIL_HAND: (Note.HONOURS_ARE_GUARDED, Note.STRONG_PARTNER),
    Reason.NIL_WITH_GUARDS: (Note.STRONG_PARTNER,),
}

NOTES = {
    Note.NO_HIGH_SPADE: N_("You hold no high spade, which matters most for a nil."),
    Note.HONOURS_ARE_GUARDED: N_("Your high side cards have lower ones beside them, to play first."),
    Note.STRONG_PARTNER: N_("Your partner bid high, and so should have the cards to cover your risky ones."),
    Note.NO_ACE_OR_KING: N_("You hold no ace and no king."),
    Note.LONG_SPADES: N_("The main danger is your number of spades: the last of them could have to win."),
    Note.TOP_SPADE: N_("The %(danger)s wins a trick whenever it is played."),
    Note.HIGH_SPADE: N_(
        "The main danger is the %(danger)s: you need to play it under a higher spade, or to have your "
        "partner beat it."
    ),
    Note.HIGH_SIDE_CARD: N_(
        "The main danger is the %(danger)s: you need a chance to throw it away, or your partner must take "
        "that trick from you."
    ),
    Note.LEAVES_A_MARGIN: N_("This bid still leaves a margin, since a count is no promise."),
    Note.THEY_STILL_NEED: N_("They still need %(they_need)d of the last %(left)d tricks."),
    Note.SPADES_SUFFICE: N_("Your spades are sure to take the tricks that you still need."),
    Note.CONTRACT_IS_SAFE: N_(
        "Judging by the bids and the cards played, the tricks that you still need should come anyway: their "
        "chance is %(make)s."
    ),
    Note.PARTNER_BRINGS_THE_REST: N_(
        "Judging by the bids and the cards played, your partner has more tricks to come, so the contract "
        "should be made anyway: its chance is %(make)s."
    ),
    Note.BAGS_BEFORE_CONTRACT: N_("Here their bags matter more than your own contract."),
    Note.CONTRACT_IS_LOST: N_("You can no longer make your own contract."),
    Note.CONTRACT_IS_UNLIKELY: N_("Your own contract is unlikely anyway: its chance is %(make)s."),
    Note.THEY_HAVE_MADE: N_("They have made their contract, so they need no more tricks."),
    Note.SET_IS_UNLIKELY: N_(
        "The opponents are still short of their contract, but very likely to make it anyway."
    ),
    Note.PLAYS_TO_SET: N_(
        "Your team needs no more tricks, but can still set the opponents: they need %(they_need)d of the "
        "last %(left)d."
    ),
    Note.THEIR_NILS_TRICKS_DO_NOT_COUNT: N_(
        "The tricks of their failed nil do not count toward their contract."
    ),
    Note.SET_IS_LIKELY: N_("The opponents are very likely to miss their contract anyway."),
    Note.OWN_TRICKS_DO_NOT_COUNT: N_(
        "Your nil has failed, and your tricks do not count toward the contract."
    ),
    Note.COUNTS_ON_RUFFS: N_(
        "Much of the count comes from spades that can trump a suit in which you are short."
    ),
    Note.COUNTS_ON_SPADES: N_(
        "Most of the count is in your spades. With so many, even a small one can win: by trumping, or once "
        "the others have no spades left."
    ),
    Note.PENALTY_IS_DUE: N_("With so many bags, that penalty is likely to come in a later deal anyway."),
    Note.UNGUARDED_SPADE: N_(
        "The %(unguarded)s is no sure trick, because a higher trump may catch it. Higher trumps that the "
        "others hold: %(above)d."
    ),
    Note.THEIR_NIL_DUCKS: N_("An opponent bid nil and will avoid every trick, so more should come your way."),
    Note.HONOURS_IN_A_LONG_SUIT: N_(
        "High cards in a long side suit count for less: the others run out of it early, and trump them."
    ),
    Note.REACHES_TARGET: N_("This bid can take your team to the target."),
    Note.MUST_CATCH_UP: N_("You are %(deficit)d points behind, so a bigger score is worth a bigger risk."),
    Note.PROTECTS_LEAD: N_("You are ahead, so safety is worth more than extra points."),
    Note.MUST_OUTSCORE: N_("Both teams could reach the target in this deal, and then the higher score wins."),
    Note.ENOUGH_FOR_TARGET: N_(
        "If you and your partner both keep your bids, that is enough to reach the target, so do not risk "
        "more."
    ),
    Note.BIDS_THE_SET: N_(
        "The opponents win if they make their contract. You need this many tricks to set them anyway, so "
        "you may as well bid them."
    ),
    Note.MUST_SET_THEM: N_("If everyone makes their bid, the opponents win the match."),
    Note.LOW_CARDS_MATTER: N_(
        "For a nil, what matters is not your count but the low cards that let you stay under. A nil that "
        "succeeds earns %(nil)d points."
    ),
    Note.NIL_IS_A_GAMBLE: N_(
        "One of your side suits has no low card, so nil is not safe. But a nil that succeeds earns "
        "%(nil)d points."
    ),
}


def on_a_nil(view: View, hint: Hint) -> Iterator[str]:
    """What the hand has for a nil, unless a maxim says so, and what it has against."""
    if hint.action != NIL:
        return
    notes = [each for each in for_nil(view) if each in _ADDS_TO.get(hint.reason, (each,))]
    if not hint.reason and {Note.HONOURS_ARE_GUARDED, Note.NO_ACE_OR_KING}.isdisjoint(notes):
        yield filled(NOTES[on_the_gamble(view)], view, NIL)
    for note in filter(None, (*notes[:MOST_NOTES], against_nil(view))):
        yield filled(NOTES[note], view, NIL)


def on_a_number(view: View, hint: Hint, stake: Stake) -> Iterator[str]:
    """What stands behind the count, unless the bid is chosen by the score."""
    action = hint.action
    if isinstance(action, int) and action != NIL and not is_about_the_score(hint.reason):
        yield from (filled(NOTES[note], view, action) for note in on_the_count(view, action, stake))
        yield from _tricks_to_expect(view, action, hint.account.own_tricks if hint.account else None)
    if hint.reason is Reason.BID_THE_LEAST and NIL in view.legal_bids and (danger := against_nil(view)):
        yield _("Nil would be risky.")
        yield filled(NOTES[danger], view, NIL)


def _tricks_to_expect(view: View, bid: int, tricks: float | None) -> Iterator[str]:
    """Where the search parts from the count as the bid does."""
    count = count_hand(view.rules, view.hand).tricks
    if tricks is None or not bid - HALF / 2 <= tricks <= bid + 1:
        return
    if (bid > count and tricks >= count + HALF) or (bid < count and tricks <= count - HALF):
        yield _(
            "The count is only rough. On the deals that the coach tried, your tricks came to %(tricks)s on "
            "average.",
            tricks=tenths(tricks),
        )


def what_the_score_asks(view: View, action: Action, rival: Action, stake: Stake) -> Iterator[str]:
    """The points still needed are told only where a sentence makes use of them."""
    is_by_their_bags = stake is Stake.THEIR_BAGS and their_bags_can_stop_them(view)
    if is_by_their_bags:
        asked = _(
            "Their contract would take them to the target, but with enough bags the penalty keeps them "
            "short of it."
        )
    elif note := on_the_score(view, action, rival, stake):
        asked = filled(NOTES[note], view, action)
    else:
        return
    us = view.seat.team
    ours, theirs = (points_needed(view.rules, view.before[team].points) for team in (us, us.other))
    if 0 < ours <= WITHIN_A_DEAL:
        yield _("Points that your team still needs to win: %(points)d.", points=ours)
    if 0 < theirs <= WITHIN_A_DEAL:
        yield _("Points that the opponents still need to win: %(points)d.", points=theirs)
    yield asked
    if is_by_their_bags:
        yield _(
            "Bags that they must take in this deal for that: %(bags)d.", bags=fewest_bags_to_stop_them(view)
        )


def the_sums(view: View, action: Action, rival: Action) -> Iterator[str]:
    scores = final_scores(view, action, rival) if isinstance(action, int) and isinstance(rival, int) else None
    if not scores:
        return
    ours, other, theirs = scores
    yield _(
        "If your team makes its bids exactly, it will have %(ours)d points, against %(other)d with "
        "%(rival)s.",
        ours=ours,
        other=other,
        rival=rival_name(rival),
    )
    if theirs is None:
        return
    yield _("If the opponents make theirs exactly, they will have %(theirs)d points.", theirs=theirs)
    if ours < theirs:
        yield _("So you also need this deal to go wrong for them.")
    elif 0 < other - theirs <= FEW_BAGS * view.rules.bag_value:
        yield _("A few extra tricks would take them past the lower of your two scores.")
