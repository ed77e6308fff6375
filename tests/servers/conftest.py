import os

import pytest

from tests.support.servers import Gunicorn


@pytest.fixture(autouse=True)
def _needs_gunicorn():
    if os.name == "nt":
        pytest.skip("gunicorn doesn't run on Windows")


@pytest.fixture
def server(database_url):
    with Gunicorn(database_url) as running:
        yield running
