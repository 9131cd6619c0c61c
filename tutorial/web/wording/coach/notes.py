"""The sentences for `coach.notes`."""

from tutorial.coach.notes import Note
from tutorial.web.wording.coach.advice import N_

NOTES = {
    Note.NO_HIGH_SPADE: N_("You hold no high spade, which matters most for a nil."),
    Note.HONOURS_ARE_GUARDED: N_("Your high side cards have lower ones beside them, to play first."),
    Note.STRONG_PARTNER: N_("Your partner bid high, and so should have the cards to cover your risky ones."),
    Note.NO_ACE_OR_KING: N_("You hold no ace and no king."),
    Note.LONG_SPADES: N_("The main danger is your number of spades: the last of them could have to win."),
    Note.TOP_SPADE: N_("The %(danger)s wins a trick whenever it is played."),
    Note.HIGH_SPADE: N_("The main danger is the %(danger)s: it wins a trick unless it meets a higher spade."),
    Note.HIGH_SIDE_CARD: N_(
        "The main danger is the %(danger)s: you need a chance to throw it away, or cover from your partner."
    ),
    Note.LEAVES_A_MARGIN: N_("This bid still leaves a margin, since a count is no promise."),
    Note.THEY_STILL_NEED: N_("They still need %(they_need)d of the last %(left)d tricks."),
    Note.SPADES_SUFFICE: N_("Your spades are sure to take the tricks that you still need."),
    Note.CONTRACT_IS_SAFE: N_("The tricks that you still need should come anyway."),
    Note.CONTRACT_IS_UNLIKELY: N_("Your own contract is as good as lost."),
    Note.THEY_HAVE_MADE: N_("They have made their contract, so they need no more tricks."),
    Note.ACE_IS_NOT_TOP: N_("Remember that this table has trumps above the ace of spades."),
    Note.REACHES_TARGET: N_(
        "If you and your partner both make your bids, this one is worth enough to reach the target."
    ),
    Note.MUST_CATCH_UP: N_("You are %(deficit)d points behind, so a bigger score is worth a bigger risk."),
    Note.PROTECTS_LEAD: N_("You are ahead, so safety is worth more than extra points."),
    Note.MUST_OUTSCORE: N_("Both teams could reach the target in this deal, and then the higher score wins."),
}
