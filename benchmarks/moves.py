"""What a move costs: a scripted POST answered with the page, on Casino with the default coach."""

import asyncio
import time
from statistics import mean

from psutil import Process
from sqlalchemy import select

from benchmarks.harness import Browser, empty_databases, empty_sqlite, ms, percentile, report
from blackjack.history.store import rounds
from blackjack.storage.database import Database
from tests.support.postgres import Postgres, find_binaries
from tests.support.servers import Gunicorn, Server

SECONDS = 10


def beside_hello_world() -> None:
    """One player, in turns with a bare Flask app under the same gunicorn settings."""

    async def measure(game: Gunicorn, bare: Gunicorn) -> None:
        player, visitor = await Browser(game.port).start_casino(), Browser(bare.port)
        await play_for(3, player)  # fills the coach's tables
        moves, posts, hellos = [], [], []
        for _ in range(20):
            moves += [await player.move() for _ in range(80)]
            posts += [await player.move(is_scripted=False) for _ in range(40)]
            hellos += [await visitor.visit("/") for _ in range(200)]
        report(f"hello world: {ms(mean(hellos))}")
        for name, times in (("a scripted move", moves), ("a plain post and its page", posts)):
            report(f"{name}: {ms(mean(times))}, {mean(times) / mean(hellos):.1f} times")
        database = Database(game.environment["DATABASE_URL"])
        sizes = [len(row.document) for row in database.read(select(rounds.c.document))]
        report(f"a stored round: mean {mean(sizes):.0f} bytes, largest {max(sizes):,}")

    with (
        empty_sqlite() as url,
        Gunicorn(url) as game,
        Gunicorn(url, app="benchmarks.hello:live") as bare,
    ):
        asyncio.run(measure(game, bare))


def under_load() -> None:
    """Players who never pause, on two workers."""

    async def measure(name: str, port: int, count: int) -> None:
        players = await asyncio.gather(*(Browser(port).start_casino() for _ in range(count)))
        await play_for(3, *players)
        start = time.perf_counter()
        times = await play_for(SECONDS, *players)
        rate = len(times) / (time.perf_counter() - start)
        report(f"{name}, {count} players: {rate:.0f} moves/s, 99% in {ms(percentile(times, 99))}")

    for name, url in empty_databases():
        with Gunicorn(url) as server:
            for count in (10, 100):
                asyncio.run(measure(name, server.port, count))
            memory = [worker.memory_full_info() for worker in server.processes()[1:]]
            resident, own = (max(getattr(m, kind) for m in memory) / 1e6 for kind in ("rss", "uss"))
            report(f"{name}, a worker: {resident:.0f} MB resident, {own:.0f} MB of it unshared")


def on_other_servers() -> None:
    """`blackjack serve` beside the Procfile, and 100 players on two servers with one PostgreSQL."""

    async def in_turns(*ports: int) -> None:
        players = [await Browser(port).start_casino() for port in ports]
        await play_for(4, *players)
        times = [[await player.move() for player in players] for _ in range(600)]
        own, procfile = map(mean, zip(*times, strict=True))
        report(f"blackjack serve: {ms(own)}, {own / procfile:.2f} times the Procfile's")

    async def together(servers: list[Gunicorn], postgres: Postgres) -> None:
        ports = [server.port for server in servers] * (100 // len(servers))
        players = await asyncio.gather(*(Browser(port).start_casino() for port in ports))
        await play_for(3, *players)
        parts = [
            [one for server in servers for one in server.processes()],
            Process(postgres.pid).children(),
        ]
        before = list(map(busy_seconds, parts))
        moves = len(await play_for(SECONDS, *players))
        app, database = (
            (busy_seconds(one) - was) / moves for one, was in zip(parts, before, strict=True)
        )
        report(
            f"{len(servers)} of one worker: {moves / SECONDS:.0f} moves/s; a move takes {ms(app)} "
            f"of a server's processor, and {ms(database)} of the database's"
        )

    with empty_sqlite() as url, Server(url) as own, Gunicorn(url, workers=1) as procfile:
        asyncio.run(in_turns(own.port, procfile.port))
    if find_binaries():
        with Postgres(durable=True) as postgres:
            url = postgres.new_database()
            with Gunicorn(url, workers=1) as one, Gunicorn(url, workers=1) as other:
                for servers in ([one], [one, other]):
                    asyncio.run(together(servers, postgres))


def busy_seconds(processes: list[Process]) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in processes if one.is_running())


async def play_for(seconds: float, *players: Browser) -> list[float]:
    times: list[float] = []
    stop = time.perf_counter() + seconds

    async def play(player: Browser) -> None:
        while time.perf_counter() < stop:
            times.append(await player.move())

    await asyncio.gather(*map(play, players))
    return times
