"""Rounds of drills, what they show of a learner's skill, and the Review queue."""
