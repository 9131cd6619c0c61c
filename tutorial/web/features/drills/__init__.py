"""The drills: choosing one, playing a round, and sharing a question."""
