"""A start, a seat, a goal and a defence: the problems, the endgames and the retries."""
