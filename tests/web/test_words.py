import re

import pytest

from blackjack.engine.table import state
from blackjack.table import results
from blackjack.table.narration import outcome
from blackjack.web.words import numbers
from tests.support.cases import ROOT


def test_every_code_has_a_sentence():
    assert set(results.REASONS) == set(state.Reason)


@pytest.mark.parametrize(
    "template",
    sorted((ROOT / "templates").rglob("*.html")),
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_a_template_has_no_words_between_its_tags_that_escape_translation(template):
    source = template.read_text("utf-8")
    jinja = r"\{% (set attributes|trans).*?end(set|trans) %\}|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}"
    text = re.sub(r"<code>.*?</code>|<[^<>]*>", " ", re.sub(jinja, " ", source, flags=re.S))
    assert re.findall(r"[A-Za-z]{2,}", text) == []


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (lambda: numbers.number(1234.5), "1,234.5"),
        (lambda: numbers.signed(-0.04), "0"),
        (lambda: numbers.signed(-2.5), "−2.5"),
        (lambda: numbers.percent(0.035354, 2, sign=True), "+3.54%"),
        (lambda: numbers.percent(-1e-17), "0%"),
        (lambda: outcome(1, "Ann", is_you=True), "You won 1 point."),
        (lambda: outcome(-1.5, "Ann", is_you=False), "Ann lost 1.5 points."),
        (lambda: numbers.listed(["Ann", "Bo", "Cy"]), "Ann, Bo and Cy"),
    ],
)
def test_numbers_and_lists(written, text):
    assert written() == text
