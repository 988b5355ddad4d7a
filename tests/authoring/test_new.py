from pathlib import Path

import pytest

from solo.authoring.starters import starter_text
from solo.cli import main
from solo.rules.registry import system_ids
from solo.rules.system import Freeform
from solo.story.loader import load
from tests.support import symlink


@pytest.fixture
def solo(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        printed = capsys.readouterr()
        return stop.value.code, printed.out + printed.err

    return run


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("system", [*system_ids(), "none"])
def test_each_starter_is_sound_tested_and_playable(solo, system, language):
    assert solo("new", "my-story", "--system", system, "--lang", language)[0] == 0
    story = load("my-story").playable()
    assert (story.title, story.system.id or "none", story.language) == ("My story", system, language)
    assert story.tests
    for command in ("check --deep --strict", "test", "simulate --runs 30 --seed 1 --jobs 1"):
        status, printed = solo(*command.split(), "my-story")
        assert status == 0, printed


def test_a_system_with_no_starter_gets_the_story_without_rolls():
    class Fifth(Freeform):
        id = "fifth"

    assert starter_text(Fifth(), "es", "Mía").startswith("---\ntitle: Mía\nsystem: fifth\nlanguage: es\n")


@pytest.mark.parametrize(
    "title", ["1984", "no", 'A: "b" #c', "[x]", "¿Qué pasó?", "a\\b {c}", "---", "x" * 300]
)
def test_any_title_is_kept_as_typed(solo, title):
    solo("new", "story.md", f"--title={title}")
    assert load("story.md").playable().title == title


@pytest.mark.parametrize(("existing", "name"), [("a/adventure.md", "a"), ("a.md", "a.md"), ("a", "a")])
def test_nothing_is_overwritten(solo, existing, name):
    Path(existing).parent.mkdir(exist_ok=True)
    Path(existing).write_text("mine", encoding="utf-8")
    assert solo("new", name) == (1, f"{existing} is already there, and has been left as it is.\n")
    assert Path(existing).read_text(encoding="utf-8") == "mine"


def test_a_link_to_nowhere_is_not_written_through(solo):
    symlink(Path("a.md"), "elsewhere.md")
    assert solo("new", "a.md")[0] == 1
    assert not Path("elsewhere.md").exists()


def test_an_empty_folder_can_be_the_adventure(solo, tmp_path):
    assert solo("new", ".")[0] == 0
    assert (tmp_path / "adventure.md").exists()


def test_an_unknown_system_writes_nothing(solo, tmp_path):
    status, printed = solo("new", "a", "--system", "blaeds")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "blades" in printed
