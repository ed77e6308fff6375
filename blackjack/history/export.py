"""The history as a spreadsheet."""

from collections.abc import Iterable, Iterator

from blackjack.engine.table.state import Seat
from blackjack.history.store import PastRound
from blackjack.web.addresses import public_url
from blackjack.web.sheets import as_text
from blackjack.web.words.numbers import plain
from blackjack.web.words.rules import in_full

COLUMNS = (
    "time", "player", "rules", "practice", "bet", "hands", "dealer", "moves", "outcomes",
    "points_won", "cost_of_mistakes", "replay", "rules_in_full",
)  # fmt: skip


def rows(rounds: Iterable[PastRound]) -> Iterator[tuple[object, ...]]:
    replays = public_url("/r/")
    for past in rounds:
        for seat in past.seats:
            yield *_row(past, seat), replays + past.link, in_full(past.round.rules)


def _row(past: PastRound, seat: Seat) -> tuple[object, ...]:
    facts = past.round
    cost = sum(decision.cost for decision in facts.decisions_of(seat))
    return (
        past.finished.isoformat(timespec="seconds"),
        as_text(seat.name),
        facts.rules_key,
        "yes" if facts.practice else "no",
        seat.last_bet if facts.rules.has_bets else "",
        " | ".join(hand.cards.codes for hand in seat.hands),
        facts.dealer.codes,
        " ".join(action.move for action in facts.actions if action.seat == seat.id),
        " | ".join(hand.result.outcome for hand in seat.hands if hand.result),
        plain(seat.gain) if facts.rules.has_bets else "",
        f"{cost:.2f}" if facts.rules.has_bets else "",
    )
