"""What a host gets who has set nothing, and read nothing."""

import mimetypes
import os
import re
import socket
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from http.client import HTTPConnection
from pathlib import Path
from urllib.robotparser import RobotFileParser

import psutil
import psycopg
import pytest
from sqlalchemy import select, text

from blackjack.factory import create_app
from blackjack.storage import limits, sqlite
from blackjack.storage.people import DAY
from blackjack.storage.tokens import hashed
from blackjack.web.platforms import PLATFORMS
from tests.storage.test_backup import run
from tests.support.cases import ROOT
from tests.support.servers import Gunicorn, Server, wait_until
from tests.support.visitor import Visitor

# What each platform's proxies send for a visitor who claims to be 192.0.2.66.
FORWARDED = {
    "DYNO": {"X_Forwarded_For": "192.0.2.66, {}"},
    "RENDER": {"X_Forwarded_For": "192.0.2.66,{}, 198.51.100.1, 198.51.100.2"},
    "FLY_APP_NAME": {"X_Forwarded_For": "192.0.2.66, {}, 198.51.100.1"},
    "RAILWAY_ENVIRONMENT_NAME": {"X_Forwarded_For": "192.0.2.66", "X_Real_IP": "{}"},
}


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/db"


@pytest.fixture
def volume(tmp_path, monkeypatch):
    monkeypatch.setattr(os.path, "ismount", lambda path: path in (tmp_path, Path("/")))


def database_of(app):
    return app.extensions["blackjack"].database


def recovery_link(visitor, **headers):
    form = visitor.request("/devices", **headers).hidden_fields("[data-recovery]")
    return visitor.request("/devices", form, **headers).one("[data-recovery-url]")["value"]


class TestSQLite:
    def test_a_commit_waits_for_the_disk_and_never_checkpoints(self, url):
        database = database_of(create_app({"DATABASE_URL": url}))
        names = ("synchronous", "fullfsync", "wal_autocheckpoint")
        assert [database.read(text(f"PRAGMA {name}"))[0][0] for name in names] == [2, 1, 0]

    def test_the_log_stays_short(self, url, tmp_path, monkeypatch):
        monkeypatch.setattr(sqlite, "CHECKPOINT_EVERY", 10)
        database = database_of(create_app({"DATABASE_URL": url}))
        for number in range(200):
            database.add(limits.counters, {"id": str(number), "hits": 1, "expires": 0})
        assert (tmp_path / "db-wal").stat().st_size < 50 * 4096

    def test_no_checkpoint_runs_beside_a_write(self, url, tmp_path):
        database = database_of(create_app({"DATABASE_URL": url}))
        database.add(limits.counters, {"id": "in the log", "hits": 1, "expires": 0})
        with database.transaction():
            sqlite.checkpoint(database.url)
        assert b"in the log" not in (tmp_path / "db").read_bytes()
        sqlite.checkpoint(database.url)
        assert b"in the log" in (tmp_path / "db").read_bytes()

    @pytest.mark.parametrize("is_there_already", [False, True])
    def test_only_its_owner_can_read_the_files(self, url, tmp_path, is_there_already):
        if is_there_already:
            (tmp_path / "db").touch(0o644)
        visitor = Visitor(create_app({"DATABASE_URL": url}))
        visitor.new()
        modes = [(tmp_path / name).stat().st_mode & 0o777 for name in ("db", "db-wal")]
        assert modes == [0o600, 0o600]

    def test_a_question_mark_in_the_data_folder_is_part_of_its_name(self, tmp_path, monkeypatch):
        monkeypatch.setattr("blackjack.web.site.user_data_path", lambda *_, **__: tmp_path / "a?b")
        create_app({})
        assert [path.name for path in tmp_path.iterdir()] == ["a?b"]
        with pytest.raises(SystemExit, match="%3F"):
            create_app({"DATABASE_URL": f"sqlite:///{tmp_path}/a?b/db"})


class TestPlatforms:
    @pytest.mark.parametrize("mark", PLATFORMS)
    def test_a_disk_that_will_be_wiped_is_refused(self, tmp_path, url, mark, monkeypatch):
        monkeypatch.setattr(os.path, "ismount", lambda path: path == Path("/"))
        with pytest.raises(SystemExit, match=r"would wipe.*(PostgreSQL|-v blackjack)"):
            create_app({"DATABASE_URL": url, mark: "yes"})
        assert not list(tmp_path.iterdir())

    def test_a_volume_will_do_where_there_are_any(self, url, volume):
        assert Visitor(create_app({"DATABASE_URL": url, "FLY_APP_NAME": "x"})).new().code == 200
        with pytest.raises(SystemExit, match="Cloud Run would wipe"):
            create_app({"DATABASE_URL": url, "K_SERVICE": "x"})

    @pytest.mark.parametrize("mark", FORWARDED)
    def test_cookies_are_secure_links_https_and_limits_ones_own(self, url, volume, mark):
        def headers(address):
            sent = {name: value.format(address) for name, value in FORWARDED[mark].items()}
            return sent | {"X_Forwarded_Proto": "https"}

        def guess(address, number):
            return Visitor(app).request(f"/devices/link?key={number:09}", **headers(address)).code

        app = create_app({"DATABASE_URL": url, mark: "yes"})
        assert "Secure" in Visitor(app).request("/", **headers("192.0.2.1")).headers["Set-Cookie"]
        assert recovery_link(Visitor(app), **headers("192.0.2.1")).startswith("https://")
        assert [guess("192.0.2.1", number) for number in range(21)][-2:] == [404, 429]
        assert guess("192.0.2.2", 99) == 404

    @pytest.mark.parametrize(
        ("settings", "host", "status"),
        [
            ({"DYNO": "web.1"}, "cards.herokuapp.com", 308),
            ({"DYNO": "web.1"}, "dokku.example", 200),
            ({"FLY_APP_NAME": "x"}, "cards.example", 308),
            ({"FLY_APP_NAME": "x", "BLACKJACK_URL": "http://cards.example"}, "cards.example", 200),
        ],
    )
    def test_http_is_sent_to_https_where_there_surely_is_any(
        self, url, volume, settings, host, status
    ):
        visitor = Visitor(create_app({"DATABASE_URL": url, **settings}))
        assert visitor.request("/", Host=host, X_Forwarded_Proto="http").code == status
        assert visitor.request("/", Host=host).code == 200

    def test_our_image_writes_no_backup_that_would_go_with_it(self, url, tmp_path, monkeypatch):
        create_app({"DATABASE_URL": url})
        monkeypatch.setenv("BLACKJACK_IMAGE", "yes")
        monkeypatch.setattr(os.path, "ismount", lambda path: path == Path("/"))
        assert "would go with this container" in run(url, "backup", tmp_path / "b").output

    def test_compose_passes_on_every_setting_and_the_image_has_no_volume(self):
        settings = re.findall(r"\| `(BLACKJACK_\w+)` \|", (ROOT / "docs/hosting.md").read_text())
        passed_on = re.findall(r"(BLACKJACK_\w+): \$\{\1", (ROOT / "compose.yaml").read_text())
        assert settings and set(settings) == set(passed_on)
        assert "VOLUME" not in (ROOT / "Dockerfile").read_text()


def test_a_good_link_opens_whatever_others_at_its_address_have_guessed(url):
    app = create_app({"DATABASE_URL": url})
    link = recovery_link(Visitor(app)).replace("#", "?")
    assert [Visitor(app).get("/devices/link", key=n).code for n in range(21)][-1] == 429
    assert Visitor(app).get(link).one("[data-confirm]")


def test_an_address_is_stored_differently_on_each_site(tmp_path):
    stored = [hashed("new games 127.0.0.1")]
    for name in "ab":
        Visitor(app := create_app({"DATABASE_URL": f"sqlite:///{tmp_path}/{name}"})).new()
        stored += [row.id for row in database_of(app).read(select(limits.counters))]
    assert len(set(stored)) == 3


def test_a_recovery_link_outlasts_400_idle_days(app, wait):
    player, forgotten, again = Visitor(app), Visitor(app), Visitor(app)
    player.new(players="Ann")
    forgotten.new(players="Bob")
    link = recovery_link(player).replace("#", "?")
    wait(900 * DAY)
    Visitor(app).new()
    form = again.get(link).hidden_fields("[data-confirm]")
    assert (again.post("/devices/link", form).names, forgotten.get().names) == (["Ann"], ["Player"])


def test_a_challenge_says_when_it_goes(visitor):
    board = visitor.post("/c", {"rounds": 5})
    code = board.one("[data-code]")["data-code"]
    for page in (board, visitor.get(f"/c/{code}/report")):
        when = datetime.fromisoformat(page.one("[data-expires] time")["datetime"])
        assert (when - datetime.now(UTC)).days == 89


def test_scripts_are_scripts_whatever_the_system_calls_them(url):
    mimetypes.add_type("text/plain", ".js")
    visitor = Visitor(create_app({"DATABASE_URL": url}))
    for path in ("/static/web/site.js", "/offline.js"):
        assert visitor.get(path).headers["Content-Type"].startswith("text/javascript")


def test_a_shared_link_may_be_fetched_for_its_preview(visitor):
    lines, robots = visitor.get("/robots.txt").body.decode().splitlines(), RobotFileParser()
    robots.parse(lines)
    assert not any("*?" in line for line in lines) and not robots.can_fetch("any", "/history")
    assert all(robots.can_fetch("any", path) for path in ("/odds?hand=16", "/bankroll?bet=5"))


def test_postgres_is_unhealthy_if_it_can_make_no_file(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET temp_file_limit = 0")
    assert Visitor(create_app({"DATABASE_URL": url})).get("/healthz").code == 503


class WithFewFiles(Server):
    """As under `ulimit -n 256`, which can't be raised again."""

    def start(self):
        super().start()
        psutil.Process(self.process.pid).rlimit(psutil.RLIMIT_NOFILE, (256, 256))
        return self


@pytest.mark.slow
class TestARealServer:
    def test_a_class_of_300_fits_into_256_files(self, url):
        with WithFewFiles(url) as server, ExitStack() as browsers:
            for _ in range(300):
                line = HTTPConnection("127.0.0.1", server.port, timeout=30)
                browsers.enter_context(closing(line)).request("GET", "/healthz")
                assert line.getresponse().read() == b"ok\n"
            assert Visitor(server.port).new().code == 200 and len(server.log) < 1000

    def test_a_limit_that_can_be_raised_is(self, url):
        with Server(url) as server:
            process = psutil.Process(server.process.pid)
            process.rlimit(psutil.RLIMIT_NOFILE, (256, 2000))
            Visitor(server.port).get()
            assert process.rlimit(psutil.RLIMIT_NOFILE) == (2000, 2000)

    def test_an_upgrade_keeps_its_body_and_a_huge_header_is_refused(self, url):
        upgrade = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2_Settings": ""}
        with Server(url) as server:
            visitor, answer = Visitor(server.port), b""
            visitor.request("/new", {"points": 500}, **upgrade)
            assert visitor.get().points == [500]
            with (
                socket.create_connection(("127.0.0.1", server.port), 30) as line,
                suppress(OSError),
            ):
                line.sendall(b"GET / HTTP/1.1\r\nHost: x\r\nX: " + b"x" * 3_000_000 + b"\r\n\r\n")
                answer = line.recv(12)
            assert answer in (b"HTTP/1.1 400", b"")  # it may hang up before all is sent

    def test_workers_give_up_the_port_when_their_master_is_killed(self, url):
        with Gunicorn(url) as server:
            wait_until(lambda: len(server.processes()) == 3)
            master, *workers = server.processes()
            master.kill()
            try:
                wait_until(lambda: not any(map(is_alive, workers)))
            finally:
                for worker in filter(is_alive, workers):
                    worker.kill()
            server.process.wait()
            assert Visitor(server.start().port).get().code == 200


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
