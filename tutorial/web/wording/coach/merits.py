"""The sentences for a move that no maxim describes. Each may claim only what `coach.merits` has checked."""

from tutorial.coach.chances import Stake
from tutorial.coach.merits import Drawback, Merit, drawback, first_merit
from tutorial.spades import Action, Card, View
from tutorial.web.wording.coach.advice import N_
from tutorial.web.wording.coach.facts import filled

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
    Merit.BIDS_THE_EXTRA_TRICK: N_(
        "With a bid of %(rival_bid)d, a trick that you may well take would only be a bag."
    ),
    Merit.LEAVES_A_MARGIN: N_("A bid of %(rival_bid)d is missed too often to be worth its extra points."),
    Merit.HARDER_TO_BEAT: N_(
        "An opponent has yet to play, and this card is harder to beat than the %(rival)s."
    ),
    Merit.INVITES_A_RUFF: N_(
        "An opponent has no %(suit)s, and may take this trick off your hands with a spade."
    ),
    Merit.AVOIDS_PARTNERS_RUFF: N_(
        "This spade wins a trick whenever you play it, so leading it now adds no bag. The %(rival)s could "
        "add one: your partner has no %(rival_suit)s, and may trump it."
    ),
    Merit.WINS_AS_WELL: N_(
        "It beats the %(best)s more cheaply than the %(rival)s, which you keep for a later trick."
    ),
    Merit.TAKES_THE_LEAD: N_(
        "Your team wins this trick either way, but now it is you who leads to the next one."
    ),
    Merit.TAKES_LEAD_TO_CASH: N_(
        "Your team wins this trick either way, but now you lead to the next one, and you hold a top "
        "card to lead."
    ),
    Merit.LEADS_SAFER_SUIT: N_(
        "The others hold fewer %(rival_suit)s than %(suit)s, so the %(rival)s is likelier to be trumped."
    ),
    Merit.TESTS_THE_NIL: N_("If the nil bidder holds only higher %(suit)s, one of them must go on top."),
    Merit.CATCHES_A_BARE_CARD: N_(
        "Only the %(over)s is higher. If the nil bidder holds it with no lower card beside it, it must "
        "go on top."
    ),
    Merit.STRIPS_THE_NIL: N_(
        "To stay under this lead, the nil bidder has to use up a low card, and may be left with only "
        "high %(suit)s."
    ),
    Merit.SAVES_THE_ATTACK: N_(
        "Use up a higher card first. Keep the %(rival)s for a later lead, when the opponents have fewer "
        "cards to duck it or cover it with."
    ),
    Merit.ATTACKS_LONGER_SUIT: N_(
        "The others hold more %(suit)s than %(rival_suit)s, so the nil bidder is likelier to have to follow "
        "suit, perhaps with a higher card."
    ),
    Merit.CLEARS_THE_SUIT: N_(
        "Play your top %(suit)s first: that draws out the others, and your low ones can catch the nil "
        "bidder later."
    ),
    Merit.AVOIDS_RUFF: N_("An opponent has no %(rival_suit)s, and could trump the %(rival)s."),
    Merit.AVOIDS_OVERRUFF: N_(
        "The others have few or no %(led)s left, so the next player might overtrump the %(rival)s."
    ),
    Merit.DRAWS_OUT_HIGHER_CARD: N_(
        "The %(rival)s can still be beaten. A lower lead may draw out a higher card first."
    ),
    Merit.KEEPS_GUARD: N_(
        "Keep the %(rival)s to guard your %(rival_best)s: when a bigger card is played, you can give up the "
        "guard instead."
    ),
    Merit.KEEPS_STRONGER_CARD: N_(
        "Keep the %(rival)s: of the cards still out, fewer beat it than beat the %(card)s."
    ),
    Merit.KEEPS_A_WINNER: N_("Keep the %(rival)s: nobody else holds a higher card in %(rival_suit)s."),
    Merit.KEEPS_FROM_CAPTURE: N_(
        "The %(over_rival)s is still out, and could take the %(rival)s if you led it now."
    ),
    Merit.SPADE_CAN_WAIT: N_(
        "The %(rival)s should win a later trick if you keep it, so throw a side card now."
    ),
    Merit.COSTS_THEM_MORE: N_(
        "This lead is harder to beat than the %(rival)s, so it wins or forces out a big card."
    ),
    Merit.CASHES_SCARCER_SUIT: N_(
        "The others hold fewer %(suit)s than %(rival_suit)s, so take this trick before they run out. The "
        "%(rival)s can wait."
    ),
    Merit.THROWS_A_SPARE: N_(
        "You hold other %(suit)s just as high, so you can spare this one more easily than the %(rival)s."
    ),
    Merit.DRAWS_A_TRUMP: N_(
        "The others have few or no %(suit)s left. Your partner may trump this lead, or else it may cost an "
        "opponent a spade."
    ),
    Merit.AVOIDS_FORCING_PARTNER: N_(
        "All the %(rival_suit)s still out are higher than the %(rival)s, so that lead could force your "
        "partner to win."
    ),
    Merit.SHEDS_BEFORE_HIGHER_CARD: N_(
        "A later player may still beat this card, so get rid of it now. Keep the %(rival)s to lose with "
        "later."
    ),
    Merit.AVOIDS_THE_LEAD: N_(
        "The %(rival)s wins one trick whenever you play it. Winning this one would also give you the lead, "
        "and that could bring your team an unwanted one."
    ),
    Merit.BACKED_BY_PARTNERS_VOID: N_(
        "Your partner has no %(suit)s, and so may overtrump if an opponent trumps this lead."
    ),
    Merit.WINS_OR_DRAWS_A_TRUMP: N_(
        "Nobody else holds a higher card in %(suit)s, so it wins the trick unless somebody spends a spade."
    ),
    Merit.LEAVES_PARTNER_BEATABLE: N_(
        "An opponent may still beat your partner's %(best)s. The %(rival)s could make the trick your team's, "
        "and you do not want it."
    ),
    Merit.GIVES_UP_NIL: N_(
        "It gives up your nil on purpose: your tricks can set the opponents, and here that matters more."
    ),
    Merit.GIVES_PARTNER_A_DISCARD: N_(
        "Your partner has no %(suit)s, and so can throw away a dangerous card."
    ),
    Merit.UNDERRUFFS: N_("The trick is already trumped higher, so you get rid of a spade without winning."),
    Merit.SHEDS_SPADE: N_(
        "Use up a spade now. Kept to the end, it could have to win a trick that you do not want."
    ),
    Merit.SPENDS_ON_PARTNERS_TRICK: N_(
        "Your partner's %(best)s is winning so far. If the trick is to be your team's anyway, use up the "
        "%(card)s on it: kept for later, that could win a second trick."
    ),
    Merit.SPENDS_SURE_WINNER: N_(
        "This spade wins a trick whenever you play it. Take that trick now, and keep the %(rival)s to lose "
        "with later."
    ),
    Merit.LEAD_CAN_LOSE: N_(
        "It is easier to beat than the %(rival)s, so somebody else may take this trick off your hands."
    ),
    Merit.LEAVES_TOP_CARD_UNLED: N_(
        "A higher card can beat this lead. By contrast, nobody else holds %(rival_suit)s above the "
        "%(rival)s, so that lead is likelier to win."
    ),
    Merit.THROWS_A_STRANDED_CARD: N_(
        "Nobody else has any %(suit)s to lead, so this card can win only if you lead it yourself. Somebody "
        "may still lead %(rival_suit)s."
    ),
    Merit.MAY_FORCE_NIL_TO_TRUMP: N_(
        "The nil bidder has no %(suit)s, and may have only spades left. Then that player must trump."
    ),
    Merit.DENIES_NIL_A_DISCARD: N_(
        "The nil bidder has no %(rival_suit)s, and would throw a dangerous card on the %(rival)s."
    ),
    Merit.HARDER_TO_DUCK: N_(
        "Fewer cards can go under it than under the %(rival)s, so the nil bidder has less room."
    ),
    Merit.GIVES_NIL_NO_SHELTER: N_(
        "Nobody else holds %(rival_suit)s above the %(rival)s, so the nil bidder is safe under that lead."
    ),
    Merit.KEEPS_LOW_FOR_NIL: N_(
        "It keeps the %(rival)s: the lower your cards, the easier it is to leave a later trick to the nil "
        "bidder."
    ),
    Merit.KEEPS_COVER: N_("It keeps the %(rival)s to cover your partner in a later trick."),
    Merit.KEEPS_TOP_CARD: N_("The %(rival)s can wait: led now, it may catch only small cards."),
    Merit.CASHES_TOP_CARD: N_(
        "Nobody else holds a higher card in %(suit)s. The %(rival)s is not the highest left in its suit."
    ),
    Merit.LEADS_TO_PARTNERS_VOID: N_(
        "Your partner has no %(suit)s, and may be able to win the trick with a spade."
    ),
    Merit.LEAVES_IT_TO_PARTNER: N_(
        "Your partner's %(best)s is winning so far. Leave this trick to your partner, and keep the "
        "%(rival)s to win another."
    ),
    Merit.WAITS_FOR_PARTNER: N_(
        "Your partner has yet to play, and may win this trick. Keep the %(rival)s to win another."
    ),
    Merit.WAITS_FOR_SAFER_TRICK: N_(
        "The next opponent could beat the %(rival)s. Let this trick go, and keep that card for a "
        "better moment."
    ),
    Merit.SHIELDS_FROM_RUFF: N_(
        "The last opponent could trump your partner's %(best)s. Your spade makes that harder."
    ),
    Merit.STRENGTHENS_PARTNERS_TRICK: N_(
        "The last opponent could beat your partner's %(best)s. Your card is harder to beat."
    ),
    Merit.EMPTIES_A_SUIT: N_("It is your last card in %(suit)s. Without it, you can trump that suit."),
    Merit.SHORTENS_A_SUIT: N_(
        "You hold fewer %(suit)s than %(rival_suit)s. The sooner they are gone, the sooner you can trump."
    ),
    Merit.KEEPS_LOW_GUARD: N_(
        "Keep the %(rival)s for when somebody else leads %(rival_suit)s: without it, a "
        "high card of yours may have to win."
    ),
    Merit.LEADS_DANGER_TO_LOSE: N_(
        "Lead this card while a higher one is still out. Kept to the end, it could have to win a trick "
        "that you do not want."
    ),
    Merit.LEADS_SIDE_SUIT: N_(
        "It can lose to a higher card or to a trump, so it gives the lead away more easily than the "
        "%(rival)s."
    ),
    Merit.LEADS_SCARCE_SUIT: N_(
        "The others have few or no %(suit)s left, so an opponent may trump and take this trick off "
        "your hands."
    ),
    Merit.EASIER_TO_BEAT: N_(
        "It is easier to beat than the %(rival)s, so a later player may still take this trick off your hands."
    ),
    Merit.SPENDS_LIKELY_WINNER: N_(
        "This card is likely to win a trick whenever you play it. Take that trick now, and keep the "
        "%(rival)s to lose with later."
    ),
    Merit.DISCARDS_LIKELIER_WINNER: N_(
        "Get rid of it: of the cards still out, fewer beat this one than beat the %(rival)s, so it is "
        "likelier to win an unwanted trick later."
    ),
    Merit.LEAVES_NIL_EXPOSED: N_(
        "The %(rival)s would go on top, and make this trick safer for the nil bidder."
    ),
    Merit.WINS_TO_ATTACK_NIL: N_(
        "The nil bidder is safe in this trick. If you win it, you choose the next lead against the nil."
    ),
    Merit.UNBLOCKS: N_(
        "With your higher card out of the way, your partner may go on winning tricks in %(suit)s."
    ),
    Merit.CASHES_BEFORE_ATTACK: N_(
        "Nobody else holds a higher card in %(suit)s. Use this one up first, and keep "
        "the %(rival)s for later, when the opponents have fewer cards to duck it or cover it with."
    ),
    Merit.LETS_PARTNER_ATTACK: N_(
        "It leaves your partner winning, and free to choose the next lead against the nil."
    ),
    Merit.FORCES_A_TRUMP: N_("An opponent has no %(suit)s, and must spend a spade to win this trick."),
    Merit.DRAWS_TRUMPS: N_(
        "A spade lead makes the others spend their spades, so fewer are left to trump with."
    ),
    Merit.KEEPS_LEAD_FOR_RUFF: N_(
        "It keeps the %(rival)s to lead later: your partner has no %(rival_suit)s, and may trump it."
    ),
    Merit.DECLINES_TO_RUFF: N_("It lets this trick go, and the %(rival)s would trump it."),
    Merit.LEAVES_THEM_BAGS: N_(
        "With a smaller contract you can afford to lose tricks, and leave the extra ones to them."
    ),
    Merit.WAITS_OUT_THEIR_COVER: N_(
        "The nil bidder's partner has yet to play, and may well cover the %(best)s anyway. Keep the "
        "%(rival)s to attack the nil later."
    ),
    Merit.MUST_OVERTAKE_NIL: N_(
        "Every card that you may play beats the nil bidder's %(best)s. Use up a high one, and keep the "
        "%(rival)s to attack the nil later."
    ),
    Merit.SHEDS_SPADE_FOR_NIL: N_(
        "Use up a spade now. Kept to the end, it could take a trick that would otherwise fall to the "
        "nil bidder."
    ),
    Merit.DRAWS_THEIR_COVER: N_(
        "The nil bidder's partner has run out of a suit, and can cover it by trumping. A spade lead "
        "uses up those trumps."
    ),
    Merit.KEEPS_SPADE_TO_COVER: N_(
        "It keeps all your trumps: each one can rescue your partner in a later trick."
    ),
    Merit.EMPTIES_A_SUIT_TO_COVER: N_(
        "It is your last card in %(suit)s. Without it, you can trump that suit to cover your partner."
    ),
    Merit.GIVES_PARTNER_ROOM: N_(
        "Of the cards still out, fewer beat this one than beat the %(rival)s, so your partner has more "
        "room to play under it."
    ),
    Merit.LETS_THEM_COVER: N_(
        "An opponent has no %(suit)s. If that player trumps, your partner is safe in this trick."
    ),
}

DRAWBACKS = {
    Drawback.LEADS_INTO_RUFF: N_(
        "An opponent has no %(suit)s and may trump this card, but that would use up one of their spades."
    ),
    Drawback.OVERTAKES_THEIR_NIL: N_(
        "It overtakes the nil bidder's %(best)s, so any attack on that nil must wait for a later trick."
    ),
}


def merit_in_words(view: View, action: Action, rival: Action, stake: Stake) -> list[str]:
    return worded(view, action, rival, first_merit(view, action, rival, stake))


def worded(view: View, action: Action, rival: Action, found: Merit | None) -> list[str]:
    return [filled(MERITS[found], view, action, rival)] if found else []


def drawback_in_words(view: View, action: Action) -> list[str]:
    found = drawback(view, action) if isinstance(action, Card) else None
    return [filled(DRAWBACKS[found], view, action)] if found else []
