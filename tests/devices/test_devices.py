import logging
import re

import pytest

from blackjack.storage.database import Unavailable, metadata
from blackjack.storage.people import DAY
from tests.support.visitor import Visitor


@pytest.fixture
def phone(app):
    return player(app, "Ann", "5S TH 6S 7H")


@pytest.fixture
def laptop(app):
    return Visitor(app)


def player(app, name, cards):
    """With a round, a mistake, and a game on 90 points."""
    visitor = Visitor(app)
    visitor.new(rules="casino", players=name, cards=cards)
    visitor.type("10", "stand")
    return visitor


def link_in(page):
    """With its key in the query, as only a browser's script can read what follows a #."""
    shown = page.one("[data-link-url], [data-recovery-url]")["value"]
    address = re.fullmatch(r"http://(localhost|127\.0\.0\.1:\d+)(/devices/link#key=.+)", shown)
    return address[2].replace("#", "?")


def make_link(visitor, form="[data-link]"):
    return link_in(visitor.post("/devices", visitor.get("/devices").hidden_fields(form)))


def confirm(visitor, link):
    return visitor.post("/devices/link", visitor.get(link).hidden_fields("[data-confirm]"))


def sign_out(visitor, other):
    form = visitor.get("/devices").hidden_fields("[data-link]")
    return visitor.post("/devices", form | {"sign_out": other.device})


def test_a_link_makes_one_browser_the_same_player_once_it_is_confirmed(app, phone, laptop):
    link, third = make_link(phone), Visitor(app)
    late = third.get(link).hidden_fields("[data-confirm]")
    assert third.get().names == ["Player"]
    assert confirm(laptop, link).points == [90]
    assert laptop.sheet() == phone.sheet() and "11 against" in laptop.get("/practice").status
    assert (third.get(link).code, third.post("/devices/link", late).code) == (404, 404)
    assert len(phone.get("/devices").all("[data-device]")) == 2


def test_a_link_lasts_ten_minutes_and_opening_your_own_doesnt_spend_it(phone, laptop, wait):
    link = make_link(phone)
    assert not phone.get(link).one("[data-confirm]")
    wait(590)
    assert laptop.get(link).code == 200
    wait(20)
    assert "expired" in laptop.get(link).alert


def test_what_the_browser_had_is_merged_or_kept(app, phone):
    laptop = player(app, "Bo", "AS TH 2S 7H")
    laptop.new(rules="classic", online="yes", players="Bo")
    link = make_link(phone)
    assert "90 points" in laptop.get(link).text("[data-warning]")
    assert confirm(laptop, link).names == ["Ann"]
    assert [row["player"] for row in phone.sheet()] == ["Bo", "Ann"]
    assert "2 situations" in phone.get("/practice").text("main")
    assert phone.get(laptop.table).hidden_fields("[data-controls]")["seat"] == "Bo"
    assert phone.get("/").one(f"header a[href='{laptop.table}']")
    sign_out(phone, laptop)
    assert (laptop.get("/").names, laptop.sheet()) == (["Bo"], [])


def test_a_player_with_no_game_takes_the_linked_browsers(app, laptop):
    phone = player(app, "Ann", "5S TH 6S 7H 9S 8H 9C 8D")  # no blackjack cuts round 2 short
    confirm(phone, make_link(laptop))
    assert laptop.get().names == phone.get().names == ["Ann"]
    for device in (laptop, phone):
        assert device.get().one(".chips") and device.form()["seat"] == "Ann"
    assert "Round 2" in laptop.type("5").text(".tags")


def test_linking_again_moves_only_that_device(app, phone):
    laptop, cy = player(app, "Bo", "AS TH 2S 7H"), player(app, "Cy", "AS TH 2S 7H")
    confirm(laptop, make_link(phone))
    link = make_link(cy)
    assert "leave them" in laptop.get(link).text("[data-warning]")
    assert confirm(laptop, link).names == ["Cy"]
    assert (phone.get().names, len(phone.sheet()), len(cy.sheet())) == (["Ann"], 2, 1)
    assert "Signed out" in sign_out(cy, laptop).status
    assert laptop.get().names == ["Bo"]


def test_a_merged_players_recovery_link_opens_nothing(app, phone, laptop):
    old = make_link(laptop, "[data-recovery]")
    confirm(laptop, make_link(phone))
    assert Visitor(app).get(old).code == 404


def test_linking_is_no_way_to_top_up(phone, laptop):
    host = Visitor(phone.site)
    host.new(online="yes", rules="casino", cards="KS KC TH QS 5C 8H")
    bo = host.friend("Bo")
    for who, typed in ((host, "1"), (bo, "40"), (host, "s"), (bo, "s")):
        who.type(typed)
    bo.press(leave="yes")
    confirm(bo, make_link(laptop))
    assert bo.post(bo.table, {"name": "Bo"}).points == [101, 60]


def test_a_fault_while_linking_leaves_the_link_good(phone, laptop, monkeypatch):
    def fail(*_, **__):
        raise Unavailable

    link = make_link(phone)
    with monkeypatch.context() as patch:
        patch.setattr("blackjack.play.shared.tables_seen", fail)
        assert confirm(laptop, link).code == 503
    assert confirm(laptop, link).names == ["Ann"]


def test_the_first_device_can_be_signed_out_for_good(app, phone, laptop, wait):
    confirm(laptop, make_link(phone))
    spare = make_link(phone)
    sign_out(laptop, phone)
    assert phone.get(spare).code == 404
    phone.new(rules="classic", players="Thief")
    for _ in range(2):
        wait(250 * DAY)
        laptop.new(rules="classic", players="Ann")
        Visitor(app).new(rules="classic")
    assert (phone.sheet(), phone.get().names, len(laptop.sheet())) == ([], ["Player"], 1)


def test_nobody_can_sign_out_anothers_device(app, phone, laptop):
    confirm(laptop, make_link(phone))
    sign_out(Visitor(app), laptop)
    assert laptop.get().names == ["Ann"]


def test_a_recovery_link_works_again_and_again_until_it_is_replaced(app, phone, wait):
    form = phone.get("/devices").hidden_fields("[data-recovery]")
    link = link_in(phone.post("/devices", form))
    assert "nothing changed" in phone.post("/devices", form).alert
    wait(300 * DAY)
    for _ in range(2):
        assert confirm(Visitor(app), link).names == ["Ann"]
    make_link(phone, "[data-recovery]")
    assert Visitor(app).get(link).code == 404


def test_a_secret_is_in_no_row_referrer_or_log(phone, laptop, database, caplog, monkeypatch):
    links = [make_link(phone, form) for form in ("[data-link]", "[data-recovery]")]
    page = laptop.get(links[0])
    assert page.headers["Referrer-Policy"] == "strict-origin"
    monkeypatch.setattr("blackjack.play.own_game", lambda *_: 1 / 0)
    assert laptop.get(links[0]).code == 500
    logging.getLogger("werkzeug").warning('"%s" 200', f"GET {links[1]} HTTP/1.1")
    assert "GET /devices/link" in caplog.text
    rows = str([database.read(table.select()) for table in metadata.sorted_tables])
    for link in links:
        assert link.partition("=")[2] not in rows + caplog.text + str(page.all("meta"))


def test_guesses_are_limited(phone, laptop, wait):
    page = phone.request("/devices", phone.get("/devices").hidden_fields("[data-link]"))
    link = f"/devices/link?key={page.one('[data-link-code]')['data-link-code']}"
    assert [laptop.get("/devices/link", key=n).code for n in range(21)] == [404] * 20 + [429]
    assert laptop.get(link).code == 429
    wait(61)
    assert laptop.get(link).code == 200
