"""Error pages: each says what happened, and leads back to the table."""

import logging

from flask import Flask, Response, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from blackjack.store.database import Unavailable
from blackjack.store.documents import NewerFormat, Unreadable
from blackjack.web.charts import Busy
from blackjack.web.guards import MAX_BODY, CookiesBlocked

log = logging.getLogger(__name__)

RETRY_SECONDS = "3"

EXPLANATIONS = {
    403: ("Not from here", "That was sent from another site, so it was refused. Nothing changed."),
    404: ("Nothing here", "There is no such page. The link may be mistyped, deleted or expired."),
    405: ("Not like that", "This page can't be used in that way. Nothing changed."),
    413: ("Too much", f"That is more than the {MAX_BODY // 1024} kB that a form can hold."),
    429: ("Too fast", "Too many games were started from your network. Try again in a minute."),
    500: ("A misdeal", "Something went wrong on our side. Your game is as you last saw it."),
}


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CookiesBlocked, _cookies_blocked)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(Unreadable, _unreadable)
    app.register_error_handler(NewerFormat, _newer_format)
    app.register_error_handler(Busy, _busy)


def _page(status: int, heading: str, message: str, **links: bool) -> Response:
    page = render_template("error.html", heading_text=heading, error=message, **links)
    return make_response(page, status)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    response = _page(status, *EXPLANATIONS.get(status, (error.name, str(error.description))))
    response.headers.update(dict(error.get_headers()))
    return response


def _cookies_blocked(_: CookiesBlocked) -> Response:
    message = (
        "Your browser didn't send this site's cookie, which is how your game is told apart from "
        "everyone else's. Allow cookies for this site, and try again."
    )
    return _page(422, "Cookies are blocked", message)


def _unavailable(error: Unavailable) -> Response:
    log.error("The database is unavailable: %s", error)
    message = "The database isn't answering just now. Your game is safe: try again in a moment."
    response = _page(503, "A short break", message, can_retry=True)
    response.headers["Retry-After"] = RETRY_SECONDS
    return response


def _unreadable(error: Unreadable) -> Response:
    log.error("A stored game can't be read, in %s: %s", request.endpoint, error)
    message = "This saved game can't be read. It has been kept as it is, and you can start another."
    return _page(409, "A damaged game", message, offer_new_game=True)


def _newer_format(error: NewerFormat) -> Response:
    log.error("A stored game is from a newer release, in %s: %s", request.endpoint, error)
    message = (
        "This was saved by a newer release of Blackjack than this server runs. "
        "It is untouched, and will open once the server is updated."
    )
    return _page(409, "From a newer release", message)


def _busy(_: Busy) -> Response:
    message = "Other charts are being worked out. This page will try again in a few seconds."
    response = _page(503, "One moment", message)
    response.headers.update({"Retry-After": RETRY_SECONDS, "Refresh": RETRY_SECONDS})
    return response
