"""Rules in words: their name, the felt's lettering, and all of them in a sentence."""

from blackjack.engine.refusals import N_
from blackjack.engine.rules import DEFAULTS, Rules, name_of, options_of
from blackjack.web.language import gettext as _, ngettext
from blackjack.web.words.terms import label, payout, sentence_case

VENUE_NAMES = {
    "vegas": N_("Las Vegas"),
    "vegas-6-5": N_("Las Vegas 6:5"),
    "double-deck": N_("Double deck"),
    "atlantic-city": N_("Atlantic City"),
    "london": N_("London"),
    "europe": N_("Europe"),
}
OPTION_LABELS = {
    "decks": N_("Decks"),
    "soft17": N_("Dealer on soft 17"),
    "das": N_("Double after a split"),
    "surrender": N_("Surrender"),
    "pays": N_("Blackjack pays"),
    "doubles": N_("Double on"),
    "hands": N_("Split up to"),
    "aces": N_("Split aces"),
    "hole": N_("Hole card"),
    "splits": N_("Split hands are dealt"),
}
# By field and value: as a choice in a form, and as a phrase that stands alone.
OPTION_WORDS = {
    "soft17": {
        "stand": (N_("Stands"), N_("dealer stands on all 17s")),
        "hit": (N_("Hits"), N_("dealer hits soft 17")),
    },
    "das": {
        "yes": (N_("Yes"), N_("double after a split")),
        "no": (N_("No"), N_("no double after a split")),
    },
    "surrender": {
        "yes": (N_("Yes, with a hole card"), N_("surrender allowed")),
        "no": (N_("No"), N_("no surrender")),
        "early": (N_("Early"), N_("early surrender")),
        "early-ten": (N_("Early, but not to an ace"), N_("early surrender, not to an ace")),
    },
    "doubles": {
        "any": (N_("Any two cards"), N_("double on any two cards")),
        "9-11": (N_("9, 10 or 11"), N_("double on 9 to 11")),
        "10-11": (N_("10 or 11"), N_("double on 10 or 11")),
    },
    "hands": {
        "4": (N_("Four hands"), N_("split to four hands")),
        "3": (N_("Three hands"), N_("split to three hands")),
        "2": (N_("Two hands"), N_("split only once")),
    },
    "aces": {
        "once": (N_("One card each"), N_("one card to split aces")),
        "resplit": (N_("Can split again"), N_("aces split again")),
        "play": (N_("Play as any hand"), N_("draw to split aces")),
    },
    "hole": {
        "peek": (N_("Dealer checks it"), N_("dealer checks for blackjack")),
        "none": (N_("None"), N_("no hole card")),
        "obo": (N_("None, original bets only"), N_("original bets only")),
    },
    "splits": {
        "together": (N_("Together"), N_("split hands dealt together")),
        "in-turn": (N_("In turn"), N_("split hands dealt in turn")),
    },
}
MOST_LETTERED = 2  # phrases after the decks: the felt has no room for more
LONGEST_LETTERED = 66  # characters, in that line


def title(name: str) -> str:
    """The title of a preset or a venue."""
    return _(VENUE_NAMES[name]) if name in VENUE_NAMES else label(name)


def rules_name(rules: Rules) -> str:
    return title(name_of(rules))


def choice_labels(field: str) -> dict[str, str]:
    return {value: _(words[0]) for value, words in OPTION_WORDS.get(field, {}).items()}


def in_full(rules: Rules) -> str:
    """Such as "London: 6 decks, blackjack pays 3 to 2, dealer stands on all 17s, …"."""
    return _("%(name)s: %(rules)s", name=rules_name(rules), rules=", ".join(_phrases(rules)))


def differences(rules: Rules, other: Rules) -> str:
    """The other's rules, where they aren't these."""
    return ", ".join(phrase for phrase in _phrases(other) if phrase not in _phrases(rules))


def _phrases(rules: Rules) -> list[str]:
    chosen = options_of(rules)
    phrases = [_phrase(field, chosen[field]) for field in chosen if field in OPTION_WORDS]
    return [_decks(rules), _payout(rules), *(phrases or _fixed_phrases(rules))]


def lettering(rules: Rules) -> list[str]:
    """The lines printed on the felt, the large one first."""
    chosen = options_of(rules)
    lines = [[_payout(rules)], [_dealer(rules)]]
    if rules.both_bust_push:
        lines[1].append(_("both bust is a push"))
    if rules.can_insure:
        lines[1].append(_("insurance pays 2 to 1"))
    if chosen:
        fields = ("hole", "doubles", "aces", "das", "hands")
        unusual = [field for field in fields if chosen[field] != DEFAULTS[field]]
        phrases = [_phrase(field, chosen[field]) for field in (*unusual, "surrender")]
        lines.append([_decks(rules), *phrases[:MOST_LETTERED]])
        while len(" · ".join(lines[-1])) > LONGEST_LETTERED:
            lines[-1].pop()
    return [" · ".join(map(sentence_case, line)) for line in lines]


def _phrase(field: str, value: str) -> str:
    return _(OPTION_WORDS[field][value][1])


def _decks(rules: Rules) -> str:
    return ngettext("%(num)s deck", "%(num)s decks", rules.decks)


def _dealer(rules: Rules) -> str:
    return _phrase("soft17", "hit" if rules.hits_soft_17 else "stand")


def _payout(rules: Rules) -> str:
    if not rules.has_blackjack:
        return _("every win pays 1 to 1") if rules.has_bets else _("closest to 21 wins")
    paid, staked = payout(rules).split(":")
    return _("blackjack pays %(paid)s to %(staked)s", paid=paid, staked=staked)


def _fixed_phrases(rules: Rules) -> list[str]:
    moves = _("no doubling") if rules.can_split else _("only hit or stand")
    return [_dealer(rules), moves, *([_("both bust is a push")] if rules.both_bust_push else [])]
