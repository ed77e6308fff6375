import json
from threading import Semaphore

import pytest

from blackjack.coach.chart import edge_of, opening_deals
from blackjack.coach.edges import EDGES_FILE, betting_rule_sets, known_edge
from blackjack.engine.rules import CASINO, CLASSIC, PARTY, key_of, variations
from blackjack.web import charts
from tests.support.cases import cases
from tests.support.servers import at_once


def test_every_two_cards_are_played_as_the_analyzer_plays_them():
    (case,) = cases("chart")
    deals = opening_deals(CASINO)
    best = {}
    for deal in deals:
        label = ",".join(card.code[0] for card in deal.hand)
        best.setdefault(label, {})[deal.up.code[0]] = deal.grade.best
    assert {label: best[label] for label in case["best"]} == case["best"]
    assert sum(deal.chance for deal in deals) == pytest.approx(1)
    assert edge_of(deals) == pytest.approx(known_edge(CASINO), abs=1e-9)


@pytest.mark.parametrize("rules", [CLASSIC, PARTY], ids=key_of)
def test_the_table_of_edges_is_up_to_date(rules):
    assert edge_of(opening_deals(rules)) == pytest.approx(known_edge(rules), abs=1e-9)


def test_the_table_of_edges_covers_every_rule_set():
    assert list(json.loads(EDGES_FILE.read_bytes())) == list(map(key_of, betting_rule_sets()))


def test_a_crowd_of_chart_requests_is_turned_away_rather_than_holding_every_thread(monkeypatch):
    turned_away, computed, cache = Semaphore(0), [], charts.Charts()

    def slow_chart(rules):
        if not computed:
            assert all(turned_away.acquire(timeout=10) for _ in range(5))
        computed.append(rules)
        return "chart"

    def ask(rules):
        try:
            return cache.get(rules)
        except charts.Busy:
            turned_away.release()

    monkeypatch.setattr(charts, "chart_of", slow_chart)
    answers = at_once(*(lambda rules=rules: ask(rules) for rules in variations(CASINO)[:8]))
    assert answers.count("chart") == len(computed) == 3
    assert (cache.get(computed[0]), len(computed)) == ("chart", 3)
