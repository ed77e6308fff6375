"""The owner's settings, from environment variables."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from msgspec import Struct
from platformdirs import user_data_path

# Set by Heroku and Dokku, Render, Railway, Fly, Cloud Run, Koyeb and Scalingo.
HOST_MARKS = (
    "DYNO",
    "RENDER",
    "RAILWAY_ENVIRONMENT_NAME",
    "FLY_APP_NAME",
    "K_SERVICE",
    "KOYEB_APP_NAME",
    "SCALINGO_APPLICATION_ID",
)


class Settings(Struct, frozen=True):
    database_url: str
    public_url: str
    title: str
    description: str
    twitter: str
    proxies: int
    has_throwaway_disk: bool

    @staticmethod
    def read(environ: Mapping[str, str]) -> "Settings":
        def get(name: str) -> str:
            return environ.get(name, "").strip()

        public_url = get("BLACKJACK_URL").rstrip("/")
        parts = urlsplit(public_url)
        if public_url and (parts.scheme not in ("http", "https") or not parts.netloc):
            raise ValueError("BLACKJACK_URL must be a full address, such as https://example.org")
        proxies = get("BLACKJACK_PROXIES") or "0"
        if not proxies.isdecimal():
            raise ValueError("BLACKJACK_PROXIES must be a number of proxies, such as 0 or 1.")
        handle = get("BLACKJACK_TWITTER").lstrip("@")
        default_file = user_data_path("blackjack", appauthor=False) / "blackjack.sqlite3"
        return Settings(
            database_url=get("DATABASE_URL") or f"sqlite:///{default_file}",
            public_url=public_url,
            title=get("BLACKJACK_TITLE") or "Blackjack",
            description=get("BLACKJACK_DESCRIPTION"),
            twitter=handle and f"@{handle}",
            proxies=int(proxies),
            has_throwaway_disk=any(map(get, HOST_MARKS)),
        )
