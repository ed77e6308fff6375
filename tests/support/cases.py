import json
from pathlib import Path

ROOT = Path(__file__).parents[2]


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_bytes())
