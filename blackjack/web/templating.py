"""What every template can use, and what none can."""

from collections.abc import Callable, Mapping, MutableMapping
from typing import Any, NamedTuple

import segno
from flask import Flask, render_template, request
from flask.templating import Environment
from markupsafe import Markup

from blackjack.coach.chart import UP_CARDS
from blackjack.engine.counts import SYSTEMS
from blackjack.engine.options import OPTIONS
from blackjack.engine.presets import CASINO, PRESETS, VENUES
from blackjack.engine.rules import MAX_BET, Rules
from blackjack.engine.table.state import Level
from blackjack.web.addresses import is_local, public_url, sheet_url, url_with_rules
from blackjack.web.charts import NAMED_EDGES
from blackjack.web.inputs.fields import as_choice, has_own_rules, spelt_out
from blackjack.web.language import memoized
from blackjack.web.site import site
from blackjack.web.words import advice, cards, chart, numbers, rules, terms, why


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


class PlainApp(Flask):
    """Its templates get no session, configuration or real request: those lead to secrets."""

    jinja_environment = FlatEnvironment

    def update_template_context(self, context: dict[str, Any]) -> None:
        # Not an error page's form, which may be too long to read.
        form = {} if "trouble" in context else request.form
        context["request"] = PlainRequest(request.path, request.full_path, request.args, form)


def render(template: str, **values: object) -> str:
    """A whole page. Whatever its masthead needs is looked up here, so no template runs a query."""
    for feature in site().features:
        values = {**feature.masthead(values), **values}
    return render_template(template, **values)


def casino_rules(playing: Rules | None) -> Rules:
    """The rules to train for: those in play, if a casino could have them."""
    return playing if playing and playing.adjustable else CASINO


def qr_code(link: str) -> Markup:
    """Inline SVG, so that a secret link never appears in an image's address."""
    return Markup(segno.make_qr(link).svg_inline(light="white", omitsize=True))


FILTERS: tuple[Callable[..., object], ...] = (
    *(numbers.plain, numbers.number, numbers.signed, numbers.percent, numbers.compact),
    *(numbers.points, numbers.listed, numbers.moment, cards.card_name, cards.a_rank, cards.total),
    *(
        terms.word,
        terms.named,
        terms.label,
        terms.in_two,
        terms.sentence_case,
        terms.level_name,
        advice.situation,
        advice.chances,
    ),
    *(rules.lettering, rules.rules_name, rules.in_full, rules.choice_labels, rules.differences),
    *(chart.rule_of_thumb, chart.thumb_title, chart.index_play, chart.up_label),
    *(
        qr_code,
        spelt_out,
        has_own_rules,
        numbers.chance,
        numbers.calendar_day,
        as_choice,
        memoized,
    ),
)


def install(app: Flask) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    for name in ("config", "g", "get_flashed_messages", "request", "session"):
        del environment.globals[name]
    settings = app.extensions["blackjack"].settings
    environment.globals.update(
        site_title=settings.title,
        twitter=settings.twitter,
        casino_rules=casino_rules,
        public_url=public_url,
        is_local=is_local,
        sheet_url=sheet_url,
        url_with_rules=url_with_rules,
        letter=terms.letter,
        mnemonic=terms.mnemonic,
        MAX_BET=MAX_BET,
        OPTIONS=OPTIONS,
        PRESETS=PRESETS,
        VENUES=VENUES,
        SYSTEMS=SYSTEMS,
        SYSTEM_TITLES={name: system.title for name, system in SYSTEMS.items()},
        NAMED_EDGES=NAMED_EDGES,
        UP_CARDS=UP_CARDS,
        SUIT_EMOJI=cards.SUIT_EMOJI,
        verdict=advice.verdict,
        brief_verdict=advice.brief_verdict,
        LEVELS=list(Level),
        asides=advice.asides,
        reason=why.reason,
        label=terms.label,  # on a constant, a filter would run once, in one language for all
        move_label=terms.move_label,
        is_even_money=terms.is_even_money,
    )
    environment.filters.update({one.__name__: one for one in FILTERS})
    environment.filters.update(titled=rules.title, as_tuple=tuple)
