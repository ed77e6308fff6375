import pytest

from blackjack.coach import chart
from tests.support.visitor import Visitor

# With every 3, 4 and 5 gone, standing on 16 beats the chart's hit.
RICH = {"rules": "casino", "decks": 1, "surrender": "no", "cards": "TS 9H 6S TH 2C"}
RICH["seen"] = " ".join(rank + suit for rank in "345" for suit in "CDHS")


def mark(page):
    return page.one("[data-verdict]")["data-verdict"]


def judge_of(visitor):
    return visitor.stored_game().terms.judge


def test_the_judge_is_the_chart_unless_another_is_chosen(visitor):
    visitor.type("")
    assert judge_of(visitor) == "chart"
    for fields, judge in [
        ({}, "chart"),
        ({"venue": "london"}, "chart"),
        ({"venue": "london", "judge": "exact"}, "exact"),
    ]:
        visitor.new(**fields)
        assert judge_of(visitor) == judge
    assert "Judge" in visitor.new(rules="classic", judge="me").alert


@pytest.mark.parametrize(
    ("judge", "move", "verdict", "words"),
    [
        (
            "chart",
            "hit",
            "right",
            "Hitting was right. For experts: counting every card dealt so far, standing",
        ),
        ("chart", "stand", "right", "though the chart says to hit"),
        ("chart", "double", "wrong", "Hitting was better"),
        ("exact", "hit", "wrong", "Standing was better"),
        ("exact", "stand", "right", "Standing was right."),
    ],
)
def test_each_judge(visitor, judge, move, verdict, words):
    visitor.new(judge=judge, **RICH)
    visitor.type("10")
    values = visitor.type("hint").values
    page = visitor.type(move)
    assert mark(page) == verdict and words in page.text(".judged") and not page.values
    if page.mode == "play":
        visitor.type("stand")
    cost = 10 * (values["hit" if judge == "chart" else "stand"] - values[move])
    assert float(visitor.sheet()[0]["cost_of_mistakes"]) == pytest.approx(max(cost, 0), abs=0.01)


@pytest.mark.parametrize("venue", ["double-deck", "vegas", "europe"])
@pytest.mark.slow
def test_playing_from_the_printed_chart_is_never_a_mistake(visitor, venue):
    printed = visitor.get("/strategy", venue=venue).all("[data-cell]")
    cells = {(cell["data-cell"], cell["data-up"]): cell for cell in printed}
    page = visitor.new(venue=venue, points=10_000)
    for _ in range(150):
        typed = {"bet": "10", "insurance": "no"}.get(page.mode)
        if not typed:
            game = visitor.stored_game().table
            cell = cells[
                chart.Row.of(game.choice_of(1).hand).label,
                "T" if game.up.pips == 10 else game.up.code[0],
            ]
            typed = next(
                move
                for move in (cell["data-best"], cell.get("data-else"), "hit", "stand")
                if move in page.moves
            )
        page = visitor.post("/", page.hidden_fields("[data-controls]") | {"command": typed})
        assert not page.attributes("[data-verdict=wrong]")
    assert "no mistakes" in visitor.get("/practice").status


def test_a_first_move_under_new_rules_works_out_one_cell(visitor):
    chart.cell_of.cache_clear()
    visitor.new(venue="london", decks=7, hands=3, cards="KS 9H QS 8H")
    assert mark(visitor.type("10", "stand")) == "right"
    assert chart.cell_of.cache_info().misses == 1


def test_classic_says_where_a_casino_differs(visitor):
    aside = "At a casino, stand: there a bust always loses."
    assert aside in visitor.get("/odds", rules="classic", hand="10 7", up="K").text(".advice")
    assert "casino" not in visitor.get("/odds", rules="classic", hand="10 9", up="K").text(
        ".advice"
    )
    assert (
        visitor.get("/strategy", rules="classic").one("[data-cell='17'][data-up=T]")["data-differs"]
        == "stand"
    )
    visitor.new(rules="classic", cards="TS 9H 7S KH 5C", judge="chart")
    visitor.type("10")
    assert aside in visitor.type("hint").text(".advice")
    assert aside in visitor.type("hit").text(".judged")
    assert "you could double here" in visitor.get(
        "/odds", rules="classic", hand="6 5", up="6"
    ).text(".advice")
    assert "casino" not in visitor.get("/odds", rules="party", hand="10 2", up="4").text(".advice")


def test_a_reason_never_argues_with_the_figures_beside_it(visitor):
    visitor.new(judge="chart", **RICH)
    assert "Hit. The general rule: " in visitor.type("10", "hint").text(".advice")
    said = visitor.get("/odds", rules="casino", hand="10 2", up="4").text(".advice")
    assert "The chart says to stand. But counting your own cards" in said and "near-tie" in said


def test_why_is_at_the_table_in_review_and_in_practice(visitor):
    visitor.new(venue="vegas", cards="6S 9H 4D 9D KC")
    table = visitor.type("10", "hit")
    why = table.text("[data-why]")
    assert "doubling is paid twice" in why and "in every 100 bet" in table.text("details.judged")
    link = visitor.type("stand").one("[href^='/r/']")["href"]
    form = visitor.get("/practice").hidden_fields("main form")
    answer = visitor.post("/practice", form | {"action": "hit"})
    for page in (Visitor(visitor.site).get(link), visitor.get(link, step=0), answer):
        assert why == page.text("[data-why]") and mark(page) == "wrong"
        assert "Las Vegas: 6 decks, blackjack pays 3 to 2, dealer hits soft 17" in page.text("main")
    assert "in every 100 bet" in answer.text("details") and "double" in answer.values
