import os
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psycopg
import pytest
from sqlalchemy import text

from blackjack.factory import create_app
from blackjack.storage.database import Unavailable
from tests.storage.test_backup import run
from tests.support.cases import ROOT
from tests.support.servers import Gunicorn, at_once
from tests.support.visitor import Visitor


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/new?rules=duel", {"X_Forwarded_Proto": "http"}, 308),
        ("/new?rules=duel", {}, 308),
        ("/new", {"X_Forwarded_Proto": "https"}, 200),
        ("/new", {"X_Forwarded_For": "192.0.2.1"}, 200),
        ("/new", {"Sec_Fetch_Site": "none"}, 200),
        ("/new", {"Host": "localhost"}, 200),
        ("/healthz", {"X_Forwarded_Proto": "http"}, 200),
    ],
)
def test_http_is_sent_to_https_unless_that_could_loop(tmp_path, path, headers, status):
    app = create_app(
        {"DATABASE_URL": f"sqlite:///{tmp_path}/db", "BLACKJACK_URL": "https://cards.example"}
    )
    page = Visitor(app).request(path, **{"Host": "cards.example"} | headers)
    assert page.code == status
    assert status == 200 or page.headers["Location"] == f"https://cards.example{path}"


def test_the_start_says_where_a_relative_file_is(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    create_app({"DATABASE_URL": "sqlite:///games/db"})
    assert str(tmp_path.resolve() / "games" / "db") in capsys.readouterr().err


def test_an_old_sqlite_is_refused_at_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SystemExit, match=r"3\.35"):
        create_app({"DATABASE_URL": f"sqlite:///{tmp_path}/db"})


@pytest.mark.parametrize(
    ("error", "status"), [(ValueError("two\nlines"), 500), (Unavailable("down"), 503)]
)
def test_an_error_is_one_line_of_log_under_the_id_on_its_page(
    visitor, monkeypatch, caplog, error, status
):
    def fail(*_):
        raise error

    monkeypatch.setattr("blackjack.table.drawing.view_game", fail)
    page = visitor.get()
    (line,) = caplog.text.splitlines()
    assert page.code == status and page.one("[data-error-id]")["data-error-id"] in line


def test_whoever_queued_behind_a_fault_is_refused_and_nobody_later(app, database, wait):
    queued = database.up_since
    with pytest.raises(Unavailable), database.transaction():
        database.read(text("SELECT nothing"))
    since = time.time()
    wait(1)
    database.refuse_after_fault(since)
    with pytest.raises(Unavailable):
        database.refuse_after_fault(queued)
    assert Visitor(app).type("10").code == 200


def test_one_request_waiting_for_its_person_holds_up_no_other(sqlite_app, monkeypatch):
    def find_together(_, device):
        barrier.wait(10)
        return device

    barrier = threading.Barrier(2)
    monkeypatch.setattr("blackjack.storage.people.person_on", find_together)
    assert [page.code for page in at_once(Visitor(sqlite_app).get, Visitor(sqlite_app).get)] == [
        200,
        200,
    ]


@pytest.mark.slow
def test_a_connection_that_sends_no_whole_request_is_closed(tmp_path):
    class Impatient(Gunicorn):
        def command(self):
            return [*super().command(), "--keep-alive", "1"]

    halves = (b"", b"GET / HT", b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nturn=")
    with Impatient(f"sqlite:///{tmp_path}/db", workers=1) as server:
        lines = [socket.create_connection(("127.0.0.1", server.port), 60) for _ in halves]
        for line, half in zip(lines, halves, strict=True):
            line.sendall(half)
        for line in lines:
            with line, suppress(ConnectionResetError):
                assert line.recv(1) == b""


def test_a_second_server_wont_share_the_port_and_a_restore_waits_for_the_first(server, tmp_path):
    url = server.environment["DATABASE_URL"]
    second = Gunicorn(url)
    second.port = server.port
    ended = subprocess.run(
        [sys.executable, "-m", *second.command()],
        cwd=ROOT,
        env=os.environ | second.environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ended.returncode and "Connection in use" in ended.stderr
    Visitor(server.port).new(rules="classic")
    run(url, "backup", tmp_path / "backup")
    assert "Stop it first" in run(url, "restore", tmp_path / "backup", "--replace").output
    assert (
        "no folder" in run(f"sqlite:///{tmp_path}/typo/db", "restore", tmp_path / "backup").output
    )


def test_a_database_in_sql_ascii_works(postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    visitor = Visitor(create_app({"DATABASE_URL": postgres.url("plain")}))
    assert visitor.new(rules="classic", players="Zoë").names == ["Zoë"]


def test_robots_may_fetch_a_pages_picture_and_styles(visitor):
    page = visitor.get()
    needed = page.one("[property='og:image']")["content"], page.one("[rel=stylesheet]")["href"]
    assert "?" not in "".join(needed)
