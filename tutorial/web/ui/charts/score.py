"""The chart of a match's running score, for the review and the score sheet."""

from collections.abc import Mapping, Sequence

from flask_babel import pgettext

from tutorial.spades import DealScore, Rules, Team
from tutorial.web.ui.charts import LineChart, Reference, Series, line_chart
from tutorial.web.wording import points


def score_chart(rules: Rules, scores: Sequence[DealScore], team_names: Mapping[Team, str]) -> LineChart:
    totals = {team: [0, *(score.after[team].points for score in scores)] for team in Team}
    references = [Reference(pgettext("chart", "Target: %(points)s", points=rules.target), rules.target)]
    if rules.floor and min(map(min, totals.values())) < 0:
        name = pgettext("chart", "Lower limit: %(points)s", points=points(rules.floor))
        references.append(Reference(name, rules.floor))
    return line_chart(
        pgettext("chart", "The score, deal by deal"),
        pgettext("chart", "Deal"),
        [str(number) for number in range(len(scores) + 1)],
        [Series(team_names[team], totals[team]) for team in Team],
        references=references,
        value_text=points,
    )
