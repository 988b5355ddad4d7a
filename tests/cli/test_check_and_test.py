import gc
import json
import shutil
from pathlib import Path

import pytest

from solo.cli.collector import collector_paused
from solo.cli.root import main
from solo.play.session import Session
from solo.story.loader import load
from tests import dialogue
from tests.support import ROOT

CASES = ROOT / "tests" / "conformance" / "cases"
SOUND = "---\nid: hall\n---\n## Hall\n- [Go](#out)\n- Stay `end defeat`\n## Out\n`end`\n"
SPANISH = "---\nid: sala\nlanguage: es\n---\n## Sala\n- [Ir](#fuera)\n## Fuera\n`fin`\n"


@pytest.fixture
def solo(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and returns its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([*map(str, arguments)])
        printed = capsys.readouterr()
        return stopped.value.code, printed.out + printed.err

    return run


def test_a_sound_adventure_passes(solo, tmp_path):
    (tmp_path / "hall.md").write_text(SOUND, encoding="utf-8")
    summary = (
        "No faults found in 1 adventure.\nVerdict: proved. The heroes on offer can always get to an ending.\n"
    )
    assert solo("check", "hall.md", "--deep", "--strict") == (0, summary)


def test_only_a_deep_check_finds_a_stuck_scene(solo):
    path = CASES / "broken" / "stuck.md"
    assert solo("check", path)[0] == 0
    status, printed = solo("check", path, "--deep", "--json")
    data = json.loads(printed)
    assert (status, data["complete"]) == (1, True)
    assert [(found["severity"], found["code"], found["line"]) for found in data["diagnostics"]] == [
        ("warning", "never-offered", 8),
        ("error", "stuck", 11),
    ]
    assert 'choose "Buy a pie"\nchoose "Walk to the bridge"' in data["diagnostics"][1]["walkthrough"]


@pytest.mark.parametrize(
    ("choices", "status", "verdict", "complete", "proved"),
    [
        ("- Go `end`", 0, "proved", True, True),
        ("- Drop `set a = 1`\n- Go `if a == 0` `end`", 1, "faulty", True, False),
        ("- Left `set a += 1`\n- Right `set b += 1`\n- Go `if a == b` `end`", 0, "not settled", True, False),
        ("- [Go](#nowhere)", 1, "not settled", True, False),
    ],
)
def test_the_last_line_and_the_json_give_one_of_three_verdicts(
    solo, tmp_path, choices, status, verdict, complete, proved
):
    (tmp_path / "hall.md").write_text(
        f"---\nvars: {{a: 0, b: 0}}\n---\n## Hall\n{{a}} {{b}}\n\n{choices}\n", encoding="utf-8"
    )
    arguments = ("check", "hall.md", "--deep", "--strict", "--budget", 500_000)
    code, printed = solo(*arguments)
    last = printed.splitlines()[-1]
    assert (code, last.partition(".")[0]) == (status, f"Verdict: {verdict}")
    assert ("proved" in last) == proved
    assert printed.count("error[") == status
    data = json.loads(solo(*arguments, "--json")[1])
    assert (data["complete"], data["proved"]) == (complete, proved)
    assert len(data["assumed"]) == printed.count("hall.md:4:1: assumed: ") == (status == 0 and not proved)


def test_nothing_is_proved_without_a_deep_check(solo, tmp_path):
    (tmp_path / "hall.md").write_text(SOUND, encoding="utf-8")
    assert json.loads(solo("check", "hall.md", "--json")[1])["proved"] is False


def test_a_search_out_of_budget_fails_only_when_strict(solo):
    arguments = ("check", CASES / "blades.md", "--deep", "--budget", 10)
    status, printed = solo(*arguments, "--json")
    assert (status, json.loads(printed)["complete"]) == (0, False)
    assert solo(*arguments, "--strict")[0] == 1


@pytest.mark.parametrize("checked", ["hall.md", "hall.es.md", "."])
def test_drift_is_reported_once_in_the_translation_whichever_is_checked(solo, tmp_path, checked):
    (tmp_path / "hall.md").write_text(SOUND, encoding="utf-8")
    (tmp_path / "hall.es.md").write_text(SPANISH, encoding="utf-8")
    status, printed = solo("check", checked, "--json")
    found = [(warning["code"], warning["file"]) for warning in json.loads(printed)["diagnostics"]]
    assert (status, found) == (0, [("translation-drift", "hall.es.md")])
    assert solo("check", checked, "--strict")[0] == 1


def test_a_folder_stands_for_the_adventures_in_it(solo, tmp_path):
    (tmp_path / "long").mkdir()
    for name, text in {
        "a.md": SOUND,
        "long/adventure.md": SOUND,
        "long/notes.md": "",
        "README.md": "",
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert solo("check", ".") == (0, "No faults found in 2 adventures.\n")


def test_an_adventure_in_the_library_is_found_by_its_id(solo, tmp_path):
    (library := tmp_path / "saves" / "library").mkdir(parents=True)
    (library / "x.md").write_text(SOUND, encoding="utf-8")
    assert solo("check", "hall", "--saves", "saves")[0] == 0


@pytest.mark.parametrize("command", ["check", "test"])
def test_a_missing_file_is_a_fault_and_a_missing_argument_a_usage_error(solo, command):
    status, printed = solo(command, "gone.md")
    assert (status, printed.partition("\n")[0]) == (1, "gone.md:1:1: error[bad-file]: There is no such file.")
    assert solo(command)[0] == 2


def test_a_failure_shows_the_step_both_values_and_the_last_lines(solo, tmp_path):
    (tmp_path / "hall.md").write_text(
        SOUND + '```test Out\nchoose "Go"\nexpect at hall\n```\n', encoding="utf-8"
    )
    status, printed = solo("test", "hall.md")
    assert status == 1
    assert printed.startswith(
        "hall.md:11: FAILED: Out\n    expect at hall\n  Expected: the scene hall\n  Found: the scene out\n"
        "  The last lines of play:\n    ## Hall\n    > Go\n"
    )
    (test,) = json.loads(solo("test", "hall.md", "--json")[1])["tests"]
    assert (test["name"], test["file"], test["line"], test["passed"]) == ("Out", "hall.md", 11, False)


def test_coverage_lists_what_no_walkthrough_reached(solo):
    coverage = json.loads(solo("test", CASES / "blades.md", "--coverage", "--json")[1])["coverage"]
    unreached = {
        kind: [(part["name"], part["line"]) for part in coverage[kind]["unreached"]] for kind in coverage
    }
    assert unreached == {
        "scenes": [("the-street", 20)],
        "choices": [("Leave", 18)],
        "entries": [("failure", 17)],
    }


def test_a_saved_game_becomes_a_walkthrough_that_passes(solo, tmp_path):
    path = shutil.copy(CASES / "dread.md", tmp_path)
    with Session.open(load(path).playable(), tmp_path / "saves", slot="mine", seed=3) as session:
        while session.game.state.choices < 70 or session.prompt.kind != "story":
            session.answer(session.prompt.default or "1")
    status, printed = solo("test", path, "--from-slot", "mine", "--saves", "saves")
    assert (status, printed.count('choose "Climb the shaft"')) == (0, 70)
    (tmp_path / "dread.test.md").write_text(printed, encoding="utf-8")
    status, printed = solo("test", path)
    assert status == 0
    assert "dread.test.md:1: passed: mine" in printed


def test_an_empty_slot_is_a_fault(solo):
    status, printed = solo("test", CASES / "dread.md", "--from-slot", "none")
    assert status == 1
    assert "none" in printed


@pytest.mark.parametrize("running", [True, False])
def test_a_pause_of_the_collector_ends_with_it_as_it_was(running):
    gc.enable() if running else gc.disable()
    try:
        with collector_paused():
            assert not gc.isenabled()
        assert gc.isenabled() == running
    finally:
        gc.enable()


def test_a_part_of_an_adventure_stands_for_the_whole(tmp_path, monkeypatch):
    files = {
        "adventure.md": "---\nvars: {coin: 1}\n---\n## Hall\n\n- [Down](rooms/cellar.md)\n- [Out](yard.md)",
        "rooms/cellar.md": "## Cellar\n\n{coin} coin. `end victory`",
        "yard.md": "## Yard\n\n`end`",
        "stray.md": "## Attic\n\n{coin} coin. `end`",
        "adventure.test.md": '```test Down\nchoose "Down"\nexpect ended victory\n```',
    }
    (tmp_path / "rooms").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    cellar, sound = Path("rooms/cellar.md"), "No faults found in 1 adventure.\n"

    checked = dialogue.solo("check", cellar)
    assert checked.stdout == sound
    assert checked.stderr == f"{cellar} is a part of adventure.md, which is used instead.\n"
    assert dialogue.solo("check", "adventure.md", "adventure.test.md", cellar).output == sound
    assert "Passed: 1. Failed: 0." in dialogue.solo("test", "adventure.test.md").stdout
    assert "Hall" in dialogue.solo("map", cellar).stdout
    # One is an adventure by itself, and nothing links to the other.
    assert "Hall" not in dialogue.solo("map", "yard.md").stdout
    assert "error[unknown-name]" in dialogue.solo("check", "stray.md").stdout
