"""gunicorn's settings, for the Procfile and the Dockerfile."""

import os
import signal
import socket

from uvicorn_worker import UvicornWorker

from blackjack.web.connections import KEEP_ALIVE, UVICORN_SETTINGS


class Worker(UvicornWorker):
    CONFIG_KWARGS = UvicornWorker.CONFIG_KWARGS | UVICORN_SETTINGS | {"timeout_notify": 0.5}

    async def callback_notify(self) -> None:
        """Stop if the master has been killed, or no new server could have the port."""
        await super().callback_notify()
        if os.getppid() != self.ppid:
            signal.raise_signal(signal.SIGTERM)


# Some hosts' routers come over IPv6, and some machines have none.
_EVERYWHERE = "[::]" if socket.has_dualstack_ipv6() else "0.0.0.0"

bind = f"{_EVERYWHERE}:{os.environ['PORT']}" if "PORT" in os.environ else "127.0.0.1:8000"
worker_class = "blackjack.procfile.Worker"
keepalive = KEEP_ALIVE
forwarded_allow_ips = ""  # BLACKJACK_PROXIES decides that
control_socket_disable = True
