"""Advice for a learner, from nothing but what the learner's seat can see."""

from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import Reason, explain
from tutorial.coach.chances import Chances, Risk, Stake
from tutorial.coach.chosen_deals import CHOSEN_DEALS, chosen_hands
from tutorial.coach.hints import BidHelp, Hint, bid_help, hint
from tutorial.coach.ideas import Idea, new_idea
from tutorial.coach.plans import Plan, Task, plan
from tutorial.coach.reviews import Reviewed, costliest, review
from tutorial.coach.verdicts import Grade, Verdict, assess, why_better

__all__ = [
    "CHOSEN_DEALS",
    "BidHelp",
    "Chances",
    "Grade",
    "Hint",
    "Idea",
    "Plan",
    "Reason",
    "Reviewed",
    "Risk",
    "Stake",
    "Task",
    "Verdict",
    "assess",
    "bid_help",
    "chosen_hands",
    "costliest",
    "count_hand",
    "explain",
    "hint",
    "new_idea",
    "plan",
    "review",
    "why_better",
]
