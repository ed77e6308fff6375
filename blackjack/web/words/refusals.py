"""A refusal's sentence, with its figures in words."""

from blackjack.engine.refusals import N_, Refused
from blackjack.engine.rules import Move, Rules
from blackjack.web.language import gettext
from blackjack.web.words.numbers import alternatives, number
from blackjack.web.words.terms import label, named, word

LONGEST_QUOTE = 30
# Listed so that they are translated: a refusal names its field.
FIELDS = {
    *(N_("Rules"), N_("Venue"), N_("Compare"), N_("Decks"), N_("Soft17"), N_("Das"), N_("Pays")),
    *(N_("Surrender"), N_("Doubles"), N_("Hands"), N_("Aces"), N_("Hole"), N_("Splits")),
    *(N_("Points"), N_("Rounds"), N_("Limit"), N_("Hints"), N_("Coach"), N_("Judge"), N_("Count")),
    *(N_("Online"), N_("Timer"), N_("Seats"), N_("Shuffle"), N_("Seed"), N_("Kind"), N_("Running")),
    *(
        N_("Bots"),
        N_("Level"),
        N_("Last"),
        N_("Dealt"),
        N_("Help"),
        N_("Computer"),
        N_("Ramp"),
        N_("Bankroll"),
        N_("Bet"),
        N_("Betting"),
        N_("Indices"),
        N_("Spread"),
        N_("Speed"),
        N_("Pace"),
        N_("Cards"),
        N_("Board"),
    ),
}


def explain(refusal: Refused) -> str:
    figures = {name: _spoken(name, figure) for name, figure in refusal.figures.items()}
    return gettext(refusal.cause.value, **figures)


def _spoken(name: str, figure: object) -> str:
    match figure:
        case str() if name == "typed":
            return _quoted(figure)
        case str() if name == "field":
            return gettext(figure.title())
        case str() if name == "name":
            return named(figure)
        case Move():
            return word(figure)
        case Rules():
            return label(figure.name)
        case Refused():
            return explain(figure)
        case int():
            return number(figure)
        case tuple():
            return alternatives(map(word, figure))
    return str(figure)


def _quoted(text: str) -> str:
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable())
    return f"“{shown[:LONGEST_QUOTE]}…”" if len(shown) > LONGEST_QUOTE else f"“{shown}”"
