"""What every template can use, and what none can."""

from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Flask
from flask.templating import Environment

from blackjack.engine.rules import OPTIONS, PRESETS, Rules, options_of
from blackjack.web.addresses import public_url
from blackjack.web.inputs.commands import LETTERS
from blackjack.web.inputs.fields import as_choice
from blackjack.web.words import narration, terms, verdicts


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is slow to copy, which every import and include does."""
        return {**self.globals, **(d or {})}


def install(app: Flask) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    del environment.globals["session"]  # it holds the shoe
    environment.globals.update(
        settings=app.extensions["blackjack"].settings,
        public_url=public_url,
        link=link,
        LETTERS=LETTERS,
        OPTIONS=OPTIONS,
        PRESETS=PRESETS,
    )
    environment.filters.update(
        plain=terms.plain,
        points=terms.points,
        signed=terms.signed,
        counted=terms.counted,
        total=terms.total,
        lettering=terms.lettering,
        options=options_of,
        deed=narration.deed,
        situation=verdicts.situation,
        verdict=verdicts.verdict,
        overturned=verdicts.overturned,
        as_choice=as_choice,
        memoized=lru_cache(maxsize=2048),
    )


def link(path: str, rules: Rules | None = None, **query: object) -> str:
    """A path with a query of `rules` as form fields, and of those values that are given."""
    fields = {"rules": rules.name, **options_of(rules)} if rules else {}
    encoded = urlencode(fields | {name: value for name, value in query.items() if value})
    return f"{path}?{encoded}" if encoded else path
