"""A browser without JavaScript, for an app in this process or for a real server."""

import csv
import http.client
import json
from functools import cached_property
from hashlib import sha256
from urllib.parse import urlencode

from bs4 import BeautifulSoup, SoupStrainer

from blackjack.storage.documents import GAME, Versioned
from blackjack.storage.people import sessions


class Page:
    def __init__(self, status, headers, body):
        self.code, self.headers, self.body = status, headers, body

    @cached_property
    def soup(self):
        return BeautifulSoup(self.body.decode(), "lxml")

    def all(self, selector):
        return self.soup.select(selector)

    def one(self, selector):
        return self.soup.select_one(selector)

    def text(self, selector):
        return " ".join(" ".join(found.get_text() for found in self.all(selector)).split())

    def attributes(self, selector):
        return [found.attrs for found in self.all(selector)]

    def hidden_fields(self, form):
        return {field["name"]: field["value"] for field in self.attributes(f"{form} [type=hidden]")}

    @property
    def stamps(self):
        """The table's hidden fields. Reading only their form takes a fifth of the time."""
        controls = SoupStrainer("form", {"data-controls": True})
        form = BeautifulSoup(self.body.decode(), "lxml", parse_only=controls)
        return {field["name"]: field["value"] for field in form("input", type="hidden")}

    @property
    def position(self):
        """How far a shared table's page has got, as its script tells the server."""
        heard = self.one("[name=heard]")
        return {"since": heard["data-version"], "heard": heard["value"]}

    @property
    def mode(self):
        return self.attributes("main")[0]["data-mode"]

    @property
    def status(self):
        return self.text("[role=status]")

    @property
    def alert(self):
        return self.text("[role=alert]")

    @property
    def dealer(self):
        return cards_in(self.one("[data-dealer]"))

    @property
    def hands(self):
        return [list(map(cards_in, seat.select("[data-hand]"))) for seat in self.all("[data-seat]")]

    @property
    def outcomes(self):
        seats = [seat.select("[data-outcome]") for seat in self.all("[data-seat]")]
        return [[hand["data-outcome"] for hand in seat] for seat in seats] if any(seats) else None

    @property
    def names(self):
        return [seat["data-name"] for seat in self.attributes("[data-seat]")]

    @property
    def points(self):
        return [float(seat["data-points"]) for seat in self.attributes("[data-seat]")]

    @property
    def turn(self):
        return next((seat["data-name"] for seat in self.attributes("[data-turn]")), None)

    @property
    def moves(self):
        return sorted(
            button["value"] for button in self.attributes("[name=action]:not([disabled])")
        )

    @property
    def values(self):
        return {
            move["data-move"]: float(move["data-ev"]) for move in self.attributes("[data-move]")
        }


def cards_in(element):
    return " ".join(card["data-card"] for card in element.select("[data-card]"))


class Visitor:
    """`site` is a Flask app, or the port of a server on this computer."""

    def __init__(self, site, table="/"):
        self.site, self.table, self.cookie = site, table, None

    def request(self, path, fields=None, **headers):
        method, body = ("GET", None) if fields is None else ("POST", urlencode(fields))
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= {"Cookie": self.cookie} if self.cookie else {}
        headers |= {"Content-Type": "application/x-www-form-urlencoded"} if fields else {}
        if isinstance(self.site, int):
            connection = http.client.HTTPConnection("127.0.0.1", self.site, timeout=30)
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            page = Page(response.status, response.headers, response.read())
            connection.close()
        else:
            client = self.site.test_client(use_cookies=False)
            response = client.open(path, method=method, data=body, headers=headers)
            page = Page(response.status_code, response.headers, response.data)
        self.cookie = page.headers.get("Set-Cookie", "").partition(";")[0] or self.cookie
        return page

    def get(self, path=None, **query):
        return self.request((path or self.table) + (f"?{urlencode(query)}" if query else ""))

    def post(self, path, fields):
        """The page that a good post leads to, or the refusal."""
        page = self.request(path, fields)
        return self.get(page.headers["Location"]) if page.code == 303 else page

    def new(self, **fields):
        page = self.request("/new", fields)
        if page.code != 303:
            return page
        self.table = page.headers["Location"]
        return self.get()

    def poll(self, page):
        """Asks what is new since that page, as its script does. None if nothing is."""
        answer = self.get(**page.position, events="new")
        lines = json.loads(answer.body.removeprefix(b"data: "))
        return Page(answer.code, answer.headers, "\n".join(lines).encode()) if lines else None

    def form(self):
        return self.get().stamps

    def type(self, *commands):
        page = self.get()
        for command in commands:
            page = self.post(self.table, page.stamps | {"command": command})
        return page

    def press(self, **fields):
        return self.post(self.table, self.form() | fields)

    def sheet(self):
        return list(csv.DictReader(self.get("/history.csv").body.decode("utf-8-sig").splitlines()))

    @property
    def device(self):
        return sha256(self.cookie.partition("=")[2].encode()).hexdigest()[:32]

    def stored_game(self):
        database = self.site.extensions["blackjack"].database
        return Versioned(database, sessions, GAME, id=self.device).value()

    def friend(self, name=None):
        """Another browser that opens this table's link and, given a name, sits down."""
        other = Visitor(self.site, self.table)
        fields = other.get().hidden_fields("form[data-join]")
        if name:
            assert other.request(self.table, fields | {"name": name}).code == 303
        return other
