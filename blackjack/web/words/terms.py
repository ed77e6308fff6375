"""How numbers, totals and rules are written."""

from collections.abc import Iterable
from decimal import Decimal

from blackjack.engine.cards import Card, Hand
from blackjack.engine.rules import Move, Rules, payout


def plain(amount: Decimal | float) -> str:
    """For scripts: 1234.5, or 100."""
    return f"{amount:z.1f}".removesuffix(".0")


def points(amount: Decimal | float) -> str:
    """For people: 1,234.5, or 100."""
    return f"{amount:z,.1f}".removesuffix(".0").replace("-", "−")


def signed(amount: Decimal | float, places: int | None = None) -> str:
    text = points(amount) if places is None else f"{amount:z,.{places}f}".replace("-", "−")
    return f"+{text}" if round(float(amount), places or 1) > 0 else text


def counted(amount: Decimal | float, noun: str = "point") -> str:
    return f"{points(amount)} {noun}{'' if points(amount) == '1' else 's'}"


def total(hand: Hand) -> str:
    return f"soft {hand.total}" if hand.is_soft and hand.total < 21 else str(hand.total)


def a_rank(card: Card) -> str:
    name = card.rank.name.lower()
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else str(last)


def lettering(rules: Rules) -> tuple[str, str]:
    """The two lines printed on the felt."""
    small = ["Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on all 17s"]
    if rules.both_bust_push:
        small.append("Both bust is a push")
    if Move.INSURE in rules.moves:
        small.append("Insurance pays 2 to 1")
    if rules.has_blackjack:
        large = f"Blackjack pays {payout(rules).replace(':', ' to ')}"
    else:
        large = "Every win pays 1 to 1" if rules.betting else "Closest to 21 wins"
    return large, " · ".join(small)
