"""The web app."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path

from flask import Flask
from threadpoolctl import threadpool_limits
from werkzeug.middleware.proxy_fix import ProxyFix

from blackjack.store.database import Unavailable
from blackjack.store.documents import NewerFormat
from blackjack.web import assets, errors, guards, templating
from blackjack.web.polls import QuickPolls
from blackjack.web.routes import health, history, learn, new, practice, private, replay, shared
from blackjack.web.session import CompareAndSwapSessions
from blackjack.web.settings import Settings
from blackjack.web.site import Site
from blackjack.web.tokens import Token

PACKAGE = Path(__file__).parent.parent


def create_app(environ: Mapping[str, str] = os.environ) -> Flask:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        site = Site.open(Settings.read(environ))
    except (ValueError, OSError, Unavailable, NewerFormat) as error:
        raise SystemExit(f"Blackjack can't start. {error}") from None

    # A wheel has the templates inside the package; a checkout has them beside it.
    root = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
    app = Flask("blackjack", root_path=str(root))
    app.extensions["blackjack"] = site
    app.jinja_environment = templating.FlatEnvironment
    app.url_map.converters["token"] = Token
    app.session_interface = CompareAndSwapSessions(app, site.private_games)
    if site.settings.proxies:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=site.settings.proxies, x_proto=1, x_host=1
        )
    app.wsgi_app = QuickPolls(app.wsgi_app, site.shared_games)  # type: ignore[method-assign]
    for part in (assets, guards, errors, templating):
        part.install(app)
    for topic in (private, shared, new, learn, history, replay, practice, health):
        app.register_blueprint(topic.routes)
    # Requests run in parallel already, and BLAS's own threads would only fight them for cores.
    threadpool_limits(1, "blas")
    return app
