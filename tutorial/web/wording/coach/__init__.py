"""The coach's values as whole sentences in the reader's language."""

from tutorial.web.wording.coach.accounts import surprise_advice
from tutorial.web.wording.coach.advice import Advice, action_name
from tutorial.web.wording.coach.counts import count_badges, count_lines, count_total
from tutorial.web.wording.coach.hints import answer_advice, hint_advice, hint_idea, reason_advice
from tutorial.web.wording.coach.ideas import idea_advice
from tutorial.web.wording.coach.plans import plan_advice
from tutorial.web.wording.coach.verdicts import (
    better_advice,
    bot_advice,
    cost_name,
    grade_name,
    option_advice,
    risk_advice,
)

__all__ = [
    "Advice",
    "action_name",
    "answer_advice",
    "better_advice",
    "bot_advice",
    "cost_name",
    "count_badges",
    "count_lines",
    "count_total",
    "grade_name",
    "hint_advice",
    "hint_idea",
    "idea_advice",
    "option_advice",
    "plan_advice",
    "reason_advice",
    "risk_advice",
    "surprise_advice",
]
