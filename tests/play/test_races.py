"""Races across two real workers, on both databases."""

import csv
import io
from functools import partial

import pytest

from blackjack.play.shared import is_overdue, stored_tables
from blackjack.storage.database import Database
from tests.support.servers import Gunicorn, Server, at_once, wait_until
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

LOW_CARDS = "2C TH 2D TD 2H 2S AC AD"


def post(visitor, fields):
    return partial(visitor.request, visitor.table, fields)


def history(visitor):
    return list(csv.DictReader(io.StringIO(visitor.get("/history.csv").body.decode("utf-8-sig"))))


def test_racing_clicks_make_one_move_and_record_one_round(server):
    visitor = Visitor(server.port)
    for played in range(1, 9):
        visitor.new(rules="classic", cards=LOW_CARDS)
        for fields, cards in (
            ({"word": "10"}, 2),
            ({"action": "hit"}, 3),
            ({"action": "stand"}, 3),
        ):
            clicks = [post(visitor, visitor.form() | fields)] * 4
            reads = [visitor.get, partial(visitor.get, "/static/theme.css")]
            assert [page.code for page in at_once(*clicks, *reads)] == [303] * 4 + [200] * 2
            assert len(visitor.get().hands[0][0].split()) == cards
        assert (visitor.get().points, len(history(visitor))) == ([90], played)


def test_a_double_click_on_the_very_first_submit_deals_once(server):
    for _ in range(10):
        visitor = Visitor(server.port)
        assert {page.code for page in at_once(*[post(visitor, visitor.form())] * 4)} == {303}
        assert visitor.get().one("[data-deals]")["data-deals"] == "1"


def test_racing_joins_bets_and_moves_at_a_shared_table(server):
    host = Visitor(server.port)
    host.new(online="yes", players="Host", rules="party", timer=120)
    guests = [host.friend() for _ in range(8)]
    codes = [
        page.code for page in at_once(*(post(g, {"name": f"G{n}"}) for n, g in enumerate(guests)))
    ]
    assert sorted(codes) == [303] * 4 + [422] * 4
    players = {"Host": host} | {f"G{n}": guests[n] for n, code in enumerate(codes) if code == 303}
    assert sorted(host.get().names) == sorted(players)

    for _ in range(3):
        bets = [post(player, player.form() | {"word": "10"}) for player in players.values()]
        assert {page.code for page in at_once(*bets * 2)} == {303}
        assert [hand["data-bet"] for hand in host.get().all("[data-hand]")] == ["10"] * 5
        while host.get().mode == "play":
            stands = [post(p, p.form() | {"action": "stand"}) for p in players.values()]
            assert {page.code for page in at_once(*stands * 2)} <= {303, 403}
    page = host.get()
    for name, points in zip(page.names, page.points, strict=True):
        rows = history(players[name])
        assert len(rows) == 3
        assert {row["moves"] for row in rows} <= {"stand", ""}
        assert points == 100 + sum(float(row["points_won"]) for row in rows)


def test_a_deadline_is_applied_once_however_many_ask(server):
    tables = []
    for _ in range(4):
        ann = Visitor(server.port)
        ann.new(rules="classic", online="yes", players="Ann", timer=5, cards="KC 3C TH 2D 3D TD 2H")
        bo = ann.friend("Bo")
        ann.type("10")
        bo.type("10")
        tables.append((ann, bo, ann.form() | {"action": "hit"}))
    database = Database(server.environment["DATABASE_URL"])
    stored = stored_tables(database, [ann.table[3:] for ann, *_ in tables]).values()
    wait_until(lambda: all(is_overdue(table.row["deadline"]) for table in stored))
    for ann, bo, late_hit in tables:
        at_once(post(ann, late_hit), *[ann.get, bo.get] * 3)
        page = bo.get()
        assert (page.turn, page.hands) == ("Bo", [["KC 2D"], ["3C 3D"]])


def test_games_go_on_alternately_through_two_separate_servers(server):
    with Server(server.environment["DATABASE_URL"]) as other:

        def type_elsewhere(visitor, command):
            """The form comes from one server and is sent to the other."""
            form = visitor.form()
            visitor.site = other.port if visitor.site == server.port else server.port
            return visitor.post(visitor.table, form | {"command": command})

        solo, ann = Visitor(server.port), Visitor(other.port)
        solo.new(rules="classic", cards=LOW_CARDS)
        pages = [type_elsewhere(solo, command) for command in ("10", "hit", "hit", "stand")]
        assert (pages[-1].hands, pages[-1].points) == ([["2C 2D 2H 2S"]], [90])

        ann.new(rules="classic", online="yes", players="Ann", cards="KS 9C TH QS 8C 8H")
        bo = ann.friend("Bo")
        for player, command in ((ann, "10"), (bo, "20"), (ann, "stand"), (bo, "stand")):
            page = type_elsewhere(player, command)
        assert page.points == [110, 80]


def test_eight_workers_start_at_once_on_an_empty_database(database_url):
    # Without --preload, so that every worker runs the migrations itself.
    with Gunicorn(database_url, workers=8, preload=False) as server:
        # The test is only as good as its wait: each worker must have opened the database.
        wait_until(lambda: server.log.count("Games are kept in") == 8)
        assert {p.code for p in at_once(*[partial(Visitor(server.port).get, "/healthz")] * 32)} == {
            200
        }
        assert server.log.count("Booting worker") == 8
        assert "Traceback" not in server.log and "can't start" not in server.log
