"""Follows the tutorial, the recipes and the workbench's page as a reader would."""

import re
import shlex
from pathlib import Path

import pytest

from solo.cli import main
from solo.story.loader import load
from tests.support import ROOT

BLOCK = re.compile(r"^(`{3,})(markdown|console)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)


def blocks(page):
    return [
        (match[2], match[3]) for match in BLOCK.finditer((ROOT / "docs" / page).read_text(encoding="utf-8"))
    ]


@pytest.fixture
def solo(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(command))
        printed = capsys.readouterr()
        return stop.value.code, printed.out + printed.err

    return run


def follow_console(solo, session):
    """A line of “…” stands for any lines, and times are not compared."""
    for command, shown in re.findall(r"^\$ solo (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        status, printed = solo(command)
        shown, printed = (re.sub(r"\([\d.]+ s\)", "", text) for text in (shown, printed))
        pattern = "".join(
            r"(?:.*\n)*" if line == "…" else re.escape(f"{line}\n") for line in shown.splitlines()
        )
        assert re.fullmatch(pattern, printed), f"$ solo {command}\n{printed}"
        assert status == ("error[" in shown)


def test_the_tutorial_can_be_followed_to_the_letter(solo):
    story, parts = Path("lighthouse/adventure.md"), {"---": ""}
    story.parent.mkdir()
    faulty = []
    for kind, text in blocks("tutorial.md"):
        if kind == "console":
            follow_console(solo, text)
            continue
        for part in filter(None, re.split(r"^(?=## )", text, flags=re.MULTILINE)):
            parts[part.partition("\n")[0]] = part.rstrip() + "\n\n"
        story.write_text("".join(parts.values()), encoding="utf-8")
        faulty += [found.code for found in load(story).diagnostics if found.is_error]
    assert faulty == ["broken-link"]


RECIPES = [text for _kind, text in blocks("recipes.md")]


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda text: re.search("## (.*)", text)[1])
def test_each_recipe_is_sound_and_passes_its_walkthrough(solo, recipe):
    Path("recipe.md").write_text(recipe, encoding="utf-8")
    assert load("recipe.md").playable().tests
    for command in ("check --deep --strict", "test", "simulate --runs 50 --seed 1 --jobs 1"):
        status, printed = solo(f"{command} recipe.md")
        assert status == 0, printed


def test_the_workbenchs_commands_print_what_it_shows(solo):
    sessions = [text for kind, text in blocks("workbench.md") if kind == "console"]
    assert sessions
    for session in sessions:
        follow_console(solo, session)
