"""The owner's settings, and what one running app shares between its requests."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import Blueprint, current_app
from msgspec import Struct
from platformdirs import user_data_path
from sqlalchemy import URL

from blackjack.storage.database import Database
from blackjack.storage.limits import Limit
from blackjack.storage.people import Keeper, clean_up
from blackjack.web.charts import Charts
from blackjack.web.platforms import Platform, platform_in

NEW_GAMES = Limit("new games", 600)  # room for a school behind one address
CLEANUP_EVERY = 3600  # seconds


class Settings(Struct, frozen=True):
    database_url: str
    public_url: str
    title: str
    description: str
    twitter: str
    proxies: int
    platform: Platform | None
    address_header: str | None  # the platform's, unless the owner has counted the proxies

    @staticmethod
    def read(environ: Mapping[str, str]) -> "Settings":
        def get(name: str) -> str:
            return environ.get(name, "").strip()

        public_url = get("BLACKJACK_URL").rstrip("/")
        parts = urlsplit(public_url)
        if public_url and (parts.scheme not in ("http", "https") or not parts.netloc):
            raise ValueError("BLACKJACK_URL must be a full address, such as https://example.org")
        platform, counted = platform_in(environ), get("BLACKJACK_PROXIES")
        proxies = counted or str(platform.proxies if platform else 0)
        if not proxies.isdecimal():
            raise ValueError("BLACKJACK_PROXIES must be a number of proxies, such as 0 or 1.")
        handle = get("BLACKJACK_TWITTER").lstrip("@")
        default_file = user_data_path("blackjack", appauthor=False) / "blackjack.sqlite3"
        return Settings(
            database_url=get("DATABASE_URL")
            or str(URL.create("sqlite", database=str(default_file))),
            public_url=public_url,
            title=get("BLACKJACK_TITLE") or "Blackjack",
            description=get("BLACKJACK_DESCRIPTION"),
            twitter=handle and f"@{handle}",
            proxies=int(proxies),
            platform=platform,
            address_header=platform.address_header if platform and not counted else None,
        )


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
    charts: Charts
    network_address: str | None = None  # this computer's, when `serve` listens on all of them
    _next_cleanup: float = 0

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
