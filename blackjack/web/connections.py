"""HTTP connections under uvicorn: how many stay open, and for how long."""

import asyncio
import sys
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

KEEP_ALIVE = 95  # seconds: longer than a proxy's, so that the proxy is the one to hang up
EVENTS = "text/event-stream"
LONGEST_HEAD = 64 * 1024  # bytes: a link can list eight decks of seen cards
MANY_FILES = 10_240  # the most that macOS gives a process


def allow_many_files() -> int:
    """Raise the limit on open files, which macOS starts at 256, and return it."""
    if sys.platform == "win32":  # whose sockets have no such limit
        return MANY_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MANY_FILES if hard == resource.RLIM_INFINITY else min(hard, MANY_FILES)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return max(soft, wanted)


class Connection(H11Protocol):
    """It is on h11, as httptools limits no header, and drops the body of an `Upgrade` request.

    uvicorn itself times only the wait between one answer and the next request's first byte.
    """

    _clock: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._is_spare = len(self.connections) > allow_many_files() // 4
        self._time_the_request()

    def handle_events(self) -> None:
        super().handle_events()
        if self.cycle and self._is_spare:  # idle connections mustn't use up the open files
            self.cycle.keep_alive = False
        self._time_the_request()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._clock:
            self._clock.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """An open stream mustn't hold up a restart. Its page connects again."""
        super().shutdown()
        if EVENTS.encode() in dict(self.headers or ()).get(b"accept", b""):
            self.transport.close()

    def _time_the_request(self) -> None:
        """Close a connection that takes too long to send a whole one."""
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            seconds = self.config.timeout_keep_alive
            self._clock = self._clock or self.loop.call_later(seconds, self.transport.abort)
        elif self._clock:
            self._clock.cancel()
            self._clock = None


UVICORN_SETTINGS: dict[str, Any] = {
    "http": Connection,
    "h11_max_incomplete_event_size": LONGEST_HEAD,
    "ws": "none",
    "lifespan": "off",
}
