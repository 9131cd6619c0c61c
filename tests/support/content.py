"""A learner's way through a lesson."""

from tutorial.drills.kinds.scoring import Scoring
from tutorial.lessons.questions import Pick, question_about
from tutorial.spades.notation import read_rules
from tutorial.web.ui.reading.reader import library


def answer_fields(form, name, rules, right=True):
    """The fields that answer the position `name` in this form, rightly or wrongly."""
    question = question_about(library().positions[name].under(rules))
    solution = question.accepted[:1] if isinstance(question, Pick) else question.solution
    if isinstance(question, Scoring):
        boxes = form.select("input:not([type=hidden])")
        return {
            box["name"]: str(int(value) + (not right)) for box, value in zip(boxes, solution, strict=True)
        }
    wrong = (
        [next(choice for choice in question.choices if not question.grade([choice]).right)]
        if not right
        else []
    )
    return {"answer": wrong or list(solution)}


def answer_question(visitor, right=True, **options):
    """Answer the lesson's question that is in view."""
    form = visitor.page.one("#quiz form")
    name, rules = (form.select_one(f"[name={field}]")["value"] for field in ("question", "asked_under"))
    return visitor.submit("#quiz form", answer_fields(form, name, read_rules(rules), right), **options)


def finish_lesson(visitor, right=True):
    while answer_question(visitor, right).select("#next-question"):
        visitor.follow("#next-question")
    return visitor.page
