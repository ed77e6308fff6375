"""The felt is drawn once for everyone, and a listening page keeps its frame."""

from collections import defaultdict

from flask import render_template_string
from hypothesis import given, settings
from msgspec.structs import replace

from blackjack.engine.game.state import Coaching
from blackjack.table import drawing, felt
from blackjack.table.drawing import Frame, draw_table
from blackjack.table.visits import Visit
from tests.support.drawing import a_new_place
from tests.support.games import PEOPLE, seeds, shared_setups, steps


@settings(max_examples=25)
@given(shared_setups, seeds)
def test_a_kept_frame_gives_the_same_page_as_a_new_one(sqlite_app, setup, seed):
    frames, heard = defaultdict(Frame), 0
    with sqlite_app.test_request_context():
        for step in steps(replace(setup, coaching=Coaching.AFTER), seed, count=60):
            place, visit = a_new_place(), Visit(is_scripted=True, heard=heard)
            for person in PEOPLE[:3]:
                kept = draw_table(step.game, person, place, visit, frames[person])
                assert kept == draw_table(step.game, person, place, visit)
            heard = step.game.table.last_event


def test_a_frame_that_asks_for_what_changes_fails(visitor, monkeypatch):
    def draw(_, **values):
        return render_template_string("{{ view.cards_left }}", **values)

    visitor.new(online="yes")
    monkeypatch.setattr(drawing, "render", draw)
    assert visitor.get().code == 500


def test_a_change_is_drawn_once_for_each_language(visitor, monkeypatch):
    visitor.new(online="yes", players="Ann", seats=8)
    friends = [visitor.friend(name) for name in ("Bo", "Cy", "Di", "Ed")]
    pages, made = [friend.get() for friend in friends], []
    visitor.request(visitor.table, visitor.form() | {"command": "10"})
    monkeypatch.setattr(felt, "motion_of", lambda *_: made.append(1) or drawing.Motion())
    for friend, page, language in zip(friends, pages, ("en", "es", "en", "es"), strict=True):
        query = "since={since}&heard={heard}&events=new".format(**page.position)
        assert b"Ann" in friend.request(f"{friend.table}?{query}", Accept_Language=language).body
    assert len(made) == 2


def test_the_felt_has_no_secret_bet_whoever_looked_first(visitor):
    visitor.new(online="yes", players="Ann", rounds=1, points=9000)
    bo, watcher = visitor.friend("Bo"), visitor.friend()
    page = visitor.type("777")
    assert page.points == [8223, 9000] and "777" in page.text("[data-name=Ann]")
    for other in (bo, watcher):
        assert not {"777", "8,223"} & set(other.get().text("main").split())
        assert other.get().points == [9000, 9000]
