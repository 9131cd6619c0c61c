"""Each reason's sentence, under a nudge that names its rule and does not give the action away.

A reason's sentence may claim only what its test in `bots.reasons` has checked.
"""

from typing import NamedTuple

from tutorial.bots.reasons import Reason
from tutorial.web.wording.coach.advice import N_


class Nudge(NamedTuple):
    text: str
    anchor: str


_BY_NUDGE = {
    Nudge(N_("Look at the score. Do you need a gamble?"), "nil#blind-nil"): {
        Reason.LOOK_FIRST: N_(
            "Blind nil stakes %(blind_nil)d points on cards that you have not seen. After a look, you can "
            "bid what "
            "your hand is worth."
        ),
        Reason.BLIND_WITH_EXCHANGE: N_(
            "A blind nil is worth %(blind_nil)d points, and the exchange makes it safer: you may pass your "
            "two worst "
            "cards to your partner."
        ),
        Reason.BLIND_FAR_BEHIND: N_(
            "You are %(deficit)d points behind. A blind nil is a gamble, but it can win back %(blind_nil)d "
            "at once."
        ),
    },
    Nudge(N_("Could this hand lose every trick? Look for the cards that might have to win."), "nil#nil"): {
        Reason.NIL_WITH_GUARDS: N_(
            "Your high side cards have low ones beside them, so you can stay under until you can throw them"
            " away."
        ),
        Reason.NIL_HAND: N_(
            "Few of your cards are dangerous, so you may well lose every trick. That earns %(nil)d points."
        ),
        Reason.BID_ONE_NOT_NIL: N_(
            "Your hand is weak, but some of its cards could be forced to win. A failed nil costs %(nil)d "
            "points."
        ),
    },
    Nudge(N_("You have two bids to choose from. Which one can this hand keep?"), "bidding#bids"): {
        Reason.NIL_NOT_SPADES: N_(
            "Your hand counts only %(count)s, which is less than your number of spades. Nil may be the "
            "smaller risk."
        ),
        Reason.SPADES_NOT_NIL: N_(
            "Some of your cards could be forced to win, and a failed nil costs %(nil)d points. That leaves "
            "your number of spades."
        ),
    },
    Nudge(N_("One of you must bid nil. Is this the hand for it?"), "bidding#bids"): {
        Reason.TAKE_THE_NIL: N_(
            "Your hand counts only %(count)s, and a number must be %(least)d or more. So you take the nil."
        ),
        Reason.LEAVE_THE_NIL: N_(
            "Some of your cards could be forced to win. This is the lowest bid that leaves the nil to your "
            "partner."
        ),
    },
    Nudge(N_("Count your hand, then see how low you may bid."), "bidding#bids"): {
        Reason.BID_THE_BOARD: N_(
            "Your hand counts only %(count)s, but your team must bid at least %(board)d. This bid just "
            "makes that up."
        ),
        Reason.BID_THE_LEAST: N_(
            "Your hand counts only %(count)s. Short of nil, this is the lowest bid that you may make."
        ),
    },
    Nudge(N_("Count your hand, then think of what this table pays and charges."), "scoring"): {
        Reason.BID_BIG_CONTRACT: N_(
            "Your hand counts %(count)s, and this bid brings your contract to %(big)d. At this table, "
            "such a contract wins %(big_value)d points, or loses as many."
        ),
        Reason.BID_UNDER_BIG_CONTRACT: N_(
            "Your hand counts %(count)s, but a higher bid would bring your contract to %(big)d. At this "
            "table, missing such a contract costs %(big_value)d points."
        ),
        Reason.BID_MORE_AS_SET_IS_CHEAP: N_(
            "Your hand counts %(count)s, but a missed contract costs little or nothing at this table, so "
            "you can bid boldly."
        ),
        Reason.BID_LESS_AS_BAGS_ARE_FREE: N_(
            "Your hand counts %(count)s. Extra tricks do no harm at this table, so you can afford a safe bid."
        ),
    },
    Nudge(N_("Look at the score. This deal could end the match."), "strategy#bidding-to-score"): {
        Reason.BID_TO_SURVIVE: N_(
            "If everyone makes their bid, the number that your count suggests loses the match. This bid does "
            "not."
        ),
        Reason.BID_UP_TO_WIN: N_(
            "Your hand counts only %(count)s, but if everyone makes their bid, this one wins the match. "
            "One trick fewer does not."
        ),
        Reason.BID_ENOUGH_TO_WIN: N_(
            "If everyone makes their bid, this is enough to win the match. There is no need to risk more."
        ),
    },
    Nudge(N_("Your partner bid nil. Who will take the tricks that your partner avoids?"), "nil#cover"): {
        Reason.BID_AFTER_EXCHANGE: N_(
            "Your hand counts %(count)s, but your partner may pass you two high cards, and you will play "
            "high to protect the nil. That brings several more tricks."
        ),
        Reason.BID_TO_COVER: N_(
            "Your hand counts %(count)s, but you will play high to protect your partner's nil, and that "
            "brings extra tricks."
        ),
    },
    Nudge(N_("Count your aces, your guarded kings and your spades."), "strategy#counting-hand"): {
        Reason.BID_THE_COUNT: N_("Counted card by card, your likely tricks come to %(count)s."),
        Reason.BID_ROUNDED_DOWN: N_(
            "Your hand counts %(count)s. Leave out the half: missing the contract costs more than an "
            "extra trick."
        ),
        Reason.BID_ROUNDED_UP: N_(
            "Your hand counts %(count)s. This bid relies on the half too: if that trick comes, it scores "
            "%(trick)d points and is not a bag."
        ),
        Reason.BID_MORE_AGAINST_BAGS: N_(
            "Your hand counts %(count)s, but your team is close to the bag penalty. A trick that you have "
            "bid is "
            "not a bag."
        ),
        Reason.BID_MORE_FOR_MIDDLE_CARDS: N_(
            "Your hand counts %(count)s, but it has several more cards of ten or higher. Together they may "
            "bring another trick."
        ),
        Reason.BID_LESS_WITHOUT_SPADES: N_(
            "Your hand counts %(count)s, but you are very short of spades. The others have them, and may "
            "trump your high cards."
        ),
        Reason.BID_WITH_A_MARGIN: N_(
            "Your hand counts %(count)s, but a count is no promise. Missing the contract costs far more "
            "than an extra trick."
        ),
    },
    Nudge(N_("Count your hand, then look at what the others have bid."), "strategy#reading-bids"): {
        Reason.BID_LESS_ON_FULL_TABLE: N_(
            "Your hand counts %(count)s, but the bids so far add up to %(heard)d, so fewer tricks are left "
            "for you."
        ),
        Reason.BID_MORE_ON_LIGHT_TABLE: N_(
            "Your hand counts %(count)s, but the bids so far add up to only %(heard)d, so spare tricks "
            "should come your way."
        ),
    },
    Nudge(N_("Which cards are dangerous for a nil, and which are safe?"), "nil#exchange"): {
        Reason.PASS_HIGH_SPADES: N_(
            "High spades are the worst cards for a nil, because they are trumps. Your partner can use them."
        ),
        Reason.PASS_DANGEROUS_CARDS: N_(
            "These cards could be forced to take a trick, so they are safer with your partner."
        ),
        Reason.PASS_LOW_IN_TWO_SUITS: N_(
            "Low cards help your partner to lose tricks, and these help in two different suits."
        ),
        Reason.PASS_LOW_TO_NIL: N_(
            "Low cards help your partner to lose tricks. Keep the high ones to cover the nil."
        ),
    },
    Nudge(N_("You can trump a suit only once you have none of it."), "nil#exchange"): {
        Reason.PASS_TO_SHORTEN: N_(
            "This leaves you with one card or none in a suit, so you can soon trump it."
        ),
    },
    Nudge(N_("There is nothing to decide this time."), "tricks#follow-suit"): {
        Reason.ONLY_BID: N_("It is the only bid that the rules allow."),
        Reason.ONLY_CARD: N_("It is the only card that the rules allow."),
        Reason.EQUAL_CARDS: N_(
            "All the cards that you may play are equally strong, so it makes no difference."
        ),
    },
    Nudge(N_("You must lose this trick, and all the later ones too."), "strategy#nil-play"): {
        Reason.NIL_LEAD_LOW: N_(
            "The others hold mostly or only higher %(suit)s, so somebody should take the trick from you."
        ),
        Reason.NIL_DUCK_HIGH: N_(
            "Play as high as you can while still losing to the %(best)s. You will need your lower cards "
            "later."
        ),
        Reason.NIL_DUCK: N_("It loses to the %(best)s, so your nil is safe in this trick."),
        Reason.NIL_DISCARD_UNGUARDED: N_(
            "You have no really low %(suit)s to lose with, so this card is more dangerous than it looks. "
            "Get rid of it now."
        ),
        Reason.NIL_DISCARD: N_(
            "You cannot follow suit, and this card cannot win now. Get rid of it before it wins a later "
            "trick."
        ),
        Reason.NIL_HOPE: N_(
            "Every card that you may play beats the %(best)s. Play your lowest, and hope that somebody goes"
            " higher."
        ),
        Reason.NIL_SAVE_LOWEST: N_(
            "It beats the %(best)s, but somebody should still go higher. You keep your lowest card for a "
            "more dangerous trick."
        ),
    },
    Nudge(N_("Think of your partner's nil. Is it in danger in this trick?"), "nil#cover"): {
        Reason.COVER_OVERTAKE: N_(
            "Your partner's %(best)s is winning, and that would ruin the nil. Take the trick over."
        ),
        Reason.COVER_PLAY_HIGH: N_(
            "Your partner has yet to play, and could be forced to beat the %(best)s. A high card makes room."
        ),
        Reason.COVER_RUFF: N_(
            "Your partner has yet to play. Once you trump, no card of the suit led can win, so the nil is "
            "safer."
        ),
        Reason.COVER_SAVE_HIGH: N_(
            "Your partner is already safe in this trick. Save your trumps and high cards to cover later ones."
        ),
    },
    Nudge(N_("Which lead makes it easy for your partner to lose the trick?"), "nil#cover"): {
        Reason.COVER_LEAD_VOID: N_("Your partner has no %(suit)s, and so can throw away a dangerous card."),
        Reason.COVER_LEAD_HIGH: N_("A high lead gives your partner room to play under it and keep the nil."),
    },
    Nudge(N_("An opponent bid nil. How could this trick end up with that player?"), "nil#attack"): {
        Reason.LEAVE_NIL_WINNING: N_(
            "The nil bidder's %(best)s is winning. Stay under it: one trick ruins the nil."
        ),
        Reason.LEAD_LOW_KEEP_LOWEST: N_(
            "This is low enough to trouble the nil bidder, and you keep a lower one for the next round of "
            "the suit."
        ),
        Reason.LEAD_LOW_AT_NIL: N_(
            "A low lead is hard to play under, so the nil bidder may have to win the trick."
        ),
        Reason.DISCARD_BEFORE_NIL: N_(
            "The nil bidder has yet to play, and may have to beat the %(best)s. Do not trump: that would "
            "make the trick safe for the nil."
        ),
        Reason.STAY_LOW_BEFORE_NIL: N_(
            "The nil bidder has yet to play. Keep the trick low, so that it is hard to play under."
        ),
    },
    Nudge(
        N_("Can the nil bidder still end up with this trick? If not, prepare for the next ones."),
        "nil#attack",
    ): {
        Reason.SHED_HIGH_AGAINST_NIL: N_(
            "The nil bidder is safe in this trick. Use up a high card now, and keep your low ones to attack"
            " the nil."
        ),
    },
    Nudge(N_("Do you hold the highest card that is left in a suit?"), "strategy#tracking"): {
        Reason.CASH_WINNER: N_(
            "Nobody else holds a higher card in %(suit)s. Use it now: the longer you wait, the likelier it "
            "is to be trumped."
        ),
        Reason.CASH_SAFE_WINNER: N_(
            "Nobody else holds a higher card in %(suit)s, and the opponents have no spades left to trump it."
        ),
        Reason.DRAW_TRUMPS: N_(
            "Nobody can beat this spade, and everyone who still has a spade must give one up."
        ),
    },
    Nudge(N_("Think about who has run out of which suit."), "strategy#tracking"): {
        Reason.LEAD_FOR_RUFF: N_(
            "Your partner has no %(suit)s, and may be able to win the trick with a spade."
        ),
        Reason.SPARE_PARTNERS_TRUMPS: N_(
            "The opponents have no spades left. Leading one would only use up your partner's."
        ),
        Reason.FORCE_A_TRUMP: N_(
            "An opponent has no %(suit)s and must spend a spade to win this trick. Your own spades can wait."
        ),
    },
    Nudge(N_("A lead can lose this trick and still prepare a later one."), "strategy#leads"): {
        Reason.LEAD_SEQUENCE: N_(
            "Only one card that is still out beats your best %(suit)s. Force it out, and your next one is "
            "the highest."
        ),
        Reason.LEAD_SHORT_SUIT: N_(
            "You are short of %(suit)s. Once they are gone, you can trump that suit with a spade."
        ),
        Reason.DRIVE_OUT_SPADES: N_(
            "This lead may draw out a higher spade, which gives your other spades a better chance."
        ),
        Reason.LEAD_LONG_SPADES: N_(
            "You are long in spades. Leading them uses up the others' spades, so that your last ones can win."
        ),
        Reason.LEAD_LOW_KEEP_HONOUR: N_(
            "A low lead may draw out the big %(suit)s, while you keep your %(own_best)s for later."
        ),
        Reason.LEAD_SMALL: N_(
            "You have no ace, king or queen of %(suit)s to lose, so a small one is a cheap lead."
        ),
    },
    Nudge(N_("Your partner's nil has failed. Whose tricks count now?"), "scoring#failed-nil"): {
        Reason.OVERTAKE_FAILED_NIL: N_(
            "Your partner's tricks no longer count. The contract needs tricks that you take yourself."
        ),
    },
    Nudge(N_("Look at who is winning the trick so far."), "tricks#winner"): {
        Reason.KEEP_TRUMP: N_("Your partner's %(best)s is winning so far, so keep your trump."),
        Reason.PARTNER_IS_WINNING: N_("Your partner's %(best)s is winning so far, so a low card will do."),
    },
    Nudge(N_("Look at how many tricks the opponents still need."), "strategy#set-or-bags"): {
        Reason.SET_DESPITE_PENALTY: N_(
            "Another trick brings the bag penalty of %(penalty)d points. But the opponents can still miss "
            "their"
            " contract, and this card plays for that."
        ),
        Reason.SET_AT_NO_COST: N_(
            "You need no more tricks, but the opponents do, and one more costs you nothing."
        ),
        Reason.TAKE_TO_SET: N_(
            "You need no more tricks, but the opponents do. Making them miss their contract is worth a bag."
        ),
    },
    Nudge(N_("You cannot follow suit. Would a spade help here?"), "tricks#trumps"): {
        Reason.OVERRUFF: N_("The trick has been trumped with the %(best)s, but your spade is higher."),
        Reason.RUFF_LOW: N_("You have no %(led)s, and any spade beats the %(best)s. Your lowest will do."),
        Reason.RUFF: N_("You have no %(led)s, and a spade beats the %(best)s."),
        Reason.RUFF_HIGH: N_("The opponent after you has no %(led)s either, so a low spade could be beaten."),
        Reason.DISCARD_TO_RUFF: N_("It is your last card in %(suit)s. Without it, you can trump that suit."),
        Reason.DISCARD_LOW: N_(
            "You cannot win this trick, so throw away a card that is unlikely to win another."
        ),
    },
    Nudge(N_("Can you win this trick, and how high a card would it take?"), "tricks#winner"): {
        Reason.WIN_WITH_ONLY_WINNER: N_(
            "You play last, so this card is sure to take the trick. Nothing weaker beats the %(best)s."
        ),
        Reason.CANNOT_STAY_UNDER: N_(
            "Every card that you may play beats the %(best)s, so spend only your lowest."
        ),
        Reason.WIN_CHEAPLY: N_("You play last, so the lowest card that beats the %(best)s is enough."),
        Reason.PLAY_TOP_CARD: N_(
            "Nobody else holds a higher card in %(suit)s, so this is a good moment to take a trick."
        ),
        Reason.BEAT_CHEAPLY: N_("It is your cheapest card that beats the %(best)s, and it may be enough."),
        Reason.BEAT_TO_FORCE_A_TRUMP: N_(
            "It is your cheapest card that beats the %(best)s. The opponent after you has no %(led)s, but "
            "must spend a spade to take the trick."
        ),
        Reason.CANNOT_WIN: N_("You cannot beat the %(best)s, so give up your lowest card."),
    },
    Nudge(N_("Think about who still plays after you."), "strategy#second-third-hand"): {
        Reason.LOW_BEFORE_RUFF: N_(
            "The opponent after you has no %(led)s and may trump, so do not waste a high card."
        ),
        Reason.THIRD_HAND_HIGH: N_(
            "Your partner has played, so the trick is up to you. Play high: the last opponent needs a "
            "bigger card to win."
        ),
        Reason.SECOND_HAND_LOW: N_(
            "Your partner plays last and may still win the trick. Play low, and save your higher card."
        ),
        Reason.DISCARD_BEFORE_OVERRUFF: N_(
            "The opponent after you has no %(led)s either, and could overtrump your %(low_trump)s. Keep it "
            "for a better moment."
        ),
        Reason.DISCARD_FOR_PARTNERS_RUFF: N_(
            "Your partner plays last, has no %(led)s either, and may trump. Keep your spades for another "
            "trick."
        ),
        Reason.DISCARD_FOR_PARTNER: N_(
            "Your partner plays last and may win the trick without your help. Throw away a loser, and keep "
            "your spades."
        ),
    },
    Nudge(N_("Does your team need this trick, or would it only be a bag?"), "scoring#bags"): {
        Reason.LEAD_TO_LOSE: N_("Extra tricks would only be bags. A low lead lets somebody else win."),
        Reason.SHED_HIGH_CARD: N_(
            "Extra tricks would only be bags. This card loses now, so get rid of it before it wins one."
        ),
        Reason.DUCK_A_BAG: N_(
            "You could beat the %(best)s, but your contract does not need it. Let the trick go and avoid a "
            "bag."
        ),
        Reason.SPEND_HIGH_CARD: N_(
            "Your team takes this trick anyway. Use up a high card, so that it cannot win a bag later."
        ),
        Reason.SPEND_ON_CONTRACT_TRICK: N_(
            "Your partner is winning, but this is the last trick that your contract needs. Use up a high "
            "card on it: kept for later, it could win a bag."
        ),
        Reason.LOW_TO_LOSE: N_(
            "Extra tricks would only be bags. Play your lowest, and somebody may still go higher."
        ),
    },
    Nudge(N_("Look at the score, and at the opponents' bags."), "strategy#set-or-bags"): {
        Reason.GIVE_THEM_BAGS: N_(
            "Even if you make your contract, the opponents win the match. Let them take tricks: "
            "enough bags will cost them the win."
        ),
    },
}
WORDING = {reason: (nudge, why) for nudge, reasons in _BY_NUDGE.items() for reason, why in reasons.items()}
