"""A database of several tables, changed and searched through TinyDB."""

import json
import os
import zlib

import pytest
from msgspec import Struct
from tinydb import TinyDB, where

from solo.saves.database import Database, Store
from solo.saves.errors import Damaged
from solo.saves.progress import Progress
from solo.saves.settings import Settings, SettingsStore
from tests.saving import contents


class Person(Struct):
    name: str
    trade: str


class Rumour(Struct):
    text: str


class Opened(Struct):
    opened_at: float


def village(saves):
    return Database(saves, "village", {"people": Person, "rumours": Rumour})


def add_miller(database, name):
    database.change(lambda db: db.table("people").insert({"name": name, "trade": "miller"}))


def millers(database):
    return [
        person["name"] for person in database.snapshot().table("people").search(where("trade") == "miller")
    ]


def test_a_search_and_an_insert_see_what_another_writer_has_added(saves):
    ours, theirs = village(saves), village(saves)
    add_miller(ours, "Odile")
    assert millers(ours) == ["Odile"]
    add_miller(theirs, "Wren")
    assert millers(ours) == ["Odile", "Wren"]
    add_miller(ours, "Ash")
    assert millers(theirs) == ["Odile", "Wren", "Ash"]


def test_a_change_is_one_write_however_many_operations_it_has(saves, monkeypatch):
    replaced, replace = [], os.replace
    monkeypatch.setattr(os, "replace", lambda old, new: (replaced.append(new.name), replace(old, new)))
    village(saves).change(lambda db: [db.table("rumours").update({"text": "Mice"}) for _ in range(1500)])
    assert replaced == ["village.json", "village.json.bak"]


def test_a_change_that_stops_half_way_writes_nothing(saves):
    add_miller(village(saves), "Odile")
    before = contents(saves)
    with pytest.raises(ZeroDivisionError):
        village(saves).change(lambda db: (db.table("people").truncate(), 1 / 0))
    assert contents(saves) == before


def test_a_document_that_would_be_read_back_as_damage_is_not_written(saves):
    add_miller(village(saves), "Odile")
    with pytest.raises(Damaged, match="name"):
        add_miller(village(saves), 7)
    assert millers(village(saves)) == ["Odile"]


def test_plain_tinydb_can_search_a_store(saves):
    for key, right in (("grades", True), ("push", False)):
        Progress(saves).answered(key, right, 0)
    with TinyDB(saves / "progress.json", access_mode="r") as database:
        assert [topic["key"] for topic in database.table("records").search(where("wrong") == 1)] == ["push"]


def write_format_1(path, record, **meta):
    meta |= {"kind": path.stem, "version": 1}
    path.write_text(json.dumps({"meta": {"1": meta}, "records": {"1": record}}), encoding="utf-8")


def test_format_1_passes_its_checksum_and_changes_on_disk_only_when_saved(tmp_path):
    path, checksum = tmp_path / "opened.json", zlib.crc32(b'{"records":[{"key":"/mill.md","value":17.5}]}')
    write_format_1(path, {"key": "/mill.md", "value": 17.5}, checksum=f"{checksum:08x}")
    before, store = path.read_bytes(), Store(tmp_path, "opened", Opened)
    assert (store.all(), store.notices(), path.read_bytes()) == ({"/mill.md": Opened(17.5)}, [], before)
    store.put("/well.md", Opened(20.5))
    assert json.loads(path.read_bytes())["records"] == {
        "1": {"key": "/mill.md", "opened_at": 17.5},
        "2": {"key": "/well.md", "opened_at": 20.5},
    }


@pytest.mark.parametrize("record", [{"value": {}}, {"key": "settings"}, {"key": "settings", "value": "es"}])
def test_a_record_of_format_1_that_cannot_be_migrated_is_damage(tmp_path, record):
    write_format_1(tmp_path / "settings.json", record)
    assert SettingsStore(tmp_path).read() == Settings()
    assert "is damaged" in str(SettingsStore(tmp_path).notices()[0])
