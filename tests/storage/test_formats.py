"""What any release stored opens whole. tests/formats/ has a folder for each format."""

import json
import sqlite3
import time
from functools import reduce
from operator import getitem

import psycopg
import pytest

from blackjack.challenges.store import ATTEMPT
from blackjack.engine.game import state as game_state
from blackjack.engine.rules import Move
from blackjack.engine.sealing import seal_of
from blackjack.engine.table import position, state
from blackjack.engine.table.shoe import on_felt
from blackjack.factory import create_app
from blackjack.history.ledger import LEDGER
from blackjack.learn.counting.drills import COUNTDOWNS
from blackjack.learn.standing import STANDING
from blackjack.learn.trainer.memory import TRAINING
from blackjack.play.records import RECORDS
from blackjack.storage import documents
from tests.devices.test_devices import confirm
from tests.formats.write_database import (
    ONE_DECK,
    answer_by_the_chart,
    make_moves,
    observe,
    observe_later_features,
    observe_latest_features,
)
from tests.support.cases import ROOT, TABLES
from tests.support.visitor import Visitor

FORMATS = ROOT / "tests" / "formats"
KINDS = {
    one.name: one
    for one in (
        documents.GAME,
        documents.ROUND,
        documents.SITUATION,
        ATTEMPT,
        TRAINING.kind,
        COUNTDOWNS.kind,
        STANDING.kind,
        RECORDS.kind,
        LEDGER.kind,
    )
}
KEYED = ("memories", "absorbed", "best_times", "decisions", "played_best")
CURRENT = FORMATS / str(documents.FORMAT)


def kind_of(sample):
    return KINDS[sample.stem.partition("-")[0]]


def objects_in(value, path=()):
    """The path to every object in some JSON."""
    if isinstance(value, dict):
        yield path
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        if isinstance(child, dict | list):
            yield from objects_in(child, (*path, key))


@pytest.mark.parametrize(
    "sample", sorted(FORMATS.glob("*/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
class TestASample:
    def test_it_opens_as_its_twin_in_the_current_format(self, sample):
        opened = kind_of(sample).decode(sample.read_text("utf-8"))
        twin = (CURRENT / sample.name).read_text("utf-8").strip()
        assert kind_of(sample).encode(opened) == twin, "See storage/documents.py."

    def test_a_missing_or_unknown_key_is_an_error(self, sample):
        text = sample.read_text("utf-8")
        for path in objects_in(json.loads(text)["body"], ("body",)):
            if sample.parent.name != "1" and {"decision", "decisions"} & set(path):
                continue  # arrays, which hold no object but a grade's values
            if (
                path[-1] in ("players", "departed", "values", "rules", "runs", *KEYED)
                or "news" in path
            ):
                continue  # their keys are data, or are read by name and then dropped
            for damage in (dict.popitem, lambda fields: fields.update(surprise=1)):
                document = json.loads(text)
                damage(reduce(getitem, path, document))
                with pytest.raises(documents.Unreadable):
                    kind_of(sample).decode(json.dumps(document))


def test_the_current_format_has_samples_of_every_kind():
    assert {kind_of(sample).name for sample in CURRENT.glob("*.json")} == set(KINDS)


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        (Move, "hit,stand,double,split,surrender,insure,decline"),
        (game_state.Coaching, "off,after,always"),
        (state.Outcome, "win,blackjack,push,lose,surrender"),
        (state.Reason, "blackjack,dealer blackjack,both blackjack,bust,dealer bust,both bust"),
        (state.Reason, "higher,lower,equal,surrender"),
        (state.EventType, "bet,shuffle,refill,deal,dealt 21,no blackjack,move,settle,paid"),
        (state.EventType, "out,timeout,join,leave,rematch,start,won match,buy in,host,removed"),
        (state.EventType, "replaced,away,back,pause,resume,fresh clock,reaction"),
        (state.EventType, "claim,claim granted,claim refused"),
        (state.EventType, "levelled,second card,phrase,retired,said,talk off,talk on"),
        (position.Judge, "chart,count,exact"),
        (game_state.Presence, "here,away,gone"),
    ],
)
def test_words_that_are_stored_keep_their_spelling(kind, stored):
    assert set(stored.split(",")) <= set(kind)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("seats",), []),
        (("seats", 0, 5, 0, 3), None),
        (("decisions", 0, 5, 0), {}),
        (("actions", 0, 0), 9),
        (("dealer",), ""),
    ],
)
def test_a_round_whose_parts_dont_agree_is_unreadable(path, value):
    document = json.loads((CURRENT / "round.json").read_bytes())
    reduce(getitem, path[:-1], document["body"])[path[-1]] = value
    with pytest.raises(documents.Unreadable):
        documents.ROUND.decode(json.dumps(document))


def test_a_duel_that_release_1_dealt_from_too_few_cards_is_dealt_in_full():
    table = documents.GAME.decode((FORMATS / "1" / "game-short-duel.json").read_text("utf-8")).table
    assert [len(cards) for cards in (table.seats[0].hands[0].cards, table.dealer)] == [2, 2]
    assert len({*on_felt(table), *table.discards}) == 52


def as_shown_now(saw):
    """Before version 2, the CSV named a table by the values of five options.

    And someone who had bet at a shared table wasn't shown that their rival had a turn.
    """
    keys = {
        "casino 1 hit yes yes 6:5": "casino decks=1 pays=6:5 soft17=hit",
        "casino 6 stand yes yes 3:2": "casino",
        "casino 6 hit yes yes 3:2": "casino aces=resplit soft17=hit splits=in-turn",
        "casino 2 hit yes no 3:2": "casino decks=2 soft17=hit splits=in-turn surrender=no",
    }
    rows = [",".join(keys.get(cell, cell) for cell in row.split(",")) for row in saw["sheet"]]
    table = saw["table"]
    if table and table[0] == "bet" and table[1] in (["Ed", "Flo"], ["Hal", "Ida"]):
        table = [*table[:6], table[1][1], *table[7:]]
    return saw | {"sheet": rows, "table": table}


def write_release(release, database_url, monkeypatch):
    """Returns the notes on what its browsers saw, and sets the clock to that moment."""
    kind = "sqlite" if database_url.startswith("sqlite") else "postgres"
    dump = (FORMATS / str(release) / "database" / f"{kind}.sql").read_text("utf-8")
    if kind == "sqlite":
        sqlite3.connect(database_url.removeprefix("sqlite:///")).executescript(dump).close()
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute(dump)
    notes = json.loads((FORMATS / str(release) / "database" / f"{kind}.json").read_bytes())
    monkeypatch.setattr(time, "time", lambda: notes["time"] + 1)
    return notes


@pytest.fixture
def released(release, database_url, monkeypatch):
    """The browsers of a database that a release wrote, a moment after it was upgraded."""
    notes = write_release(release, database_url, monkeypatch)
    app, browsers = create_app({"DATABASE_URL": database_url}), {}
    for name, noted in notes["browsers"].items():
        browsers[name] = Visitor(app, noted["table"])
        browsers[name].cookie, browsers[name].noted = noted["cookie"], noted
    yield browsers
    app.extensions["blackjack"].database.engine.dispose()


@pytest.mark.parametrize("release", [1, 2, 3])
class TestADatabaseThatAReleaseWrote:
    def test_every_browser_sees_what_it_saw(self, released):
        for browser in released.values():
            assert observe(browser) == as_shown_now(browser.noted["saw"])

    def test_a_page_left_open_in_mid_split_plays_on(self, released):
        learner = released["learner"]
        assert learner.post("/", learner.noted["form"] | {"action": "stand"}).points == [105]
        assert learner.sheet()[0]["moves"] == "insure split double stand"

    def test_a_seeded_duel_plays_on(self, released):
        assert released["duellist"].type("s", "h").dealer == "5D JH AH TC"

    def test_a_shared_round_plays_on_and_remembers_who_left(self, released):
        host, guest, gone = (released[name] for name in ("host", "guest", "gone"))
        for player in (host, guest):
            if player.get().moves:
                assert not player.post(host.table, player.form() | {"action": "stand"}).alert
        assert (host.get().names, guest.get().one("[data-verdict]")) == (["Ann", "Bo"], None)
        assert [len(released[name].sheet()) for name in ("host", "leaving", "gone")] == [2, 1, 1]
        assert gone.post(gone.table, {"name": "Cy"}).points[-1] == 90

    def test_mistakes_keep_their_progress_and_their_identity(self, released, wait):
        def answer(move):
            page = learner.get("/practice", player="Ann")
            form = page.hidden_fields("main form") | {"action": move}
            return page.status, learner.post(page.one("main form")["action"], form).status

        learner = released["learner"]
        database = learner.site.extensions["blackjack"].database
        assert "soft 13" in answer("hit")[0]  # first, as the other was put right once already
        wait(24 * 3600)
        assert "2 situations" in learner.get("/practice", player="Ann").text("main")
        learner.type("stand")
        kept = len(database.read(TABLES["mistakes"].select()))
        learner.new(players="Ann", cards="AS TH 2S 7H", **ONE_DECK)
        learner.type("10", "stand")
        assert len(database.read(TABLES["mistakes"].select())) == kept

    def test_new_rounds_add_to_the_old_statistics(self, released):
        learner = released["learner"]
        before = learner.get("/history", player="Zoë").text("[data-part=edge]")
        learner.new(rules="party", players="Zoë", points=1000)
        page = learner.type("1000")
        if page.mode == "play":
            learner.type("stand")
        after = learner.get("/history", player="Zoë").text("[data-part=edge]")
        assert float(after[1:]) - float(before[1:]) == pytest.approx(42.5, abs=0.11)


@pytest.mark.parametrize("release", [2, 3])
class TestWhatCameWithRelease2:
    def test_every_browser_sees_what_it_saw_and_again(self, released):
        for name, browser in [*released.items(), ("again", released["finisher"])]:
            assert observe_later_features(browser) == browser.noted["saw later"], name

    def test_pages_left_open_play_on(self, released):
        for name, typed in (
            ("pupil", "s"),
            ("daily player", "s"),
            ("student", "s"),
            ("rival", "5"),
        ):
            browser = released[name]
            typed = "no" if browser.noted["saw"]["table"][0] == "insurance" else typed
            page = browser.post(browser.table, browser.noted["form"] | {"command": typed})
            assert not page.alert and browser.form() != browser.noted["form"], name
        assert released["student"].get().one("[data-lesson='8'] [data-verdict=right]")

    def test_an_entry_finished_since_scores_as_one_finished_before(self, released):
        for late, early, left in (("pupil", "finisher", 2), ("daily player", "daily finisher", 7)):
            while (page := released[late].get()).moves:
                released[late].type("no" if page.mode == "insurance" else "stand")
            results = make_moves(released[late], left), released[early].get()
            for part in (".reviewed", "[data-results] h2", "[data-results] .figures"):
                assert results[0].text(part) == results[1].text(part) != ""

    def test_a_recovery_link_still_works_and_a_live_shoe_is_proved_once_retired(self, released):
        phone = released["phone"]
        newcomer = Visitor(phone.site)
        assert confirm(newcomer, phone.noted["recovery"]).names == ["Di"]
        (seal,) = phone.noted["saw later"]["seal"]
        review = newcomer.press(retire="yes").one("[href^='/r/']")["href"]
        assert seal_of(newcomer.get(review).one("[data-proof]")["data-secret"]) == seal


@pytest.mark.parametrize("release", [3])
class TestWhatCameWithRelease3:
    def test_every_browser_sees_what_it_saw(self, released):
        for name, browser in released.items():
            seen, saw = observe_latest_features(browser), browser.noted["saw latest"]
            if name != "course taker":  # the others chose no table, so theirs is now their game's
                course = browser.get("/course").all("a[data-stage]")
                seen["stages"] = [[link["href"], link["data-state"]] for link in course]
            assert seen == saw, name

    def test_a_match_against_computers_plays_on(self, released):
        player = released["computers' rival"]
        page = player.post("/", player.noted["form"] | {"action": "stand"})
        assert (page.outcomes, page.points) == ([["win"], ["win"], ["lose"]], [111, 112, 85])
        assert player.type("5").text("[data-round-of]") in ("Round 2 of 10", "Round 3 of 10")

    def test_a_secret_bet_is_kept_and_stays_secret_until_the_deal(self, released):
        rival = released["secret's rival"]
        assert rival.get().points == [110, 80]
        dealt = rival.post(rival.table, rival.noted["form"] | {"command": "5"})
        assert [hand["data-bet"] for hand in dealt.all("[data-hand]")] == ["37", "5"]

    def test_a_stage_under_way_needs_only_its_remaining_questions(self, released):
        taker = released["course taker"]
        answer_by_the_chart(taker, "/course/4?venue=london", 7)
        states = [link["data-state"] for link in taker.get("/course/mine").all("a[data-stage]")]
        assert states == ["done"] * 4 + ["next", "later"]

    def test_hiding_and_removing_an_entry_can_still_be_undone(self, released):
        teacher = released["teacher"]
        _, hidden, removed = teacher.noted["saw latest"]["entries"]
        teacher.post(hidden, {"hide": "no"})
        teacher.post(removed, {"remove": "no"})
        board = teacher.get().all("[data-entry]")
        assert [entry["data-name"] for entry in board] == ["Kim", "Lou", "Max"]
