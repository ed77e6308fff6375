import pytest

from tests.support.visitor import Visitor

DEAL = "KS 9C TH 6S 8C 8H 2D 3D"  # Ann 16, Bo 17, the dealer 18


@pytest.fixture
def ann(app):
    host = Visitor(app)
    host.new(rules="classic", online="yes", players="Ann, Ignored", timer=10, cards=DEAL)
    return host


@pytest.fixture
def bo(ann):
    return ann.friend("Bo")


def deal(*players):
    for player in players:
        page = player.type("10")
    return page


def play_out(*players):
    while (page := players[0].get()).mode in ("play", "insurance"):
        for player in players:
            if moves := player.get().moves:
                player.type("stand" if "stand" in moves else "decline")
    return page


def test_the_invitation(ann):
    page = ann.get()
    assert page.names == ["Ann"]
    assert page.one("[data-invitation]")["value"] == f"http://localhost{ann.table}"
    assert "--host 0.0.0.0" in page.text(".notice")
    assert ann.get(page.one(".qr img")["src"]).headers["Content-Type"].startswith("image/svg+xml")
    ann.site.extensions["blackjack"].network_address = "192.168.1.5:8000"
    page = ann.get()
    assert page.one("[data-invitation]")["value"] == f"http://192.168.1.5:8000{ann.table}"
    assert not page.one(".notice")


def test_a_double_click_opens_one_table_and_another_form_another(app):
    host = Visitor(app)
    forms = [host.get("/new").hidden_fields("form") | {"online": "yes"} for _ in "ab"]
    first, again, other = (host.request("/new", forms[n]).headers["Location"] for n in (0, 0, 1))
    assert first == again != other


def test_sitting_down_leaves_the_private_game_as_it_was(ann):
    guest = ann.friend()
    guest.table = "/"
    guest.new(rules="classic", cards=DEAL)
    before = guest.type("10").one("main")
    assert guest.post(ann.table, {"name": "Bo"}).names == ["Ann", "Bo"]
    assert guest.get("/").one("main") == before


def test_names_and_seats_are_given_once(ann, bo):
    page = ann.friend().post(ann.table, {"name": " bo "})
    assert (page.code, page.one("[name=name]")["value"]) == (422, " bo ")
    assert bo.post(ann.table, {"name": "Bo again"}).names == ["Ann", "Bo"]
    for name in ("Cy", "Di", "Ed"):
        ann.friend(name)
    watcher = ann.friend()
    assert not watcher.get().all("form[data-join], form[data-controls]")
    assert "seats are taken" in watcher.post(ann.table, {"name": "Flo"}).alert
    bo.press(leave="yes")
    assert watcher.post(ann.table, {"name": "Flo"}).names == ["Ann", "Cy", "Di", "Ed", "Flo"]


def test_nobodys_bet_or_arrival_makes_anothers_form_stale(ann):
    anns_form = ann.form()
    bo = ann.friend("Bo")
    bos_form = bo.form()
    assert bo.post(bo.table, bos_form | {"command": "20"}).mode == "bet"
    assert bo.post(bo.table, bos_form | {"command": "20"}).points == [100, 80]
    assert ann.post(ann.table, anns_form | {"command": "10"}).mode == "play"


def test_only_a_seats_owner_can_move_it(ann, bo):
    deal(ann, bo)
    anns_hit = ann.form() | {"action": "hit"}
    assert bo.get().moves == []
    for page in (
        bo.type("hit"),
        bo.post(bo.table, anns_hit),
        ann.friend().post(bo.table, anns_hit),
    ):
        assert page.code == 403
    assert bo.post(bo.table, {"coach": "off", "seat": "Ann"}).code == 403
    assert ann.get().hands[0] == ["KS 6S"]


def test_each_viewer_has_a_view_of_their_own(ann, bo):
    deal(ann, bo)
    assert bo.get().hands == [["KS 6S"], ["9C 8C"]]
    assert ann.get().hands == ann.friend().get().hands == [["KS 6S"], ["back back"]]
    assert ann.type("stand").hands == [["KS 6S"], ["9C 8C"]]


def test_advice_goes_to_its_player_alone(ann, bo):
    for player in (ann, bo):
        player.press(coach="always")
    deal(ann, bo)
    assert ann.get().values
    assert not bo.get(hint=bo.form()["turn"]).values
    assert ann.type("hit").one("[data-verdict]")
    assert not bo.get().all("[data-verdict], [data-move]")


def test_a_latecomer_is_dealt_into_the_next_round(ann, bo):
    deal(ann, bo)
    cy = ann.friend("Cy")
    assert "can bet on the next" in cy.get().status
    play_out(ann, bo)
    assert all(deal(ann, bo, cy).hands)


def test_a_result_stays_up_until_its_reader_bets(ann, bo):
    deal(ann, bo)
    play_out(ann, bo)
    assert "You lost" not in ann.type("10").status
    assert "You lost 10 points. 17 loses to 18." in bo.get().status


def test_the_deal_comes_one_timer_after_the_first_bet(ann, bo, wait):
    cy = ann.friend("Cy")
    wait(600)
    assert ann.type("10").one("[role=timer]")["data-seconds"] == "10"
    wait(6)
    late = cy.form() | {"command": "10"}
    assert bo.type("10").one("[role=timer]")["data-seconds"] == "4"
    wait(5)
    page = cy.post(cy.table, late)
    assert (page.mode, page.points, page.hands[2]) == ("play", [90, 90, 100], [])


def test_when_time_runs_out_the_hand_stands_and_the_next_player_has_a_full_turn(ann, bo, wait):
    deal(ann, bo)
    late = ann.form() | {"action": "hit"}
    wait(500)
    page = ann.post(ann.table, late)
    assert (page.turn, page.hands[0]) == ("Bo", ["KS 6S"])
    assert page.status.startswith("Time ran out. You stood on 16.")
    assert page.one("[role=timer]")["data-seconds"] == "10"


def test_when_time_runs_out_insurance_is_declined(app, wait):
    host = Visitor(app)
    host.new(online="yes", rules="casino", cards="KS 7H 9S AH")
    assert host.type("10").mode == "insurance"
    wait(31)
    assert (host.get().mode, host.get().points) == ("play", [90])


def test_three_missed_rounds_stop_holding_up_the_deal_and_free_the_seat(ann, bo, wait):
    idlers = [bo, *map(ann.friend, ("Cy", "Di", "Ed"))]
    watcher = ann.friend()
    for _ in range(3):
        assert not watcher.get().one("form[data-join]")
        assert ann.type("1").one(".stake")
        assert "Waiting for Bo, Cy, Di and Ed to bet." in ann.get().status
        for _ in range(2):
            wait(5.5)
            for player in (ann, *idlers):
                player.get()
        play_out(ann)
    ann.type("1")
    play_out(ann)
    assert len(ann.sheet()) == 4
    assert "Waiting for Ann to bet." in bo.type("1").status
    assert watcher.post(ann.table, {"name": "Flo"}).names == ["Ann", "Bo", "Di", "Ed", "Flo"]


def test_leaving_is_no_escape_from_a_bad_hand(ann, bo):
    deal(ann, bo)
    assert ann.press(leave="yes").turn == "Bo"
    assert "still on the table" in ann.post(ann.table, {"name": "Ann2"}).alert
    assert bo.type("stand").names == ["Bo"]
    assert ann.post(ann.table, {"name": "Ann"}).points == [90, 90]
    assert len(ann.get("/history").all("[data-round]")) == 1


def test_the_deal_doesnt_wait_for_someone_who_has_left(ann, bo):
    ann.type("10")
    assert bo.press(leave="yes").mode == "play"


def test_who_goes_out_watches_until_the_host_starts_a_rematch(ann, bo):
    assert "once someone is out" in ann.type("rematch").alert
    ann.type("all")
    bo.type("10")
    page = play_out(ann, bo)
    assert "You are out" in page.status
    assert [name.text for name in page.all("[data-standings] bdi")] == ["Bo", "Ann"]
    assert (ann.type("1").code, bo.type("rematch").code) == (403, 403)
    assert ann.press(word="rematch").points == [100, 100]


def test_once_the_host_has_left_the_longest_seated_player_starts_the_rematch(ann, bo):
    cy = ann.friend("Cy")
    ann.press(leave="yes")
    bo.type("all")
    cy.type("all")
    assert play_out(bo, cy).mode == "over"
    assert cy.type("").code == 403
    assert bo.type("").points == [100, 100]


def test_a_poll_is_empty_until_something_changes_or_is_due(ann, bo, wait):
    page = ann.get()
    assert not ann.poll(page)
    bo.type("10")
    page = ann.poll(page)
    assert not ann.poll(page)
    wait(11)
    assert ann.poll(page).mode == "play"


def test_without_javascript_a_waiting_page_refreshes_itself_and_a_playing_one_doesnt(ann, bo):
    def refresh(player):
        return int(player.get().one("noscript meta[http-equiv=refresh]")["content"].split(";")[0])

    assert deal(ann, bo).one(f".room a[href^='{bo.table}?']").text == "Refresh"
    assert (refresh(bo), refresh(ann)) == (3, 11)


def test_a_shared_round_is_recorded_once_and_outlives_one_players_deleting_it(ann, bo):
    deal(ann, bo)
    play_out(ann, bo)
    (anns,), (bos,) = (player.get("/history").all("[data-round] a") for player in (ann, bo))
    assert anns["href"] == bos["href"]
    for player, code in ((ann, 200), (bo, 404)):
        player.post("/history/delete", player.get("/history/delete").hidden_fields("form"))
        assert ann.get(anns["href"]).code == code
