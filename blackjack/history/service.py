"""Looking back over a person's rounds."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from blackjack.coach.luck import Breakdown, breakdown_of
from blackjack.engine.cards import Card
from blackjack.engine.sealing import Sealed, seal_of
from blackjack.engine.table.record import Round
from blackjack.history.ledger import Totals, totals_of
from blackjack.history.store import History, PastRound
from blackjack.storage.database import Database
from blackjack.storage.people import Caller, Keeper
from blackjack.storage.versioned import Stale
from blackjack.table.store import is_live
from blackjack.web.charts import Charts

PAGE = 20


class Review(Struct, frozen=True):
    players: list[Totals]  # one for each name played under
    totals: Totals | None  # of the player whose rounds are listed
    breakdown: Breakdown | None  # of those totals, on the first page
    rounds: list[PastRound]
    older: int | None  # where the next page starts


def review(caller: Caller, charts: Charts, name: str | None, before: int | None) -> Review:
    history, players = History(caller), totals_of(caller, charts)
    if not players:
        return Review([], None, None, [], None)
    totals = next((one for one in players if one.name == name), players[0])
    breakdown = breakdown_of(totals.run) if totals.rounds and not before else None
    rounds = list(islice(history.rounds(before, totals.name, batch=PAGE + 1), PAGE + 1))
    older = rounds[PAGE - 1].id if len(rounds) > PAGE else None
    return Review(players, totals, breakdown, rounds[:PAGE], older)


def delete_history(caller: Caller, keepers: Sequence[Keeper], newest_seen: str | None) -> None:
    """Raises Stale, with nothing deleted, if a round has finished that the person hadn't seen."""
    with caller.writing():
        if History(caller).newest() not in (newest_seen, ""):
            raise Stale
        for keeper in keepers:
            keeper.forget(caller.database, [caller.person])


class Proof(Struct, frozen=True):
    """One shoe's part in a round. Only its seal is shown until the shoe is retired."""

    seal: str
    opened: Sealed | None
    cards: list[Card]  # that the round took from it, in order


def proofs_of(database: Database, facts: Round) -> list[Proof]:
    proofs, cards = [], facts.dealt() if facts.sealed else []
    for shoe in facts.sealed:
        left = len(shoe.refill or facts.rules.full_shoe()) - shoe.offset
        seal = seal_of(shoe.secret)
        proofs.append(Proof(seal, None if is_live(database, seal) else shoe, cards[:left]))
        cards = cards[left:]
    return proofs
