"""Facts of the hand and the score that tie a move to its purpose."""

from tutorial.coach.notes.contracts import (
    SAFE_CONTRACT,
    on_the_aim,
    on_the_contract,
    on_the_opponents,
    on_the_penalty,
    on_the_set,
)
from tutorial.coach.notes.hand import (
    against_nil,
    for_nil,
    nil_danger,
    on_the_count,
    on_the_gamble,
    unguarded_spade,
)
from tutorial.coach.notes.names import Note
from tutorial.coach.notes.score import FEW_BAGS, final_scores, is_a_race, on_the_score

__all__ = [
    "FEW_BAGS",
    "SAFE_CONTRACT",
    "Note",
    "against_nil",
    "final_scores",
    "for_nil",
    "is_a_race",
    "nil_danger",
    "on_the_aim",
    "on_the_contract",
    "on_the_count",
    "on_the_gamble",
    "on_the_opponents",
    "on_the_penalty",
    "on_the_score",
    "on_the_set",
    "unguarded_spade",
]
