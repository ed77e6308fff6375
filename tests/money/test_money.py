import pytest

from tests.support.cases import cases


def figure(page, name):
    return float(page.one(f"[data-{name}]")[f"data-{name}"])


@pytest.mark.parametrize("case", cases("trips"))
@pytest.mark.slow
def test_a_trip_agrees_with_a_card_by_card_simulation(visitor, case):
    page = visitor.get("/bankroll", **case["query"])
    for chance in ("broke", "ahead"):
        assert figure(page, chance) == pytest.approx(case[chance], abs=0.01)
    assert figure(page, "mean") == pytest.approx(
        case["mean"], abs=0.005 * case["query"]["bankroll"]
    )
    assert page.body == visitor.get("/bankroll", **case["query"]).body


@pytest.mark.parametrize(
    "query", [{"bet": 25, "rounds": 1}, {"bet": 7, "rounds": 90, "venue": "vegas-6-5"}, {"bet": 10}]
)
def test_what_to_bring_is_the_least_that_lasts_19_trips_in_20(visitor, query):
    bring = figure(page := visitor.get("/bankroll", **query), "bring")
    less = visitor.get("/bankroll", **query, bankroll=int(bring - query["bet"]))
    assert figure(page, "broke") <= 0.05 < figure(less, "broke")


def test_with_money_to_spare_a_trip_costs_exactly_the_edge(visitor):
    page = visitor.get("/bankroll", bankroll="1000k", bet="$10", hours="2,5 h", speed=80)
    assert figure(page, "mean") == pytest.approx(-0.003302621 * 10 * 200, abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("case", cases("counters"))
def test_a_counter_agrees_with_a_card_by_card_simulation(visitor, case):
    page = visitor.get("/bankroll", **case["query"])
    margin = 0.0007 * case["mean_bet"] + 2 * case["standard_error"]
    assert figure(page, "wins") == pytest.approx(case["wins"], abs=margin)
    assert figure(page, "deviation") == pytest.approx(case["deviation"], rel=0.02)


def test_the_edge_beside_a_count_is_its_average(visitor):
    page = visitor.get("/bankroll", ramp="10")
    edges = [float(page.one(f"[data-count='{at}']")["data-count-edge"]) for at in (0, 1)]
    assert edges == pytest.approx([-0.0009, 0.0054], abs=0.0003)
    assert figure(page, "ruin") == 1


@pytest.mark.parametrize("count", ["hi-lo", "ko", "zen"])
def test_a_suggested_ramp_keeps_its_spread_and_its_risk(visitor, count):
    link = visitor.get("/bankroll", ramp="", count=count, bankroll="20k", spread=12).one(
        "[data-suggested] a"
    )
    bets = list(map(int, link.text.split("-")))
    assert bets[-1] <= 12 * bets[0] and 0.01 < figure(visitor.get(link["href"]), "ruin") <= 0.05


@pytest.mark.parametrize(
    "typed",
    ["500-1000-2000", "500,1000,2000", "$500, $1,000, $2,000", "500 1k 2k", "500 – 1,000 – 2,000"],
)
def test_a_ramp_as_people_type_it(visitor, typed):
    assert (
        "ramp=500-1000-2000&"
        in visitor.get("/bankroll", ramp=typed).one("[href^='/new?r'][href*=ramp]")["href"]
    )


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/bankroll?rounds=5001", "1 to 5,000"),
        ("/bankroll?hours=100", "7,500"),
        ("/bankroll?hours=ages", "number of hours"),
        ("/bankroll?bankroll=5", "at least one bet"),
        ("/bankroll?betting=martingale&limit=5", "limit"),
        ("/bankroll?ramp=500,1,000", "dashes"),
        ("/bankroll?ramp=1,500", "dashes"),
        ("/bankroll?ramp=0,0", "not all can be 0"),
        ("/bankroll?ramp=10,-20", "from 0 to"),
        ("/bankroll?ramp=10&rules=party", "can't be counted"),
        ("/side-bets?21-3=9,9", "5 whole numbers"),
        ("/side-bets?decks=9", "Decks"),
    ],
)
def test_what_is_out_of_range_is_refused_beside_its_form(visitor, path, cause):
    page = visitor.get(path)
    assert page.code == 422 and cause in page.alert and page.one("main form")


def test_practise_this_grades_bets_by_the_ramp(visitor):
    link = visitor.get("/bankroll", ramp="25-100", dealt=85).one("[href^='/new?r'][href*=ramp]")
    form = visitor.get(link["href"])
    fields = {name: form.one(f"[name={name}]")["value"] for name in ("ramp", "dealt", "points")}
    for bet, verdict in (("25", "right"), ("100", "wrong")):
        visitor.new(rules="casino", **fields)
        assert visitor.type(bet).one("[data-bet-verdict]")["data-bet-verdict"] == verdict
    assert visitor.stored_game().table.dealt == 85


@pytest.mark.parametrize("case", cases("side-bets"))
def test_a_side_bets_edge(visitor, case):
    for typed in (case["pays"], case["pays"].replace(",", " to 1 / ") + ":1"):
        page = visitor.get("/side-bets", decks=case["decks"], **{case["bet"]: typed})
        assert float(page.one(f"[data-side-bet='{case['bet']}']")["data-edge"]) == case["edge"]


@pytest.mark.slow
@pytest.mark.parametrize("count", ["hi-lo", "ko", "zen"])
@pytest.mark.parametrize("decks", [1, 2, 8])
def test_every_system_and_shoe_has_an_answer_and_a_suggestion_that_opens(visitor, count, decks):
    page = visitor.get("/bankroll", ramp="1-8", count=count, decks=decks, dealt=90, bankroll=10**9)
    assert visitor.get(page.one("[data-suggested] a")["href"]).code == 200


@pytest.mark.parametrize("typed", ["9", "9 to 1", "9:1"])
def test_one_price_serves_for_all_of_21_plus_3(visitor, typed):
    edge = visitor.get("/side-bets", **{"21-3": typed}).one("[data-side-bet='21-3']")["data-edge"]
    assert float(edge) == pytest.approx(-0.0324, abs=5e-5)


def test_another_table_is_compared_with_what_was_typed_and_no_more(visitor):
    page = visitor.get("/bankroll", bet=25, hours=6)
    page = visitor.get(page.one("nav.actions a[href*=london]")["href"])
    assert page.one("[name=hours]")["value"] == "6"
    assert f"With {page.text('[data-bring]')}," in page.text(".lead")
