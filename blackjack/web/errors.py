"""Error pages: each says what happened, and leads back to the table."""

import logging
import secrets
import traceback
from pathlib import Path

from flask import Flask, Response, current_app, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound, TooManyRequests

from blackjack.engine.refusals import Refused
from blackjack.storage.database import Missing, NewerFormat, Unavailable
from blackjack.storage.documents import Conflict, Unreadable
from blackjack.storage.limits import TooMany
from blackjack.web.charts import Crowded
from blackjack.web.guards import CookiesBlocked
from blackjack.web.words.refusals import explain

log = logging.getLogger(__name__)

RETRY = {"Retry-After": "3"}
FRAMES_LOGGED = 8
STRAY_MARKS = "/.,;:!)]>'\" "


def install(app: Flask) -> None:
    app.register_error_handler(Exception, _fault)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(Missing, lambda _: _http_error(NotFound()))
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(CookiesBlocked, lambda _: _page(422, "cookies"))
    app.register_error_handler(Crowded, lambda _: _page(503, "busy", **RETRY, Refresh="3"))


def _page(status: int, trouble: str | int, **headers: str) -> Response:
    """templates/web/error.html has the words for each kind of trouble."""
    return make_response(render_template("web/error.html", trouble=trouble), status, headers)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    return _page(status, status, **dict(error.get_headers()))


def _not_found(error: NotFound) -> ResponseReturnValue:
    """A link picks up a slash when it is typed, and punctuation when it is pasted."""
    path = "/" + request.path.strip("/").rstrip(STRAY_MARKS)
    if path != request.path and current_app.url_map.bind("").test(path, request.method):
        query = request.query_string.decode("latin-1")
        return redirect(f"{request.script_root}{path}?{query}".removesuffix("?"), 308)
    return _http_error(error)


def _refused(refusal: Refused) -> ResponseReturnValue:
    """For a field that no form has. A form's own page shows its refusal beside what was typed."""
    return render_template("web/error.html", trouble=422, cause=explain(refusal)), 422


def _logged(status: int, trouble: str | int, what: str, **headers: str) -> Response:
    """One line, under an id that the page shows too."""
    error_id = secrets.token_hex(4)
    log.error("%s in %s %s: %s", error_id, request.method, request.endpoint, " ".join(what.split()))
    page = render_template("web/error.html", trouble=trouble, error_id=error_id)
    return make_response(page, status, headers)


def _fault(error: Exception) -> Response:
    match error:
        case Conflict():
            raise error  # for the app to answer the request again
        case TooMany():
            return _http_error(TooManyRequests(retry_after=error.seconds_to_wait))
        case Unavailable():
            return _logged(503, "database", f"The database is unavailable: {error}", **RETRY)
        case Unreadable():
            return _logged(409, "damaged", f"A stored game can't be read: {error}")
        case NewerFormat():
            return _logged(409, "newer", f"A stored game is from a newer release: {error}")
    frames = reversed(traceback.extract_tb(error.__traceback__)[-FRAMES_LOGGED:])
    where = " < ".join(f"{'/'.join(Path(at.filename).parts[-2:])}:{at.lineno}" for at in frames)
    return _logged(500, 500, f"{type(error).__name__}: {error} at {where}")
