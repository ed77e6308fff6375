"""Static files, and all else that browsers, crawlers and monitors ask for by name."""

import json
import logging
import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path

import brotli
from flask import Blueprint, Flask, Response, render_template, request, send_from_directory, url_for
from flask_compress import Compress

from blackjack.storage.database import Unavailable
from blackjack.storage.people import check_health
from blackjack.web.connections import EVENTS
from blackjack.web.language import gettext as _
from blackjack.web.site import site

PAGE_COLOUR = "#0b1512"  # as --page in static/theme.css

# Whatever people share stays open, so that its link gets a preview. Tables say noindex.
ROBOTS = """User-agent: *
Disallow: /count/
Disallow: /course/
Disallow: /devices
Disallow: /history
Disallow: /practice
Disallow: /try
"""

# The system's own list may be missing, as in a slim image, or wrong, as in some Windows registries.
TYPES = {
    ".css": "text/css",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
SQUEEZED = ("text/css", "text/javascript", "image/svg+xml")
log = logging.getLogger(__name__)
blueprint = Blueprint("site", __name__)
blueprint.add_app_template_global(lambda: PAGE_COLOUR, "page_colour")


@blueprint.app_template_global()
def description() -> str:
    return site().settings.description or _(
        "Free Blackjack with no account, no adverts and no real money. "
        "Play alone or with friends, with a coach that knows the exact odds."
    )


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    title = site().settings.title
    icons = [
        {
            "src": url_for("static", name=f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    manifest = {
        "name": title,
        "short_name": title,
        "description": description(),
        "start_url": url_for("play.own_table"),
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": icons,
    }
    return Response(json.dumps(manifest), mimetype="application/manifest+json")


@blueprint.get("/offline")
def offline() -> str:
    return render_template("web/offline.html")


@blueprint.get("/offline.js")
def service_worker() -> Response:
    """Served from the root, because a worker only covers the paths below its own."""
    return send_from_directory("static", "web/offline.js")


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    return send_from_directory("static", "icons/favicon.ico")


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response(ROBOTS, mimetype="text/plain")


@blueprint.get("/healthz")
def healthz() -> Response:
    try:
        check_health(site().database)
    except Unavailable as error:
        log.error("The health check failed: %s", error)
        return Response("The database is unavailable.\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")


@cache
def _smallest(file: bytes) -> bytes:
    """Brotli's best compression is too slow for a page, but a file needs it only once."""
    return bytes(brotli.compress(file))


def install(app: Flask) -> None:
    """The version is a folder in the address, so that a script's relative imports carry it too."""
    for ending, kind in TYPES.items():
        mimetypes.add_type(kind, ending)
    folder = Path(app.root_path) / "static"
    contents = (file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file())
    current = sha256(b"".join(contents)).hexdigest()[:8]
    app.jinja_env.globals["asset"] = lambda name: f"/static/v-{current}/{name}"
    app.config.update(
        COMPRESS_ALGORITHM=["zstd", "br", "gzip"],
        COMPRESS_BR_LEVEL=1,  # a page is made for one move, so speed matters more than size
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_STREAMS=False,
    )
    Compress(app).compress_mimetypes_set.add(EVENTS)  # for a poll's answer, which is a whole page
    app.register_blueprint(blueprint)

    @app.get("/static/<path:name>")
    @app.get("/static/v-<version>/<path:name>")
    def static(name: str, version: str = "") -> Response:
        response = send_from_directory(folder, name)
        if response.status_code == 200:
            del response.headers["Content-Disposition"]
            response.direct_passthrough = False
            response.make_sequence()  # Flask-Compress won't gzip a stream
            if request.accept_encodings["br"] and response.mimetype in SQUEEZED:
                response.data = _smallest(response.data)
                response.content_encoding = "br"
                response.set_etag(response.get_etag()[0] or "", weak=True)
            if version == current:
                response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
