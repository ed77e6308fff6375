"""Why a question about money can't be answered."""

from enum import Enum

from blackjack.engine.refusals import N_

BET_NAMES = {"perfect-pairs": "Perfect Pairs", "21-3": "21+3", "lucky-ladies": "Lucky Ladies"}


class Objection(Enum):
    NOT_HOURS = N_("%(typed)s isn't a number of hours. Type one such as 4 or 2.5.")
    TOO_LONG = N_("A trip can be from 1 to %(most)s rounds, and that is %(count)s.")
    CANNOT_BET = N_("You need at least one bet, %(bet)s, to sit down.")
    LOW_LIMIT = N_("The table's limit can't be less than its minimum bet, %(bet)s.")
    NO_SHOE = N_("%(rules)s is shuffled every round, so it can't be counted.")
    NOT_A_PAY_TABLE = N_("%(bet)s needs %(count)s whole numbers, in order, such as %(usual)s.")
