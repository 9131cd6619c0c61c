"""The drills: choosing one, playing a round, and sharing a question."""

from tutorial.web.features.drills import pages, round_pages, sharing
from tutorial.web.features.drills.routes import blueprint

__all__ = ["blueprint", "pages", "round_pages", "sharing"]
