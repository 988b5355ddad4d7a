import json
import multiprocessing
import tracemalloc
from textwrap import dedent

import pytest

from solo.authoring.simulation import batches
from solo.authoring.simulation.batches import run_seeds, simulate
from solo.authoring.simulation.findings import findings_of, wilson_interval
from solo.authoring.simulation.replay import replay
from solo.authoring.simulation.runs import make_plan
from solo.authoring.simulation.tally import total
from solo.cli import main
from solo.engine.driver import Driver
from solo.rules.procedure import Question
from solo.story.loader import load
from tests.support import ROOT, adventure

DOORS = """
    ## Hall

    - Left `end victory, "Garden"`
    - Middle `end defeat, "Pit"`
    - Right `end defeat, "Pit"`
    - Back door `end "Street"`
    - [Locked](#vault) `needs false`

    ## Vault

    `end victory, "Gold"`
"""
LEDGE = """
    ---
    system: blades
    ---
    ## Ledge

    - Leap `roll 0, fortune`
      - success, critical: `end victory, "Leapt"`
      - failure: `end defeat, "Fell leaping"`
    - Climb `roll 4, fortune`
      - success: `end victory, "Climbed"`
      - failure: `end defeat, "Fell climbing"`
"""
TWO_HEROES = """
    ---
    system: blades
    ---
    ## Hall

    `if hero.name == "Moth"` [The trap](#trap) `call`

    - Leave `end victory`

    ## Trap

    `stress 9` `return`

    ```character
    name: Wren
    role: hero
    ```

    ```character
    name: Moth
    role: hero
    ```
"""


def found(markdown, runs=200, **plan):
    story = adventure(markdown)
    return findings_of(story, total(simulate(story, make_plan(story, **plan), run_seeds(1, runs)).values()))


def near(share, expected, runs):
    return abs(share - expected) < 4 * (expected * (1 - expected) / runs) ** 0.5


@pytest.fixture
def solo(tmp_path, capsys):
    def run(markdown, *arguments):
        (tmp_path / "story.md").write_text(dedent(markdown).lstrip(), encoding="utf-8")
        with pytest.raises(SystemExit) as stop:
            main(["simulate", str(tmp_path / "story.md"), "--jobs", "1", *map(str, arguments)])
        printed = capsys.readouterr()
        return stop.value.code, printed.out + printed.err

    return run


def test_random_takes_each_enabled_choice_equally():
    findings = found(DOORS, 2000)
    for ending, chance in {"garden": 1 / 4, "pit": 1 / 2, "street": 1 / 4}.items():
        assert near(findings.endings[ending].share, chance, 2000)
    assert (findings.runs, findings.choices, findings.unfinished) == (2000, 2000, 0)
    assert (findings.unvisited, findings.unreached_endings) == (["vault"], ["gold"])
    assert [spot.text for spot in findings.unchosen] == ["Locked"]


def test_success_by_roll_matches_the_dice():
    rolls = {roll.text: roll for roll in found(LEDGE, 2000).rolls}
    for label, chance in {"Leap": 1 / 4, "Climb": 15 / 16}.items():
        assert near(rolls[label].succeeded / rolls[label].count, chance, rolls[label].count)


def test_an_entry_that_no_roll_can_reach_is_listed():
    findings = found(LEDGE.replace("- success, critical:", "- critical: `end victory`\n      - success:"))
    assert [(spot.text, spot.line) for spot in findings.unvisited_entries] == [("critical", 8)]


def test_careful_prefers_good_odds_and_cannot_bend_the_dice():
    rolls = {roll.text: roll for roll in found(LEDGE, 2000, policy="careful").rolls}
    assert rolls["Climb"].count > 10 * rolls["Leap"].count
    assert near(rolls["Climb"].succeeded / rolls["Climb"].count, 15 / 16, rolls["Climb"].count)


def test_careful_does_not_know_where_a_choice_leads():
    assert near(found(DOORS, 2000, policy="careful").victories.share, 1 / 4, 2000)


def test_careful_prefers_what_it_has_not_tried():
    hub = "## Hub\n\n- [Wait](#hub)\n- Leave `end`\n"
    # A fair coin waits twice or more in a quarter of its runs.
    assert found(hub, 1000).length.p90 > 2
    assert found(hub, 1000, policy="careful").length.p90 == 2


@pytest.mark.parametrize(
    ("count", "runs", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]
)
def test_intervals_are_those_of_newcombes_worked_examples(count, runs, low, high):
    assert wilson_interval(count, runs) == pytest.approx((low, high), abs=5e-5)


def test_a_fall_is_counted_in_the_scene_where_it_happens_and_by_hero(solo):
    status, printed = solo(TWO_HEROES, "--runs", 10, "--json")
    data = json.loads(printed)
    assert status == 0
    assert data["falls"] == [{"scene": "trap", "count": 5, "dead": 0}]
    assert (data["endings"]["down"]["count"], data["endings"]["down"]["kind"]) == (5, "defeat")
    assert data["heroes"]["wren"]["unvisited"] == ["trap"]
    assert list(data["heroes"]["moth"]["endings"]) == ["down"]


def test_one_hero_can_be_asked_for(solo):
    assert list(json.loads(solo(TWO_HEROES, "--hero", "wren", "--runs", 4, "--json")[1])["endings"]) == [
        "hall"
    ]
    status, printed = solo(TWO_HEROES, "--hero", "Wran")
    assert status == 2
    assert "Wren" in printed


@pytest.mark.parametrize("start_method", multiprocessing.get_all_start_methods())
def test_the_number_of_jobs_changes_nothing(start_method, monkeypatch):
    monkeypatch.setattr(batches, "_START_METHOD", start_method)
    story = load(ROOT / "tests/conformance/cases/blades.md").playable()
    plan, seeds = make_plan(story, traffic=True), run_seeds(5, 90)
    assert simulate(story, plan, seeds, jobs=2) == simulate(story, plan, seeds, jobs=1)


def test_neighbouring_seeds_share_no_runs():
    assert not set(run_seeds(1, 1000)) & set(run_seeds(2, 1000))


def test_memory_does_not_grow_with_the_runs():
    story = adventure(DOORS)

    def peak(runs):
        tracemalloc.start()
        simulate(story, make_plan(story), run_seeds(1, runs))
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(5000) < peak(1000) + 100_000


@pytest.mark.parametrize(
    ("markdown", "kind"),
    [
        ("## Cell\n\n- Shout `once`\n- Leave `needs false` `end`\n", "stuck"),
        ("## Cell\n\n- [Pace](#cell)\n- Leave `needs false` `end`\n", "endless"),
        ("---\nvars: {n: 0}\n---\n## Cell\n\n- Share `set n = 1 / n` `end`\n", "fault"),
    ],
)
def test_a_run_with_no_ending_is_reported_with_a_seed_that_replays_it(solo, markdown, kind):
    status, printed = solo(markdown, "--runs", 3, "--max-choices", 20, "--json")
    data = json.loads(printed)
    [problem] = data["problems"]
    assert (status, data["unfinished"], data["endings"]) == (1, 3, {})
    assert (problem["kind"], problem["scene"], problem["count"]) == (kind, "cell", 3)
    status, printed = solo(markdown, "--replay", problem["seeds"][0], "--max-choices", 20)
    assert status == 1
    assert problem["message"] in printed


def test_advice_that_never_ends_is_cut_short(monkeypatch):
    monkeypatch.setattr(Question, "advised", lambda self: "push-die")
    findings = found(LEDGE.replace(", fortune", ""), 1, policy="careful")
    assert [problem.kind for problem in findings.problems] == ["endless"]


def test_a_bug_in_the_rules_spoils_only_its_own_run(monkeypatch):
    choose = Driver.choose
    monkeypatch.setattr(Driver, "choose", lambda self, c: 1 / 0 if self.state.seed % 2 else choose(self, c))
    findings = found(DOORS, 10)
    assert [(problem.kind, problem.count) for problem in findings.problems] == [("crash", 5)]


@pytest.mark.parametrize("policy", ["random", "careful"])
def test_a_replay_is_the_run_that_was_counted(policy):
    story = load(ROOT / "tests/conformance/cases/blades.md").playable()
    plan = make_plan(story, policy)
    for seed in range(25):
        [tally] = simulate(story, plan, range(seed, seed + 1)).values()
        told = replay(story, plan, seed)
        assert ([told.ending.id], told.choices) == (list(tally.endings), tally.choices)


def test_a_replay_shows_the_text_the_menu_and_what_was_taken(solo):
    story = '## Hall\n\nDust.\n\n- Go `end victory, "Out"`\n- Dig `needs false, "No spade"` `end`\n'
    assert solo(story, "--replay", 7)[1].splitlines()[2:] == [
        *("## Hall", "", "Dust.", ""),
        *("  > 1. Go", "    2. Dig [disabled: No spade]", ""),
        "** Victory: Out **",
    ]


def test_the_report_charts_endings_and_names_each_hero(solo):
    status, printed = solo(TWO_HEROES, "--runs", 10)
    assert status == 0
    # Half of the 16 cells; Wilson's interval for 5 in 10.
    assert "victory  ████████          50.0%  (23.7–76.3)" in printed
    assert "Wren never visits: trap" in printed


def test_a_faulty_adventure_is_not_simulated(solo):
    status, printed = solo("## Hall\n\n- [Go](#nowhere)\n")
    assert status == 1
    assert "story.md:3:3: error[broken-link]" in printed


@pytest.mark.parametrize("policy", ["random", "careful"])
def test_avoided_choices_are_not_taken(solo, policy):
    avoid = ["--avoid", "BÁCK", "--avoid", "middle", "--avoid", "Right"]
    report = json.loads(solo(DOORS, "--policy", policy, "--jobs", 2, "--json", *avoid)[1])
    assert {name: ending["count"] for name, ending in report["endings"].items()} == {"garden": 1000}
    assert "Garden" in solo(DOORS, "--policy", policy, "--replay", 1, *avoid)[1]


def test_an_avoided_choice_is_taken_when_there_is_no_other(solo):
    story = "## Inn\n\n- Go home `end`\n- Drink `once`\n- Sing `once`"
    report = json.loads(solo(story, "--avoid", "Go home", "--json")[1])
    assert (report["unfinished"], report["length"]["least"], report["length"]["most"]) == (0, 3, 3)


def test_avoiding_what_no_choice_says_is_refused(solo):
    status, printed = solo(DOORS, "--avoid", "Bak door")
    assert (status, "Did you mean “Back door”?" in printed) == (2, True)
