"""What a shared table costs, and how soon a move there reaches the other players."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from random import Random

from benchmarks.harness import Browser, empty_databases, empty_sqlite, find, ms, percentile, report
from benchmarks.moves import busy_seconds
from tests.support.cases import ROOT
from tests.support.servers import Gunicorn, ThreadedGunicorn

SEATS, SECONDS = 5, 15
WARM_UP = 8  # seconds, over which the tables start, so that they aren't in step
THINKING = (1, 3)  # seconds, from when it is a player's turn
SCRIPT = (ROOT / "static/table/stream.js").read_text("utf-8")
POLL = int(find(r"const POLL_MS = (\d+)", SCRIPT)) / 1000

Sighting = tuple[float, int]  # a time, and a version of the table


class Player:
    """Listens as static/table/stream.js does, and moves on a second connection."""

    def __init__(self, browser: Browser) -> None:
        self.hand, self.eye = browser, Browser(browser.port)
        self.eye.cookie = browser.cookie
        self.moved: list[Sighting] = []
        self.saw: list[Sighting] = []
        self.has_turn, self.is_listening = asyncio.Event(), asyncio.Event()
        self.version = -1
        self.show(browser.page)

    def show(self, page: str) -> None:
        start = page.index("<main")
        main = page[start : page.index(">", start)]
        version = version_of(page)
        if version > self.version:
            self.version, self.hand.page = version, page
            self.saw.append((time.perf_counter(), version))
            (self.has_turn.set if "data-your-turn" in main else self.has_turn.clear)()

    async def watch(self) -> None:
        while True:
            began, lines = time.perf_counter(), [""]
            async for event in self._events():
                self.is_listening.set()
                if event:
                    lines = [lines[line] if isinstance(line, int) else line for line in event]
                    self.show("\n".join(lines))
            await asyncio.sleep(began + POLL - time.perf_counter())

    async def _events(self) -> AsyncIterator[list[int | str]]:
        heard = find(r'name="heard" value="(\d+)"', self.hand.page)
        query = f"since={self.version}&heard={heard}&events=all"
        status, head = await self.eye.request(f"{self.hand.path}?{query}")
        assert status == 200, head
        if "chunked" not in head:
            yield json.loads(self.eye.page.removeprefix("data: "))
            return
        async for chunk in self.eye.chunks():
            yield json.loads(chunk.removeprefix(b"data: "))

    async def move(self) -> None:
        clicked = time.perf_counter()
        await self.hand.move()
        self.moved.append((clicked, version_of(self.hand.page)))
        self.show(self.hand.page)

    async def play(self, start: float, stop: float, rng: Random) -> None:
        await asyncio.sleep(start - time.perf_counter())
        while await self.has_turn.wait():
            await asyncio.sleep(rng.uniform(*THINKING))
            if time.perf_counter() > stop:
                return
            await self.move()


def version_of(page: str) -> int:
    return int(find(r'data-version="(\d+)"', page))


def delays() -> None:
    """Full Casino tables, in turn, on two workers: from the click to each other player's page."""
    for name, url in empty_databases():
        for players in (200, 600):
            for way, kind in (("pushed", Gunicorn), ("polling", ThreadedGunicorn)):
                with kind(url) as server:
                    result = asyncio.run(measure_delays(server.port, players // SEATS))
                report(f"{name}, {players} players, {way}: {result}")


async def measure_delays(port: int, count: int) -> str:
    rng = Random(0)
    tables = [await fill_table(port, SEATS) for _ in range(count)]
    now = time.perf_counter()
    stop, tasks = now + WARM_UP + SECONDS, []
    for table in tables:
        start = now + rng.uniform(0, WARM_UP)
        jobs = [job for player in table for job in (player.watch(), player.play(start, stop, rng))]
        tasks += map(asyncio.create_task, jobs)
    done, _ = await asyncio.wait(tasks, timeout=WARM_UP + SECONDS + 4)
    delays = [
        next((seen for seen, shown in other.saw if shown >= version), float("inf")) - clicked
        for table in tables
        for mover in table
        for clicked, version in mover.moved
        if clicked > stop - SECONDS
        for other in table
        if other is not mover
    ]
    return (
        f"{len(delays) // (SEATS - 1)} moves, median {ms(percentile(delays, 50))}, "
        f"95% in {ms(percentile(delays, 95))}, {sum(bool(t.exception()) for t in done)} errors"
    )


def cost() -> None:
    """A worker's processor time for a move that eight seats all watch, and for a private one."""
    with empty_sqlite() as url, Gunicorn(url, workers=1) as server:
        shared, private = asyncio.run(measure_cost(server))
    report(f"{ms(shared)} against {ms(private)}: {shared / private:.1f} times")


async def measure_cost(server: Gunicorn, batches: int = 8, moves: int = 60) -> tuple[float, float]:
    """In alternate batches, after one of each that fills the coach's tables."""
    table, alone = await fill_table(server.port, 8), await Browser(server.port).start_casino()
    watching = [asyncio.create_task(player.watch()) for player in table]
    workers, shared, private = server.processes(), [], []
    for _ in range(1 + batches):
        before = busy_seconds(workers)
        for _ in range(moves):
            mover = next(player for player in table if player.has_turn.is_set())
            await mover.move()
            while any(player.version < mover.version for player in table):
                await asyncio.sleep(0.002)
        between = busy_seconds(workers)
        for _ in range(moves):
            await alone.move()
        shared.append(between - before)
        private.append(busy_seconds(workers) - between)
    assert not any(task.done() for task in watching)
    return sum(shared[1:]) / batches / moves, sum(private[1:]) / batches / moves


def memory() -> None:
    """One worker with 1,000 pages open, after half a minute of play at tables of five."""

    async def measure(server: Gunicorn) -> None:
        tables = [await fill_table(server.port, SEATS) for _ in range(1000 // SEATS)]
        players = [player for table in tables for player in table]
        watching = [asyncio.create_task(player.watch()) for player in players]
        await asyncio.gather(*(player.is_listening.wait() for player in players))
        stop, rng = time.perf_counter() + 2 * SECONDS, Random(0)
        playing = [asyncio.create_task(player.play(0, stop, rng)) for player in players]
        await asyncio.wait(playing, timeout=2 * SECONDS)
        assert not any(task.done() for task in watching)
        report(f"{server.processes()[1].memory_info().rss / 1e6:.0f} MB resident")

    with empty_sqlite() as url, Gunicorn(url, workers=1) as server:
        asyncio.run(measure(server))


async def fill_table(port: int, seats: int) -> list[Player]:
    host = await Browser(port).start_casino(online="yes", seats=str(seats), turns="in-turn")
    guests = [Browser(port) for _ in range(seats - 1)]
    for number, guest in enumerate(guests):
        await guest.post(host.path, name=f"Guest {number}")
    return [Player(browser) for browser in (host, *guests)]
