"""Finished rounds: the history, replays and their proofs, and mistakes."""

from blackjack.history import ledger, mistakes, routes, store
from blackjack.history.mistakes import Mistake, mistakes_of
from blackjack.history.recording import RecordedHost, record
from blackjack.storage.people import Keeper, deleting_from
from blackjack.web.site import Feature

__all__ = ["FEATURE", "Mistake", "RecordedHost", "mistakes_of", "record"]

FEATURE = Feature(
    [routes.blueprint],
    [
        Keeper(store.hand_over, store.forget),
        Keeper(mistakes.hand_over, deleting_from(mistakes.mistakes)),
        Keeper(ledger.hand_over, ledger.LEDGER.forget),
    ],
)
