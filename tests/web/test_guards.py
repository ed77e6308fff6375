import gzip
import io
import re
import struct
import time

import pytest
from werkzeug.http import parse_date

from blackjack.engine.game import turns
from blackjack.factory import create_app
from blackjack.storage.limits import Limit
from blackjack.web import addresses
from tests.learn.test_course import DAY
from tests.support.visitor import Visitor


@pytest.fixture
def configured(tmp_path):
    return lambda **settings: Visitor(
        create_app({"DATABASE_URL": f"sqlite:///{tmp_path}/new folder/test.sqlite3"} | settings)
    )


def meta(page, name):
    return page.one(f"meta[property='{name}'], meta[name='{name}']")["content"]


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Sec_Fetch_Site": "cross-site"}, 403),
        ({"Sec_Fetch_Site": "same-site", "Origin": "http://localhost"}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost"}, 303),
        ({"Sec_Fetch_Site": "same-origin"}, 303),
        ({}, 303),
    ],
)
def test_cross_site_posts_are_refused_and_set_no_cookie(visitor, headers, code):
    page = visitor.request("/new", {"players": "Ann"}, **headers)
    assert (page.code, "Set-Cookie" in page.headers) == (code, code == 303)


@pytest.mark.parametrize("path", ["/", "/new"])
def test_a_browser_that_blocks_cookies_is_told_so(visitor, path):
    fields = visitor.get(path).hidden_fields("main")
    visitor.cookie = None
    page = visitor.request(path, fields)
    assert page.code == 422
    assert "Allow cookies" in page.alert


def test_a_made_up_cookie_is_replaced(visitor):
    visitor.cookie = "blackjack=shared"
    visitor.get()
    assert len(visitor.cookie) > 50


def test_the_cookie_is_renewed_by_playing_and_never_by_a_static_file(visitor):
    cookie = visitor.request("/", visitor.form() | {"command": "10"}).headers["Set-Cookie"]
    expires = parse_date(re.search("Expires=([^;]+)", cookie)[1])
    assert round((expires.timestamp() - time.time()) / DAY) == 400
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
    assert "Secure" not in cookie
    assert "Set-Cookie" not in Visitor(visitor.site).get("/static/theme.css").headers


def test_pages_are_never_cached_and_allow_nothing_inline_or_foreign(visitor):
    headers = visitor.get().headers
    assert headers["Cache-Control"] == "no-store"
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_a_body_past_16_kb_is_refused_whether_or_not_it_states_its_length(visitor):
    assert visitor.request("/new", {"x": "a" * (16_384 - 2)}).code == 303
    assert visitor.request("/new", {"x": "a" * (16_384 - 1)}).code == 413
    chunked = visitor.site.test_client().post(
        "/new",
        input_stream=io.BytesIO(b"x=" + b"a" * 20_000),
        headers={"Transfer-Encoding": "chunked"},
        environ_overrides={"wsgi.input_terminated": True},
    )
    assert chunked.status_code == 413


@pytest.mark.parametrize(
    ("path", "fields", "code"),
    [
        ("/nowhere", None, 404),
        ("/t/" + "x" * 16, None, 404),
        ("/r/%00", None, 404),
        ("/rules", {}, 405),
    ],
)
def test_error_pages_are_styled_and_lead_back(visitor, path, fields, code):
    page = visitor.request(path, fields)
    assert page.code == code
    assert page.alert and page.one("link[rel=stylesheet]") and page.one("main a[href='/']")


def test_a_bug_is_a_styled_500_that_saves_nothing(visitor, monkeypatch):
    monkeypatch.setattr(turns, "run_until_a_choice", lambda *_: 1 / 0)
    page = visitor.type("10")
    assert (page.code, page.text("h1")) == (500, "A misdeal")
    assert visitor.get().points == [100]


@pytest.mark.slow
def test_an_address_can_start_600_games_a_minute(configured, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    visitor = configured()
    answers = [visitor.request("/new", {"rules": "party"}).code for _ in range(601)]
    assert answers == [303] * 600 + [429]


def test_the_rate_limit_is_by_address_and_shared_between_servers(database_url, monkeypatch, wait):
    monkeypatch.setattr("blackjack.web.site.NEW_GAMES", Limit("new games", 3))
    apps = [create_app({"DATABASE_URL": database_url, "BLACKJACK_PROXIES": "1"}) for _ in "ab"]

    def start(app, client, **fields):
        return Visitor(app).request("/new", fields, X_Forwarded_For=client)

    assert [start(app, "192.0.2.1").code for app in apps * 2] == [303, 303, 303, 429]
    assert 0 < int(start(apps[0], "forged, 192.0.2.1", online="yes").headers["Retry-After"]) <= 60
    newcomer = Visitor(apps[0])
    assert newcomer.request("/", newcomer.form(), X_Forwarded_For="192.0.2.1").code == 429
    assert start(apps[0], "192.0.2.2").code == 303
    wait(61)
    assert start(apps[0], "192.0.2.1").code == 303


@pytest.mark.parametrize(
    ("proxies", "origin"), [("1", "https://cards.example"), ("0", "http://localhost")]
)
def test_forwarded_headers_count_only_behind_a_trusted_proxy(configured, proxies, origin):
    visitor = configured(BLACKJACK_PROXIES=proxies)
    page = visitor.request("/", X_Forwarded_Proto="https", X_Forwarded_Host="cards.example")
    assert meta(page, "og:url") == origin + "/"
    assert ("Secure" in page.headers["Set-Cookie"]) == origin.startswith("https")


def test_the_owners_settings_reach_the_share_tags(configured):
    visitor = configured(
        BLACKJACK_URL="https://cards.example/",
        BLACKJACK_TITLE='Tea & "Cards"',
        BLACKJACK_DESCRIPTION="<Fridays>",
        BLACKJACK_TWITTER="club",
    )
    page = visitor.get()
    assert page.text("title") == meta(page, "og:title") == 'Tea & "Cards"'
    assert (meta(page, "twitter:description"), meta(page, "twitter:site")) == ("<Fridays>", "@club")
    image = visitor.get(meta(page, "og:image").removeprefix("https://cards.example"))
    assert struct.unpack(">II", image.body[16:24]) == (1200, 630)
    page = visitor.new(rules="classic", online="yes")
    assert page.one("[data-invitation]")["value"] == "https://cards.example" + visitor.table
    assert "only works on this computer" not in page.text("main")


@pytest.mark.parametrize(
    "setting",
    [
        {"DATABASE_URL": "mysql://localhost/x"},
        {"DATABASE_URL": "games.db"},
        {"DATABASE_URL": "sqlite://"},
        {"BLACKJACK_URL": "cards.example"},
        {"BLACKJACK_PROXIES": "yes"},
    ],
)
def test_a_bad_setting_is_named_at_start(configured, setting):
    with pytest.raises(SystemExit, match=next(iter(setting))):
        configured(**setting)


def test_static_files_are_compressed_and_cached_by_version(visitor):
    link = visitor.get().one("link[rel=stylesheet]")["href"]
    packed = visitor.request(link, Accept_Encoding="gzip")
    assert b"--felt" in gzip.decompress(packed.body)
    assert "immutable" in packed.headers["Cache-Control"]
    assert "immutable" not in visitor.get(link.replace("/v-", "/v-0")).headers["Cache-Control"]


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", "192.168.1.5", ("::1", 0, 0)], "192.168.1.5"),
        (["127.0.0.1"], None),
    ],
)
def test_the_network_address_is_the_one_that_friends_can_reach(monkeypatch, found, chosen):
    adapter = addresses.ifaddr.Adapter("", "", [addresses.ifaddr.IP(ip, 24, "") for ip in found])
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [adapter])
    assert addresses.network_ip() == chosen
