"""The messages in the source, and a made-up language that is a third longer than English."""

import re
import tomllib
from contextlib import contextmanager
from functools import cache

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

from blackjack.web import language
from tests.support.cases import ROOT

MADE_UP = "eo"


@cache
def messages():
    mappings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["babel"][
        "mappings"
    ]
    found = extract_from_dir(
        ROOT,
        [(one["pattern"], one["method"]) for one in mappings],
        {one["pattern"]: one for one in mappings},
        DEFAULT_KEYWORDS | {"N_": None, "NN_": (1, 2), "C_": ((1, "c"), 2)},
    )
    return {(message, context) for _, _, message, _, context in found}


def lengthened(text):
    """Between brackets, with every vowel doubled outside its tags and figures."""
    parts = re.split(r"(<code>.*?</code>|<[^>]*>|%\(\w+\)s)", text)
    parts[::2] = (re.sub("[aeiou]", lambda vowel: 2 * vowel[0], part) for part in parts[::2])
    return f"⟦{''.join(parts)}⟧"


@contextmanager
def made_up_language(folder, monkeypatch, code=MADE_UP):
    catalogue = Catalog(code, fuzzy=False)
    for message, context in messages():
        if isinstance(message, tuple):
            catalogue.add(message, tuple(map(lengthened, message)))
        else:
            is_letter = context and context.startswith("letter")
            catalogue.add(message, message if is_letter else lengthened(message), context=context)
    (folder / code / "LC_MESSAGES").mkdir(parents=True)
    with (folder / code / "LC_MESSAGES" / "messages.po").open("wb") as file:
        write_po(file, catalogue)
    with monkeypatch.context() as patch:
        patch.setattr(language, "CATALOGUES", folder)
        language.languages.cache_clear()
        language.nearest.cache_clear()
        yield code
    language.languages.cache_clear()
    language.nearest.cache_clear()
