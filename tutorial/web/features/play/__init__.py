"""Matches against bots: the lobby that starts and lists them, and the table."""

from flask import Blueprint

from tutorial.web.features.play import lobby, table

blueprint = Blueprint("play", __name__, url_prefix="/play")
blueprint.add_url_rule("/", "index", lobby.index)
blueprint.add_url_rule("/", "start", lobby.start, methods=["POST"])
blueprint.add_url_rule("/<match_id>/", "table", table.show)
blueprint.add_url_rule("/<match_id>/", "move", table.move, methods=["POST"])
