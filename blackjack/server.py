"""`blackjack serve`: the app on uvicorn, which runs on every operating system."""

import asyncio
import socket
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from blackjack.factory import create_app, under_asgi
from blackjack.web.addresses import network_ip

KEEP_ALIVE = 95  # seconds: longer than a proxy's, so that the proxy is the one to hang up


class TimedConnection(HttpToolsProtocol):
    """One that sends no whole request is closed.

    uvicorn itself times only the wait between one answer and the next request's first byte.
    """

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def data_received(self, data: bytes) -> None:
        self._start_clock()
        super().data_received(data)

    def on_message_complete(self) -> None:
        self._stop_clock()
        super().on_message_complete()

    def on_message_begin(self) -> None:
        self._start_clock()  # for a request that came in one piece with the one before
        super().on_message_begin()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def _start_clock(self) -> None:
        seconds = self.config.timeout_keep_alive
        self._deadline = self._deadline or self.loop.call_later(seconds, self.transport.abort)

    def _stop_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None


def serve(host: str, port: int) -> None:
    app = create_app()
    is_ipv6 = ":" in host
    try:
        family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise SystemExit(
            f"Blackjack can't listen on {host}, port {port}: {error.strerror}. "
            "Choose another with --host, --port or PORT."
        ) from None
    # Its connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    shown = f"[{host}]" if is_ipv6 else host.replace("0.0.0.0", "127.0.0.1")
    print(f"Blackjack is ready at http://{shown}:{port} (Ctrl-C stops it)", flush=True)
    if host == "0.0.0.0" and (ip := network_ip()):
        app.extensions["blackjack"].network_address = f"{ip}:{port}"
        print(f"Friends on your network can play at http://{ip}:{port}", flush=True)

    config = uvicorn.Config(
        under_asgi(app),
        lifespan="off",
        log_level="warning",  # which has no access log, and so no links' secrets
        proxy_headers=False,  # BLACKJACK_PROXIES decides that
        http=TimedConnection,
        timeout_keep_alive=KEEP_ALIVE,
        timeout_graceful_shutdown=1,  # polls that are being held would make Ctrl-C slow
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
