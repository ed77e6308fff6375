"""What one running app shares between its requests."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from flask import Blueprint, current_app
from msgspec import Struct

from blackjack.storage.database import Database
from blackjack.storage.limits import Limit
from blackjack.storage.people import Keeper
from blackjack.storage.upkeep import clean_up
from blackjack.web.charts import Charts
from blackjack.web.settings import Settings

NEW_GAMES = Limit("new games", 600)  # room for a school behind one address
CLEANUP_EVERY = 3600  # seconds


class Feature(Struct, frozen=True):
    """All that the app knows of a feature. Each folder's __init__.py has one."""

    blueprints: Sequence[Blueprint]
    keepers: Sequence[Keeper] = ()
    # Adds what the top of every page needs to the page's own values.
    masthead: Callable[[Mapping[str, object]], Mapping[str, object]] = dict


@dataclass
class Site:
    settings: Settings
    database: Database
    features: Sequence[Feature]
    charts: Charts = field(init=False)
    network_address: str | None = None  # this computer's, when `serve` listens on all of them
    _next_cleanup: float = 0

    def __post_init__(self) -> None:
        self.charts = Charts(self.database)

    @property
    def keepers(self) -> list[Keeper]:
        return [keeper for feature in self.features for keeper in feature.keepers]

    def admit(self, address: str | None, limit: Limit | None = None) -> None:
        """Count something new. Cleaning up here keeps pace with it, and needs no scheduled job."""
        (limit or NEW_GAMES).count(self.database, address)
        if time.time() >= self._next_cleanup and not clean_up(self.database, self.keepers):
            self._next_cleanup = time.time() + CLEANUP_EVERY


def site() -> Site:
    current: Site = current_app.extensions["blackjack"]
    return current
