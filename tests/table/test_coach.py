import pytest

from blackjack.coach import advice
from tests.support.cases import cases

TWENTY = "KS 9H QS 6H 5C 5D"


def hint(visitor):
    return visitor.get(hint=visitor.get().one("[name=hint]")["value"])


@pytest.mark.slow
def test_every_position_on_the_odds_page(visitor):
    for case in cases("odds") + cases("casino-odds"):
        page = visitor.get("/odds", **case["query"])
        values = page.values
        assert {move: values[move] for move in case["ev"]} == pytest.approx(case["ev"], abs=1.1e-9)
        assert [move["data-move"] for move in page.all("[data-best]")] == [
            max(values, key=values.get)
        ]


@pytest.mark.parametrize(
    "case", cases("house-edge") + cases("casino-edges"), ids=lambda case: str(case["ev"])
)
@pytest.mark.slow
def test_the_edge_on_the_strategy_page(visitor, case):
    edge = float(visitor.get("/strategy", **case["query"]).one("[data-edge]")["data-edge"])
    assert edge == pytest.approx(case["ev"], abs=1e-8)


def row_of(hand):
    low, high = hand.split(",")
    if low == high or "A" in hand:
        return hand
    return str(int(low) + int(high.replace("T", "10")))


def test_the_chart_and_where_its_cells_lead(visitor):
    (case,) = cases("chart")
    page = visitor.get("/strategy", **case["query"])
    cells = {(cell["data-cell"], cell["data-up"]): cell for cell in page.all("[data-cell]")}
    assert len(cells) == 10 * (16 + 8 + 10)
    for (label, up), cell in cells.items():
        # Hard 20 is two different tens, which the analyzer lists as the pair.
        label = label.replace("20", "T,T")
        played = [row[up] for hand, row in case["best"].items() if row_of(hand) == label]
        assert cell["data-best"] == max(played[::-1], key=played.count), (label, up)
    for cell in list(cells.values())[::7]:
        assert visitor.get(cell.a["href"]).one("[data-best]")["data-move"] == cell["data-best"]
    assert cells["12", "4"]["data-best"] == "stand"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"hand": "A", "up": "5"}, "at least two cards"),
        ({"hand": "K Q 5", "up": "5"}, "bust"),
        ({"hand": "A 7"}, "one up card"),
        ({"hand": "A 7", "up": "5 6"}, "one up card"),
        ({"hand": "A X", "up": "5"}, "“X” isn't a card"),
        ({"hand": "A A", "up": "A", "seen": "A A"}, "too many of “A”: the shoe holds 4"),
        ({"hand": "KS KS", "up": "5"}, "too many of “KS”"),
        ({"hand": "K K", "up": "5", "seen": "T " * 15}, "the shoe holds 16"),
        ({"hand": "2 3", "up": "5", "rules": "duel"}, "no bets"),
        ({"hand": "2 2 2 2", "up": "A", "seen": "A A A" + " 3 4 5 6 7 8 9" * 4}, "blackjack"),
        ({"hand": "2 2 2 2", "up": "A", "seen": "A A A" + " 3 4 5 6 7 8 9 K Q J T" * 4}, "gone"),
    ],
)
def test_an_impossible_position_names_its_cause(visitor, query, cause):
    page = visitor.get("/odds", **{"rules": "classic"} | query)
    assert (page.code, page.one("[name=hand]")["value"]) == (422, query["hand"])
    assert cause in page.alert


def test_a_pair_follows_the_rules_and_21_only_stands(visitor):
    assert "split" not in visitor.get("/odds", rules="classic", hand="K Q", up="6").values
    assert "split" in visitor.get("/odds", rules="classic", hand="K♠️, k", up="6").values
    assert visitor.get("/odds", rules="classic", hand="A K", up="10").values == {"stand": 1.5}


@pytest.mark.parametrize(
    ("cards", "move", "verdict"),
    [
        (TWENTY, "stand", "Standing was right."),
        ("TS 9H 2S 4H", "stand", "Standing was fine: a near-tie with hitting."),
        ("5S 9H 6S 6H", "stand", "Doubling was better: standing cost 8.33 points on average."),
        ("TS 9H 9S AH", "insure", "Declining was better: insuring cost 0.39 points on average."),
    ],
)
def test_by_default_a_move_is_graded_once_made(visitor, cards, move, verdict):
    visitor.new(judge="exact", cards=cards)
    assert not visitor.type("10").all("[data-move], [data-verdict]")
    assert verdict in visitor.type(move).text(".judged")


def test_the_setting_changes_in_mid_game_without_making_a_form_stale(visitor):
    visitor.new(rules="classic", cards=TWENTY, coach="off")
    visitor.type("10")
    form = visitor.form()
    assert set(visitor.press(coach="always").values) == {"hit", "stand"}
    visitor.press(coach="off")
    page = visitor.post("/", form | {"action": "stand"})
    assert page.mode == "bet"
    assert not page.one("[data-verdict]")


def test_a_hint_is_for_one_decision_and_only_offers_what_can_be_paid_for(visitor):
    visitor.new(rules="casino", cards="5S 9H 5D 6H 2C", coach="off")
    used = visitor.type("60").one("[name=hint]")["value"]
    assert set(hint(visitor).values) == {"hit", "stand", "surrender"}
    visitor.type("hit")
    assert not visitor.get(hint=used).values


def test_the_coach_counts_earlier_rounds_and_not_the_cards_face_down(visitor):
    visitor.new(rules="casino", decks=1, cards="KS TH QS 9H 7S 5H 9S TD")
    visitor.type("10", "s", "10")
    alike = visitor.get("/odds", rules="casino", decks=1, hand="7 9", up="T", seen="K T Q 9")
    assert hint(visitor).values == alike.values
    visitor.new(rules="classic", players="Ann, Bo", cards="7S 5C 5H 9S 5D TD")
    visitor.type("10", "10")
    assert hint(visitor).values == visitor.get("/odds", rules="classic", hand="7 9", up="T").values


def test_the_coach_says_when_the_cards_seen_overturn_the_usual_play(visitor):
    seen = " ".join(rank + suit for rank in "345" for suit in "CDHS")
    visitor.new(
        rules="casino", decks=1, surrender="no", judge="exact", cards="TS 9H 6S TH", seen=seen
    )
    visitor.type("10")
    assert "The chart says to hit. But counting" in hint(visitor).text(".advice")
    assert "standing beats hitting here" in visitor.type("hit").text("[data-why]")


def test_if_the_coach_fails_the_move_still_goes_through(visitor, monkeypatch, caplog):
    monkeypatch.setattr(advice, "odds_of", lambda *_: 1 / 0)
    visitor.new(rules="classic", cards=TWENTY, coach="always")
    assert visitor.type("10").moves == ["hit", "stand"]
    page = visitor.type("stand")
    assert (page.code, page.outcomes) == (200, [["push"]])
    assert "coach failed" in caplog.text
    assert "couldn't grade" in visitor.get(page.one("[href^='/r/']")["href"]).text("[data-verdict]")
