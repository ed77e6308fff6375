"""History as a CSV file that spreadsheets open safely."""

import csv
import io
from collections.abc import Iterable

from blackjack.engine.cards import Hand
from blackjack.engine.rules import key_of
from blackjack.engine.table import Seat
from blackjack.store.history import Entry
from blackjack.web.addresses import public_url
from blackjack.web.inputs.text import tidy
from blackjack.web.words.terms import plain

COLUMNS = (
    *("time", "player", "rules", "practice", "bet", "hands", "dealer", "moves", "outcomes"),
    *("points_won", "cost_of_mistakes", "replay"),
)


def as_csv(entries: Iterable[Entry]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    replays = public_url("/r/")
    writer.writerows(
        (*_row(entry, seat), replays + entry.link) for entry in entries for seat in entry.seats
    )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8


def _row(entry: Entry, seat: Seat) -> tuple[object, ...]:
    facts = entry.round
    cost = sum(decision.cost for decision in facts.decisions if decision.seat == seat.name)
    return (
        entry.finished.isoformat(timespec="seconds"),
        _as_text(seat.name),
        key_of(facts.rules),
        "yes" if facts.practice else "no",
        seat.last_bet if facts.rules.betting else "",
        " | ".join(_codes(hand.cards) for hand in seat.hands),
        _codes(facts.dealer),
        " ".join(str(event.move) for event in facts.moves if event.seat == seat.name),
        " | ".join(hand.result.outcome for hand in seat.hands if hand.result),
        plain(seat.gain) if facts.rules.betting else "",
        f"{cost:.2f}" if facts.rules.betting else "",
    )


def _as_text(name: str) -> str:
    """An apostrophe stops a formula, also after a semicolon, where some spreadsheets split."""
    return ";".join(
        f"'{part}" if tidy(part).lstrip('"').startswith(("=", "+", "-", "@")) else part
        for part in name.split(";")
    )


def _codes(hand: Hand) -> str:
    return " ".join(card.code for card in hand)
