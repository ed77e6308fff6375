"""The player's edge for every rule set, worked out ahead of time by `make edges`.

Recording a round needs its edge, and computing one takes a second that a move can't spare.
"""

import json
from functools import cache
from pathlib import Path

from blackjack.coach.chart import edge_of, opening_deals
from blackjack.engine.rules import PRESETS, Rules, key_of, variations

EDGES_FILE = Path(__file__).with_name("edges.json")


def known_edge(rules: Rules) -> float:
    return _edges()[key_of(rules)]


@cache
def _edges() -> dict[str, float]:
    edges: dict[str, float] = json.loads(EDGES_FILE.read_bytes())
    return edges


def betting_rule_sets() -> list[Rules]:
    return [rules for preset in PRESETS.values() if preset.betting for rules in variations(preset)]


if __name__ == "__main__":
    computed = {key_of(r): round(edge_of(opening_deals(r)), 9) for r in betting_rule_sets()}
    EDGES_FILE.write_text(json.dumps(computed, indent=1) + "\n")
