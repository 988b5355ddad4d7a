"""The manual's own examples run, and its links lead somewhere."""

import re
from importlib.util import find_spec

import pytest

from solo.rules.vocabulary import slug
from solo.saves.folder import saves_folder
from tests.campaigns import campaign, say
from tests.dialogue import solo
from tests.support import ROOT, diagnostics, failed_walkthroughs, fenced

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCES = re.compile(r"^(`{3,}).*?^\1$|`[^`\n]+`", re.MULTILINE | re.DOTALL)


def test_the_formats_example_passes_its_walkthrough(tmp_path):
    (tmp_path / "example.md").write_text(fenced("format.md", "markdown"), encoding="utf-8")
    assert failed_walkthroughs(tmp_path / "example.md") == []


def test_the_python_example_plays_to_an_ending(tmp_path, monkeypatch, capsys):
    (tmp_path / "ferry.md").write_text(
        "## Quay\n\nFog.\n\n- [Cross](#bank)\n\n## Bank\n\n`end victory`", encoding="utf-8"
    )
    monkeypatch.chdir(tmp_path)
    exec(fenced("python.md", "python"), {})
    assert capsys.readouterr().out.split("\n") == [
        "Quay",
        "Fog.",
        "Cross",
        "Bank",
        "Victory: Bank",
        "bank",
        "",
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for target in re.findall(r"\]\(([^):]+)\)", FENCES.sub("", page.read_text(encoding="utf-8"))):
        name, _hash, anchor = target.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(
                r"^#+ (.*?)\s*(?:<!--.*)?$", linked.read_text(encoding="utf-8"), re.MULTILINE
            )
            assert anchor in map(slug, headings), target


def test_the_readmes_adventure_is_sound():
    assert diagnostics(fenced("../README.md", "markdown")) == []


def test_the_architecture_page_names_only_files_and_modules_that_exist():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    files = {f"/{path.relative_to(ROOT)}" for top in ("solo", "tests") for path in (ROOT / top).rglob("*.py")}
    for name in re.findall(r"`([\w/]+\.py)`", page):
        assert (ROOT / name).exists() or any(file.endswith(f"/{name}") for file in files), name
    for name in re.findall(
        r"`((?:story|engine|authoring|saves|play|rules)\.[a-z_.]+[a-z])(?:\.[A-Z]\w+)?`", page
    ):
        assert find_spec(f"solo.{name}"), name


def test_the_homebrew_pages_file_is_a_hero_and_a_homebrew_file():
    (path := saves_folder() / "homebrew" / "vera.md").parent.mkdir(parents=True)
    path.write_text(fenced("homebrew.md", "markdown"), encoding="utf-8")
    for command in (["homebrew"], ["character", "import", path]):
        result = solo(*command)
        assert (result.exit_code, result.stderr) == (0, "")
    assert (
        "Iron gaze (vitae -1: +2 on intimidation and persuasion)" in solo("character", "show", "vera").stdout
    )


def test_the_manuals_tables_and_kit_work(tmp_path):
    (saves_folder() / "tables").mkdir()
    (saves_folder() / "tables" / "sky.md").write_text(fenced("journal.md", "markdown"), encoding="utf-8")
    (tmp_path / "polar.md").write_text(fenced("campaigns.md", "markdown"), encoding="utf-8")
    with campaign("", kit=tmp_path / "polar.md", dice=[4, 3]) as session:
        assert say(session, "/table weather") == "Weather: Fog, for 3 hours"
        assert "Clock: Winter, 0 of 8." in say(session, "/start", "1")
        assert "The weather turns: " in say(session, "/camp")
