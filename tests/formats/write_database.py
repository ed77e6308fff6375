"""Has a release fill a database of each kind, and notes what its pages then show.

Copy this file into a checkout of that release, and run there:

    python -m tests.formats.write_database FOLDER

It goes through the pages alone. Its imports are all that may need changing.
"""

import csv
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from blackjack import Card, Hand, lab
from blackjack.factory import create_app
from tests.support.postgres import Postgres, find_binaries
from tests.support.visitor import Visitor, cards_in

RELEASED_COLUMNS = 12
TRAINER = "/train?venue=vegas"
PROOF = ("data-seal", "data-secret", "data-phrase", "data-offset")
MARKS = ("place", "player", "rounds_played", "cost_of_mistakes")
MANAGE = "[data-manage]"
ONE_DECK = {"rules": "casino", "decks": 1, "soft17": "hit", "pays": "6:5"}


def learner(app):
    """Counted rounds, two mistakes of which one is half learnt, and a hand in mid-split."""
    player = Visitor(app)
    page = player.new(rules="party", players="Zoë", points=500)
    for _ in range(24):
        page = player.type("stand" if page.mode == "play" else "5")
    for cards, bet in (("5S TH 6S 7H", "9000"), ("AS TH 2S 7H", "5000")):
        player.new(players="Ann", points=100_000, cards=cards, **ONE_DECK)
        player.type(bet, "stand")
    question = player.get("/practice")
    answer = question.hidden_fields("main form") | {"action": "double"}
    player.post(question.one("main form")["action"], answer)
    player.new(rules="casino", players="Ann", decks=2, cards="8S 8H 8D AH 3C TC 9C")
    player.type("10", "insure", "split", "double")
    return {"learner": player}


def duellist(app):
    """A seeded Duel, just after a tie."""
    player = Visitor(app)
    player.new(rules="duel", seed=500)
    player.type("s", "s", "s")
    return {"duellist": player}


def friends(app):
    """A second round under way. One player has gone, and one is leaving with a hand in play."""
    host = Visitor(app)
    host.new(online="yes", players="Ann", timer=120, cards="KS 9C 5C TH 6S 8C 5D 8H", rules="party")
    bo, cy = host.friend("Bo"), host.friend("Cy")
    for command in ("10", "stand"):
        for player in (host, bo, cy):
            player.type(command)
    cy.press(leave="yes")
    bo.press(coach="off")
    di = host.friend("Di")
    for player in (host, bo, di):
        player.type("20")
    di.press(leave="yes")
    assert host.get().turn == "Ann", "Ann was dealt 21: run this again."
    return {"host": host, "guest": bo, "gone": cy, "leaving": di}


def make_moves(player, rounds, then=()):
    """Stands through so many rounds of a challenge, and then types some more."""
    page = player.get()
    for _ in range(rounds):
        page = player.type("")
        while page.moves:
            page = player.type("no" if page.mode == "insurance" else "stand")
    return player.type(*then) if then else page


def challengers(app):
    """A challenge with one entry finished and one in mid-round, and a daily of each kind."""
    maker = Visitor(app)
    maker.table = maker.request("/c", {"venue": "london", "rounds": 5}).headers["Location"]
    done, midway = maker.friend("Ann"), maker.friend("Bo")
    daily_done, daily_midway = Visitor(app, "/daily"), Visitor(app, "/daily")
    make_moves(done, 5)
    make_moves(daily_done, 10)
    for player in (midway, daily_midway):
        assert make_moves(player, 2, then=[""]).moves
    return {
        "maker": maker,
        "finisher": done,
        "pupil": midway,
        "daily finisher": daily_done,
        "daily player": daily_midway,
    }


def student(app):
    """The eighth lesson in mid-split, some training, and a countdown's best time."""
    player = Visitor(app, "/learn")
    player.press(lesson=7)
    player.type("split", "stand")
    for move in ("stand", "hit") * 6:
        form = player.get(TRAINER).hidden_fields("[data-controls]")
        player.post(TRAINER, form | {"action": move})
    page = player.post("/count/countdown", {"turn": "start"})
    count = sum(
        (card["data-card"][0] in "23456") - (card["data-card"][0] in "TJQKA")
        for card in page.all("[data-card]")
    )
    player.post("/count/countdown", page.hidden_fields("[data-controls]") | {"running": count})
    return {"student": player}


def linked_devices(app):
    """Two browsers with a recovery link, a retired shoe, and a sealed one still in play."""

    def make_link(form):
        page = phone.post("/devices", phone.get("/devices").hidden_fields(form))
        link = page.one("[data-link-url], [data-recovery-url]")["value"]
        return link.partition("localhost")[2].replace("#", "?")

    phone, laptop = Visitor(app), Visitor(app)
    phone.new(venue="vegas", players="Di", phrase="my own words", count="hi-lo")
    make_moves(phone, 2)
    phone.press(retire="yes")
    make_moves(phone, 2)
    laptop.post("/devices/link", laptop.get(make_link("[data-link]")).hidden_fields("main form"))
    phone.recovery = make_link("[data-recovery]")
    return {"phone": phone, "laptop": laptop}


def rivals(app):
    """A match in its second round of three, with one bet in."""
    host = Visitor(app)
    cards = "KS 9C TH QS 8C 8H KD 9D TD QD 8D 8S"
    host.new(online="yes", players="Ed", rules="casino", rounds=3, timer=120, cards=cards)
    guest = host.friend("Flo")
    for player, command in ((host, "10"), (guest, "20"), (host, "s"), (guest, "s"), (host, "5")):
        player.type(command)
    return {"match host": host, "rival": guest}


def against_computers(app):
    """A match against two computers, with the person to move in its first round."""
    player = Visitor(app)
    cards = "TS 9C TH 7C 9S TC 6H TD 4D"
    player.new(rules="casino", players="Gus", bots=2, level="hard", rounds=10, cards=cards)
    assert player.type("15").turn == "Gus"
    return {"computers' rival": player}


def secret_bettors(app):
    """A match's last round, with one secret bet in."""
    host = Visitor(app)
    cards = "KS 9C TH QS 8C 8H KD 9D TD QD 8D 8S"
    terms = {"rules": "casino", "rounds": 2, "last": "secret", "timer": 120}
    host.new(online="yes", players="Hal", cards=cards, **terms)
    guest = host.friend("Ida")
    for player, command in ((host, "10"), (guest, "20"), (host, "s"), (guest, "s"), (host, "37")):
        player.type(command)
    return {"secret bettor": host, "secret's rival": guest}


def counter(app):
    """A table with a KO count and a ramp, three rounds into its shoe."""
    player = Visitor(app)
    player.new(venue="double-deck", players="Jo", count="ko", judge="count", ramp="10-20-50")
    make_moves(player, 3)
    return {"counter": player}


def answer_by_the_chart(player, url, questions):
    page = player.get(url)
    for _ in range(questions):
        hand, up = cards_in(page.one("[data-hand]")), cards_in(page.one("[data-dealer]"))[-2:]
        move = lab.chart(venue="london")(Hand.parse(hand), Card.parse(up), page.moves)
        form = page.hidden_fields("[data-controls]") | {"action": move}
        page = player.post(page.one("[data-controls]")["action"], form)


def course_taker(app):
    """Three stages of London's course passed, and five questions into the fourth."""
    player = Visitor(app)
    for stage, questions in ((1, 12), (2, 12), (3, 12), (4, 5)):
        answer_by_the_chart(player, f"/course/{stage}?venue=london", questions)
    return {"course taker": player}


def teacher(app):
    """A finished challenge in which one name is hidden and one entry removed."""
    maker = Visitor(app)
    maker.table = maker.request("/c", {"rules": "casino", "rounds": 5}).headers["Location"]
    pupils = {name: maker.friend(name) for name in ("Kim", "Lou", "Max")}
    for pupil in pupils.values():
        make_moves(pupil, 5)
    _, lous, maxs = (link["href"] for link in maker.get(f"{maker.table}/report").all(MANAGE))
    maker.post(lous, {"hide": "yes"})
    maker.post(maxs, {"remove": "yes"})
    return {"teacher": maker, "hidden pupil": pupils["Lou"], "removed pupil": pupils["Max"]}


def table_facts(page):
    points = [seat.get("data-points") for seat in page.all("[data-seat]")]
    facts = (page.mode, page.names, points, page.hands, page.dealer, page.outcomes, page.turn)
    return [*facts, page.moves, page.values]


def observe(player):
    """All that this browser can see, by the hooks of the page contract."""
    history, practice = player.get("/history", player="Zoë"), player.get("/practice")
    lines = player.get("/history.csv").body.decode("utf-8-sig").splitlines()
    sheet = [",".join(row[:RELEASED_COLUMNS]) for row in csv.reader(lines)]
    replays = [row.rpartition("localhost")[2] for row in sheet[1:]]
    stranger = Visitor(player.site)
    return {
        "table": table_facts(page) if (page := player.get()).one("[data-dealer]") else None,
        "sheet": sheet,
        "figures": [part.text for part in history.all("[data-part]")],
        "question": [card["data-card"] for card in practice.all("[data-card]")],
        "replays": [
            table_facts(stranger.get(link, step=step)) for link in replays for step in (0, 99)
        ],
    }


def observe_later_features(player):
    """What a browser sees of those that came with format 2."""
    page, trainer = player.get(), player.get(TRAINER)
    proofs = [player.get(row["replay"].partition("localhost")[2]) for row in player.sheet()]
    marks = player.get(f"{player.table}/results.csv")
    sheet = csv.DictReader(marks.body.decode("utf-8-sig").splitlines() if marks.code == 200 else ())
    return {
        "seal": [one["data-seal"] for one in page.all("[data-seal]")],
        "proofs": [
            [one.get(part) for part in PROOF] for p in proofs for one in p.all("[data-proof]")
        ],
        "board": [[one["data-name"], one["data-cost"]] for one in page.all("[data-entry]")],
        "verdicts": [one["data-verdict"] for one in page.all("[data-results] [data-verdict]")],
        "marks": [[row[column] for column in MARKS] for row in sheet],
        "training": [
            trainer.one("[data-streak]")["data-streak"],
            str(len(trainer.all(".mosaic :is(.hit, .stand, .double, .split, .surrender)"))),
        ],
        "countdowns": player.get("/count/countdown").text("[data-bests]").rpartition(":")[2],
        "devices": len(player.get("/devices").all("[data-device]")),
    }


def observe_latest_features(player):
    """What a browser sees of those that came with format 3."""
    page, course = player.get(), player.get("/course/mine")
    report = player.get(f"{player.table}/report")
    return {
        "computers": [seat["data-name"] for seat in page.all("[data-bot]")],
        "last round": page.text("[data-last-round]"),
        "count": page.text("[data-running]"),
        "chips": [chip["value"] for chip in page.all("button[data-chip]")],
        "stages": [[link["href"], link["data-state"]] for link in course.all("a[data-stage]")],
        "entries": [link["href"] for link in report.all(MANAGE)],
    }


def fill(url):
    app, players = create_app({"DATABASE_URL": url}), {}
    for scene in (
        *(learner, duellist, friends, challengers, student, linked_devices, rivals),
        *(against_computers, secret_bettors, counter, course_taker, teacher),
    ):
        players |= scene(app)
    browsers = {
        name: {
            "cookie": player.cookie,
            "table": player.table,
            "form": player.form(),
            "recovery": getattr(player, "recovery", None),
            "saw": observe(player),
            "saw later": observe_later_features(player),
            "saw latest": observe_latest_features(player),
        }
        for name, player in players.items()
    }
    return json.dumps({"time": time.time(), "browsers": browsers}, ensure_ascii=False) + "\n"


def write(folder):
    with tempfile.TemporaryDirectory() as scratch:
        (folder / "sqlite.json").write_text(fill(f"sqlite:///{scratch}/db"), "utf-8")
        dump = "\n".join(sqlite3.connect(f"{scratch}/db").iterdump())
        (folder / "sqlite.sql").write_text(dump + "\n", "utf-8")
    with Postgres() as cluster:
        url = cluster.new_database()
        (folder / "postgres.json").write_text(fill(url), "utf-8")
        command = [find_binaries() / "pg_dump", "--inserts", "--no-owner", url]
        lines = subprocess.check_output(command, encoding="utf-8").splitlines(keepends=True)
        statements = [line for line in lines if not line.startswith(("--", "\\", "\n"))]
        (folder / "postgres.sql").write_text("".join(statements), "utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
