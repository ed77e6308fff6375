import pytest

from tests.support.cases import cases
from tests.support.visitor import Visitor, cards_in


@pytest.mark.parametrize(
    "case", cases("rounds") + cases("casino-rounds"), ids=lambda case: case["name"]
)
def test_a_stacked_round(visitor, case):
    visitor.new(**case["new"])
    for step in case["steps"]:
        page = visitor.type(step["type"])
        assert page.code == 200
        assert {name: getattr(page, name) for name in step.get("see", {})} == step.get("see", {})


def test_a_first_visit_is_welcomed_and_one_submit_deals(visitor):
    page = visitor.get()
    assert (page.names, page.points) == (["Player"], [100]) and page.one("[data-welcome]")
    page = visitor.type("")
    assert not page.one("[data-welcome]")
    assert (page.one("main")["data-rules"], page.one("[data-hand]")["data-bet"]) == ("casino", "10")


def test_classic_is_one_tap_from_the_first_screen(visitor):
    page = visitor.get()
    button = page.one("[data-classic] button")
    form = page.hidden_fields("[data-classic]") | {button["name"]: button["value"]}
    page = visitor.post(page.one("[data-classic]")["action"], form)
    assert (page.one("main")["data-rules"], page.mode) == ("classic", "bet")


@pytest.mark.parametrize("path", ["/new", "/odds?hand=16&up=T", "/strategy", "/train", "/c"])
def test_without_rules_every_page_means_casino(visitor, path):
    def shown(address):
        page = visitor.get(address)
        return page.text("main"), [radio["value"] for radio in page.all("[checked]")]

    joiner = "&" if "?" in path else "?"
    assert shown(path) == shown(f"{path}{joiner}rules=casino")
    assert shown(path) != shown(f"{path}{joiner}rules=classic")


@pytest.mark.parametrize(
    ("fields", "coach"), [({}, "after"), ({"bots": 1}, "after"), ({"rounds": 3}, "off")]
)
def test_a_bare_new_game_is_casino_by_the_chart_with_secret_last_bets(visitor, fields, coach):
    visitor.new(**fields)
    game = visitor.stored_game()
    assert (game.table.rules.name, game.terms.judge, game.terms.has_secret_bets) == (
        "casino",
        "chart",
        True,
    )
    assert game.players[1].coaching == coach


def test_enter_presses_submit_because_it_is_the_forms_first_button(visitor):
    visitor.new(rules="classic", cards="KS 9H 6S 8H")
    first = visitor.type("10").one("form[data-controls] button")
    assert (first.text, first.get("name")) == ("Submit", None)


def test_buttons_win_over_what_is_left_in_the_box(visitor):
    visitor.new(rules="classic", cards="KS 9H 2S 8H 3S")
    assert visitor.press(word="25", command="7").points == [75]
    assert visitor.press(action="hit", command="stand").hands == [["KS 2S 3S"]]


def test_each_step_says_what_happened_where_you_stand_and_what_you_can_do(visitor):
    visitor.new(rules="classic", cards="AS TH 2S 6H 4S 2H")
    visitor.type("10")
    assert visitor.type("hit").status == (
        "You hit and drew the four of spades 4️⃣♠️. You're on soft 17 against a six. Hit or stand?"
    )
    assert visitor.type("stand").status == (
        "You lost 10 points. 17 loses to 18. You have 90 points. Bet 10, or choose."
    )


def test_players_on_one_device_are_called_by_name(visitor):
    visitor.new(rules="classic", players="Ann\r\nBo", cards="KS 9C TH QS 8C 8H")
    page = visitor.type("10")
    assert page.turn == "Bo"
    assert page.status.startswith("Ann bet 10. Bo: You have 100 points.")
    status = visitor.type("20", "s", "s").status
    assert "Ann won 10 points. 20 beats 18. Bo lost 20 points. 17 loses to 18." in status


def test_an_empty_submit_repeats_the_bet_or_bets_all_that_is_left(visitor):
    visitor.new(rules="casino", cards="KS TH 7S TD KS TH 7S TD KS TH 7S TD")
    assert visitor.type("40", "s", "").points == [20]
    assert visitor.type("s", "").one("[data-hand]")["data-bet"] == "20"


def test_a_seat_with_half_a_point_is_out_and_the_others_play_on(visitor):
    visitor.new(rules="casino", players="Ann, Bo", points=1, cards="KS KC 9H 6S QC TH")
    page = visitor.type("1", "1", "surrender", "stand")
    assert (page.points, page.turn) == ([0.5, 2], "Bo")
    assert visitor.type("1").hands[0] == []


def test_after_game_over_submit_starts_afresh_with_the_same_rules_and_names(visitor):
    visitor.new(rules="party", players="Ann", points=5, cards="KS TH 7S TD")
    assert visitor.type("all", "s").mode == "over"
    assert "game is over" in visitor.type("hit").alert
    page = visitor.type("")
    assert (page.one("main")["data-rules"], page.names, page.points) == ("party", ["Ann"], [5])
    assert not page.one("[data-practice]")


def test_a_reshuffle_is_announced(visitor):
    gone = " ".join(rank + suit for rank in "234567" for suit in "CDHS")
    page = visitor.new(rules="casino", decks=1, cards="KS TH QS TD", seen=gone + " 8C")
    assert page.one("[data-practice]")
    assert "new shoe next" in visitor.type("10", "s").text("[data-shoe]")
    assert "The shoe was reshuffled." in visitor.type("10").status


def test_visitors_never_share_a_game(visitor):
    visitor.new(rules="classic", players="Ann")
    assert Visitor(visitor.site).get().names == ["Player"]


def test_a_used_form_changes_nothing(visitor):
    visitor.new(rules="classic", cards="2S TH 2D TD 3S 3D")
    bet = visitor.form() | {"command": "10"}
    visitor.post("/", bet)
    hit = visitor.form() | {"action": "hit"}
    for form in (hit, hit, bet, {"action": "hit"}):
        assert visitor.request("/", form).code == 303
    assert (visitor.get().hands, visitor.get().points) == ([["2S 2D 3S"]], [90])


def test_a_form_from_an_earlier_game_changes_nothing(visitor):
    visitor.new(rules="classic")
    old = visitor.form() | {"command": "10"}
    visitor.new(rules="classic")
    assert visitor.post("/", old).hands == [[]]


def test_going_back_to_the_new_game_form_is_no_escape_from_a_bad_hand(visitor):
    form = visitor.get("/new").hidden_fields("form") | {"cards": "KS TH 6S TD"}
    visitor.post("/new", form)
    visitor.type("all")
    assert visitor.post("/new", form).hands == [["KS 6S"]]


def test_only_new_cards_move_and_the_dealers_come_one_by_one_before_the_result(visitor):
    def beats(page):
        return {card["data-card"]: int(card["data-beat"]) for card in page.all("[data-beat]")}

    visitor.new(rules="classic", cards="2S 3H 4S 5H 6S 7H 8H")
    assert beats(visitor.type("10", "hit")) == {"6S": 0}
    assert beats(visitor.type("nonsense")) == {}
    page = visitor.type("stand")
    assert beats(page) == {"3H": 0, "7H": 1, "8H": 2}
    assert page.one(".banner")["data-after"] == "03"


@pytest.mark.parametrize(
    ("cards", "typed", "picture"),
    [
        ("AS 9H KS 9D", ["10"], "blackjack"),
        ("KS 9H QS 9D", ["10", "s"], "win"),
        ("KS 9H QS 9D 5C", ["10", "h"], "bust"),
        ("KS 9H 5S 9D", ["all", "s"], "over"),
    ],
)
def test_a_picture_greets_the_result(visitor, cards, typed, picture):
    visitor.new(rules="classic", cards=cards)
    source = visitor.type(*typed).one(".banner img")["src"]
    assert f"/{picture}.svg" in source
    assert visitor.get(source).code == 200


class TestDuel:
    def test_a_seed_deals_as_the_terminal_does_through_a_tie(self, visitor):
        page = visitor.new(rules="duel", seed=500)
        assert (page.hands, page.dealer, page.moves) == ([["KS 7C"]], "back 2C", ["hit", "stand"])
        assert "The dealer hit and drew the two of spades 2️⃣♠️. Round 2" in visitor.type("s").status
        page = visitor.type("s", "s")
        assert "The dealer stood. That is a tie" in page.status
        assert cards_in(page.one("[data-tied]")) == "KS 7C QS 2C 2S 3D"
        assert (page.hands, page.dealer) == ([["8C AD"]], "back JH")
        assert "Round 1" in page.status
        page = visitor.type("s", "h")
        assert (page.mode, page.outcomes, page.dealer) == ("over", [["win"]], "5D JH AH TC")
        assert "Dealer busts, player wins" in page.status
        assert not page.all("[data-total], [data-points], .total, [data-tied]")
        assert visitor.type("").mode == "play"

    @pytest.mark.parametrize(
        ("cards", "typed", "verdict"),
        [
            ("KS TH QS 7H 5C", ["h"], "Player busts, dealer wins"),
            ("KS TH QS 7H", ["s"], "Player wins"),
            ("2S TH 3S 7H 4S", ["h", "s"], "Dealer wins"),
            ("AS TH KS 7H 9S", ["h", "s"], "Player wins"),
        ],
    )
    def test_the_endings(self, visitor, cards, typed, verdict):
        visitor.new(rules="duel", cards=cards)
        assert f". {verdict}. " in visitor.type(*typed).status

    @pytest.mark.parametrize("left", [0, 1, 4, 6, 12])
    @pytest.mark.parametrize("move", ["hit", "stand"])
    def test_a_game_finishes_however_few_cards_are_left(self, visitor, left, move):
        lowest_first = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"]
        page = visitor.new(rules="duel", shuffle="no", seen=" ".join(lowest_first[left:]))
        while page.mode == "play":
            page = visitor.type(move)
        assert (page.code, page.mode) == (200, "over")

    @pytest.mark.parametrize("fields", [{"seed": 901}, {"shuffle": "no"}])
    def test_playing_again_keeps_the_seed_or_the_order(self, visitor, fields):
        first = page = visitor.new(rules="duel", **fields)
        while page.mode == "play":
            page = visitor.type("hit")
        again = visitor.type("")
        assert (again.hands, again.dealer) == (first.hands, first.dealer)

    def test_an_unshuffled_deck(self, visitor):
        page = visitor.new(rules="duel", shuffle="no", points="ignored", online="yes")
        assert (page.hands, page.dealer, visitor.table) == ([["2C 4C"]], "back 5C", "/")
        assert "can't double" in visitor.type("double").alert
