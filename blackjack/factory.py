"""The web app, put together from its features."""

import logging
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from flask import Flask
from threadpoolctl import threadpool_limits
from werkzeug.middleware.proxy_fix import ProxyFix

from blackjack import challenges, devices, history, learn, money, play, reference, table
from blackjack.storage.database import Database, NewerFormat, Unavailable
from blackjack.web import addresses, errors, guards, locales, routes, templating
from blackjack.web.app import App
from blackjack.web.charts import Charts
from blackjack.web.pools import Pools
from blackjack.web.session import Sessions
from blackjack.web.site import Settings, Site

FEATURES = [
    folder.FEATURE
    for folder in (table, history, play, learn, challenges, devices, reference, money)
]
PACKAGE = Path(__file__).parent

log = logging.getLogger(__name__)


def create_app(environ: Mapping[str, str] = os.environ) -> Flask:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        settings = Settings.read(environ)
        database = _open_database(settings)
    except (ValueError, OSError, Unavailable, NewerFormat) as error:
        raise SystemExit(f"Blackjack can't start. {error}") from None
    # A wheel has the templates inside the package; a checkout has them beside it.
    root = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
    app = App("blackjack", root_path=str(root), static_folder=None)
    app.extensions["blackjack"] = Site(settings, database, FEATURES, Charts(database))
    app.url_map.converters["token"] = addresses.Token
    app.session_interface = Sessions(app)
    if settings.proxies:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=settings.proxies, x_proto=1, x_host=1
        )
    for feature in FEATURES:
        for blueprint in feature.blueprints:
            app.register_blueprint(blueprint)
    for part in (locales, routes, guards, errors, templating):
        part.install(app)
    # Requests run in parallel already, and BLAS's own threads would only fight them for cores.
    threadpool_limits(1, "blas")
    return app


def under_asgi(app: Flask) -> Pools:
    """Where a shared table's poll waits without a thread, and slow pages hold up no move."""
    return play.HeldPolls(app, app.extensions["blackjack"].database)


def _open_database(settings: Settings) -> Database:
    database = Database(settings.database_url)
    if database.is_sqlite and settings.has_throwaway_disk:
        log.warning(
            "SQLite is on this host's disk, which is wiped on restart unless it is a volume, "
            "and all games and history with it. Set DATABASE_URL to a PostgreSQL database."
        )
    database.migrate()
    print(f"Games are kept in {database.describe()}", file=sys.stderr, flush=True)
    return database
