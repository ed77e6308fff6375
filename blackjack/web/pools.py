"""The app under ASGI, with a pool of threads for moves and another for pages that may be slow."""

import re
import string
import sys
import time
from io import BytesIO
from typing import Any
from urllib.parse import quote_from_bytes

from a2wsgi import WSGIMiddleware
from flask import Flask

Scope = dict[str, Any]

MAX_BODY = 16 * 1024
BODY, QUEUED_AT = "blackjack.body", "blackjack.queued"  # in a request's scope
# Every table, the health check and the files that a table needs. Any other page may be slow.
QUICK = re.compile(r"/(|new|learn|daily|healthz|c/\w+|(t|try)/[\w-]+|static/.*)")
# X_Forwarded_For would pass for the proxy's X-Forwarded-For, and the body's length is known now.
DROPPED = re.compile(rb"_|^content-length$|^transfer-encoding$")
SLOW_THREADS = 4
# Seconds between thread switches. Python's own 5 ms would queue a move behind a slow page's sums.
SWITCH_INTERVAL = 0.0005


class Pools:
    """A request gets a thread only once its body has arrived, so a slow sender holds none."""

    def __init__(self, app: Flask, quick_threads: int = 1) -> None:
        def with_body(environ: Any, start_response: Any) -> Any:
            return app(environ | {"wsgi.input": environ["asgi.scope"][BODY]}, start_response)

        self._quick: Any = WSGIMiddleware(with_body, quick_threads)
        self._slow: Any = WSGIMiddleware(with_body, SLOW_THREADS)
        sys.setswitchinterval(SWITCH_INTERVAL)

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        if scope["type"] == "http" and (body := await _read_body(receive)) is not None:
            await self.answer(scope, body, receive, send)

    async def answer(self, scope: Scope, body: bytes, receive: Any, send: Any) -> None:
        headers = [(name, value) for name, value in scope["headers"] if not DROPPED.search(name)]
        scope = scope | {
            "headers": [*headers, (b"content-length", b"%d" % len(body))],
            "query_string": quote_from_bytes(scope["query_string"], string.punctuation).encode(),
            QUEUED_AT: time.time(),
            BODY: BytesIO(body),
        }
        pool = self._quick if QUICK.fullmatch(scope["path"]) else self._slow
        await pool(scope, receive, send)


async def _read_body(receive: Any) -> bytes | None:
    """Stops as soon as it is too long. None if the sender hung up."""
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += bytes(message.get("body", b""))
        if not message.get("more_body") or len(body) > MAX_BODY:
            return body
    return None
