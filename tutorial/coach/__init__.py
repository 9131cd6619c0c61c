"""Advice for a learner, from nothing but what the learner's seat can see."""
