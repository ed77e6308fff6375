"""Games played by chance, for property tests."""

from random import Random

from hypothesis import strategies as st

from blackjack.engine import actions
from blackjack.engine.aftermath import conclude
from blackjack.engine.legal import legal_moves
from blackjack.engine.rules import CASINO, CLASSIC, DUEL, PARTY, variations
from blackjack.engine.setup import Setup, start
from blackjack.engine.table import Mode

OWNER = "owner"
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")

betting_rules = st.sampled_from([CLASSIC, PARTY]) | st.sampled_from(variations(CASINO))
betting_setups = st.builds(
    Setup,
    rules=betting_rules,
    names=st.integers(1, 5).map(lambda count: NAMES[:count]),
    points=st.sampled_from([1, 7, 100, 1_000_000]),
)
setups = betting_setups | betting_setups | st.just(Setup(DUEL))
seeds = st.integers(0, 2**32)


def steps(setup, seed, count=40):
    """Yields the game before each step, the game after it, and any round that it finished."""
    rng = Random(seed)
    game = start(setup, "game", OWNER, rng)
    for _ in range(count):
        if game.table.mode is Mode.OVER:
            return
        after, finished = conclude(game, any_step(game, OWNER, rng), 0, rng)
        yield game, after, finished
        game = after


def any_step(game, owner, rng):
    if game.table.turn:
        return actions.move(game, owner, rng.choice(legal_moves(game.table)), rng)
    most = game.table.seat(game.seat_to_act(owner)).max_bet
    return actions.bet(game, owner, rng.randint(1, max(1, most // rng.choice([1, 9, 9]))), rng)
