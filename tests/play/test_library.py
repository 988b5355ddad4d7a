import os
import subprocess
import sys

import pytest

from solo.play import library as library_module
from solo.play.library import Library, NotFound
from solo.play.session import Session
from solo.saves.settings import SettingsStore
from solo.story import loader
from solo.words import speaking
from tests.saving import MILL, choose, written
from tests.support import ROOT

MOLINO = MILL.replace("title: The Mill", "title: El molino\nlanguage: es\nwarnings: [ratones]")


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    monkeypatch.setattr(library_module, "bundled_folder", lambda: tmp_path / "bundled")
    return tmp_path / "bundled"


@pytest.fixture
def library(saves, bundled):
    return Library(saves)


def titles(library):
    return [card.title for card in library.cards()]


def test_a_card_says_what_the_adventure_is(library, bundled):
    written(bundled / "mill.md", MILL)
    (card,) = library.cards()
    assert (card.id, card.blurb, card.system, card.found_in) == (
        "the-mill",
        "Flour, and a long night.",
        "blades",
        "bundled",
    )
    assert (card.language, card.scenes, card.endings, card.minutes) == ("en", 2, 2, 5)


@pytest.mark.parametrize("name", ["mill", "mill/adventure"])
def test_an_adventure_and_its_translation_are_one_card_in_the_players_language(library, bundled, name):
    written(bundled / f"{name}.md", MILL)
    written(bundled / f"{name}.es.md", MOLINO)
    for other in (f"{name}.test.md", "README.md"):
        (bundled / other).write_text("Not an adventure.", encoding="utf-8")
    assert titles(library) == ["The Mill"]
    assert library.find("el-molino") == bundled / f"{name}.es.md"
    with speaking("es"):
        (card,) = library.cards()
        assert (card.title, card.warnings, card.translations[0].title) == (
            "El molino",
            ("ratones",),
            "The Mill",
        )
        assert library.find("mill") == bundled / f"{name}.es.md"
        assert library.find("the-mill") == bundled / f"{name}.md"


def test_a_faulty_adventure_is_listed_last_with_its_fault(library):
    written(library.folder / "mill.md", MILL)
    (library.folder / "a.md").write_text("## A\n\n[Go](#nowhere)\n", encoding="utf-8")
    sound, faulty = library.cards()
    assert (sound.fault, sound.found_in) == ("", "library")
    assert "a.md:3:1: error[broken-link]" in faulty.fault


def test_a_file_that_is_part_of_an_adventure_is_not_listed_as_another(library):
    library.folder.mkdir(parents=True)
    (library.folder / "docks.md").write_text("## Pier\n\n[Back](#home)\n", encoding="utf-8")
    written(library.folder / "city.md", "# City\n\n## Home\n\n- [Go](docks.md#pier)\n- Stay `end`\n")
    assert titles(library) == titles(library) == ["City"]


def test_the_library_folder_is_a_setting(library, saves, tmp_path):
    written(tmp_path / "mine" / "mill.md", MILL)
    SettingsStore(saves).update(library=str(tmp_path / "mine"))
    assert titles(library) == ["The Mill"]


def test_an_opened_path_is_listed_until_it_is_forgotten_or_gone(library, mill):
    library.remember(mill.path)
    assert [card.found_in for card in library.cards()] == ["opened"]
    library.forget(mill.path)
    assert library.cards() == []
    library.remember(mill.path)
    mill.path.unlink()
    assert library.cards() == []


def test_a_card_is_read_again_when_any_of_its_files_changes(library):
    folder = library.folder / "city"
    folder.mkdir(parents=True)
    (folder / "docks.md").write_text("## Pier\n\n`end`\n", encoding="utf-8")
    written(folder / "adventure.md", "## Home\n\n[Go](docks.md#pier)\n")
    assert library.cards()[0].scenes == 2
    (folder / "docks.md").write_text("## Pier\n\n[On](#boat)\n\n## Boat\n\n`end`\n", encoding="utf-8")
    assert library.cards()[0].scenes == 3
    (library.saves / "cache" / "library.json").write_text("{", encoding="utf-8")
    assert library.cards()[0].scenes == 3


def test_a_fault_goes_when_the_missing_file_comes(library):
    folder = library.folder / "city"
    (folder / "parts").mkdir(parents=True)
    (folder / "adventure.md").write_text("## Home\n\n[Go](parts/docks.md#pier)\n", encoding="utf-8")
    os.utime(folder / "parts", (0, 0))
    assert "broken-link" in library.cards()[0].fault
    (folder / "parts" / "docks.md").write_text("## Pier\n\n`end`\n", encoding="utf-8")
    assert library.cards()[0].fault == ""


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no such names.")
def test_a_file_whose_name_is_not_text_is_listed_and_saved(library, saves):
    adventure = written(library.folder / os.fsdecode(b"a\xf1o.md"), MILL)
    library.remember(adventure.path)
    assert titles(library) == titles(library) == ["The Mill"]
    Session.open(adventure, saves).close()
    with Session.open(adventure, saves) as session:
        assert (session.resumed, session.save_error) == (True, None)


def test_a_warm_library_imports_neither_the_loader_nor_the_engine(saves):
    written(saves / "library" / "mill.md", MILL)
    (saves / "library" / "faulty.md").write_text("No scenes.", encoding="utf-8")
    Library(saves).cards()
    script = (
        "import sys, pathlib; from solo.play.library import Library; library = Library(pathlib.Path(sys.argv[1]));"
        "assert 'The Mill' in [card.title for card in library.cards()]; library.latest();"
        "assert not {'solo.story.loader', 'solo.engine.game', 'filelock'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, saves], cwd=ROOT, check=True)


def test_an_unknown_name_gets_a_suggestion_and_a_shared_one_lists_the_paths(library, bundled):
    written(bundled / "mill.md", MILL)
    with pytest.raises(NotFound, match="Did you mean “the-mill”"):
        library.find("the-mil")
    written(library.folder / "other.md", MILL)
    with pytest.raises(NotFound, match=r"mill\.md and .*other\.md"):
        library.find("the-mill")


def test_finding_an_id_loads_only_that_adventure_and_the_list_is_still_whole(library, monkeypatch):
    for number in range(5):
        written(library.folder / f"{number}.md", MILL.replace("The Mill", f"Mill {number}"))
    loaded, load = [], loader.load
    monkeypatch.setattr(loader, "load", lambda path: loaded.append(path.name) or load(path))
    assert library.find("mill-3") == library.folder / "3.md"
    with pytest.raises(NotFound, match="Did you mean “mill-2”"):
        library.find("mil-2")
    assert loaded == ["3.md"]
    assert [card.scenes for card in library.cards()] == [2] * 5
    assert sorted(loaded) == ["0.md", "1.md", "2.md", "3.md", "4.md"]


@pytest.mark.parametrize(
    "opening",
    [
        "# The Old Pier\n",
        "The Old Pier\n===\n",
        "---\ntítulo: The Old Pier\n---\n# A chapter\n",
        "---\n## a comment\nid: the-old-pier\n---\n",
        "<!--\n## Cut\n-->\n\n# The *Old* Pier\n",
        "```\n## Not a scene\n```\n\n# The Old Pier\n",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_an_id_is_found_however_the_title_is_given(library, opening, line_end):
    library.folder.mkdir(parents=True)
    path = library.folder / "a.md"
    path.write_text(f"{opening}\n## Pier\n\n`end`\n", encoding="utf-8", newline=line_end)
    assert library.find("the-old-pier") == path


@pytest.mark.parametrize("link", ["[Go](docks.md#pier)", "[[docks#Pier]]"])
def test_a_part_of_another_adventure_is_not_found_by_its_name(library, link):
    written(library.folder / "docks.md", "## Pier\n\n`end`\n")
    written(library.folder / "city.md", f"# City\n\n## Home\n\n{link}\n")
    with pytest.raises(NotFound):
        library.find("docks")


def test_the_game_to_continue_is_the_latest_that_has_not_ended(library, saves, mill):
    assert library.latest() is None
    for slot in ("old", "recent", "ended"):
        with Session.open(mill, saves, slot=slot) as session:
            choose(session, "Go home" if slot == "ended" else "Go down")
    latest = library.latest()
    assert (latest.path, latest.game.slot, latest.game.header.scene) == (mill.path, "recent", "The cellar")
    library.folder.mkdir()
    mill.path.rename(library.folder / "moved.md")
    assert library.latest().path == library.folder / "moved.md"
    assert [game.slot for game in library.games(library.cards()[0])] == ["ended", "recent", "old"]
