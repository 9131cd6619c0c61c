"""The score sheet for a match played with real cards."""

from flask import Blueprint

from tutorial.web.features.scoresheet import compare, deals, follow, sheets

blueprint = Blueprint("scoresheet", __name__, url_prefix="/scoresheet")

blueprint.add_url_rule("/", view_func=sheets.index)
blueprint.add_url_rule("/", view_func=sheets.start, methods=["POST"])
blueprint.add_url_rule("/one-deal", view_func=compare.one_deal)
blueprint.add_url_rule("/follow/<token>", view_func=follow.follow)
blueprint.add_url_rule("/follow/<token>/sheet.csv", view_func=follow.spreadsheet)
blueprint.add_url_rule("/<sheet_id>", view_func=deals.show)
blueprint.add_url_rule("/<sheet_id>", view_func=deals.enter, methods=["POST"])
blueprint.add_url_rule("/<sheet_id>/deals/<int:number>", view_func=deals.correction)
blueprint.add_url_rule("/<sheet_id>/deals/<int:number>", view_func=deals.correct, methods=["POST"])
blueprint.add_url_rule("/<sheet_id>/deals/<int:number>/remove", view_func=deals.remove, methods=["POST"])
blueprint.add_url_rule("/<sheet_id>/restore", view_func=deals.restore, methods=["POST"])
blueprint.add_url_rule("/<sheet_id>/players", view_func=sheets.players)
blueprint.add_url_rule("/<sheet_id>/players", view_func=sheets.rename, methods=["POST"])
blueprint.add_url_rule("/<sheet_id>/new-link", view_func=sheets.renew_link, methods=["POST"])
blueprint.add_url_rule("/<sheet_id>/delete", view_func=sheets.delete, methods=["POST"])
