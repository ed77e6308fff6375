"""Where this app departs from Flask's own: in races, and in what templates are given."""

from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Flask, Response, request
from flask.templating import Environment

from blackjack.storage.database import Unavailable
from blackjack.storage.documents import Conflict
from blackjack.web.session import this_session

ATTEMPTS = 20


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is slow to copy, which every import and include does."""
        return {**self.globals, **(d or {})}


class PlainRequest(NamedTuple):
    """What was asked for, without the cookies or the rest of the WSGI environment."""

    path: str
    full_path: str
    args: Mapping[str, str]
    form: Mapping[str, str]


class App(Flask):
    jinja_environment = FlatEnvironment

    def full_dispatch_request(self) -> Response:
        """A request that loses a race is answered again from the start, as the winner left things.

        Forms are stamped, so a second tap then finds that it is out of date, and changes nothing.
        """
        try:
            for _ in range(ATTEMPTS):
                with suppress(Conflict):
                    return super().full_dispatch_request()
                this_session().discard()
            raise Unavailable("a row keeps changing under this request")
        except Exception as error:  # Flask has no error page for a session that fails to save
            this_session().discard()
            return self.finalize_request(self.handle_user_exception(error))

    def update_template_context(self, context: dict[str, Any]) -> None:
        """Templates get no session, configuration or real request: those lead to secrets."""
        # Not an error page's form, which may be too long to read.
        form = {} if "trouble" in context else request.form
        context["request"] = PlainRequest(request.path, request.full_path, request.args, form)
