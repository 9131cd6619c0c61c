from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Environment, FileSystemLoader

from tutorial.web.ui.charts import Bar, Reference, Series, bar_chart, line_chart

TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parents[2] / "templates"), autoescape=True)


def drawn(macro, chart):
    return BeautifulSoup(
        getattr(TEMPLATES.get_template("macros/charts.html").module, macro)(chart), "html.parser"
    )


def chart_of(values, **options):
    return line_chart(
        "Score", "Deal", [str(n) for n in range(len(values))], [Series("Us", values)], **options
    )


def test_the_axis_has_round_levels_and_reaches_the_reference_line():
    chart = chart_of([0, 72, -48], references=[Reference("Target", 500)])
    assert [tick.text for tick in chart.y_ticks] == ["-200", "0", "200", "400", "600"]
    assert chart.references[0].position == 12.5
    assert chart.lines[0].points == [(0, 75), (50, 66), (100, 81)]


def test_chances_keep_their_whole_span():
    chart = chart_of([0.5, 0.6], span=(0.0, 1.0), value_text="{:.0%}".format)
    assert [tick.text for tick in chart.y_ticks] == ["0%", "20%", "40%", "60%", "80%", "100%"]


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.none() | st.integers(-30000, 30000), max_size=200))
def test_every_value_lies_inside_the_plot(values):
    chart = chart_of(values)
    assert len(chart.lines[0].points) == sum(value is not None for value in values)
    assert all(0 <= x <= 100 and 0 <= y <= 100 for x, y in chart.lines[0].points)
    assert len(chart.x_ticks) <= 7
    assert len(chart.y_ticks) <= 7


def test_a_line_chart_has_its_figures_as_a_table_and_names_stay_text():
    page = drawn("lines", line_chart("Score", "Deal", ["1"], [Series("<b>", [72]), Series("Them", [None])]))
    assert [cell.text for cell in page.select("th, td")] == ["Deal", "<b>", "Them", "1", "72", ""]
    assert not page.select("b, script, style, [style]")
    assert len({marker["d"] for marker in page.select(".chart-key .chart-marker")}) == 2


@pytest.mark.parametrize(("macro", "length"), [("columns", "height"), ("bars", "width")])
def test_bars_are_as_long_as_their_values(macro, length):
    page = drawn(macro, bar_chart("Tricks", [Bar("3", 0.2, "20%"), Bar("4", 0.8, "80%", True)], full=1))
    assert [bar[length] for bar in page.select(".chart-bar")] == ["20.0%", "80.0%"]
    assert "80%" in page.select_one(".highlighted").text
    assert "20%" in page.li.text


def test_bars_that_are_all_zero_have_no_length():
    assert bar_chart("Tricks", [Bar("3", 0, "0")]).bars[0][1] == 0
