import os
from functools import cache

import pytest

from solo.authoring.deep import check
from solo.authoring.deep.check import deep_check
from solo.story.loader import load_text
from solo.story.ops import Leave
from tests.authoring.deep.brute_force import BruteForce
from tests.authoring.deep.tangles import Tangle

NEVER = ("never-true", "unreachable-ending")
SEEDS = range(int(os.environ.get("SOLO_TANGLES", "25")))


@pytest.fixture(autouse=True)
def _short_endless_loops(monkeypatch):
    monkeypatch.setattr("solo.engine.navigation.MOST_JUMPS", 300)


@cache
def tangle(seed, unbounded):
    """The first that loads, of those that follow from the seed; with its truth."""
    texts = (Tangle(f"{seed}/{attempt}", unbounded=unbounded).markdown() for attempt in range(100))
    adventure = next(loaded.adventure for loaded in map(load_text, texts) if loaded.adventure)
    return adventure, BruteForce(adventure, most=250)


def scene_at(adventure, place):
    return [s.id for s in adventure.scenes.values() if adventure.place(s.at).line <= place.line][-1]


def errors(adventure, findings):
    return {(d.code, scene_at(adventure, d.place)) for d in findings.diagnostics if d.is_error}


def never_offered(adventure, findings):
    lines = {d.place.line for d in findings.diagnostics if d.code == "never-offered"}
    choices = (choice for scene in adventure.scenes.values() for choice in scene.choices())
    return {choice.key for choice in choices if adventure.place(choice.at).line in lines}


def places_met(adventure, truth):
    ways_out = (op for scene in adventure.scenes.values() for op in scene.ops if type(op) is Leave)
    ends = [op.at for op in ways_out if op.exit.how == "end" and op.exit.target in truth.happened]
    return {adventure.place(at) for at in (*truth.happened, *ends) if isinstance(at, int)}


def without_loops(faults):
    """The engine gives up on a loop in whichever of its scenes it happens to be."""
    return {(code, "" if code == "endless-loop" else scene) for code, scene in faults}


@pytest.mark.parametrize("unbounded", [False, True], ids=["bounded", "unbounded"])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_search_agrees_with_visiting_every_state(seed, unbounded):
    adventure, truth = tangle(seed, unbounded)
    findings = deep_check(adventure, 500_000)
    found = without_loops(errors(adventure, findings))

    assert never_offered(adventure, findings).isdisjoint(truth.offered)
    assert {d.place for d in findings.diagnostics if d.code in NEVER}.isdisjoint(places_met(adventure, truth))
    assert not (findings.proved and truth.stops)
    if truth.whole and not any(code == "too-large" for code, _scene in truth.stops):
        circles = {("stuck", scene) for scene in truth.circles()}
        assert found <= without_loops(truth.stops) | circles
        assert bool(found or findings.unproven) == bool(truth.stops or circles)
        assert findings.proved == (not (truth.stops or circles)) or unbounded, [
            *map(str, findings.unproven + findings.assumed)
        ]
        choices = [choice for scene in adventure.scenes.values() for choice in scene.choices()]
        guarded = {choice.key for choice in choices if choice.guards or choice.needs}
        if findings.proved and not unbounded:
            assert never_offered(adventure, findings) >= guarded & truth.met - truth.offered
        for fault in (fault for fault in findings.diagnostics if "The shortest way" in str(fault.hint)):
            scene, way = scene_at(adventure, fault.place), findings.walkthroughs[fault.code, fault.place]
            if fault.code == "stuck":
                shortest = truth.stops.get(("stuck", scene), truth.circles().get(scene))
                assert sum(step.startswith("choose") for step in way.steps) == shortest


@pytest.mark.parametrize("unbounded", [False, True], ids=["bounded", "unbounded"])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_graph_alone_proves_nothing_that_is_false(seed, unbounded, monkeypatch):
    monkeypatch.setattr(check, "_PLAYING", 0)
    monkeypatch.setattr(check, "_FIRST_VISITS", 0)
    adventure, truth = tangle(seed, unbounded)
    findings = deep_check(adventure, 500_000)

    assert never_offered(adventure, findings).isdisjoint(truth.offered)
    assert {d.place for d in findings.diagnostics if d.code in NEVER}.isdisjoint(places_met(adventure, truth))
    assert not (findings.proved and (truth.stops or (truth.whole and truth.circles())))
    assert not (findings.walkthroughs and truth.whole and not (truth.stops or truth.circles()))
