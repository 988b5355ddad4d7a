"""What a save writes, and what is left if it stops at any step."""

import errno
import json
import os
import shutil
from itertools import count

import pytest
from tinydb import TinyDB

from solo.play.session import Session
from solo.saves import migrations
from solo.saves.errors import SlotInUse
from tests.saving import carry, choose, contents, sacks, said, texts


class Disk:
    """Stands between the saves and the disk, at each rename: the step at which a file changes."""

    def __init__(self, monkeypatch):
        self.before_rename = lambda source, target: None
        for name in ("replace", "rename"):
            monkeypatch.setattr(os, name, self._through(getattr(os, name)))
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)

    def _through(self, rename):
        def renaming(source, target):
            self.before_rename(source, target)
            rename(source, target)

        return renaming


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def full(source, target):
    raise OSError(errno.ENOSPC, "No space left on device")


def story_of(carried):
    return ["The yard", "The wheel turns slowly."] + [
        line for sack in range(1, carried + 1) for line in ("Carry a sack", f"That makes {sack}.")
    ]


def test_every_file_is_a_tinydb_database(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 40)
        choose(session, "Go home")
    kinds = set()
    for path in saves.rglob("*.json"):
        with TinyDB(path, encoding="utf-8", access_mode="r") as opened:
            (meta,) = opened.table("meta").all()
            kinds.add((meta["kind"], meta["version"]))
    assert kinds == {("game", 2), ("page", 2), ("endings", 2)}


def test_a_save_writes_no_more_after_two_thousand_choices_than_after_twenty(mill, saves, disk):
    def bytes_written(session):
        sizes = []
        disk.before_rename = lambda source, target: sizes.append(source.stat().st_size)
        carry(session, 32)
        return sum(sizes)

    with Session.open(mill, saves) as session:
        carry(session, 20)
        early = bytes_written(session)
        carry(session, 1948)
        assert bytes_written(session) < 1.5 * early
        assert len(session.transcript.entries.tail) <= 64


def test_a_file_is_on_the_disk_before_it_replaces_the_old_one(mill, saves, disk, monkeypatch):
    with Session.open(mill, saves) as session:
        steps = []
        monkeypatch.setattr(os, "fsync", lambda descriptor: steps.append("sync"))
        disk.before_rename = lambda source, target: steps.append(target.name)
        carry(session, 1)
    assert steps == ["sync", "game.json", "sync", "game.json.bak"]


def test_stopping_at_any_step_of_a_seal_an_undo_or_a_new_game_leaves_a_whole_game(
    mill, saves, disk, tmp_path
):
    with Session.open(mill, saves) as session:
        carry(session, 30)
    stops, allowed, numbers = [], set(), count()

    def photograph(source, target):
        stops.append((shutil.copytree(saves, tmp_path / f"stop-{next(numbers)}"), set(allowed)))

    disk.before_rename = photograph
    allowed = {30}
    with Session.open(mill, saves) as session:
        for goal in (31, 32, 33, 14, 15, 16, 17):
            allowed = {sacks(session), goal}
            session.rewind(goal + 1) if goal < sacks(session) else carry(session, 1)
    allowed = {17}
    Session.open(mill, saves, new=True).close()
    disk.before_rename = lambda source, target: None
    assert len(stops) > 20
    for folder, counts in stops:
        slot = "main-2" if (folder / "games" / "the-mill" / "main-2").exists() else "main"
        with Session.open(mill, folder, slot=slot) as session:
            assert session.opening.entries == []
            assert sacks(session) in counts
            assert texts(session.transcript) == story_of(sacks(session))
            session.rewind(1)


def test_play_goes_on_through_a_full_disk_and_is_saved_whole_once_there_is_room(mill, saves, disk):
    with Session.open(mill, saves) as session:
        carry(session, 40)
        before, disk.before_rename = contents(saves), full
        session.rewind(10)
        carry(session, 60)
        assert "the disk is full" in str(session.save_error)
        assert not session.save()
        assert contents(saves) == before
        disk.before_rename = lambda source, target: None
        assert session.save()
    with Session.open(mill, saves) as session:
        assert texts(session.transcript) == story_of(69)


def test_pages_that_undo_leaves_behind_are_deleted_on_closing(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 40)
        assert list(saves.rglob("pages/*"))
        session.rewind(2)
    assert not list(saves.rglob("pages/*"))


def test_a_slot_is_held_until_it_is_closed_and_its_neighbours_are_free(mill, saves):
    with Session.open(mill, saves, slot="Night"):
        for new in (False, True):
            with pytest.raises(SlotInUse, match="Night"):
                Session.open(mill, saves, slot="night", new=new)
        Session.open(mill, saves, slot="Day").close()
    Session.open(mill, saves, slot="Night").close()


def test_a_game_saved_while_this_one_had_no_lock_is_kept_too(mill, saves):
    late = Session.open(mill, saves)
    carry(late, 40)
    late.close()
    with Session.open(mill, saves) as other:
        carry(other, 5)
    assert "kept as “main-2”" in said(choose(late, "Carry"))
    late.close()
    for slot, expected in (("main", 41), ("main-2", 45)):
        with Session.open(mill, saves, slot=slot) as session:
            assert texts(session.transcript) == story_of(expected)


def test_an_older_format_is_brought_up_step_by_step_pages_included(mill, saves, monkeypatch):
    with Session.open(mill, saves) as session:
        carry(session, 40)
    upgraded = []
    monkeypatch.setattr(migrations, "VERSION", 4)
    for version in (2, 3):
        monkeypatch.setitem(
            migrations.STEPS,
            version,
            lambda path, kind, tables, v=version: upgraded.append((v, kind)) or tables,
        )
    with Session.open(mill, saves) as session:
        assert texts(session.transcript) == story_of(40)
    assert upgraded[:2] == [(2, "game"), (3, "game")]
    assert upgraded[-2:] == [(2, "page"), (3, "page")]
    assert json.loads((saves / "games/the-mill/main/game.json").read_bytes())["meta"]["1"]["version"] == 4
