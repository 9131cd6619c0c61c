"""The sentences for a move that no maxim describes. Each may claim only what `coach.merits` has checked."""

from tutorial.coach.merits import Effect, Merit
from tutorial.web.wording.coach.advice import N_

MERITS = {
    Merit.STAYS_UNDER: N_("It stays under the winning card, and the %(rival)s would not."),
    Merit.TAKES_OVER: N_("It beats the opponents' card, and the %(rival)s would not."),
    Merit.SAVES_HIGHER_CARD: N_("It keeps the %(rival)s for a later trick."),
    Merit.SHEDS_HIGHER_CARD: N_("It uses up a higher card now, and keeps the %(rival)s to lose with later."),
    Merit.FIGHTS_FOR_TRICKS: N_(
        "With a higher contract your team fights for more tricks, and leaves them fewer."
    ),
    Merit.TEMPTS_THEM: N_("An opponent has yet to bid, and a low bid may tempt them to bid too much."),
    Merit.FREE_TO_ATTACK_NIL: N_(
        "With a smaller contract you can afford to play low, and leave tricks to the nil bidder."
    ),
    Merit.STRONG_PARTNER: N_("Your partner bid high, and so should have the cards to cover your risky ones."),
    Merit.HARDER_TO_BEAT: N_(
        "An opponent has yet to play, and this card is harder to beat than the %(rival)s."
    ),
    Merit.INVITES_A_RUFF: N_(
        "An opponent has no %(suit)s, and may take this trick off your hands with a spade."
    ),
    Merit.WINS_AS_WELL: N_("It beats the %(best)s too, and keeps the %(rival)s for a later trick."),
    Merit.TAKES_THE_LEAD: N_(
        "Your team wins this trick either way, but now it is you who leads to the next one."
    ),
    Merit.LEADS_SAFER_SUIT: N_(
        "The others hold fewer %(rival_suit)s than %(suit)s, so the %(rival)s is likelier to be trumped."
    ),
    Merit.TESTS_THE_NIL: N_(
        "The nil bidder may still hold %(suit)s, and could be left with only higher ones."
    ),
    Merit.AVOIDS_RUFF: N_("An opponent has no %(rival_suit)s, and could trump the %(rival)s."),
    Merit.AVOIDS_OVERRUFF: N_(
        "The others have hardly any %(led)s left, so the next player might overtrump the %(rival)s."
    ),
    Merit.DRAWS_OUT_HIGHER_CARD: N_(
        "The %(rival)s can still be beaten. A lower lead may draw out the card that beats it."
    ),
    Merit.KEEPS_GUARD: N_(
        "Keep the %(rival)s as a guard: you can play it under a big card, and save your higher one."
    ),
    Merit.KEEPS_STRONGER_CARD: N_("The %(rival)s has fewer cards above it, so it is the one to keep."),
    Merit.UNDERRUFFS: N_("The trick is already trumped higher, so you get rid of a spade without winning."),
    Merit.SHEDS_SPADE: N_(
        "Use up a spade now. Kept to the end, it could have to win a trick that you do not want."
    ),
    Merit.SPENDS_SURE_WINNER: N_(
        "This spade wins a trick whenever you play it. Take that trick now, and keep the %(rival)s to lose "
        "with later."
    ),
    Merit.LEAD_CAN_LOSE: N_(
        "It has more cards above it than the %(rival)s, so somebody else can take the lead from you."
    ),
    Merit.DENIES_NIL_A_DISCARD: N_(
        "The nil bidder has no %(rival_suit)s, and would throw a dangerous card on the %(rival)s."
    ),
    Merit.HARDER_TO_DUCK: N_(
        "Fewer cards can go under it than under the %(rival)s, so the nil bidder has less room."
    ),
    Merit.GIVES_NIL_NO_SHELTER: N_(
        "The %(rival)s is the top card of its suit, so the nil bidder could safely drop a high card under it."
    ),
    Merit.KEEPS_LOW_FOR_NIL: N_(
        "It keeps the %(rival)s: you need low cards to leave a later trick to the nil bidder."
    ),
    Merit.KEEPS_COVER: N_("It keeps the %(rival)s to cover your partner in a later trick."),
}

EFFECTS = {
    Effect.LEADS_TOP_CARD: N_("Nobody else holds a higher card in %(suit)s."),
    Effect.LEADS_LOWER_CARD: N_(
        "A higher card in %(suit)s is still out, so this lead may pass the trick to somebody else."
    ),
    Effect.LEADS_INTO_RUFF: N_(
        "An opponent has no %(suit)s and may trump this card, but that would use up one of their spades."
    ),
    Effect.OVERTAKES_THEIR_NIL: N_(
        "It overtakes the nil bidder's %(best)s, so any attack on that nil must wait for a later trick."
    ),
    Effect.GOES_ON_TOP: N_("It beats the %(best)s, the best card in the trick so far."),
    Effect.LEAVES_PARTNER_ON_TOP: N_("It leaves your partner's %(best)s winning."),
    Effect.LEAVES_OPPONENT_ON_TOP: N_("It leaves the opponents' %(best)s winning."),
}
