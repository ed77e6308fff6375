"""Polls that wait for a change, on real servers."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.servers import Gunicorn, Server, ThreadedGunicorn
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


def poll_of(player, wait):
    return f"{player.get().one('main')['data-poll']}&wait={wait}"


def open_table(server):
    host = Visitor(server.port)
    host.new(rules="classic", online="yes", players="Ann", timer=120)
    return host


def test_a_move_on_one_server_wakes_a_crowd_waiting_on_another(database_url):
    with Server(database_url) as one, Gunicorn(database_url) as other:
        for here, there in ((one, other), (other, one)):
            ann = open_table(here)
            poll = poll_of(ann, wait=25)
            with ThreadPoolExecutor(40) as pool:
                waiting = [pool.submit(Visitor(there.port).get, poll) for _ in range(40)]
                assert Visitor(there.port).get(poll_of(ann, wait=1)).code == 204
                assert not any(answer.done() for answer in waiting)
                ann.friend("Bo")
                assert all(answer.result().names == ["Ann", "Bo"] for answer in waiting)


def test_a_waiting_poll_applies_the_clock(tmp_path):
    with Server(f"sqlite:///{tmp_path}/test.sqlite3") as server:
        ann = Visitor(server.port)
        ann.new(rules="classic", online="yes", timer=5, cards="KS 9H QS 8H")
        ann.type("10")
        assert "Time ran out." in ann.get(poll_of(ann, wait=25)).status


def test_senders_who_never_finish_hold_no_thread(tmp_path):
    with Server(f"sqlite:///{tmp_path}/test.sqlite3") as server, ExitStack() as stack:
        for _ in range(20):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            slow.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nturn=")
        assert Visitor(server.port).type("10").code == 200
        assert Visitor(server.port).request("/new", {"players": "x" * 17_000}).code == 413


@pytest.mark.parametrize(("kind", "held"), [(Gunicorn, "yes"), (ThreadedGunicorn, None)])
def test_the_answer_says_whether_the_server_can_hold_a_poll(tmp_path, kind, held):
    with kind(f"sqlite:///{tmp_path}/test.sqlite3") as server:
        ann = open_table(server)
        page = ann.get(poll_of(ann, wait=1))
        assert (page.code, page.headers.get("X-Held")) == (204, held)
