"""Under ASGI, a listener's stream of events is held open, without a thread."""

import asyncio
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from flask import Flask

from blackjack.play.listeners import Listener, push_news
from blackjack.storage.database import PATIENCE, Database
from blackjack.web.connections import allow_many_files
from blackjack.web.pools import Pools, Scope

HOLD = "blackjack.hold"  # in a request's scope: a view calls it with a listener, to keep it open
LOOK_EVERY = 0.03  # seconds


class Streams(Pools):
    def __init__(self, app: Flask, database: Database) -> None:
        # More threads only help while some are waiting on the network.
        super().__init__(app, quick_threads=1 if database.is_sqlite else 3)
        self._database, self._drawer = database, ThreadPoolExecutor(1)
        self._most = allow_many_files() // 2  # pages beyond that many poll
        self._outboxes: dict[Listener, asyncio.Queue[bytes | None]] = {}
        self._looking: asyncio.Task[None] | None = None

    async def answer(self, scope: Scope, body: bytes, receive: Any, send: Any) -> None:
        held: list[Listener] = []

        async def send_unless_it_ends_a_stream(message: Scope) -> None:
            await send(message | {"more_body": True} if held else message)

        offer = {HOLD: held.append} if len(self._outboxes) < self._most else {}
        await super().answer(scope | offer, body, receive, send_unless_it_ends_a_stream)
        if held:
            await self._hold(held[0], receive, send)

    async def _hold(self, listener: Listener, receive: Any, send: Any) -> None:
        """For one clock at most, as a phone that has lost its signal never hangs up."""
        outbox = self._outboxes[listener] = asyncio.Queue()
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        endings = asyncio.ensure_future(receive()), asyncio.create_task(_send_all(outbox, send))
        try:
            await asyncio.wait(endings, timeout=listener.timer, return_when="FIRST_COMPLETED")
        finally:
            del self._outboxes[listener]
            for task in endings:
                task.cancel()
        await send({"type": "http.response.body"})

    async def _look(self) -> None:
        loop = asyncio.get_running_loop()

        def deliver(events: Mapping[Listener, bytes | None]) -> None:
            loop.call_soon_threadsafe(self._enqueue, events)

        looked_at = time.time()
        while listeners := list(self._outboxes):
            since, looked_at = looked_at - PATIENCE, time.time()  # a save can take that long
            pushing = loop.run_in_executor(
                self._drawer, push_news, self._database, listeners, since, deliver
            )
            await asyncio.gather(pushing, asyncio.sleep(LOOK_EVERY))

    def _enqueue(self, events: Mapping[Listener, bytes | None]) -> None:
        for listener, event in events.items():
            if listener in self._outboxes:
                self._outboxes[listener].put_nowait(event)


async def _send_all(outbox: asyncio.Queue[bytes | None], send: Any) -> None:
    """Each stream has its own queue, so that a slow reader holds up no other."""
    while event := await outbox.get():
        await send({"type": "http.response.body", "body": event, "more_body": True})
