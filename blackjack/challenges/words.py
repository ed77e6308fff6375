"""Why a challenge turns something down."""

from enum import Enum

from blackjack.engine.refusals import N_


class Objection(Enum):
    CLOSED = N_("This challenge has been closed.")
    FULL = N_("This challenge is full: %(most)s players is the most.")
    NAME_ENTERED = N_(
        "%(name)s has entered already. If that was you, carry on in the same browser, or ask the "
        "maker for your entry back. If not, add an initial."
    )
    NO_SUCH_RETURN = N_("%(typed)s gives no entry back. It works once: ask the maker for another.")
    NOT_MAKER = N_("Only the maker of this challenge can do that.")
    NO_SUCH_CODE = N_(
        "No challenge has the code %(typed)s. A code is eight letters and digits, with no 0, O, "
        "1, I or L. To get an entry back, open its challenge first."
    )
