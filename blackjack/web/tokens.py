"""The names that can't be guessed: a table's code, a replay's link and a game's id."""

import secrets

from werkzeug.routing import BaseConverter


class Token(BaseConverter):
    """What one looks like in a path. Nothing else reaches the database."""

    regex = r"[A-Za-z0-9_-]{16}"


def unguessable() -> str:
    return secrets.token_urlsafe(12)
