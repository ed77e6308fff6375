"""A browser that costs little enough to share a machine with the server, and some arithmetic."""

import asyncio
import re
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import urlencode

import brotli

from tests.support.postgres import Postgres, find_binaries

LONGEST_IDLE = 1  # second: gunicorn closes a connection after two, unless told otherwise


class Browser:
    def __init__(self, port: int) -> None:
        self.port, self.path, self.cookie, self.page = port, "/", "", ""
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.last_used = 0.0

    async def request(
        self, path: str, fields: dict[str, str] | None = None, headers: str = ""
    ) -> tuple[int, str]:
        """The status and the headers. A page that comes with a 200 becomes `self.page`."""
        body = urlencode(fields or {})
        message = (
            f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}"
            f"Accept-Encoding: gzip, br\r\nCookie: {self.cookie}\r\nContent-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}"
        )
        if not self.streams or time.perf_counter() - self.last_used > LONGEST_IDLE:
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        writer.write(message.encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        content = await reader.readexactly(int(find(r"(?i)content-length: (\d+)", head) or 0))
        self.last_used = time.perf_counter()
        self.cookie = find(r"(?i)set-cookie: ([^;]+)", head) or self.cookie
        status = int(head[9:12])
        if status == 200:
            self.page = (brotli.decompress(content) if ": br\r" in head else content).decode()
        return status, head

    async def chunks(self) -> AsyncIterator[bytes]:
        """The body of an answer that has no length, as it comes."""
        assert self.streams
        reader = self.streams[0]
        while size := int(await reader.readline(), 16):
            yield (await reader.readexactly(size + 2))[:-2]
        await reader.readline()
        self.last_used = time.perf_counter()

    async def post(self, path: str, **fields: str) -> None:
        """A post and the page after it."""
        status, head = await self.request(path, fields)
        assert status == 303, head
        self.path = find(r"(?i)location: ([^?\s]+)", head)
        status, head = await self.request(self.path)
        assert status == 200, head

    async def start_casino(self, **fields: str) -> "Browser":
        await self.post("/new", rules="casino", points="1000000", **fields)
        return self

    async def move(self, is_scripted: bool = True) -> float:
        """Bets 10, declines insurance, or hits below 17. Returns the seconds that it took."""
        mode = find(r'data-mode="(\w+)"', self.page)
        total = int(find(r'in-play"[^>]* data-total="(\d+)"', self.page) or 0)
        command = {"bet": "10", "insurance": "no"}.get(mode, "hit" if total < 17 else "stand")
        turn = find(r'name="turn" value="([^"]+)"', self.page)
        heard = find(r'name="heard" value="(\d+)"', self.page)
        fields = {"turn": turn, "heard": heard, "command": command}
        start = time.perf_counter()
        if is_scripted:
            status, head = await self.request(
                self.path, fields, "Prefer: return=representation\r\n"
            )
            assert status == 200, head
        else:
            await self.post(self.path, **fields)
        return time.perf_counter() - start

    async def visit(self, path: str) -> float:
        start = time.perf_counter()
        status, head = await self.request(path)
        assert status == 200, head
        return time.perf_counter() - start


def find(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return match[1] if match else ""


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.2f} ms" if seconds < 0.01 else f"{1000 * seconds:,.0f} ms"


def report(line: str) -> None:
    print(f"  {line}", flush=True)


@contextmanager
def empty_sqlite() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/bench.sqlite3"


def empty_databases() -> Iterator[tuple[str, str]]:
    """The name and URL of each kind."""
    with empty_sqlite() as url:
        yield "SQLite", url
    if not find_binaries():
        report("PostgreSQL isn't installed, and is left out.")
        return
    with Postgres(durable=True) as postgres:
        yield "PostgreSQL", postgres.new_database()
