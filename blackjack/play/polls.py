"""Under ASGI, a shared table's poll is held, without a thread, until the table changes."""

import asyncio
import re
from typing import Any

from flask import Flask

from blackjack.play.shared import versions
from blackjack.storage import tokens
from blackjack.storage.database import Database, Unavailable
from blackjack.web.pools import Pools, Scope

POLL = re.compile(rf"GET /t/({tokens.PATTERN})\?since=([0-9]{{1,18}})(?:&.*)?&wait=([0-9]{{1,2}})")
LONGEST_WAIT = 25  # seconds: proxies give up on a request after about 30
LOOK_EVERY = 0.03  # seconds


class HeldPolls(Pools):
    """It asks the database, once for all its waiters, and so sees other servers' moves too."""

    def __init__(self, app: Flask, database: Database) -> None:
        # More threads only help while some are waiting on the network.
        super().__init__(app, quick_threads=1 if database.is_sqlite else 3)
        self._database = database
        self._waiters: dict[asyncio.Future[None], tuple[str, int]] = {}
        self._looking: asyncio.Task[None] | None = None

    async def answer(self, scope: Scope, body: bytes, receive: Any, send: Any) -> None:
        async def send_as_held(message: Scope) -> None:
            """The header tells the script that it may ask again at once."""
            if "headers" in message:
                message["headers"].append((b"x-held", b"yes"))
            await send(message)

        request = f"{scope['method']} {scope['path']}?{scope['query_string'].decode('latin-1')}"
        if not (poll := POLL.fullmatch(request)):
            await super().answer(scope, body, receive, send)
        elif await self._wait(poll[1], int(poll[2]), min(int(poll[3]), LONGEST_WAIT), receive):
            await super().answer(scope, body, receive, send_as_held)

    async def _wait(self, code: str, version: int, seconds: int, receive: Any) -> bool:
        """False if the browser hangs up, which mustn't count as its player being there."""
        changed, hung_up = asyncio.Future[None](), asyncio.ensure_future(receive())
        self._waiters[changed] = code, version
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        try:
            await asyncio.wait((changed, hung_up), timeout=seconds, return_when="FIRST_COMPLETED")
            return not hung_up.done()
        finally:
            del self._waiters[changed]
            hung_up.cancel()

    async def _look(self) -> None:
        while waiters := dict(self._waiters):  # later ones may know more than this query will
            codes = list({code for code, _ in waiters.values()})
            try:
                current = await asyncio.to_thread(versions, self._database, codes)
            except Unavailable:
                current = {}  # so each waiter goes on to the app, which explains
            for changed, (code, version) in waiters.items():
                if current.get(code) != version and not changed.done():
                    changed.set_result(None)
            await asyncio.sleep(LOOK_EVERY)
