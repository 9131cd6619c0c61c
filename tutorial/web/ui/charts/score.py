"""The chart of a match's running score, for the review and the score sheet."""

from collections.abc import Mapping, Sequence

from flask_babel import pgettext

from tutorial.spades import NO_SCORE, DealScore, Rules, Team, Totals
from tutorial.web.ui.charts import LineChart, Reference, Series, line_chart
from tutorial.web.wording import points


def score_chart(rules: Rules, scores: Sequence[DealScore], team_names: Mapping[Team, str]) -> LineChart:
    return totals_chart(rules, dict(enumerate([NO_SCORE, *(score.after for score in scores)])), team_names)


def totals_chart(rules: Rules, by_deal: Mapping[int, Totals], team_names: Mapping[Team, str]) -> LineChart:
    totals = {team: [each[team].points for each in by_deal.values()] for team in Team}
    references = [Reference(pgettext("chart", "Target: %(points)s", points=rules.target), rules.target)]
    if rules.floor and min(map(min, totals.values())) < 0:
        name = pgettext("chart", "Lower limit: %(points)s", points=points(rules.floor))
        references.append(Reference(name, rules.floor))
    return line_chart(
        pgettext("chart", "The score, deal by deal"),
        pgettext("chart", "Deal"),
        [str(number) for number in by_deal],
        [Series(team_names[team], totals[team]) for team in Team],
        references=references,
        value_text=points,
    )
