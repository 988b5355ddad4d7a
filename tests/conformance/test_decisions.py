"""Rules that the first release got wrong. Each system's own tests check the odds of `bleeding.md` and the like."""

from pathlib import Path

import pytest

from solo.rules.registry import system_ids
from tests.support import failed_walkthroughs

CASES = Path(__file__).parent / "decisions"


@pytest.mark.parametrize(
    "path", sorted(p for p in CASES.glob("*.md") if p.stem in system_ids()), ids=lambda p: p.stem
)
def test_every_walkthrough_passes(path):
    assert failed_walkthroughs(path) == []
