"""Choosing each request's language and region."""

from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from itertools import islice
from urllib.parse import quote, urlencode

from babel import Locale, UnknownLocaleError
from flask import Flask, redirect, request
from flask.typing import ResponseReturnValue

from blackjack.web.language import ENGLISH, LOCALE, language, languages, nearest

SWITCH = "language"  # the name of the query that changes it, and of the cookie that keeps it
MOST_TAGS, LONGEST_TAG = 10, 20


def install(app: Flask) -> None:
    app.before_request(_choose)
    app.teardown_request(_forget)


def switches() -> list[tuple[str, str, str]]:
    """For each other language: its code, its name, and a link to this page in it."""
    others = (code for code in languages() if code != language())
    return [(code, languages()[code], _query_with((SWITCH, code))) for code in others]


def _query_with(*added: tuple[str, str]) -> str:
    return "?" + urlencode([*(pair for pair in request.args.items() if pair[0] != SWITCH), *added])


def _choose() -> ResponseReturnValue | None:
    if request.args.get(SWITCH) in languages() and request.method == "GET":
        path = quote(request.script_root + request.path)
        response = redirect((path + _query_with()).rstrip("?"), 303)
        response.set_cookie(SWITCH, request.args[SWITCH], timedelta(days=400), samesite="Lax")
        return response
    tags = (tag for tag, quality in request.accept_languages if quality)
    LOCALE.set(_best(request.cookies.get(SWITCH), list(islice(tags, MOST_TAGS))))
    return None


def _forget(_: object) -> None:
    LOCALE.set(ENGLISH)


def _best(chosen: str | None, tags: list[str]) -> Locale:
    """The language, with the browser's region: Spain writes 1.000, and Mexico 1,000."""
    parts = (tag[:LONGEST_TAG].partition("-") for tag in tags)
    offered = (nearest(spoken.lower(), region.upper()) for spoken, _, region in parts)
    code = next((code for code in (chosen, *offered) if code and code in languages()), "en")
    if code == "en":
        return ENGLISH
    for tag in (tag for tag in tags if tag.lower().startswith(f"{code}-")):
        with suppress(ValueError, UnknownLocaleError):
            return _regional(tag[:LONGEST_TAG])
    return _regional(code.replace("_", "-"))


@lru_cache(maxsize=256)
def _regional(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")
