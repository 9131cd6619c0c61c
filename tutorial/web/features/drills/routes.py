"""The blueprint."""

from flask import Blueprint, abort

from tutorial.drills.question import Kind

blueprint = Blueprint("drills", __name__, url_prefix="/drills")


def kind_or_404(slug: str) -> Kind:
    try:
        return Kind(slug)
    except ValueError:
        abort(404)
