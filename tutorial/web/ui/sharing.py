"""Handing something over: a link as a QR code, or a file to save."""

import segno
from markupsafe import Markup
from werkzeug import Response

from tutorial.web.core.replies import never_stored


def qr_code(url: str) -> Markup:
    """An SVG that is dark on light in either colour scheme, as cameras expect."""
    code = segno.make(url, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def download(content: str, filename: str, mimetype: str) -> Response:
    response = Response(content, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return never_stored(response)
