"""Ties the coach to the game: following it in the real engine should earn the computed edge."""

from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from functools import cache
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from benchmarks.harness import report
from blackjack.coach.odds import odds_of
from blackjack.engine.cards import Card, Hand, Suit
from blackjack.engine.rules import NAMED, Move, Rules, name_of
from blackjack.engine.table import betting
from blackjack.engine.table.position import Grade, Position
from blackjack.engine.table.state import Seat, Table
from blackjack.engine.table.view import position_of
from blackjack.web.charts import NAMED_EDGES

ROUNDS = 200_000
GAMES = ("casino", "london", "europe", "classic", "party")


def run() -> None:
    """200,000 seeded rounds of each game, each from a full shoe, as the edge supposes."""
    with ProcessPoolExecutor() as pool:
        for line in pool.map(_simulate, map(NAMED.get, GAMES)):
            report(line)


def _simulate(rules: Rules) -> str:
    threadpool_limits(1, "blas")
    rng, gains = Random(21), []
    for _ in range(ROUNDS):
        table = Table(rules, (Seat(1, "Player", Decimal(100)),), rules.full_shoe().shuffled(rng))
        table = betting.deal(betting.bet(table, 1, 1), rng)
        while table.turns:
            table = betting.play(table, 1, _best(rules, _in_spades(position_of(table, 1))), rng)
        gains.append(float(table.seats[0].points - 100))
    name = name_of(rules)
    earned, margin, edge = fmean(gains), 1.96 * stdev(gains) / ROUNDS**0.5, NAMED_EDGES[name]
    verdict = "inside" if abs(earned - edge) <= margin else "OUTSIDE"
    return f"{name}: {earned:+.2%} ± {margin:.2%} (95%), computed {edge:+.2%}: {verdict}"


def _in_spades(position: Position) -> Position:
    """Suits and order make no difference to the odds, and without them more positions repeat."""
    hand, dealer = (
        Hand(sorted(Card(card.rank, Suit.SPADES) for card in cards))
        for cards in (position.hand, position.dealer)
    )
    return replace(position, hand=hand, dealer=dealer)


@cache
def _best(rules: Rules, position: Position) -> Move:
    return Grade(odds_of(rules, position).values).best
