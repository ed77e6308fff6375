"""A real server, with its process killed and its database stopped, locked, frozen or full."""

import http.client
import sqlite3
import sys
import threading
from contextlib import closing, contextmanager

import psutil
import psycopg
import pytest

from tests.support.servers import Gunicorn, Server, wait_until
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

DEAL = "2C TH 2D TD 2H 2S"
HOLE_CARD = "TH"


def test_kill_9_in_mid_play_loses_no_answered_move_and_doubles_none(server):
    def play(visitor, answered, unanswered):
        """Bets and stands until the server dies, noting each form and whether it was answered."""
        try:
            while True:
                page = visitor.get()
                command = "stand" if page.mode == "play" else "1"
                unanswered.append(page.hidden_fields("[data-controls]") | {"command": command})
                if visitor.request("/", unanswered[0]).code == 303:
                    answered.append(unanswered.pop())
        except (OSError, http.client.HTTPException, TypeError):  # TypeError: half a page
            return

    players = [(Visitor(server.port), [], []) for _ in range(4)]
    for visitor, _, _ in players:
        visitor.new(rules="party", points=100_000)
    for moves in (6, 13, 20):
        threads = [threading.Thread(target=play, args=player) for player in players]
        for thread in threads:
            thread.start()
        wait_until(lambda moves=moves: all(len(answered) >= moves for _, answered, _ in players))
        server.kill()
        for thread in threads:
            thread.join()
        server.start()
        for visitor, answered, unanswered in players:
            if unanswered:  # sent again, as a browser's Retry would
                assert visitor.request("/", unanswered[0]).code == 303
                answered.append(unanswered.pop())

    for visitor, answered, _ in players:
        page, rows = visitor.get(), visitor.get("/history.csv").body.decode().splitlines()[1:]
        bets = sum(form["command"] == "1" for form in answered)
        assert page.one("[data-deals]")["data-deals"] == str(bets)
        assert len(rows) == bets - (page.mode == "play")
        assert sum(",stand," in row for row in rows) == len(answered) - bets


@contextmanager
def stopped(postgres, url):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def frozen(postgres, url):
    parent = psutil.Process(postgres.pid)
    parent.suspend()
    processes = [parent, *parent.children()]
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


@contextmanager
def locked(postgres, url):
    with psycopg.connect(url) as connection:
        connection.execute("LOCK TABLE sessions IN EXCLUSIVE MODE")
        yield


@contextmanager
def full(postgres, url):
    """Raises PostgreSQL's own disk_full, quoting the row in the details as real errors can."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
               AS 'BEGIN RAISE disk_full USING DETAIL = NEW.document; END';
               CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON sessions
               FOR EACH ROW EXECUTE FUNCTION no_room()"""
        )
        yield
        connection.execute("DROP TRIGGER no_room ON sessions")


@contextmanager
def sqlite_locked(path, server):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def sqlite_full(path, server):
    """The operating system refuses to let the database's log grow."""
    if sys.platform != "linux":
        pytest.skip("needs Linux's prlimit")
    (process,) = server.processes()
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (path.with_name("db-wal").stat().st_size, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


def assert_the_hand_outlasts(fault, server):
    visitor = Visitor(server.port)
    visitor.new(rules="classic", cards=DEAL)
    visitor.type("10")
    hit = visitor.form() | {"action": "hit"}
    with fault:
        page = visitor.request("/", hit)
        assert (page.code, page.text("h1")) == (503, "A short break")
        assert page.headers["Retry-After"] and page.one("link[rel=stylesheet]")
        assert visitor.get("/healthz").code == 503
        assert visitor.get("/rules").code == 200
    assert visitor.get("/healthz").code == 200
    assert visitor.post("/", hit).hands == [["2C 2D 2H"]]
    assert "database is unavailable" in server.log
    assert visitor.cookie.partition("=")[2] not in server.log
    assert f"{HOLE_CARD} " not in server.log


@pytest.mark.parametrize("fault", [stopped, frozen, locked, full])
def test_a_hand_outlasts_a_fault_in_postgres(postgres, fault):
    url = postgres.new_database()
    with Gunicorn(url) as server:
        assert_the_hand_outlasts(fault(postgres, url), server)


@pytest.mark.parametrize("fault", [sqlite_locked, sqlite_full])
def test_a_hand_outlasts_a_fault_in_sqlite(tmp_path, fault):
    with Server(f"sqlite:///{tmp_path}/db") as server:
        assert_the_hand_outlasts(fault(tmp_path / "db", server), server)


def test_a_move_refused_for_a_lock_isnt_made_once_the_lock_goes(postgres):
    with Server(url := postgres.new_database()) as server:
        visitor = Visitor(server.port)
        visitor.new(rules="classic", cards=DEAL)
        visitor.type("10")
        with locked(postgres, url):
            assert visitor.type("hit").code == 503
        assert visitor.type("stand").hands == [["2C 2D"]]


def test_a_restart_of_postgres_between_moves_goes_unnoticed(postgres):
    with Server(postgres.new_database()) as server:
        visitor = Visitor(server.port)
        visitor.new(rules="classic", cards=DEAL)
        postgres.stop()
        postgres.start()
        assert visitor.type("10").mode == "play"
