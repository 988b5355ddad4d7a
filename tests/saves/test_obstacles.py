"""Something else in the place of a file or a folder is named, and never passes for an empty one."""

import errno
import os
import sys
from pathlib import Path

import pytest

from solo.play.campaign.opening import campaign_launcher
from solo.play.library import Library
from solo.play.session import Session
from solo.saves.errors import SaveError
from solo.saves.progress import Progress
from tests.saves.test_stores import STORES
from tests.saving import carry, choose, run, sacks, said

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs a privilege.")

OBSTACLES = {
    "folder": (Path.mkdir, "a folder stands where a file should be"),
    "file": (Path.touch, "is a file, where a folder should be"),
    "link": (lambda path: path.symlink_to("unplugged"), "is a link that leads nowhere"),
    "loop": (lambda path: path.symlink_to(path), "is a link that leads nowhere"),
}


def block(path, obstacle):
    """Returns the cause that should be told."""
    make, cause = OBSTACLES[obstacle]
    path.parent.mkdir(parents=True, exist_ok=True)
    make(path)
    return cause


@pytest.mark.parametrize("kind", STORES)
@pytest.mark.parametrize(
    ("place", "obstacle"),
    [
        *((name, obstacle) for name in ("{}.json", "{}.json.bak") for obstacle in ("folder", "link", "loop")),
        *(("", obstacle) for obstacle in ("file", "link")),
    ],
)
def test_a_store_says_what_is_in_its_way_and_leaves_it_there(saves, kind, place, obstacle):
    store, add, _words = STORES[kind]
    path = saves / place.format(kind)
    cause, before = block(path, obstacle), path.lstat().st_ino
    (told,) = map(str, store(saves).notices())
    assert (str(path) in told, cause in told) == (True, True)
    with pytest.raises(SaveError, match=cause):
        add(store(saves), "one")
    assert path.lstat().st_ino == before


def test_a_folder_in_the_place_of_a_lock_is_named(mill, saves):
    cause = block(saves / "progress.lock", "folder")
    with pytest.raises(SaveError, match=f"progress.lock: {cause}"):
        Progress(saves).finish("one", 1)
    block(saves / "games/the-mill/main.lock", "folder")
    with Session.open(mill, saves) as session:
        assert f"main.lock: {cause}" in str(session.save_error)


def test_saving_goes_on_without_a_copy_and_says_so(mill, saves):
    Progress(saves).finish("one", 1)
    Session.open(mill, saves).close()
    for copy in list(saves.rglob("*.bak")):
        copy.unlink()
        copy.mkdir()
    Progress(saves).finish("two", 1)
    assert list(Progress(saves).all()) == ["one", "two"]
    assert "No spare copy" in str(*Progress(saves).notices())
    with Session.open(mill, saves) as session:
        assert ("No spare copy" in said(session.opening), session.save_error) == (True, None)


def test_a_link_to_a_store_is_written_through(saves, tmp_path):
    Progress(tmp_path / "synced").finish("one", 1)
    saves.mkdir()
    (saves / "progress.json").symlink_to("../synced/progress.json")
    Progress(saves).finish("two", 1)
    assert list(Progress(tmp_path / "synced").all()) == ["one", "two"]


@pytest.mark.parametrize("obstacle", ["file", "link"])
@pytest.mark.parametrize("place", ["", "games", "games/the-mill", "games/the-mill/main"])
def test_a_folder_of_games_that_is_not_one_is_named_in_lists_and_in_play(
    mill, saves, capsys, place, obstacle
):
    cause = block(saves / place, obstacle)
    told = f"{saves / place} {cause}"
    status, output, errors = run(capsys, "saves", "--saves", saves)
    assert (status, output, f"{saves / (place or 'games')}: " in errors, cause in errors) == (
        1,
        "",
        True,
        True,
    )
    assert f"{saves / place}: it {cause}" in str(*Library(saves).notices())
    with Session.open(mill, saves) as session:
        carry(session, 1)
        assert (sacks(session), told in str(session.save_error)) == (1, True)


def test_the_players_other_folders_and_files_are_named(mill, saves, capsys):
    for name in ("library", "homebrew", "tables"):
        block(saves / name, "file")
    for name in ("opened.json", "games/the-mill/endings.json"):
        block(saves / name, "folder")
    library, opened = map(str, Library(saves).notices())
    assert ("library: it is a file" in library, "opened.json: a folder" in opened) == (True, True)
    status, _output, errors = run(capsys, "homebrew", "--saves", saves)
    assert (status, "homebrew: it is a file" in errors) == (1, True)
    assert "tables: it is a file" in str(campaign_launcher(saves, "Harbour", "blades").notices[-1])
    with Session.open(mill, saves) as session:
        assert "endings.json: a folder" in said(session.opening)
        choose(session, "Go home")
    with Session.open(mill, saves) as session:
        assert session.game.ending.name == "Home"


def test_a_roster_that_cannot_be_read_is_not_shown_as_empty(mill, saves, capsys):
    cause = block(saves / "roster.json", "folder")
    for command in (["character"], ["character", "show", "ash"], ["play", mill.path, "--json", "--hero=ash"]):
        status, output, errors = run(capsys, *command, "--saves", saves)
        assert (status, output, errors.count(cause)) == (1, "", 1)
    with Session.open(mill, saves) as session:
        assert cause in said(session.opening)


def test_a_refusal_that_is_there_to_stay_is_told_at_once(saves, monkeypatch):
    def refuse(path):
        raise PermissionError(errno.EACCES, "Permission denied")

    Progress(saves).finish("one", 1)
    monkeypatch.setattr(Path, "read_bytes", refuse)
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr("time.sleep", pytest.fail)
    assert "progress.json: permission is denied" in str(*Progress(saves).notices())
    monkeypatch.setattr(os, "scandir", refuse)
    assert "saves: permission is denied" in str(*Library(saves).notices())
