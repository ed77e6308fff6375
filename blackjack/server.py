"""`blackjack serve`: the app on uvicorn, which runs on every operating system."""

import socket
from contextlib import suppress

import uvicorn

from blackjack.factory import create_app, under_asgi
from blackjack.web.addresses import network_ip
from blackjack.web.connections import KEEP_ALIVE, UVICORN_SETTINGS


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
        **UVICORN_SETTINGS,
        log_level="warning",  # which has no access log, and so no links' secrets
        proxy_headers=False,  # BLACKJACK_PROXIES decides that
        timeout_keep_alive=KEEP_ALIVE,
        timeout_graceful_shutdown=1,  # or a slow page would make Ctrl-C slow
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
