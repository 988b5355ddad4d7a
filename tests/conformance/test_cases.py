import json
from fractions import Fraction
from pathlib import Path

import pytest

from solo.authoring.standalone import stakes_of
from tests.support import bare_game, failed_walkthroughs

CASES = Path(__file__).parent / "cases"
ODDS = json.loads((CASES / "odds.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", [*sorted(CASES.glob("*.md")), CASES / "vault"], ids=lambda path: path.stem)
def test_every_walkthrough_passes(path):
    assert failed_walkthroughs(path) == []


@pytest.mark.parametrize("case", ODDS, ids=lambda case: f"{case['system']} {case['spec']}")
def test_odds_are_exact(case):
    chances = stakes_of(bare_game(case["system"]), f"roll {case['spec']}").odds.chances
    for names, exact in case["exact"].items():
        assert sum(chances.get(name, 0) for name in names.split("+")) == Fraction(exact)
    assert sum(chances.values()) == 1
