"""Reading each question about money, and putting it to the coach."""

import re
from enum import Enum

from msgspec import Struct

from blackjack.coach import counter, side_bets, trips
from blackjack.coach.counter import Ramp, usual_ramp
from blackjack.engine.counts import SYSTEMS, USUAL_SYSTEM, System
from blackjack.engine.presets import YES_OR_NO, key_of
from blackjack.engine.refusals import N_, NN_ as NN_, Refused
from blackjack.engine.rules import DEALT, FIRST_BET, MAX_BET, Rules
from blackjack.engine.table.shoe import reserve_for
from blackjack.web.charts import Charts
from blackjack.web.inputs import fields
from blackjack.web.inputs.fields import Form
from blackjack.web.inputs.text import tidy

BET_NAMES = {"perfect-pairs": "Perfect Pairs", "21-3": "21+3", "lucky-ladies": "Lucky Ladies"}
MOST_ROUNDS, MOST_MONEY = 5000, 1_000_000_000
USUAL_HOURS, TRIP_SPEED, COUNTERS_SPEED = 4, 75, 100  # speeds are rounds an hour
USUAL_SPREAD, USUAL_TOP_BETS = 8, 125  # a counter's bankroll, in their largest bets
COUNTS_SHOWN = (-3, 6)
HOURS = re.compile(r"(\d{1,4}(?:[.,]\d\d?)?|[.,]\d\d?) ?(?:h|hrs?|hours?|horas?)?")


class Objection(Enum):
    NOT_HOURS = N_("%(typed)s isn't a number of hours. Type one such as 4 or 2.5.")
    TOO_LONG = NN_(
        "That is %(count)s round, and a trip can have from 1 to %(most)s.",
        "That is %(count)s rounds, and a trip can have from 1 to %(most)s.",
    )
    CANNOT_BET = N_("You need at least one bet, %(bet)s, to sit down.")
    LOW_LIMIT = N_("The table's limit can't be less than its minimum bet, %(bet)s.")
    NO_SHOE = N_("%(rules)s is shuffled every round, so it can't be counted.")
    NOT_A_PAY_TABLE = NN_(
        "%(bet)s needs %(count)s whole number, in order, such as %(usual)s.",
        "%(bet)s needs %(count)s whole numbers, in order, such as %(usual)s.",
    )


class TripAnswer(Struct, frozen=True):
    rules: Rules
    edge: float
    bet: int
    rounds: int
    speed: int
    bankroll: int
    bring: int | None  # for flat bets
    limit: int | None  # for doubling after a loss
    trip: trips.Trip


def trip_for(form: Form, rules: Rules, charts: Charts) -> TripAnswer:
    """With no bankroll given, it is for the one to bring."""
    bet, speed = fields.number(form, "bet", 1, MAX_BET) or FIRST_BET, _speed(form, TRIP_SPEED)
    rounds = fields.number(form, "rounds", 1, MOST_ROUNDS) or _rounds_in_hours(form, speed)
    bankroll = fields.number(form, "bankroll", 1, MOST_MONEY)
    is_flat = fields.choice(form, "betting", ("flat", "martingale"), "flat") == "flat"
    limit = None if is_flat else fields.number(form, "limit", 1, MOST_MONEY) or MOST_MONEY
    if bankroll and bankroll < bet:
        raise Refused(Objection.CANNOT_BET, bet=bet)
    if limit and limit < bet:
        raise Refused(Objection.LOW_LIMIT, bet=bet)
    edge = charts.edge(key_of(rules))
    results = charts.of(trips.results_of, rules, edge)
    bring = trips.to_bring(results, bet, rounds) if is_flat else None
    bankroll = bankroll or bring or trips.to_bring(results, bet, rounds)
    if limit:
        trip = trips.martingale_trip(results, bankroll, bet, rounds, limit)
    else:
        trip = trips.flat_trip(results, bankroll, bet, rounds)
    return TripAnswer(rules, edge, bet, rounds, speed, bankroll, bring, limit, trip)


def _speed(form: Form, usual: int) -> int:
    return fields.number(form, "speed", 10, 500) or usual


def _rounds_in_hours(form: Form, speed: int) -> int:
    typed = form.get("hours", "")
    if not (hours := HOURS.fullmatch(tidy(typed) or str(USUAL_HOURS))):
        raise Refused(Objection.NOT_HOURS, typed=typed)
    rounds = round(speed * float(hours[1].replace(",", ".")))
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Refused(Objection.TOO_LONG, most=MOST_ROUNDS, count=rounds)
    return rounds


class CounterAnswer(Struct, frozen=True):
    rules: Rules
    system: System
    ramp: Ramp
    dealt: int
    has_indices: bool
    speed: int
    bankroll: int
    spread: int
    prospects: counter.Prospects
    rungs: dict[int, counter.Rung]
    suggested: Ramp | None

    @property
    def table_deals(self) -> int:
        """The percentage that our own table reaches, as it keeps some cards in reserve."""
        return min(self.dealt, 100 - 100 * reserve_for(1) // (52 * self.rules.decks))


def counter_for(form: Form, rules: Rules, charts: Charts) -> CounterAnswer:
    if not rules.dealt_down:
        raise Refused(Objection.NO_SHOE, rules=rules)
    system = fields.system(form) or SYSTEMS[USUAL_SYSTEM]
    ramp, dealt = fields.ramp(form) or usual_ramp(system), fields.dealt(form) or DEALT
    has_indices = fields.choice(form, "indices", YES_OR_NO, "no") == "yes"
    bankroll = fields.number(form, "bankroll", 1, MOST_MONEY) or USUAL_TOP_BETS * max(ramp)
    spread = fields.number(form, "spread", 2, 100) or USUAL_SPREAD
    speed, plain = _speed(form, COUNTERS_SPEED), charts.of(counter.curve_of, rules, system)
    played = charts.of(counter.curve_of, rules, system, True) if has_indices else plain
    rungs = counter.rungs_of(rules, system, charts.edge(key_of(rules)), plain, played, dealt)
    lowest, highest = (system.level * end for end in COUNTS_SHOWN)
    return CounterAnswer(
        rules,
        system,
        ramp,
        dealt,
        has_indices,
        speed,
        bankroll,
        spread,
        prospects=counter.prospects_of(rungs, ramp),
        rungs=counter.clipped(rungs, lowest, max(highest, len(ramp) - 1)),
        suggested=counter.suggested_ramp(rungs, system.level, spread, bankroll),
    )


class SideBetAnswer(Struct, frozen=True):
    name: str
    pays: tuple[int, ...]
    chances: list[float]
    edge: float


def side_bets_for(form: Form, decks: int) -> list[SideBetAnswer]:
    answers = []
    for name, bet in side_bets.SIDE_BETS.items():
        try:
            pays = fields.numbers(form, name, 0, MAX_BET) or bet.usual_pays
        except Refused:
            pays = ()
        if len(pays) == 1 and name == "21-3":  # many felts pay 9 to 1 on all of its lines
            pays *= len(bet.usual_pays)
        if len(pays) != len(bet.usual_pays):
            usual, count = "-".join(map(str, bet.usual_pays)), len(bet.usual_pays)
            raise Refused(Objection.NOT_A_PAY_TABLE, bet=BET_NAMES[name], count=count, usual=usual)
        chances = side_bets.line_chances(name, decks)
        answers.append(SideBetAnswer(name, pays, chances, side_bets.edge_of(chances, pays)))
    return answers
