"""What a mistake does wrong. No sentence names the better move, so the learner can look for it."""

from tutorial.coach.slips import Slip
from tutorial.web.wording.coach.advice import N_

SLIPS = {
    Slip.LEAVES_PARTNERS_NIL: N_("This card leaves your partner winning the trick so far."),
    Slip.DOES_NOT_RUFF_TO_COVER: N_("Your partner has yet to play, and you could cover them with a spade."),
    Slip.RESCUES_THEIR_NIL: N_("This card overtakes the opponent who bid nil."),
    Slip.GOES_ON_TOP: N_("This card beats those on the table, though you could stay under them."),
    Slip.OVERTAKES_PARTNER: N_("This card overtakes your partner, who is winning the trick so far."),
    Slip.LEAVES_THEM_WINNING: N_("This card leaves an opponent winning, though you could beat their card."),
    Slip.WASTES_HIGH_CARD: N_("This card cannot win the trick, and you have a lower one to spare."),
    Slip.KEEPS_HIGH_CARD: N_("You keep a higher card that would have lost this trick too."),
    Slip.WINS_TOO_DEARLY: N_("This card is higher than you need to beat the %(best)s."),
    Slip.LEAVES_THE_LEAD: N_("This leaves the next lead to your partner, though you could take it."),
    Slip.MAY_BE_BEATEN: N_("Somebody who has yet to play may beat this card."),
    Slip.LEAVES_PARTNER_EXPOSED: N_(
        "The last opponent may beat your partner's %(best)s, and this card does not help."
    ),
    Slip.SPENDS_BEFORE_PARTNER: N_("Your partner has yet to play, and may win this trick without this card."),
    Slip.SPENDS_TOO_SOON: N_("This spends a card that could be worth more in a later trick."),
    Slip.GIVES_UP_GUARD: N_("You need this card to guard your %(own_best)s."),
    Slip.LEADS_INTO_RUFF: N_("An opponent has no %(suit)s, and may trump this lead."),
    Slip.LEADS_BEATABLE_CARD: N_("A higher card in %(suit)s is still out, so this lead may waste your card."),
    Slip.LEAVES_TOP_CARD: N_(
        "This lead can be beaten, and you hold a card that is the highest left in its suit."
    ),
    Slip.MISSES_PARTNERS_VOID: N_("This passes up a suit that your partner may be able to trump."),
    Slip.LEADS_SCARCE_SUIT: N_(
        "The others are shorter of %(suit)s than of another suit, so this lead is likelier to be trumped."
    ),
    Slip.LEAVES_THEM_TRUMPS: N_("This lead leaves the opponents their spades to trump with."),
    Slip.KEEPS_SINGLETON: N_(
        "You hold a single card in another suit. Until you play it, you cannot trump that suit."
    ),
    Slip.PLAYS_FROM_LONGER_SUIT: N_(
        "This card is not from your shorter suit, so it will be longer before you can trump."
    ),
    Slip.SPENDS_LOW_GUARD: N_("You may need this low card later, to keep your %(own_best)s from winning."),
    Slip.THROWS_LEAD_FOR_RUFF: N_(
        "This throws away a card that you could lead later for your partner to trump."
    ),
    Slip.RUFFS_NEEDLESSLY: N_("This card trumps a trick that you could let go."),
    Slip.KEEPS_DANGER: N_("This leaves you with a card that could win an unwanted trick later."),
    Slip.SPENDS_A_LOSER: N_("This uses up a card that you could lose a later trick with."),
    Slip.INVITES_PARTNERS_RUFF: N_("Your partner has no %(suit)s, and may trump this lead."),
    Slip.HARD_TO_LOSE: N_("This card is likelier to win the trick than another that you could play."),
    Slip.GIVES_NIL_A_DISCARD: N_(
        "The nil bidder has no %(suit)s, and can throw a dangerous card on this lead."
    ),
    Slip.SHELTERS_THEIR_NIL: N_("This card makes it easier for the nil bidder to lose the trick."),
    Slip.SPENDS_LOW_CARD: N_("This spends a card that you could use later to attack the nil."),
    Slip.KEEPS_SPADE_OVER_NIL: N_(
        "This leaves you with a spade that could later take a trick off the nil bidder's hands."
    ),
    Slip.TRIES_WRONG_SUIT: N_("This is not the suit that is likeliest to trouble the nil bidder."),
    Slip.SPENDS_COVER: N_("This spends a card that could cover your partner in a later trick."),
    Slip.CRAMPS_PARTNER: N_("Your partner has yet to play, and may be forced to beat this card."),
    Slip.RUFFS_WITH_A_WINNER: N_("This trumps with a spade that should win a later trick anyway."),
    Slip.THROWS_A_WINNER: N_("This throws away a card that nobody else can beat in its suit."),
    Slip.CLINGS_TO_NIL: N_("This card looks after your nil, but your team needs the trick more."),
    Slip.CASHES_IN_WRONG_ORDER: N_("This card can wait, and another winner of yours cannot."),
    Slip.BINDS_TO_TRICKS: N_("The more you bid, the fewer tricks you can afford to leave to the opponents."),
    Slip.LEAVES_A_BAG_UNBID: N_(
        "Your hand may well take more than this, and a trick beyond your contract is only a bag."
    ),
    Slip.OVER_THE_COUNT: N_("Your hand counts only %(count)s."),
    Slip.UNDER_THE_COUNT: N_("Your hand counts %(count)s."),
}
