"""The chart under a bidding question."""

from flask_babel import gettext as _

from tutorial.drills.kinds.bidding import Bidding
from tutorial.web.ui.charts import Bar, BarChart, bar_chart
from tutorial.web.wording import percent

_WORTH_A_BAR = 0.005


def trick_chart(question: Bidding) -> BarChart:
    """Solid where the hand takes at least the best bid."""
    best = question.accepted[0]
    bid = best if isinstance(best, int) else 0
    likely = [tricks for tricks, chance in enumerate(question.tricks) if chance >= _WORTH_A_BAR]
    bars = [
        Bar(str(tricks), question.tricks[tricks], percent(question.tricks[tricks]), tricks >= bid)
        for tricks in range(likely[0], likely[-1] + 1)
    ]
    return bar_chart(_("How many tricks this hand takes"), bars)
