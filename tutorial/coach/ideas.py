"""The ideas that a first match explains, each once, when it first happens."""

from collections.abc import Collection, Iterator
from enum import StrEnum, auto

from tutorial.bots import club
from tutorial.bots.counting import nil_safety
from tutorial.bots.situation import Situation
from tutorial.spades import NIL, Action, Card, LineKind, Phase, Seat, Team, View, is_nil
from tutorial.spades.scoring import is_big_contract

TEMPTING_NIL = 0.6


class Idea(StrEnum):
    """The values are stored with a match, so they never change."""

    BIDDING = auto()
    NIL = auto()
    BLIND_NIL = auto()
    EXCHANGE = auto()
    LEADING = auto()
    FOLLOW_SUIT = auto()
    TRICK_WINNER = auto()
    NO_NEED_TO_OVERTAKE = auto()
    RUFF = auto()
    DISCARD = auto()
    BREAKING_SPADES = auto()
    PLAYING_NIL = auto()
    COVER = auto()
    ATTACK_NIL = auto()
    FAILED_NIL = auto()
    BAG = auto()
    BAG_PENALTY = auto()
    SET = auto()
    TOP_TRUMPS = auto()
    BIG_CONTRACT = auto()


# These point to one kind of card. The rest only state a rule.
_POINTING = frozenset({Idea.NO_NEED_TO_OVERTAKE, Idea.PLAYING_NIL, Idea.COVER, Idea.ATTACK_NIL})


def new_idea(view: View, shown: Collection[Idea]) -> Idea | None:
    """The idea to explain now, on the seat's turn or once the deal is over."""
    return next((idea for idea in ideas_for(view) if idea not in shown), None)


def ideas_for(view: View) -> list[Idea]:
    """The ideas that this moment illustrates, without any that the club player's card would go against."""
    ideas = list(_ideas(view))
    if not view.legal_cards or _POINTING.isdisjoint(ideas):
        return ideas
    card = club.choose(view)
    return [idea for idea in ideas if agrees(idea, view, card)]


def agrees(idea: Idea, view: View, action: Action) -> bool:
    """False if the idea points to one kind of card and this is another."""
    if idea not in _POINTING or not isinstance(action, Card):
        return True
    now = Situation(view)
    match idea:
        case Idea.NO_NEED_TO_OVERTAKE:
            return action in now.losers and now.is_lowest(action, now.legal)
        case Idea.PLAYING_NIL:
            return now.is_highest(action, now.losers) if now.losers else now.is_lowest(action, now.legal)
        case Idea.COVER:
            return action in now.winners and now.is_highest(action, now.legal)
    return now.is_lowest(action, now.legal)


def team_with_overtrick(view: View) -> Team | None:
    teams = view.seat.team, view.seat.team.other
    return next((team for team in teams if view.contract(team) and view.tricks_needed(team) < 0), None)


def _ideas(view: View) -> Iterator[Idea]:
    """Only one is shown at a time, so those tied to this very turn come before those that can wait."""
    if view.turn is view.seat:
        if view.rules.top_trumps and view.phase is Phase.PLAYING:
            yield Idea.TOP_TRUMPS
        yield from _choices(view)
    if view.phase in (Phase.PLAYING, Phase.OVER):
        yield from _events(view)


def _choices(view: View) -> Iterator[Idea]:
    match view.phase:
        case Phase.BLIND_CHOICE:
            yield Idea.BLIND_NIL
        case Phase.BIDDING:
            yield Idea.BIDDING
            if NIL in view.legal_bids and nil_safety(view.rules, view.hand) >= TEMPTING_NIL:
                yield Idea.NIL
        case Phase.PASSING | Phase.RETURNING:
            yield Idea.EXCHANGE
        case Phase.PLAYING:
            yield from _card_choices(Situation(view))


def _card_choices(now: Situation) -> Iterator[Idea]:
    view = now.view
    if view.has_live_nil(now.seat):
        yield Idea.PLAYING_NIL
    elif view.has_live_nil(now.partner):
        yield Idea.COVER
    if now.is_leading:
        yield Idea.LEADING
    elif not now.is_void:
        yield Idea.FOLLOW_SUIT
    elif now.winners and not all(card.is_spade for card in now.legal) and not view.has_live_nil(now.seat):
        yield Idea.RUFF


def _events(view: View) -> Iterator[Idea]:
    if any(is_big_contract(view.rules, view.contract(team)) for team in Team):
        yield Idea.BIG_CONTRACT
    if view.spades_broken:
        yield Idea.BREAKING_SPADES
    if team_with_overtrick(view):
        yield Idea.BAG
    if any(is_nil(view.bids[seat]) and view.tricks_won[seat] for seat in Seat):
        yield Idea.FAILED_NIL
    if view.score:
        kinds = {line.kind for team in view.score.teams.values() for line in team.lines}
        if LineKind.BAG_PENALTY in kinds:
            yield Idea.BAG_PENALTY
        if LineKind.CONTRACT_MISSED in kinds:
            yield Idea.SET
    elif view.turn is view.seat:
        yield from _asides(Situation(view))


def _asides(now: Situation) -> Iterator[Idea]:
    if now.their_nils:
        yield Idea.ATTACK_NIL
    if now.view.finished_tricks:
        yield Idea.TRICK_WINNER
    if now.is_void and not now.winners:
        yield Idea.DISCARD
    has_nil = any(map(now.view.has_live_nil, now.seat.team.seats))
    if now.winner is now.partner and now.winners and now.losers and not has_nil:
        yield Idea.NO_NEED_TO_OVERTAKE
