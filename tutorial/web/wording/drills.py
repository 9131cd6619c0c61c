"""What the drills, their levels and their rounds are called."""

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.drills.question import Kind
from tutorial.drills.rounds import Mode
from tutorial.spades import Rules
from tutorial.web.wording.cache import per_language

_RULES = {
    Kind.LEGAL_PLAYS: "tricks#follow-suit",
    Kind.TRICK_WINNER: "tricks#winner",
    Kind.SCORING: "scoring",
    Kind.MATCH_END: "match-end",
    Kind.COUNTING: "strategy#tracking",
    Kind.BIDDING: "strategy#counting-hand",
    Kind.NIL_PLAY: "strategy#nil-play",
    Kind.ENDGAMES: "strategy#set-or-bags",
    Kind.BEST_PLAY: "strategy#tracking",
}


def kind_name(kind: Kind) -> str:
    return _kinds()[kind][0]


def kind_question(kind: Kind) -> str:
    return _kinds()[kind][1]


def kind_rule(kind: Kind) -> str:
    return _RULES[kind]


def level_topic(kind: Kind, level: int, rules: Rules) -> str:
    return _topic_instead(kind, level, rules.in_effect) or _levels()[kind][level - 1]


def _topic_instead(kind: Kind, level: int, rules: Rules) -> str | None:
    """Where the rules lack what the level is usually about."""
    match kind, level:
        case Kind.SCORING, 2 if not rules.nil:
            return _("Contracts, made and missed")
        case Kind.SCORING, 3 if rules.bag_limit is None:
            return _("Running totals")
        case Kind.MATCH_END, 3 if rules.bidding != "free":
            return _("Tricky cases")
        case Kind.BIDDING, 2 if not rules.nil:
            return _("Middling hands")
        case Kind.BIDDING, 3 if not rules.nil:
            return _("Bidding to the score")
    return None


def topic_name(topic: str) -> str:
    return {
        "tricks": _("Making and setting"),
        "bags": _("Dodging the bag penalty"),
        "own-nil": _("Your own nil"),
        "partners-nil": _("Covering your partner"),
        "their-nil": _("Breaking a nil"),
        "match": _("The last deal of a match"),
    }[topic]


def round_name(mode: Mode, kind: Kind | None) -> str:
    if kind:
        return kind_name(kind)
    if mode is Mode.DAILY:
        return _("Daily set")
    return pgettext("of mistakes", "Review") if mode is Mode.REVIEW else _("A shared question")


@per_language
def _kinds() -> dict[Kind, tuple[str, str]]:
    return {
        Kind.LEGAL_PLAYS: (pgettext("drill", "Legal plays"), _("Which cards may you play?")),
        Kind.TRICK_WINNER: (pgettext("drill", "Trick winner"), _("Who takes the trick?")),
        Kind.SCORING: (pgettext("drill", "Scoring"), _("How many points, and how many bags?")),
        Kind.MATCH_END: (pgettext("drill", "End of the match"), _("Is the match over, and who won?")),
        Kind.COUNTING: (pgettext("drill", "Counting cards"), _("What is still out, and who is void?")),
        Kind.BIDDING: (pgettext("drill", "Bidding"), _("What do you bid?")),
        Kind.NIL_PLAY: (pgettext("drill", "Nil play"), _("Duck, cover or attack: which card?")),
        Kind.ENDGAMES: (pgettext("drill", "Endgames"), _("All cards are open. Can you find the way?")),
        Kind.BEST_PLAY: (
            pgettext("drill", "Best play"),
            _("The other hands are hidden. Find the line that always works."),
        ),
    }


@per_language
def _levels() -> dict[Kind, tuple[str, str, str]]:
    return {
        Kind.LEGAL_PLAYS: (_("Following suit, or void"), _("Leading"), _("Tricky cases")),
        Kind.TRICK_WINNER: (_("Ruffs and discards"), _("Overruffs"), _("Which of your cards would win")),
        Kind.SCORING: (
            _("Contracts and bags"),
            _("Nils, made and failed"),
            _("Running totals, the bag penalty"),
        ),
        Kind.MATCH_END: (_("Reaching the target"), _("Close finishes"), _("Bidding to win")),
        Kind.COUNTING: (
            _("Two or three tricks, in view"),
            _("Four or five, from memory"),
            _("Six to eight, from memory"),
        ),
        Kind.BIDDING: (_("Counting your tricks"), _("Nil or not"), _("Covering a nil, bidding to the score")),
        Kind.NIL_PLAY: (
            _("Your own nil"),
            _("Covering your partner"),
            _("Attacking a nil, and all of these"),
        ),
        Kind.ENDGAMES: (_("Three tricks"), _("Four tricks"), _("Five or six tricks")),
        Kind.BEST_PLAY: (_("Three tricks"), _("Four tricks"), _("Five tricks")),
    }
