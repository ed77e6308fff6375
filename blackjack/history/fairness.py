"""A person's latest rounds, set beside chance."""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from msgspec import Struct

from blackjack.coach import chance
from blackjack.coach.chance import Crowd, Tally, Trial
from blackjack.engine.presets import CASINO, key_of
from blackjack.engine.rules import Rules
from blackjack.engine.table.record import Round
from blackjack.engine.table.state import Reason
from blackjack.history.store import History
from blackjack.web.charts import Charts

MOST_ROUNDS = 1000
FEWEST_FOR_A_CROWD, USUAL_CROWD = 20, 100  # rounds
PLAYED_OUT = {Reason.DEALER_BUST, Reason.BOTH_BUST, Reason.HIGHER, Reason.LOWER, Reason.EQUAL}
ROUND_SPREAD = 1.15  # a round's standard deviation, in bets


class Fairness(Struct, frozen=True):
    names: list[str]  # played under, the latest first
    name: str | None  # whose rounds these are
    rounds: int
    tallies: dict[str, Tally]
    latest: str  # the link of a round to check
    rules: list[Rules]
    crowd: Crowd
    crowd_rounds: int
    gain: float | None  # in bets, if the crowd has played as many rounds


def fairness_of(
    history: History, charts: Charts, name: str | None, crowd_rounds: int | None
) -> Fairness:
    latest = islice(history.rounds(), MOST_ROUNDS)
    seated = [(one.round, seat) for one in latest if one.round.counts for seat in one.seats]
    names = list(dict.fromkeys(seat.name for _, seat in seated))
    name = name if name in names else next(iter(names), None)
    played = [(facts, seat) for facts, seat in reversed(seated) if seat.name == name]
    tallies = {
        "dealer-blackjacks": chance.tally_of([t for facts, _ in played for t in _blackjack(facts)]),
        "dealer-busts": chance.tally_of([t for facts, _ in played for t in _bust(facts)]),
        "blackjacks": chance.tally_of(
            [(seat.was_dealt_21, chance.blackjack_chance(facts.rules)) for facts, seat in played]
        ),
        "losing-run": chance.worst_run([seat.gain < 0 for _, seat in played]),
    }
    rules = [facts.rules for facts, _ in played] or [CASINO]
    edges = {one: charts.edge(key_of(one)) for one in dict.fromkeys(rules)}
    spread = fmean(ROUND_SPREAD if one.can_double else 1 for one in rules)
    rounds = crowd_rounds or (len(played) if len(played) >= FEWEST_FOR_A_CROWD else USUAL_CROWD)
    gain = sum(float(seat.gain) / seat.last_bet for _, seat in played)
    crowd = chance.crowd_of(rounds, fmean(edges[one] for one in rules), spread)
    return Fairness(
        names,
        name,
        len(played),
        tallies,
        history.newest(),
        list(edges),
        crowd,
        rounds,
        gain if rounds == len(played) else None,
    )


def _blackjack(facts: Round) -> Iterator[Trial]:
    """The dealer's trial for a blackjack. With no hole card, only if a second card was drawn."""
    if facts.rules.has_hole_card:
        yield facts.dealer.is_blackjack, chance.blackjack_chance(facts.rules)
    elif len(facts.dealer) > 1:
        yield facts.dealer.is_blackjack, chance.dealer_chances(facts.rules, facts.dealer[0].pips)[0]


def _bust(facts: Round) -> Iterator[Trial]:
    """The dealer's trial for a bust, if the dealer had to play the hand out."""
    reasons = {hand.result.reason for seat in facts.seats for hand in seat.hands if hand.result}
    if reasons & PLAYED_OUT or (facts.rules.both_bust_push and Reason.BUST in reasons):
        yield facts.dealer.is_bust, chance.dealer_chances(facts.rules, facts.ending().up.pips)[1]
