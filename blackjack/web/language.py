"""Sentences in the reader's language, which locales.py chooses for each request."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from io import BytesIO
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from markupsafe import Markup

from blackjack.engine.refusals import N_ as N_, NN_ as NN_, Refused

P = ParamSpec("P")
T = TypeVar("T")

CATALOGUES = Path(__file__).parents[1] / "translations"
CONTEXT_ENDS = "\x04"  # in a catalogue's keys
ENGLISH = Locale.parse("en_GB")

LOCALE = ContextVar("locale", default=ENGLISH)
locale = LOCALE.get


@cache
def languages() -> dict[str, str]:
    """Each language's code, and what its own speakers call it."""
    codes = ["en", *sorted(file.parts[-3] for file in CATALOGUES.glob("*/LC_MESSAGES/*.po"))]
    return {code: str(Locale.parse(code).language_name).capitalize() for code in codes}


def language() -> str:
    """The code of the reader's catalogue, such as es or pt_BR."""
    return nearest(locale().language, locale().territory) or "en"


@lru_cache(maxsize=256)
def nearest(spoken: str, region: str | None) -> str | None:
    """The catalogue for that region, or else for the language, or else for another region."""
    others = (code for code in languages() if code.startswith(f"{spoken}_"))
    return next(
        (code for code in (f"{spoken}_{region}", spoken, *others) if code in languages()), None
    )


@cache
def _catalogue(code: str) -> NullTranslations:
    """Compiled when first needed, so that no way of installing has a build step."""
    if code == "en":
        return NullTranslations()
    compiled = BytesIO()
    with (CATALOGUES / code / "LC_MESSAGES" / "messages.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    return Translations(BytesIO(compiled.getvalue()))


def memoized(function: Callable[P, T], size: int = 1024) -> Callable[P, T]:
    """Remembers recent results, for each language apart. Use it only where those are small."""

    @lru_cache(size, typed=True)
    @wraps(function)
    def in_locale(_: Locale, *given: Any, **named: Any) -> T:
        return function(*given, **named)

    return wraps(function)(lambda *given, **named: in_locale(locale(), *given, **named))


def translations(sentence: str) -> list[str]:
    """The sentence in every language."""
    return [_catalogue(code).gettext(sentence) for code in languages()]


def C_(context: str, word: str) -> str:  # noqa: N802
    """Marks a word for translation in one of its meanings, such as "hit" as a move."""
    return f"{context}{CONTEXT_ENDS}{word}"


def in_english(sentence: str) -> str:
    return sentence.rpartition(CONTEXT_ENDS)[2]


def gettext(sentence: str, **figures: object) -> str:
    translated = _catalogue(language()).gettext(sentence).rpartition(CONTEXT_ENDS)[2]
    return translated % figures if figures else translated


def ngettext(singular: str, plural: str, num: int, **figures: object) -> str:
    return _catalogue(language()).ngettext(singular, plural, num) % {"num": num, **figures}


def markup(sentence: str, **figures: object) -> Markup:
    """In a template, the sentence is markup and its figures are text."""
    return Markup(gettext(sentence)) % figures if figures else _plain_markup(language(), sentence)


@cache
def _plain_markup(code: str, sentence: str) -> Markup:
    return Markup(_catalogue(code).gettext(sentence)) % {}


def plural_markup(singular: str, plural: str, num: int, **figures: object) -> Markup:
    return Markup(_catalogue(language()).ngettext(singular, plural, num)) % {"num": num, **figures}


def in_any_language(read: Callable[[], T]) -> T:
    """Read a link in this reader's language or, if that fails, in whichever it was made in."""
    try:
        return read()
    except Refused:
        for code in languages():
            token = LOCALE.set(ENGLISH if code == "en" else Locale.parse(code))
            try:
                with suppress(Refused):
                    return read()
            finally:
                LOCALE.reset(token)
        raise
