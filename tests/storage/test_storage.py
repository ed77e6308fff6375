import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select, update

from blackjack.factory import create_app
from blackjack.history import recording
from blackjack.storage.database import Unavailable, metadata
from blackjack.storage.documents import GAME, Conflict, Versioned
from blackjack.storage.people import DAY
from tests.support.cases import TABLES
from tests.support.visitor import Visitor


def count(database, table):
    return database.read(select(func.count()).select_from(table))[0][0]


def overwrite(database, table, document):
    with database.sole_connection() as connection:
        connection.execute(update(table).values(document=document))


def stored(database, table):
    return [row.document for row in database.read(select(table))]


def test_the_migrations_build_the_schema(database):
    with database.sole_connection() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("damage", ["{", '{"format": 1, "body": {}}', '{"format": 99}'])
def test_a_damaged_round_or_mistake_hides_no_other(app, database, damage, monkeypatch):
    monkeypatch.setattr("blackjack.history.store.BATCH", 2)
    visitor = Visitor(app)
    for cards in ["5S TH 6S 7H"] * 22 + ["AS TH 2S 7H"]:
        visitor.new(rules="casino", cards=cards)
        visitor.type("10", "stand")
    rounds, mistakes = TABLES["rounds"], TABLES["mistakes"]
    costliest = mistakes.c.cost == select(func.max(mistakes.c.cost)).scalar_subquery()
    database.write(update(rounds).where(rounds.c.id.in_([9, 23])).values(document=damage))
    database.write(update(mistakes).where(costliest).values(document=damage))

    page = visitor.get("/history")
    older = visitor.get(page.one("[rel=next]")["href"])
    assert [len(one.all("[data-round]")) for one in (page, older)] == [20, 1]
    assert len(visitor.sheet()) == 21
    assert "Practise my mistakes" in page.text("main")
    assert "soft 13" in visitor.get("/practice").status
    visitor.post("/history/delete", visitor.get("/history/delete").hidden_fields("form"))
    assert (count(database, rounds), count(database, mistakes)) == (0, 0)


def test_reading_writes_nothing(app, database):
    host = Visitor(app)
    host.new(rules="classic", online="yes")
    for path in ("/", "/new", "/rules", "/history", "/practice", "/healthz", host.table):
        assert Visitor(app).get(path).code == 200
    assert [row.id for row in database.read(select(TABLES["sessions"]))] == [host.device]
    assert [row.version for row in database.read(select(TABLES["shared_tables"]))] == [1]


def test_of_two_who_read_one_row_only_the_first_saves(visitor, database):
    def read():
        return Versioned(database, TABLES["sessions"], GAME, id="someone")

    visitor.new(rules="classic")
    for version in (1, 2):
        first, second = read(), read()
        first.save(visitor.stored_game(), touched=0)
        with pytest.raises(Conflict):
            second.save(visitor.stored_game(), touched=0)
        assert read().version == version


def test_a_move_and_its_history_are_saved_together_or_not_at_all(app, database, monkeypatch):
    visitor = Visitor(app)
    visitor.new(rules="classic", cards="KS 9H QS 8H")
    visitor.type("10")

    def record_and_fail(*arguments, **options):
        record(*arguments, **options)
        raise Unavailable

    record = recording.record
    with monkeypatch.context() as patch:
        patch.setattr("blackjack.play.service.record", record_and_fail)
        assert visitor.type("stand").code == 503
    assert (visitor.get().mode, count(database, TABLES["rounds"])) == ("play", 0)
    assert (visitor.type("stand").mode, count(database, TABLES["rounds"])) == ("bet", 1)


@pytest.mark.parametrize("damage", [lambda text: text[:50], lambda text: text.replace("KS", "XS")])
def test_an_unreadable_game_is_kept_logged_and_explained(app, database, caplog, damage):
    visitor = Visitor(app)
    visitor.new(rules="classic")
    form = visitor.form()
    damaged = damage(stored(database, TABLES["sessions"])[0])
    overwrite(database, TABLES["sessions"], damaged)
    for page in (visitor.get(), visitor.request("/", form)):
        assert page.code == 409
        assert "kept" in page.alert and page.one("main a[href='/new']")
    assert "can't be read" in caplog.text
    assert visitor.cookie.partition("=")[2] not in caplog.text
    assert visitor.post("/new", visitor.get("/new").hidden_fields("form")).mode == "bet"
    assert stored(database, TABLES["set_aside"]) == [damaged]


@pytest.mark.parametrize(
    ("online", "table"), [("no", TABLES["sessions"]), ("yes", TABLES["shared_tables"])]
)
def test_a_game_from_a_newer_release_is_refused_and_never_overwritten(app, database, online, table):
    visitor = Visitor(app)
    visitor.new(rules="classic", online=online)
    form, newer = visitor.form(), '{"format": 99, "anything": []}'
    overwrite(database, table, newer)
    for page in (visitor.get(), visitor.request(visitor.table, form)):
        assert page.code == 409
        assert "newer release" in page.alert
    visitor.new(rules="classic")
    assert stored(database, table) == [newer]


def test_a_database_from_a_newer_release_is_refused(database, database_url):
    with database.sole_connection() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SystemExit, match="newer release"):
        create_app({"DATABASE_URL": database_url})


def test_cleanup_removes_only_what_has_expired(app, database, wait):
    def play_a_round(visitor, **fields):
        visitor.new(cards="KS 9H QS 8H 2C", **fields)
        visitor.type("10", "hit")

    gone, social = Visitor(app), Visitor(app)
    play_a_round(gone)
    play_a_round(social)
    wait(399 * DAY)
    play_a_round(social, online="yes")
    assert len(gone.get("/history").all("[data-round]")) == 1

    wait(29 * DAY)
    Visitor(app).new(rules="classic")
    assert gone.get().one("[data-welcome]")
    assert not gone.get("/history").all("[data-round]")
    assert (social.get().code, social.get("/").points) == (200, [90])
    assert (count(database, TABLES["rounds"]), count(database, TABLES["mistakes"])) == (2, 1)

    wait(2 * DAY)
    Visitor(app).new(rules="classic")
    assert social.get().code == 404
    assert len(social.get("/history").all("[data-round]")) == 2
