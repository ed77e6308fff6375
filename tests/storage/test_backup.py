import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from blackjack.cli import main
from blackjack.factory import create_app
from blackjack.storage import backup
from blackjack.storage.database import Database, metadata
from tests.challenges.test_challenges import play
from tests.devices.test_devices import make_link
from tests.formats.write_database import observe
from tests.storage.test_released_databases import as_shown_now, write_release
from tests.support.visitor import Visitor


def run(url, *words):
    return CliRunner().invoke(main, list(map(str, words)), env={"DATABASE_URL": url})


def everything(url):
    with Database(url).snapshot() as connection:
        return {
            t.name: sorted(map(str, connection.execute(t.select()))) for t in metadata.sorted_tables
        }


@pytest.fixture(autouse=True)
def as_if_stopped(monkeypatch):
    """These tests' apps stay open. test_hosting.py has a restore that meets a real server."""
    monkeypatch.setattr(Database, "is_being_served", lambda _: False)


@pytest.fixture(params=["to-sqlite", "to-postgres"])
def elsewhere(request, tmp_path):
    if request.param == "to-sqlite":
        return f"sqlite:///{tmp_path}/new.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def player(app):
    """With something in most tables."""
    player = Visitor(app, "/daily")
    play(player, rounds=1)
    player.table = "/learn"
    player.type("hit")
    player.new(rules="classic", online="yes")
    player.new(rules="casino", players="Zoë", cards="5S TH 6S 7H KS 9H 6D 8H")
    player.type("10", "stand", "10")
    make_link(player)
    return player


@pytest.fixture
def file(player, database_url, tmp_path):
    result = run(database_url, "backup", tmp_path / "site.backup")
    assert "players 1, rounds 1, shared tables 1, challenges 1" in result.output
    return tmp_path / "site.backup"


def test_a_site_moves_whole_and_plays_on(player, file, database_url, elsewhere):
    assert run(elsewhere, "restore", file).exit_code == 0
    assert everything(elsewhere) == everything(database_url)
    player.site = create_app({"DATABASE_URL": elsewhere})
    assert player.type("stand").mode == "bet" and len(player.sheet()) == 2
    player.site.extensions["blackjack"].database.engine.dispose()


def test_players_are_replaced_only_when_asked(player, file, database_url):
    then = everything(database_url)
    player.type("stand")
    now = everything(database_url)
    assert "--replace" in run(database_url, "restore", file).output
    assert everything(database_url) == now
    assert run(database_url, "restore", file, "--replace").exit_code == 0
    assert everything(database_url) == then


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda _: b"hello" * 99, lambda data: data[:-5000]]
)
def test_a_wrong_file_changes_nothing(file, database_url, damage):
    before = everything(database_url)
    file.write_bytes(damage(file.read_bytes()))
    result = run(database_url, "restore", file, "--replace")
    assert result.exit_code == 1 and "isn't a Blackjack backup" in result.output
    assert everything(database_url) == before


def test_a_restore_that_fails_halfway_changes_nothing(player, file, database_url, monkeypatch):
    def copy_and_fail(*given):
        copy(*given)
        raise OSError("No space left on device")

    copy = backup._copy
    player.type("stand")
    before = everything(database_url)
    monkeypatch.setattr(backup, "_copy", copy_and_fail)
    assert "Nothing was changed" in run(database_url, "restore", file, "--replace").output
    assert everything(database_url) == before


def as_a_later_release(database, new_table):
    with database.sole_connection() as connection:
        connection.exec_driver_sql(new_table)
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")


def test_it_goes_back_past_a_later_releases_table_but_takes_no_later_backup(
    file, database_url, database
):
    before = everything(database_url)
    as_a_later_release(database, "CREATE TABLE later (owner TEXT REFERENCES sessions (id))")
    assert run(database_url, "restore", file, "--replace").exit_code == 0
    assert everything(database_url) == before
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in run(database_url, "restore", file, "--replace").output


def test_a_backup_is_of_one_moment_and_holds_up_no_move(
    player, database_url, tmp_path, monkeypatch
):
    def copy_during_a_move(source, target, tables):
        copy(source, target, tables[:-1])
        with ThreadPoolExecutor() as pool:
            assert pool.submit(player.type, "stand").result().mode == "bet"
        return copy(source, target, tables[-1:])

    copy, before = backup._copy, everything(database_url)
    monkeypatch.setattr(backup, "_copy", copy_during_a_move)
    monkeypatch.setattr(
        backup,
        "_tables_in",
        lambda _: sorted(metadata.sorted_tables, key=lambda t: t.name == "rounds"),
    )
    assert run(database_url, "backup", tmp_path / "b").exit_code == 0
    assert everything(f"sqlite:///{tmp_path}/b") == before != everything(database_url)


def test_an_empty_site_replaces_neither_a_backup_nor_players(file, database_url, tmp_path):
    empty, kept = f"sqlite:///{tmp_path}/empty", file.read_bytes()
    create_app({"DATABASE_URL": empty}).extensions["blackjack"].database.engine.dispose()
    assert (run(empty, "backup", file).exit_code, file.read_bytes()) == (1, kept)
    assert run(empty, "backup", tmp_path / "b").exit_code == 0
    assert "has no players" in run(database_url, "restore", tmp_path / "b", "--replace").output


def test_a_running_sites_own_file_is_read_whole_and_never_restored_over_itself(tmp_path):
    url, other = f"sqlite:///{tmp_path}/live", f"sqlite:///{tmp_path}/other"
    Visitor(create_app({"DATABASE_URL": url})).new(rules="classic")
    assert "database itself" in run(url, "restore", tmp_path / "live", "--replace").output
    assert "players 1" in run(other, "restore", tmp_path / "live").output


def test_another_programs_database_is_left_alone(file, elsewhere):
    with Database(elsewhere).sole_connection() as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT)")
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('ab12')")
    assert "Another program" in run(elsewhere, "restore", file, "--replace").output


def test_there_is_no_backup_of_nothing(database_url, tmp_path):
    (tmp_path / "b").write_text("last night's")
    assert run(database_url, "backup", tmp_path / "b").exit_code == 1
    assert [(one.name, one.read_text()) for one in tmp_path.iterdir()] == [("b", "last night's")]


@pytest.mark.parametrize("release", [1, 2, 3])
@pytest.mark.slow
def test_a_releases_database_is_backed_up_as_it_is_and_upgraded_when_restored(
    release, database_url, elsewhere, tmp_path, monkeypatch
):
    notes = write_release(release, database_url, monkeypatch)
    assert run(database_url, "backup", tmp_path / "b").exit_code == 0
    with Database(database_url).snapshot() as connection:
        assert (
            connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() == f"{release:04}"
        )
    assert run(elsewhere, "restore", tmp_path / "b").exit_code == 0
    app = create_app({"DATABASE_URL": elsewhere})
    for noted in notes["browsers"].values():
        browser = Visitor(app, noted["table"])
        browser.cookie = noted["cookie"]
        assert observe(browser) == as_shown_now(noted["saw"])
    app.extensions["blackjack"].database.engine.dispose()


def test_a_backup_replaces_only_a_backup(file, database_url, tmp_path):
    site, notes = tmp_path / "site", tmp_path / "notes"
    notes.write_text("mine")
    site.write_bytes(file.read_bytes())
    create_app({"DATABASE_URL": f"sqlite:///{site}"}).extensions[
        "blackjack"
    ].database.engine.dispose()
    for other in (site, notes):
        kept = other.read_bytes()
        assert "isn't a backup" in run(database_url, "backup", other).output
        assert other.read_bytes() == kept
    assert run(database_url, "backup", file).exit_code == 0


@pytest.mark.parametrize("ending", ["", "-wal", "-shm", ".lock"])
def test_no_backup_goes_over_a_sites_own_files(tmp_path, ending):
    url = f"sqlite:///{tmp_path}/live"
    Visitor(create_app({"DATABASE_URL": url})).new(rules="classic")
    assert "database itself" in run(url, "backup", tmp_path / f"live{ending}").output


def test_an_address_with_a_slash_missing_is_named(tmp_path):
    assert "DATABASE_URL must be" in run("sqlite://srv/site", "backup", tmp_path / "b").output


def test_a_wiped_site_with_new_visitors_doesnt_replace_the_backup(file, tmp_path):
    wiped, kept = f"sqlite:///{tmp_path}/wiped", file.read_bytes()
    app = create_app({"DATABASE_URL": wiped})
    for _ in range(3):
        Visitor(app).new()
    result = run(wiped, "backup", file)
    assert (result.exit_code, file.read_bytes()) == (1, kept) and "restore it" in result.output


def test_a_site_that_has_gone_back_doesnt_replace_a_later_backup(player, file, database_url):
    player.type("stand")
    assert run(database_url, "backup", later := file.with_name("later")).exit_code == 0
    run(database_url, "restore", file, "--replace")
    assert run(database_url, "backup", later).exit_code == 1


def test_players_who_have_expired_dont_stop_a_backup(app, file, database_url, wait):
    wait(401 * 24 * 3600)
    Visitor(app).new()
    assert "rounds 0" in run(database_url, "backup", file).output


def test_a_restore_keeps_what_it_replaces(player, file, database_url):
    player.type("stand")
    replaced = everything(database_url)
    output = run(database_url, "restore", file, "--replace").output
    (kept,) = file.parent.glob("*.replaced-*")
    assert str(kept) in output and run(database_url, "restore", kept, "--replace").exit_code == 0
    assert everything(database_url) == replaced


def test_going_back_a_release_keeps_its_data_and_spares_other_programs_tables(
    file, database_url, database
):
    before = everything(database_url)
    as_a_later_release(database, "CREATE TABLE invoices AS SELECT 7 AS total")
    assert run(database_url, "restore", file, "--replace").exit_code == 0
    with database.snapshot() as connection:
        assert connection.exec_driver_sql("SELECT total FROM invoices").scalar() == 7
    (kept,) = file.parent.glob("*.replaced-*")
    assert everything(f"sqlite:///{kept}") == before


def test_another_programs_database_isnt_called_a_newer_release(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs", isolation_level=None)) as connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT 'ab12' AS version_num")
    with pytest.raises(SystemExit, match="Another program"):
        create_app({"DATABASE_URL": f"sqlite:///{tmp_path}/theirs"})


def test_a_site_that_has_lost_only_lessons_doesnt_replace_the_backup(
    player, file, database_url, wait
):
    wait(3600)
    player.table = "/learn"
    player.type("stand")
    assert run(database_url, "backup", file).exit_code == 0
    assert run(database_url, "restore", f"{file}.previous", "--replace").exit_code == 0
    assert run(database_url, "backup", file).exit_code == 1
