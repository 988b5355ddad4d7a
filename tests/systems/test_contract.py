"""Every installed system keeps the contract of docs/systems.md."""

import pytest

from solo.rules.registry import system_ids
from tests.systems import contract
from tests.systems.playing import adventures_of

SEEDS = range(3)


@pytest.mark.parametrize("check", contract.CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("system_id", system_ids())
def test_that(system_id, check):
    adventures = adventures_of(system_id).values()
    assert adventures, "A system needs a starter.md, or adventures in tests/systems/ID/contract."
    results = [check(adventure, seed) for adventure in adventures for seed in SEEDS]
    if check is contract.equal_keys_have_equal_futures:
        assert sum(results) > 0, "No two games had equal keys, so nothing was compared."
