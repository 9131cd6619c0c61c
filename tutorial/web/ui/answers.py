"""Reading an answer from a form."""

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import Form

from tutorial.drills.kinds.best_play import BestPlay
from tutorial.drills.kinds.decision import Decision
from tutorial.drills.kinds.endgames import Endgame
from tutorial.drills.kinds.scoring import Scoring
from tutorial.drills.question import Answer, MarkingQuestion, Question, UnreadableAnswerError
from tutorial.spades import View
from tutorial.web.ui.fields import NumberField
from tutorial.web.wording import refusal_at


class UnreadableError(Exception):
    """The form holds no answer. `message` asks again, in the reader's language."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class _TotalForm(Form):
    points = NumberField()
    bags = NumberField()


def read_answer(question: Question, form: MultiDict[str, str]) -> Answer:
    """Raises `UnreadableError`."""
    if isinstance(question, Scoring):
        sent = [str(field.data) for field in _TotalForm(form)]
    else:
        sent = form.getlist("answer")
    try:
        return question.read(sent)
    except UnreadableAnswerError:
        raise UnreadableError(_ask_again(question, sent)) from None


def choose_again(view: View | None, sent: list[str]) -> str:
    """For an answer that is none of the choices. If it is a card that the rules forbid, says why."""
    if view:
        for card in view.hand:
            if sent == [str(card)] and (refusal := view.refusal(card)):
                return refusal_at(view, refusal, card)
    return _("Choose one of the answers shown. This try did not count.")


def _ask_again(question: Question, sent: list[str]) -> str:
    if isinstance(question, Scoring):
        return _("Type a whole number in each box, such as 72, −50 or 0. This try did not count.")
    if isinstance(question, MarkingQuestion):
        return _("Mark your answer first. This try did not count.")
    return choose_again(question.view if isinstance(question, BestPlay | Decision | Endgame) else None, sent)
