import pytest

from solo.authoring.simulation.batches import simulate
from solo.authoring.simulation.runs import make_plan
from solo.story.loader import load_text
from tests.benchmarks import stories


@pytest.mark.parametrize("count", [51, 1_000, 10_000])
def test_a_story_has_as_many_scenes_as_asked_and_each_is_led_to(count):
    scenes = list(stories.scenes_of(count))
    assert len(scenes) == count
    assert {way for scene in scenes for way in scene.ways} == {scene.name for scene in scenes[1:]}
    assert {len(scene.text.split()) for scene in scenes} == {60}


@pytest.mark.parametrize("policy", ["random", "careful"])
@pytest.mark.parametrize("rules", [*stories.RULES.values(), stories.BARE], ids=lambda rules: rules.roll)
def test_every_run_lasts_its_fifty_choices_in_every_system(rules, policy):
    loaded = load_text("".join(stories.markdown(100, rules)))
    assert not loaded.diagnostics
    [tally] = simulate(loaded.adventure, make_plan(loaded.adventure, policy), range(20)).values()
    assert (min(tally.lengths), tally.endings["s50n0"].count) == (50, 20)
