"""The coach's reply in the protocol: every legal action, in figures and in the site's own sentences."""

from functools import cache

from flask import Flask
from flask.ctx import RequestContext

from tutorial.bots.search import Players
from tutorial.coach.hints import analysis_of, hint_from
from tutorial.coach.verdicts import Grade, every_verdict
from tutorial.spades import Action, View
from tutorial.spades.notation import Json
from tutorial.web.core import languages
from tutorial.web.wording.coach import option_advice


def coach_reply(view: View, seed: int, players: Players, language: str) -> Json:
    analysis = analysis_of(view, seed, effort=1.0, players=players)
    hint, actions = hint_from(analysis), []
    with speaking(language):
        for verdict in every_verdict(analysis, hint.action):
            option = analysis.option(verdict.action)
            actions.append(
                {
                    "action": _action_json(verdict.action),
                    "loss": round(verdict.loss, 1),
                    "make": option.make,
                    "set": option.set,
                    "nils": option.nils,
                    "grade": "serious" if verdict.grade is Grade.BLUNDER else verdict.grade.value,
                    "why": option_advice(view, verdict, hint).text,
                }
            )
    return {"hint": _action_json(hint.action), "actions": actions}


def speaking(language: str) -> RequestContext:
    return _translator().test_request_context(f"/{language}/")


@cache
def _translator() -> Flask:
    """Enough of the site to speak its languages: no settings and no database."""
    app = Flask(__name__)
    languages.init_app(app)
    return app


def _action_json(action: Action) -> int | str:
    return action if isinstance(action, int) else str(action)
