"""gunicorn's settings, for the Procfile and the Dockerfile."""

import os
import socket

from uvicorn_worker import UvicornWorker

from blackjack.server import KEEP_ALIVE, TimedConnection


class Worker(UvicornWorker):
    CONFIG_KWARGS = UvicornWorker.CONFIG_KWARGS | {"http": TimedConnection, "lifespan": "off"}


# Some hosts' routers come over IPv6, and some machines have none.
_EVERYWHERE = "[::]" if socket.has_dualstack_ipv6() else "0.0.0.0"

bind = f"{_EVERYWHERE}:{os.environ['PORT']}" if "PORT" in os.environ else "127.0.0.1:8000"
worker_class = "blackjack.procfile.Worker"
keepalive = KEEP_ALIVE
forwarded_allow_ips = ""  # BLACKJACK_PROXIES decides that
control_socket_disable = True
