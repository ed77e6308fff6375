"""Writing a finished round into its players' histories. The cost doesn't grow with them."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, insert

from blackjack.engine.position import Category
from blackjack.engine.record import Round
from blackjack.engine.table import Seat
from blackjack.store import documents
from blackjack.store.database import Database
from blackjack.store.mistakes import note_mistake
from blackjack.store.schema import plays, rounds, sessions

ADD_ROUND = insert(rounds).returning(rounds.c.id)
ADD_PLAY = insert(plays)


@dataclass(frozen=True)
class Finished:
    link: str
    round: Round
    owners: dict[str, str]  # by seat name
    edge: float  # the player's, per unit bet, under the round's rules


def record(database: Database, connection: Connection, finished: Finished, shared: bool) -> None:
    facts, now = finished.round, time.time()
    if shared:
        # Sorted, so that two tables with the same players can't deadlock.
        owners = sorted({finished.owners[seat.name] for seat in facts.seats})
        touch = database.upsert(sessions).on_conflict_do_update(
            index_elements=["id"], set_={"touched": now}
        )
        connection.execute(touch, [{"id": id_, "version": 0, "touched": now} for id_ in owners])
    row = {"link": finished.link, "finished": now, "document": documents.encode(facts)}
    round_id = connection.execute(ADD_ROUND, row).scalar_one()
    connection.execute(ADD_PLAY, [_play(finished, round_id, seat) for seat in facts.seats])
    for decision in facts.decisions:
        if decision.cost and not decision.forced:
            owner = finished.owners[decision.seat]
            note_mistake(database, connection, owner, facts.rules, decision)


def _play(finished: Finished, round_id: int, seat: Seat) -> dict[str, object]:
    facts = finished.round
    graded = [d for d in facts.decisions if d.seat == seat.name and d.grade]
    row: dict[str, object] = {
        "owner": finished.owners[seat.name],
        "round": round_id,
        "name": seat.name,
        "counted": facts.rules.betting and not facts.practice,
        "gain_tenths": int(seat.gain * 10),
        "edge": seat.last_bet * finished.edge,
        "cost": sum(decision.cost for decision in graded),
    }
    for category in Category:
        chosen = [d for d in graded if not d.forced and d.position.category is category]
        row[f"{category}_decisions"] = len(chosen)
        row[f"{category}_best"] = sum(not decision.cost for decision in chosen)
    return row
