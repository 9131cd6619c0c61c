"""The visitor's own match, of which the review sees only the finished deals."""

from flask import abort, url_for
from flask_babel import gettext as _

from tutorial.spades import Deal
from tutorial.store.matches import MatchRow, find_match, finished_deal, finished_deals
from tutorial.table import Table
from tutorial.web.core.db import db
from tutorial.web.core.errors import refuse
from tutorial.web.core.visitor import learner_id


def own_match(match_id: str) -> MatchRow:
    return find_match(db(), learner_id(), match_id) or abort(404)


def own_deals(match_id: str) -> list[Deal]:
    return finished_deals(db(), own_match(match_id))


def own_deal(match_id: str, number: int) -> Deal:
    return finished_deal(db(), own_match(match_id), number) or refuse(
        404,
        _("A deal can be reviewed once it is over."),
        way_on=(url_for("play.table", match_id=match_id), _("Back to the table")),
    )


def table_at(match_id: str, deal: Deal) -> Table:
    return Table(setup=own_match(match_id).setup, deal=deal)
