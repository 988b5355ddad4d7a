"""Windows' ways with files, simulated: it refuses those that another program has open, and long paths."""

import errno
import os
import shutil
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from solo.play.session import Session
from solo.saves.errors import BadName
from solo.saves.identity import saves_of
from solo.saves.listing import all_games
from solo.saves.progress import Progress
from solo.saves.slot import Slot
from tests.saving import carry, sacks


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr("solo.portable.retries.time", SimpleNamespace(sleep=taken.append))
    return taken


def hold(monkeypatch, owner, name, refusals):
    """Makes each call of a function fail this many times before it works."""
    real, tries = getattr(owner, name), Counter()

    def held(path, *more, **options):
        tries[path] += 1
        if tries[path] % (refusals + 1) and not options and Path(path).exists():
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return real(path, *more, **options)

    monkeypatch.setattr(owner, name, held)


def test_saving_reading_renaming_and_deleting_outwait_a_scanner(mill, saves, monkeypatch, pauses):
    for owner, name in ((os, "replace"), (os, "rename"), (shutil, "rmtree"), (Path, "read_bytes")):
        hold(monkeypatch, owner, name, refusals=3)
    Progress(saves).finish("one", 1)
    assert (list(Progress(saves).all()), Progress(saves).notices()) == (["one"], [])
    with Session.open(mill, saves) as session:
        carry(session, 2)
    (saves / "games/the-mill/main/game.json").write_bytes(b"")
    with Session.open(mill, saves) as session:
        assert (sacks(session), len(list(saves.rglob("*.damaged-*")))) == (2, 1)
    with Session.open(mill, saves, new=True) as session:
        assert session.save_error is None
    with Slot(saves_of(saves, mill), "main") as slot:
        slot.delete()
    assert [(game.slot, game.header.choices) for game in all_games(saves)] == [("main-2", 2)]
    assert not list(saves.rglob("*.deleted"))


def test_a_file_that_stays_held_costs_a_second_and_is_saved_with_the_next_answer(mill, saves, pauses):
    with Session.open(mill, saves) as session:
        with pytest.MonkeyPatch.context() as patch:
            hold(patch, os, "replace", refusals=1000)
            carry(session, 1)
        assert "game.json: permission is denied" in str(session.save_error)
        assert 0.5 < sum(pauses) < 1.5
        carry(session, 1)
        assert (session.save_error, all_games(saves)[0].header.choices) == (None, 2)


def test_a_folder_that_cannot_be_synced_is_no_failure(mill, saves, monkeypatch):
    real = os.open

    def files_only(path, *more, **options):
        if Path(path).is_dir():
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *more, **options)

    monkeypatch.setattr(os, "open", files_only)
    with Session.open(mill, saves) as session:
        assert session.save_error is None


def test_every_name_on_disk_is_one_that_windows_allows(mill, saves):
    for slot in ("CON", "nul.txt", "com1", "the end.", 'a:b*c?"<>|\\', "é"):
        Session.open(mill, saves, slot=slot).close()
    (saves / "games/the-mill/%43ON/game.json").write_bytes(b"")
    Session.open(mill, saves, slot="con").close()
    assert len(all_games(saves)) == 6
    for name in (path.name for path in saves.rglob("*")):
        assert name.isascii()
        assert not set(name) & set('<>:"\\|?*')
        assert name[-1] not in ". "
        assert name.partition(".")[0].lower() not in ("con", "nul", "com1")


def test_a_new_slot_whose_pages_would_pass_260_characters_is_refused(mill, saves, monkeypatch):
    old, new = "磨" * 22, "坊" * 22  # Each takes nine characters on disk.
    if sys.platform != "win32":
        Session.open(mill, saves, slot=old).close()
    monkeypatch.setattr("solo.saves.slot.sys", SimpleNamespace(platform="win32"))
    with pytest.raises(BadName):
        Session.open(mill, saves, slot=new)
    with Session.open(mill, saves) as session, pytest.raises(BadName):
        session.copy_to(new)
    for game in all_games(saves):
        Session.open(mill, saves, slot=game.slot, new=True).close()
