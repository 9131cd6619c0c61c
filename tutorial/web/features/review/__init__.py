"""The review of finished deals."""

from flask import Blueprint
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.table import TableError
from tutorial.web.core.errors import error_reply
from tutorial.web.features.review import pages, retry, shared
from tutorial.web.features.review.verdicts import record_deal

__all__ = ["blueprint", "record_deal"]

blueprint = Blueprint("review", __name__)

_MATCH = "/play/<match_id>/review/"
_DEAL = _MATCH + "<int(max=999):number>"

blueprint.add_url_rule(_MATCH, view_func=pages.match)
blueprint.add_url_rule(_MATCH, view_func=pages.analyse_match, methods=["POST"])
blueprint.add_url_rule(_DEAL, view_func=pages.deal)
blueprint.add_url_rule(_DEAL, view_func=pages.analyse_deal, methods=["POST"])
blueprint.add_url_rule(_DEAL + "/deal.pbn", view_func=pages.pbn)
blueprint.add_url_rule(_DEAL + "/again/<int:index>", view_func=retry.retry)
blueprint.add_url_rule(_DEAL + "/share", view_func=shared.share, methods=["POST"])
blueprint.add_url_rule(_DEAL + "/unshare", view_func=shared.unshare, methods=["POST"])
blueprint.add_url_rule("/deal/<token>", view_func=shared.shared)
blueprint.add_url_rule("/deal/<token>/deal.pbn", view_func=shared.shared_pbn)


@blueprint.errorhandler(TableError)
def _cannot_search(_error: TableError) -> Response:
    return error_reply(503, _("The coach is warming up or busy. Try again in a moment."))
