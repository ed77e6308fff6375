"""The table's own payoff, as arrays with a column for each way that the dealer can end."""

from functools import lru_cache

import numpy as np

from blackjack.coach.dealer import TOTALS
from blackjack.coach.draws import Floats
from blackjack.engine.rules import Rules
from blackjack.engine.table.payoff import Ending, Holding, payoff

BUST = 22  # stands for any total over 21
ENDINGS = (*map(Ending, TOTALS.tolist()), Ending(BUST), Ending(21, is_dealt_21=True))


def payoffs(rules: Rules, holding: Holding) -> Floats:
    """[ending], for each point of the first bet."""
    stake = 2 if holding.is_doubled else 1
    return np.array([stake * float(payoff(rules, holding, ending)) for ending in ENDINGS])


@lru_cache(maxsize=256)
def payoffs_by_total(rules: Rules, is_doubled: bool = False, is_split_off: bool = False) -> Floats:
    """[total up to BUST, ending]."""
    kind = Holding(0, is_doubled=is_doubled, is_split_off=is_split_off)
    return np.array([payoffs(rules, kind._replace(total=total)) for total in range(BUST + 1)])
