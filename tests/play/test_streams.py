"""Changes are pushed to open pages, on real servers."""

import http.client
import json
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import urlencode

import pytest

from tests.devices.test_devices import confirm, make_link, sign_out
from tests.support.servers import Gunicorn, Server, ThreadedGunicorn, free_port, wait_until
from tests.support.visitor import Page, Visitor

pytestmark = pytest.mark.slow
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log off; client_body_temp_path .; proxy_temp_path .;
  fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server}; }} }}
}}"""


class Stream:
    """A page's stream, read as its script reads it."""

    def __init__(self, player, port=None):
        query = urlencode(player.get().position | {"events": "all"})
        self.connection = http.client.HTTPConnection("127.0.0.1", port or player.site, timeout=30)
        headers = {"Cookie": player.cookie, "Accept": "text/event-stream"}
        self.connection.request("GET", f"{player.table}?{query}", headers=headers)
        self.response = self.connection.getresponse()
        self.lines = self.event()

    def event(self):
        """None once the stream has ended."""
        data = self.response.readline().removeprefix(b"data: ")
        self.response.readline()
        self.size = len(data)
        return json.loads(data) if data else None

    def page(self):
        while (event := self.event()) == []:
            pass
        self.lines = [self.lines[line] if isinstance(line, int) else line for line in event]
        return Page(200, {}, "\n".join(self.lines).encode())

    def close(self):
        self.connection.close()


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('streams')}/test.sqlite3") as running:
        yield running


def open_table(server, **fields):
    host = Visitor(server.port)
    host.new(**{"rules": "classic", "online": "yes", "players": "Ann", "timer": 120} | fields)
    return host


def test_a_move_on_one_server_reaches_a_crowd_on_another(database_url):
    with Server(database_url) as one, Gunicorn(database_url) as other, ExitStack() as stack:
        for here, there in ((one, other), (other, one)):
            ann = open_table(here)
            crowd = [
                stack.enter_context(closing(Stream(ann.friend(), there.port))) for _ in range(30)
            ]
            ann.friend("Bo")
            assert all(stream.page().names == ["Ann", "Bo"] for stream in crowd)


def test_each_is_sent_their_own_hand_and_then_only_what_changes(alone):
    ann = open_table(alone, cards="2S 9C TH 3S 8C 8H 2D")
    bo = ann.friend("Bo")
    bo.type("10")
    with closing(Stream(bo)) as own, closing(Stream(ann.friend())) as watchers:
        ann.type("10")
        assert own.page().hands == [["2S 3S"], ["9C 8C"]]
        assert watchers.page().hands == [["2S 3S"], ["back back"]]
        whole = own.size
        ann.type("hit")
        assert own.page().hands == [["2S 3S 2D"], ["9C 8C"]]
        assert own.size < whole / 3


def test_an_open_stream_applies_the_clock_and_ends_after_one(alone):
    ann = open_table(alone, timer=5, cards="KS 9H QS 8H")
    ann.type("10")
    with closing(Stream(ann)) as stream:
        assert [stream.event(), stream.event()] == [[], []]
        with closing(Stream(ann)) as later:
            assert "Time ran out." in later.page().status
        while stream.event() is not None:
            pass


def test_an_open_stream_is_presence(alone):
    ann = open_table(alone, timer=5)
    bo, _ = ann.friend("Bo"), ann.friend("Cy")
    for _ in range(2):
        with closing(Stream(bo)) as stream:
            while stream.event() is not None:
                pass
    assert ann.friend().get().text("[data-seat] em") == "away away"
    assert not ann.friend().get().one("[data-name=Bo] em")


def test_a_browser_that_is_signed_out_stops_seeing_the_hand(alone):
    ann = open_table(alone, cards="2S 9C TH 3S 8C 8H 2D")
    bo, phone = ann.friend("Bo"), Visitor(alone.port, ann.table)
    confirm(phone, make_link(bo))
    bo.type("10")
    with closing(Stream(phone)) as stream:
        ann.type("10")
        assert stream.page().hands[1] == ["9C 8C"]
        sign_out(bo, phone)
        ann.type("hit")
        assert stream.page().hands[1] == ["back back"]


@contextmanager
def nginx_before(server, folder):
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("nginx isn't installed")
    port = free_port()
    (folder / "nginx.conf").write_text(NGINX.format(port=port, server=server.url))

    def is_up():
        with suppress(OSError):
            return Visitor(port).get("/healthz")

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(is_up)
            yield port
        finally:
            nginx.kill()


def test_nginx_passes_each_event_on_with_its_default_settings(alone, tmp_path):
    ann = open_table(alone)
    with nginx_before(alone, tmp_path) as port, closing(Stream(ann, port)) as stream:
        for name in ("Bo", "Cy"):
            ann.friend(name)
            assert stream.page().names[-1] == name


def test_plain_wsgi_sends_what_is_new_and_ends(tmp_path):
    with ThreadedGunicorn(f"sqlite:///{tmp_path}/test.sqlite3") as server:
        ann = open_table(server)
        with closing(Stream(ann)) as stream:
            assert stream.event() is None
        page = ann.get()
        ann.friend("Bo")
        assert ann.poll(page).names == ["Ann", "Bo"]


def test_an_open_stream_doesnt_hold_up_a_restart(tmp_path):
    with Gunicorn(f"sqlite:///{tmp_path}/test.sqlite3", workers=1) as server:
        with closing(Stream(open_table(server))):
            server.process.send_signal(signal.SIGTERM)
            server.process.wait()
        assert "SIGKILL" not in server.log and "Finished server process" in server.log


def test_senders_who_never_finish_hold_no_thread(alone):
    with ExitStack() as stack:
        for _ in range(20):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", alone.port)))
            slow.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nturn=")
        assert Visitor(alone.port).type("10").code == 200
        assert Visitor(alone.port).request("/new", {"players": "x" * 17_000}).code == 413
