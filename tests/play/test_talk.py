"""Table talk."""

import pytest

from blackjack.engine.game.hearing import LONGEST_LOG
from blackjack.table.host import stored_table
from tests.play.test_match import button


@pytest.fixture
def ann(visitor):
    visitor.new(online="yes", players="Ann", rules="classic", points=1000, timer=120)
    return visitor


@pytest.fixture
def bo(ann):
    return ann.friend("Bo")


def say(player, text):
    return player.post(player.table, player.get().hidden_fields("[data-say]") | {"say": text})


def said(page):
    return {
        one.find_parent(attrs={"data-seat": True})["data-name"]: one.text
        for one in page.all("[data-said]")
    }


def test_a_seats_last_line_is_at_that_seat_for_everyone(ann, bo):
    say(ann, "Hello")
    say(bo, "one")
    say(bo, "  hit\u202e  me ")
    for viewer in (ann, bo, ann.friend()):
        assert said(viewer.get()) == {"Ann": "Hello", "Bo": "hit me"}
    assert ann.get().text(".chat") == "Ann Hello Bo one Bo hit me"
    assert "Bo said: “hit me”" in ann.get().status


def test_a_ready_line_is_in_each_readers_language(ann, bo):
    button(bo, "[name=react][value='🍀']")
    assert said(ann.get()) == {"Bo": "🍀 Good luck!"}
    assert said(ann.request(ann.table, Accept_Language="es")) == {"Bo": "🍀 ¡Suerte!"}
    assert said(ann.press(react="<b>")) == {"Bo": "🍀 Good luck!"}


@pytest.mark.parametrize(
    "text", ["<img src=x> & {{ 7 }}", "<!--seats-->", "%(name)s 100%", "é" * 80]
)
def test_a_line_stays_text(ann, bo, text):
    before = ann.get()
    say(bo, text)
    for page in (ann.poll(before), ann.get()):
        assert (said(page), page.names) == ({"Bo": text}, ["Ann", "Bo"])
        assert text in page.status and not page.one("[src=x]")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * 81, "80"), ("x" * 5000, "80"), (" ", "Type something"), ("a\x07", "control")],
)
def test_a_bad_line_is_refused_and_kept(bo, text, cause):
    page = say(bo, text)
    assert (page.code, said(page)) == (422, {}) and cause in page.alert
    assert page.one("[name=say]")["value"].rstrip("\x07") == text.rstrip("\x07")


def test_three_lines_at_once_and_then_one_every_few_seconds(bo, wait):
    assert [say(bo, text).code for text in "abcd"] == [200, 200, 200, 422]
    wait(4)
    assert [say(bo, text).code for text in "ef"] == [200, 422]
    bo.press(leave="yes")
    bo.post(bo.table, {"name": "Bo"})
    assert [say(bo, text).code for text in "ef"] == [200, 422]
    wait(-3600)
    assert say(bo, "g").code == 200


def test_a_line_is_said_once_and_makes_no_bet_stale(ann, bo):
    bet, form = bo.form() | {"command": "10"}, bo.get().hidden_fields("[data-say]") | {"say": "Hi"}
    for _ in range(2):
        bo.post(bo.table, form)
    assert ann.get().status.count("Bo said") == 1
    assert bo.post(bo.table, bet).points == [1000, 990]


def test_a_watcher_cant_talk(ann):
    watcher = ann.friend()
    assert not watcher.get().one("[data-say]")
    assert watcher.post(ann.table, {"say": "Hello"}).code == 403


def test_a_player_who_mutes_it_is_sent_none(ann, bo):
    button(bo, "[name=mute]")
    say(ann, "Boo")
    assert b"Boo" not in bo.get().body and said(ann.get()) == {"Ann": "Boo"}
    assert said(button(bo, "[name=mute]")) == {"Ann": "Boo"}


def test_the_host_turns_it_off_for_everyone(ann, bo):
    say(bo, "Boo")
    assert bo.press(talk="no").code == 403
    button(ann, "[name=talk]")
    for viewer in (ann, bo, ann.friend()):
        assert b"Boo" not in viewer.get().body and not viewer.get().one("[data-say]")
    assert "turned table talk off" in bo.press(say="Boo").alert
    button(ann, "[name=talk]")
    assert said(say(bo, "Sorry")) == {"Bo": "Sorry"}


def test_a_line_is_kept_only_with_the_tables_other_events(ann, bo):
    def is_stored():
        database = ann.site.extensions["blackjack"].database
        return "Boo!" in stored_table(database, ann.table.removeprefix("/t/")).row["document"]

    say(bo, "Boo!")
    assert is_stored()
    for _ in range(LONGEST_LOG // 2):
        ann.type("pause", "resume")
    assert not is_stored()


def test_without_javascript_there_is_a_page_that_waits_while_you_type(ann, bo):
    def refresh(page):
        return int(page.one("meta[http-equiv=refresh]")["content"].split(";")[0])

    waiting = bo.type("10")
    typing = bo.get(bo.table + waiting.one("[data-say] a")["href"])
    assert (refresh(waiting), refresh(typing)) == (3, 30) and typing.one("[name=say][autofocus]")
