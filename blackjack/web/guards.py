"""What every request must pass, and the headers on every answer."""

import time
from urllib.parse import urlsplit

from flask import Flask, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from blackjack.web.charts import Crowded
from blackjack.web.pools import MAX_BODY, QUEUED_AT
from blackjack.web.session import this_session
from blackjack.web.site import site

DOCUMENT_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}
LONGEST_QUEUE = 20  # seconds: proxies give up on a request after about 30
NEEDS_NO_DATABASE = ("static", "reference.rules", "reference.about")


class CookiesBlocked(Exception):
    """A form came back without the cookie that was sent with it."""


def install(app: Flask) -> None:
    # One byte over, because Werkzeug cuts a body of unstated length short at the limit.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY + 1
    for check in (_check_scheme, _check_queue, _check_post):
        app.before_request(check)
    app.after_request(_add_headers)


def _check_scheme() -> ResponseReturnValue | None:
    """Redirect http to https, where the site's address or its platform has that."""
    settings, scheme = site().settings, request.headers.get("X-Forwarded-Proto")
    if settings.public_url:
        has_https = settings.public_url == f"https://{request.host}"
    else:
        has_https = bool(scheme and settings.platform and settings.platform.has_https(request.host))
    if not has_https or request.is_secure or request.path == "/healthz":
        return None
    # Behind a proxy, a redirect of what is https already would never end. Browsers send
    # Sec-Fetch headers only over https.
    is_in_doubt = any(name in request.headers for name in ("X-Forwarded-For", "Sec-Fetch-Site"))
    if scheme == "http" or not (scheme or is_in_doubt):
        return redirect(request.url.replace("http:", "https:", 1), 308)
    return None


def _check_queue() -> None:
    """A request that has waited too long, or behind one that failed, is refused at once."""
    queued_at = request.environ.get("asgi.scope", {}).get(QUEUED_AT)
    if not queued_at or request.endpoint in NEEDS_NO_DATABASE:
        return
    if time.time() > queued_at + LONGEST_QUEUE:
        raise Crowded
    site().database.refuse_after_fault(queued_at)


def _check_post() -> None:
    if request.method != "POST":
        return
    if _is_cross_site():
        abort(403)
    if len(request.get_data()) > MAX_BODY:
        abort(413)
    # Every form of ours has this field. A script that posts without one is given a cookie.
    if "turn" in request.form and this_session().new:
        raise CookiesBlocked


def _is_cross_site() -> bool:
    """Browsers say where a post comes from. A client that doesn't is no browser, and may post."""
    if fetch_site := request.headers.get("Sec-Fetch-Site"):
        return fetch_site not in ("same-origin", "none")
    if origin := request.origin:
        ours = (request.host, urlsplit(site().settings.public_url).netloc or request.host)
        return origin.partition("://")[2] not in ours
    return False


def _add_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype not in ("text/css", "text/javascript"):  # where they would only be weight
        for name, value in DOCUMENT_HEADERS.items():
            response.headers.setdefault(name, value)
    # Back must show the table as it is now, and no proxy may hand one player's page to another.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
