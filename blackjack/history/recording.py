"""Writing a finished round into its players' histories. The cost doesn't grow with them."""

import time

from blackjack.engine.game.state import Game
from blackjack.engine.table.position import Category, Situation
from blackjack.engine.table.state import Seat
from blackjack.history.mistakes import note_mistake
from blackjack.history.store import has_round, plays, rounds
from blackjack.storage.database import Database
from blackjack.storage.documents import ROUND
from blackjack.storage.people import save_game
from blackjack.table.host import Finished, Host


class RecordedHost(Host):
    """A table whose finished rounds go into its players' histories."""

    def write(self, game: Game, finished: Finished | None) -> None:
        save_game(self.stored, game)
        if finished:
            record(self.caller.database, finished)

    def shown(self) -> Game:
        """With a link to the last round, unless its history has been deleted since."""
        link = self.game.replay if self.game.table.is_settled else None
        if link and (link == self.new_replay or has_round(self.caller.database, link)):
            return self.game
        return super().shown()


def record(database: Database, finished: Finished) -> None:
    facts = finished.round
    if not (seats := [seat for seat in facts.seats if seat.id in finished.people]):
        return
    row = {"link": finished.link, "finished": time.time(), "document": ROUND.encode(facts)}
    ((round_id,),) = database.add(rounds, row)
    database.add(plays, *(_play(finished, round_id, seat) for seat in seats))
    for decision in facts.decisions:
        if decision.cost and not decision.forced:
            person, name = finished.people[decision.seat], facts.seat(decision.seat).name
            note_mistake(database, person, name, Situation(facts.rules_key, decision))


def _play(finished: Finished, round_id: int, seat: Seat) -> dict[str, object]:
    facts = finished.round
    graded = [decision for decision in facts.decisions_of(seat) if decision.grade]
    row: dict[str, object] = {
        "owner": finished.people[seat.id],
        "round": round_id,
        "name": seat.name,
        "counted": facts.counts,
        "gain_tenths": int(seat.gain * 10),
        "rules": facts.rules_key,
        "bet": seat.last_bet,
        "system": seat.bet_count and seat.bet_count.name,
        "richness": seat.bet_count and seat.bet_count.richness,
        "cost": sum(decision.cost for decision in graded),
    }
    for category in Category:
        chosen = [d for d in graded if not d.forced and d.position.category is category]
        row[f"{category}_decisions"] = len(chosen)
        row[f"{category}_best"] = sum(not decision.cost for decision in chosen)
    return row
