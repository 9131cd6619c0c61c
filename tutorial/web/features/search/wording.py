"""The site's own tools, as search lists them."""

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.lessons.search import Tool


def tools() -> dict[str, Tool]:
    """By endpoint."""
    return {
        "scoresheet.index": Tool(
            _("Score sheet"),
            _("Keep score at a real table. Enter the bids and tricks, and the sums are done for you."),
            pgettext("search words", "scoresheet scorecard scorekeeper scorepad scoreboard"),
        ),
        "scoresheet.one_deal": Tool(
            _("Score one deal"),
            _("Enter one deal, and see how each set of rules scores it."),
            pgettext("search words", "calculator calculate compare"),
        ),
        "house_rules.index": Tool(
            _("House rules"),
            _("Set the rules that your table plays, and share them with a link."),
            pgettext("search words", "settings options custom"),
        ),
        "play.index": Tool(
            _("Play a guided match"),
            _("A whole match with three bots, and a coach at your shoulder."),
            pgettext("search words", "game online computer bots coach"),
        ),
        "play.open_table": Tool(
            _("Play with friends"),
            _("Send them a link. Bots take the free seats."),
            pgettext("search words", "multiplayer together invite invitation private room"),
        ),
        "course.index": Tool(
            _("Course"),
            _("Short lessons, from your first trick to expert play."),
            pgettext("search words", "lessons learn tutorial beginner"),
        ),
        "drills.index": Tool(
            _("Drills"),
            _("Quick questions that find what you have misunderstood, and explain it."),
            pgettext("search words", "practice practise exercises quiz puzzles streak"),
        ),
        "problems.index": Tool(
            _("Problems"),
            _("Sit down with a goal and play it out. The other hands are hidden, and luck will not help."),
            pgettext("search words", "puzzles endings tactics solve"),
        ),
        "analysis.index": Tool(
            _("Analysis board"),
            _("Enter any hand, and ask the coach what to bid or what to play."),
            pgettext("search words", "analyse analyze analyzer evaluate solver pbn import"),
        ),
        "drills.daily": Tool(
            _("Daily set"),
            _("The same questions for everyone, new every day."),
            pgettext("search words", "today challenge"),
        ),
        "drills.review": Tool(
            pgettext("of mistakes", "Review"),
            _("The questions that you got wrong come back until you know them."),
            pgettext("search words", "mistakes repeat"),
        ),
        "progress.index": Tool(
            _("Progress"),
            _("Your ratings and results in the drills."),
            pgettext("search words", "statistics stats rating results"),
        ),
        "account.index": Tool(
            _("Your data"),
            _("Take your progress to another device, download it or delete it."),
            pgettext("search words", "account login privacy delete download device"),
        ),
    }
