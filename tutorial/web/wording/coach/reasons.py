"""For each reason: a nudge that does not give the action away, the reason itself, and its rule.

A reason's sentence may claim only what its test in `bots.reasons` has checked.
"""

from typing import NamedTuple

from tutorial.coach import Reason
from tutorial.web.wording.coach.advice import N_


class Nudge(NamedTuple):
    text: str
    anchor: str


_BLIND = Nudge(N_("Look at the score. Do you need a gamble?"), "nil#blind-nil")
_COUNT = Nudge(N_("Count your aces, your guarded kings and your spades."), "strategy#counting-hand")
_HEARD = Nudge(N_("Count your hand, then look at what the others have bid."), "strategy#reading-bids")
_NIL_BID = Nudge(
    N_("Could this hand lose every trick? Look for the cards that might have to win."), "nil#nil"
)
_SCORE = Nudge(N_("Look at the score. This deal could end the match."), "strategy#bidding-to-score")
_COVER_BID = Nudge(
    N_("Your partner bid nil. Who will take the tricks that your partner avoids?"), "nil#cover"
)
_PASS_NIL = Nudge(N_("Which cards are dangerous for a nil, and which are safe?"), "nil#exchange")
_PASS_SHORT = Nudge(N_("You can trump a suit only once you have none of it."), "nil#exchange")
_FORCED = Nudge(N_("There is nothing to decide this time."), "tricks#follow-suit")
_OWN_NIL = Nudge(N_("You must lose this trick, and all the later ones too."), "strategy#nil-play")
_COVER = Nudge(N_("Think of your partner's nil. Is it in danger in this trick?"), "nil#cover")
_COVER_LEAD = Nudge(N_("Which lead makes it easy for your partner to lose the trick?"), "nil#cover")
_ATTACK = Nudge(N_("An opponent bid nil. How could this trick end up with that player?"), "nil#attack")
_ATTACK_LATER = Nudge(
    N_("Can the nil bidder still end up with this trick? If not, prepare for the next ones."), "nil#attack"
)
_TOP_CARDS = Nudge(N_("Do you hold the highest card that is left in a suit?"), "strategy#tracking")
_VOIDS = Nudge(N_("Think about who has run out of which suit."), "strategy#tracking")
_BUILD = Nudge(N_("A lead can lose this trick and still prepare a later one."), "strategy#leads")
_WHO_WINS = Nudge(N_("Look at who is winning the trick so far."), "tricks#winner")
_FAILED_NIL = Nudge(N_("Your partner's nil has failed. Whose tricks count now?"), "scoring#failed-nil")
_SET = Nudge(N_("Look at how many tricks the opponents still need."), "strategy#set-or-bags")
_VOID = Nudge(N_("You cannot follow suit. Would a spade help here?"), "tricks#trumps")
_PRICE = Nudge(N_("Can you win this trick, and how high a card would it take?"), "tricks#winner")
_SEAT = Nudge(N_("Think about who still plays after you."), "strategy#second-third-hand")
_BAGS = Nudge(N_("Does your team need this trick, or would it only be a bag?"), "scoring#bags")

WORDING: dict[Reason, tuple[Nudge, str]] = {
    Reason.LOOK_FIRST: (
        _BLIND,
        N_(
            "Blind nil stakes 200 points on cards that you have not seen. After a look, you can bid what "
            "your hand is worth."
        ),
    ),
    Reason.BLIND_WITH_EXCHANGE: (
        _BLIND,
        N_(
            "A blind nil is worth 200 points, and the exchange makes it safer: you may pass your two worst "
            "cards to your partner."
        ),
    ),
    Reason.BLIND_FAR_BEHIND: (
        _BLIND,
        N_("You are %(deficit)d points behind. A blind nil is a gamble, but it can win back 200 at once."),
    ),
    Reason.NIL_HAND: (
        _NIL_BID,
        N_("Few of your cards are dangerous, so you may well lose every trick. That earns 100 points."),
    ),
    Reason.BID_TO_SURVIVE: (
        _SCORE,
        N_("If everyone makes their bid, an ordinary bid from you loses the match. This one does not."),
    ),
    Reason.BID_ENOUGH_TO_WIN: (
        _SCORE,
        N_("If everyone makes their bid, this is enough to win the match. There is no need to risk more."),
    ),
    Reason.BID_TO_COVER: (
        _COVER_BID,
        N_(
            "Your hand counts %(count)s, but you will play high to protect your partner's nil, and that "
            "brings extra tricks."
        ),
    ),
    Reason.BID_ONE_NOT_NIL: (
        _NIL_BID,
        N_("Your hand is weak, but some of its cards could be forced to win. A failed nil costs 100 points."),
    ),
    Reason.BID_THE_COUNT: (_COUNT, N_("Counted card by card, your likely tricks come to %(count)s.")),
    Reason.BID_LESS_ON_FULL_TABLE: (
        _HEARD,
        N_("Your hand counts %(count)s, but the others have bid high, so fewer tricks are left for you."),
    ),
    Reason.BID_MORE_ON_LIGHT_TABLE: (
        _HEARD,
        N_(
            "Your hand counts %(count)s, but the others have bid low, so some spare tricks should come your"
            " way."
        ),
    ),
    Reason.BID_MORE_AGAINST_BAGS: (
        _COUNT,
        N_(
            "Your hand counts %(count)s, but your team is close to ten bags. A trick that you have bid is "
            "not a bag."
        ),
    ),
    Reason.BID_MORE_FOR_MIDDLE_CARDS: (
        _COUNT,
        N_(
            "Your hand counts %(count)s, but it has several more cards of ten or higher. Together they may "
            "bring another trick."
        ),
    ),
    Reason.BID_WITH_A_MARGIN: (
        _COUNT,
        N_(
            "Your hand counts %(count)s, but a count is no promise. Missing the contract costs far more "
            "than an extra trick."
        ),
    ),
    Reason.PASS_HIGH_SPADES: (
        _PASS_NIL,
        N_("High spades are the worst cards for a nil, because they are trumps. Your partner can use them."),
    ),
    Reason.PASS_DANGEROUS_CARDS: (
        _PASS_NIL,
        N_("These cards could be forced to take a trick, so they are safer with your partner."),
    ),
    Reason.PASS_LOW_TO_NIL: (
        _PASS_NIL,
        N_("Low cards help your partner to lose tricks. Keep the high ones to cover the nil."),
    ),
    Reason.PASS_TO_SHORTEN: (
        _PASS_SHORT,
        N_("This leaves you with one card or none in a suit, so you can soon trump it."),
    ),
    Reason.ONLY_CARD: (_FORCED, N_("It is the only card that the rules allow.")),
    Reason.EQUAL_CARDS: (
        _FORCED,
        N_("All the cards that you may play are equally strong, so it makes no difference."),
    ),
    Reason.NIL_LEAD_LOW: (
        _OWN_NIL,
        N_(
            "Most of the %(suit)s that the others hold are higher, so somebody should take the trick from "
            "you."
        ),
    ),
    Reason.NIL_DUCK_HIGH: (
        _OWN_NIL,
        N_(
            "Play as high as you can while still losing to the %(best)s. You will need your lower cards "
            "later."
        ),
    ),
    Reason.NIL_DUCK: (_OWN_NIL, N_("It loses to the %(best)s, so your nil is safe in this trick.")),
    Reason.NIL_DISCARD: (
        _OWN_NIL,
        N_(
            "You cannot follow suit, and this card cannot win now. Get rid of it before it wins a later "
            "trick."
        ),
    ),
    Reason.NIL_HOPE: (
        _OWN_NIL,
        N_(
            "Every card that you may play beats the %(best)s. Play your lowest, and hope that somebody goes"
            " higher."
        ),
    ),
    Reason.NIL_SAVE_LOWEST: (
        _OWN_NIL,
        N_(
            "It beats the %(best)s, but somebody should still go higher. You keep your lowest card for a "
            "more dangerous trick."
        ),
    ),
    Reason.COVER_OVERTAKE: (
        _COVER,
        N_("Your partner's %(best)s is winning, and that would ruin the nil. Take the trick over."),
    ),
    Reason.COVER_LEAD_VOID: (
        _COVER_LEAD,
        N_("Your partner has no %(suit)s, and so can throw away a dangerous card."),
    ),
    Reason.COVER_LEAD_HIGH: (
        _COVER_LEAD,
        N_("A high lead gives your partner room to play under it and keep the nil."),
    ),
    Reason.COVER_PLAY_HIGH: (
        _COVER,
        N_("Your partner has yet to play, and may have nothing below the %(best)s. A high card makes room."),
    ),
    Reason.COVER_RUFF: (
        _COVER,
        N_(
            "Your partner has yet to play. Once you trump, no card of the suit led can win, so the nil is "
            "safer."
        ),
    ),
    Reason.COVER_SAVE_HIGH: (
        _COVER,
        N_("Your partner is already safe in this trick. Save your strong cards to cover later ones."),
    ),
    Reason.LEAVE_NIL_WINNING: (
        _ATTACK,
        N_("The nil bidder's %(best)s is winning. Stay under it: one trick ruins the nil."),
    ),
    Reason.LEAD_LOW_AT_NIL: (
        _ATTACK,
        N_("A low lead is hard to play under, so the nil bidder may have to win the trick."),
    ),
    Reason.SHED_HIGH_AGAINST_NIL: (
        _ATTACK_LATER,
        N_(
            "The nil bidder is safe in this trick. Use up a high card now, and keep your low ones to attack"
            " the nil."
        ),
    ),
    Reason.STAY_LOW_BEFORE_NIL: (
        _ATTACK,
        N_("The nil bidder has yet to play. Keep the trick low, so that it is hard to play under."),
    ),
    Reason.CASH_WINNER: (
        _TOP_CARDS,
        N_(
            "Nobody else holds a higher card in %(suit)s. Use it now: the longer you wait, the likelier it "
            "is to be trumped."
        ),
    ),
    Reason.DRAW_TRUMPS: (
        _TOP_CARDS,
        N_("Nobody can beat this spade, and everyone who still has a spade must give one up."),
    ),
    Reason.LEAD_FOR_RUFF: (
        _VOIDS,
        N_("Your partner has no %(suit)s, and may be able to win the trick with a spade."),
    ),
    Reason.LEAD_SEQUENCE: (
        _BUILD,
        N_(
            "Only one card that is still out beats your best %(suit)s. Force it out, and your next one is "
            "the highest."
        ),
    ),
    Reason.LEAD_SHORT_SUIT: (
        _BUILD,
        N_("You are short of %(suit)s. Once they are gone, you can trump that suit with a spade."),
    ),
    Reason.SPARE_PARTNERS_TRUMPS: (
        _VOIDS,
        N_("The opponents have no spades left. Leading one would only use up your partner's."),
    ),
    Reason.DRIVE_OUT_SPADES: (
        _BUILD,
        N_("This lead may draw out a higher spade, which gives your other spades a better chance."),
    ),
    Reason.LEAD_LONG_SPADES: (
        _BUILD,
        N_(
            "You are long in spades. Leading them uses up the others' spades, so that your last ones can win."
        ),
    ),
    Reason.FORCE_A_TRUMP: (
        _VOIDS,
        N_("An opponent has no %(suit)s and must spend a spade to win this trick. Your own spades can wait."),
    ),
    Reason.LEAD_LOW_KEEP_HONOUR: (
        _BUILD,
        N_("A low lead may draw out the big %(suit)s, while you keep your %(own_best)s for later."),
    ),
    Reason.LEAD_SMALL: (
        _BUILD,
        N_("You have no ace, king or queen of %(suit)s to lose, so a small one is a cheap lead."),
    ),
    Reason.OVERTAKE_FAILED_NIL: (
        _FAILED_NIL,
        N_("Your partner's tricks are only bags now. The contract needs tricks that you take yourself."),
    ),
    Reason.KEEP_TRUMP: (_WHO_WINS, N_("Your partner's %(best)s is already winning, so keep your trump.")),
    Reason.PARTNER_IS_WINNING: (
        _WHO_WINS,
        N_("Your partner's %(best)s is winning so far, so a low card will do."),
    ),
    Reason.TAKE_TO_SET: (
        _SET,
        N_(
            "You do not need this trick, but the opponents do. Making them miss their contract is worth a "
            "bag."
        ),
    ),
    Reason.OVERRUFF: (_VOID, N_("The trick has been trumped with the %(best)s, but your spade is higher.")),
    Reason.RUFF_LOW: (
        _VOID,
        N_("You have no %(led)s, and any spade beats the %(best)s. Your lowest will do."),
    ),
    Reason.RUFF_HIGH: (
        _VOID,
        N_("The opponent after you has no %(led)s either, so a low spade could be beaten."),
    ),
    Reason.WIN_CHEAPLY: (_PRICE, N_("You play last, so the lowest card that beats the %(best)s is enough.")),
    Reason.PLAY_TOP_CARD: (
        _PRICE,
        N_("Nobody else holds a higher card in %(suit)s, so this is a good moment to take a trick."),
    ),
    Reason.LOW_BEFORE_RUFF: (
        _SEAT,
        N_("The opponent after you has no %(led)s and may trump, so do not waste a high card."),
    ),
    Reason.THIRD_HAND_HIGH: (
        _SEAT,
        N_(
            "Your partner has played, so the trick is up to you. Play high: the last opponent needs a "
            "bigger card to win."
        ),
    ),
    Reason.BEAT_CHEAPLY: (
        _PRICE,
        N_("It is your cheapest card that beats the %(best)s, and it may be enough."),
    ),
    Reason.SECOND_HAND_LOW: (
        _SEAT,
        N_("Your partner plays last and may still win the trick. Play low, and save your higher card."),
    ),
    Reason.CANNOT_WIN: (_PRICE, N_("You cannot beat the %(best)s, so give up your lowest card.")),
    Reason.DISCARD_FOR_PARTNER: (
        _SEAT,
        N_(
            "Your partner plays last and may win the trick without your help. Throw away a loser, and keep "
            "your spades."
        ),
    ),
    Reason.DISCARD_TO_RUFF: (
        _VOID,
        N_("It is your last card in %(suit)s. Without it, you can trump that suit."),
    ),
    Reason.DISCARD_LOW: (
        _VOID,
        N_("You cannot win this trick, so throw away a card that is unlikely to win another."),
    ),
    Reason.LEAD_TO_LOSE: (_BAGS, N_("Extra tricks would only be bags. A low lead lets somebody else win.")),
    Reason.SHED_HIGH_CARD: (
        _BAGS,
        N_("Extra tricks would only be bags. This card loses now, so get rid of it before it wins one."),
    ),
    Reason.DUCK_A_BAG: (
        _BAGS,
        N_(
            "You could beat the %(best)s, but your contract does not need it. Let the trick go and avoid a "
            "bag."
        ),
    ),
    Reason.SPEND_HIGH_CARD: (
        _BAGS,
        N_("Your team takes this trick anyway. Use up a high card, so that it cannot win a bag later."),
    ),
    Reason.LOW_TO_LOSE: (
        _BAGS,
        N_("Extra tricks would only be bags. Play your lowest, and somebody may still go higher."),
    ),
}
