"""The web app, put together from its features."""

import logging
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from threadpoolctl import threadpool_limits
from werkzeug.middleware.proxy_fix import ProxyFix

from blackjack import challenges, devices, history, learn, money, play, reference, table
from blackjack.storage.database import Database, NewerFormat, Unavailable
from blackjack.web import addresses, errors, guards, locales, routes, templating
from blackjack.web.app import App
from blackjack.web.charts import Charts
from blackjack.web.connections import allow_many_files
from blackjack.web.pools import Pools
from blackjack.web.session import Sessions
from blackjack.web.site import Settings, Site

FEATURES = [
    folder.FEATURE
    for folder in (table, history, play, learn, challenges, devices, reference, money)
]
PACKAGE = Path(__file__).parent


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
        app.wsgi_app = _behind_proxies(app.wsgi_app, settings)  # type: ignore[method-assign, assignment]
    for feature in FEATURES:
        for blueprint in feature.blueprints:
            app.register_blueprint(blueprint)
    for part in (locales, routes, guards, errors, templating):
        part.install(app)
    # Requests run in parallel already, and BLAS's own threads would only fight them for cores.
    threadpool_limits(1, "blas")
    allow_many_files()
    return app


def under_asgi(app: Flask) -> Pools:
    """Where a shared table's changes are pushed, and slow pages hold up no move."""
    return play.Streams(app, app.extensions["blackjack"].database)


def _behind_proxies(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    believing = ProxyFix(app, x_for=settings.proxies, x_proto=1, x_host=1)

    def with_address(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if settings.address_header in environ:
            environ["HTTP_X_FORWARDED_FOR"] = environ[settings.address_header]
        return believing(environ, start_response)

    return with_address


def _open_database(settings: Settings) -> Database:
    database = Database(settings.database_url)
    platform = settings.platform
    if platform and database.is_sqlite and not platform.keeps(Path(str(database.url.database))):
        raise ValueError(
            f"{platform.name} would wipe {database.describe()}, and every game with it. "
            f"{platform.advice}"
        )
    database.migrate()
    print(f"Games are kept in {database.describe()}", file=sys.stderr, flush=True)
    return database
