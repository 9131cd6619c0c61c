"""Every kind of drill and every form of question, by name."""

from collections.abc import Mapping
from random import Random

from tutorial.drills.kinds import (
    best_play,
    bidding,
    counting,
    decision,
    endgames,
    legal_plays,
    match_end,
    nil_play,
    scoring,
    trick_winner,
)
from tutorial.drills.question import Kind, Question, Theme
from tutorial.spades import Rules, Seat
from tutorial.spades.notation import Json

THEMES: Mapping[Kind, tuple[Theme, ...]] = {
    Kind.LEGAL_PLAYS: legal_plays.THEMES,
    Kind.TRICK_WINNER: trick_winner.THEMES,
    Kind.SCORING: scoring.THEMES,
    Kind.MATCH_END: match_end.THEMES,
    Kind.COUNTING: counting.THEMES,
    Kind.BIDDING: bidding.THEMES,
    Kind.NIL_PLAY: nil_play.THEMES,
    Kind.ENDGAMES: endgames.THEMES,
    Kind.BEST_PLAY: best_play.THEMES,
}

_FORMS: tuple[type[Question], ...] = (
    legal_plays.LegalPlays,
    trick_winner.TrickWinner,
    trick_winner.WinningCards,
    scoring.Scoring,
    match_end.MatchOver,
    match_end.WinningBid,
    counting.SpadesOut,
    counting.HighestLeft,
    counting.WhoIsVoid,
    bidding.Bidding,
    nil_play.NilPlay,
    endgames.Endgame,
    best_play.BestPlay,
    decision.MatchDecision,
)
FORMS = {each.form: each for each in _FORMS}


def themes_of(kind: Kind, rules: Rules) -> list[Theme]:
    return [theme for theme in THEMES[kind] if kind.exists_under(rules) and theme.applies(rules.in_effect)]


def topics_of(kind: Kind, rules: Rules) -> list[str]:
    return [theme.topic for theme in themes_of(kind, rules) if theme.topic]


def generate(
    kind: Kind, level: int, rules: Rules, seat: Seat, seed: int | str, topic: str | None = None
) -> Question:
    """The same arguments give the same question."""
    random = Random(seed)
    themes = [theme for theme in themes_of(kind, rules) if level in theme.levels]
    theme = random.choice([theme for theme in themes if theme.topic == topic])
    return theme.question(rules, seat, random, level)


def question_from_json(stored: Json) -> Question:
    """Read what `Question.to_json` wrote."""
    rules, seat = Rules.from_json(stored["rules"]), Seat(stored.get("seat", "S"))
    return FORMS[stored["form"]].from_position(rules, seat, stored)
