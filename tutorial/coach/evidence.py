"""A merit says what a card could do. It is told only if the search's own deals show it doing that."""

from typing import NamedTuple

from tutorial.bots.search import Analysis, Course
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake
from tutorial.coach.merits import Merit, merits
from tutorial.spades import Action, Card, Suit

# The least change that counts: in tricks, and in a nil's chance.
SOME_TRICKS, SOME_NIL_CHANCE = 0.1, 0.015
# A merit that shows only this share of that change is told if there is no other.
FAINT = 0.4
SOMETIMES, MOSTLY = 0.2, 0.5

_BY_PARTNER = (
    Merit.LEADS_TO_PARTNERS_VOID,
    Merit.BACKED_BY_PARTNERS_VOID,
    Merit.WAITS_FOR_PARTNER,
    Merit.LEAVES_IT_TO_PARTNER,
)
_FOR_A_LATER_LEAD = (
    Merit.KEEPS_LOW_FOR_NIL,
    Merit.SAVES_THE_ATTACK,
    Merit.CASHES_BEFORE_ATTACK,
    Merit.MUST_OVERTAKE_NIL,
    Merit.WAITS_OUT_THEIR_COVER,
)


class _Line(NamedTuple):
    """The course of the play after one of the two cards, with the other kept."""

    now: Situation
    course: Course
    played: Card
    kept: Card

    @property
    def played_wins(self) -> float:
        return self.course.wins[self.played]

    @property
    def kept_wins(self) -> float:
        """Which of two touching cards wins is an accident of the play-out."""
        return max(self.course.wins[card] for card in self.now.equals(self.kept) if card != self.played)

    @property
    def team_takes(self) -> float:
        return self.played_wins + self.course.partner_takes

    def tricks_in(self, suit: Suit) -> float:
        return self.course.tricks_with(self.now.held[suit])


def shown_merit(analysis: Analysis, action: Action, rival: Action, stake: Stake) -> Merit | None:
    """The first of the action's merits that the course of the play bears out."""
    possible = list(merits(analysis.view, action, rival, stake))
    ours, theirs = (each.course for each in analysis.on_same_deals(action, rival))
    if not (ours and theirs and isinstance(action, Card) and isinstance(rival, Card)):
        return next(iter(possible), None)
    now = Situation(analysis.view)
    lines = _Line(now, ours, action, rival), _Line(now, theirs, rival, action)
    return next((each for share in (1, FAINT) for each in possible if _is_shown(each, *lines, share)), None)


def _is_shown(merit: Merit, ours: _Line, theirs: _Line, share: float) -> bool:
    return (
        _takes_tricks(merit, ours, theirs, share * SOME_TRICKS)
        and _loses_tricks(merit, ours, theirs, share * SOME_TRICKS)
        and _touches_a_nil(merit, ours, theirs)
    )


def _takes_tricks(merit: Merit, ours: _Line, theirs: _Line, least: float) -> bool:
    kept = ours.kept.suit
    match merit:
        case (
            Merit.TAKES_OVER
            | Merit.HARDER_TO_BEAT
            | Merit.AVOIDS_RUFF
            | Merit.LEADS_SAFER_SUIT
            | Merit.CASHES_TOP_CARD
            | Merit.SHIELDS_FROM_RUFF
            | Merit.STRENGTHENS_PARTNERS_TRICK
        ):
            return ours.team_takes - theirs.team_takes >= least
        case (
            Merit.SAVES_HIGHER_CARD
            | Merit.KEEPS_STRONGER_CARD
            | Merit.KEEPS_A_WINNER
            | Merit.THROWS_A_SPARE
            | Merit.THROWS_A_STRANDED_CARD
            | Merit.KEEPS_FROM_CAPTURE
            | Merit.KEEPS_TOP_CARD
            | Merit.KEEPS_GUARD
            | Merit.DRAWS_OUT_HIGHER_CARD
            | Merit.WAITS_FOR_SAFER_TRICK
            | Merit.AVOIDS_OVERRUFF
        ):
            return ours.tricks_in(kept) - theirs.tricks_in(kept) >= least
        case Merit.EMPTIES_A_SUIT | Merit.SHORTENS_A_SUIT:
            return ours.tricks_in(Suit.SPADES) - theirs.tricks_in(Suit.SPADES) >= least
        case _ if merit in _BY_PARTNER:
            return ours.course.partner_takes >= SOMETIMES
        case Merit.KEEPS_LEAD_FOR_RUFF | Merit.UNBLOCKS:
            return ours.course.partner_tricks - theirs.course.partner_tricks >= least
        case Merit.CASHES_SCARCER_SUIT:
            return ours.played_wins - theirs.kept_wins >= least
        case Merit.SPADE_CAN_WAIT:
            return ours.kept_wins >= max(MOSTLY, theirs.played_wins - SOMETIMES)
        case Merit.GIVES_UP_NIL:
            return ours.played_wins - theirs.played_wins >= MOSTLY
        case Merit.FORCES_A_TRUMP:
            return ours.team_takes < MOSTLY
        case Merit.DRAWS_A_TRUMP:
            return ours.played_wins < MOSTLY
    return True


def _loses_tricks(merit: Merit, ours: _Line, theirs: _Line, least: float) -> bool:
    match merit:
        case (
            Merit.LEAD_CAN_LOSE
            | Merit.INVITES_A_RUFF
            | Merit.LEADS_SIDE_SUIT
            | Merit.LEADS_SCARCE_SUIT
            | Merit.LEAVES_TOP_CARD_UNLED
            | Merit.EASIER_TO_BEAT
        ):
            return theirs.played_wins - ours.played_wins >= least
        case Merit.SPENDS_ON_PARTNERS_TRICK:
            suit = ours.played.suit
            saved = theirs.tricks_in(suit) - (ours.tricks_in(suit) - ours.played_wins)
            return theirs.course.partner_takes >= MOSTLY and saved >= SOMETIMES
        case Merit.LEAVES_PARTNER_BEATABLE:
            return theirs.team_takes - ours.team_takes >= SOMETIMES
        case Merit.AVOIDS_PARTNERS_RUFF:
            return theirs.course.partner_ruffs >= MOSTLY
        case Merit.SPENDS_LIKELY_WINNER:
            return min(ours.played_wins, theirs.kept_wins) >= MOSTLY
        case (
            Merit.SHEDS_SPADE
            | Merit.LEADS_DANGER_TO_LOSE
            | Merit.DISCARDS_LIKELIER_WINNER
            | Merit.SHEDS_BEFORE_HIGHER_CARD
        ):
            return ours.played_wins < MOSTLY and theirs.kept_wins - ours.played_wins >= least
        case Merit.KEEPS_LOW_GUARD:
            return theirs.tricks_in(ours.kept.suit) - ours.tricks_in(ours.kept.suit) >= least
    return True


def _touches_a_nil(merit: Merit, ours: _Line, theirs: _Line) -> bool:
    better, worse, kept = ours.course, theirs.course, ours.kept.suit
    match merit:
        case Merit.HARDER_TO_DUCK | Merit.LEAVES_NIL_EXPOSED | Merit.CATCHES_A_BARE_CARD:
            return better.their_nil_takes - worse.their_nil_takes >= SOME_NIL_CHANCE
        case Merit.TESTS_THE_NIL | Merit.ATTACKS_LONGER_SUIT | Merit.MAY_FORCE_NIL_TO_TRUMP:
            suit = ours.played.suit
            caught = [each.their_nil_takes + each.their_nil_caught[suit] for each in (better, worse)]
            return caught[0] - caught[1] >= SOME_NIL_CHANCE
        case _ if merit in _FOR_A_LATER_LEAD:
            return better.their_nil_caught[kept] - worse.their_nil_caught[kept] >= SOME_NIL_CHANCE
        case Merit.CLEARS_THE_SUIT | Merit.STRIPS_THE_NIL:
            suit = ours.played.suit
            return better.their_nil_caught[suit] - worse.their_nil_caught[suit] >= SOME_NIL_CHANCE
        case Merit.SHEDS_SPADE_FOR_NIL:
            return (
                theirs.tricks_in(Suit.SPADES) - ours.tricks_in(Suit.SPADES) >= SOME_TRICKS
                or ours.played_wins >= MOSTLY
            )
        case Merit.GIVES_PARTNER_ROOM | Merit.AVOIDS_FORCING_PARTNER | Merit.LETS_THEM_COVER:
            return worse.partner_takes - better.partner_takes >= SOME_NIL_CHANCE
        case Merit.KEEPS_COVER if kept is not Suit.SPADES:
            return worse.partner_caught[kept] - better.partner_caught[kept] >= SOME_NIL_CHANCE
    return True
