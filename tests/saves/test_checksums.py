from typing import Any

import pytest
from msgspec import Struct

from solo.saves.database import Store
from solo.saves.settings import SettingsStore


class Box(Struct):
    value: Any


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def test_a_record_changed_on_disk_gives_way_to_the_copy(tmp_path):
    Store(tmp_path, "progress", Box).put("streak", Box(12))
    edit(tmp_path / "progress.json", b'"value":12', b'"value":13')
    store = Store(tmp_path, "progress", Box)
    assert store.all() == {"streak": Box(12)}
    assert "last good copy" in str(store.notices()[0])


def test_with_no_copy_a_changed_record_is_better_than_none(tmp_path):
    Store(tmp_path, "progress", Box).put("streak", Box(12))
    edit(tmp_path / "progress.json", b'"value":12', b'"value":13')
    (tmp_path / "progress.json.bak").unlink()
    store = Store(tmp_path, "progress", Box)
    assert store.all() == {"streak": Box(13)}
    assert "used as it is" in str(store.notices()[0])


@pytest.mark.parametrize("value", ["año 東京", "caf\udce9", 10**30, 0.1, 1e22, [], {"b": 1, "a": None}])
def test_whatever_is_written_matches_its_checksum(tmp_path, value):
    Store(tmp_path, "opened", Box).put("key", Box(value))
    assert Store(tmp_path, "opened", Box).notices() == []


def test_the_settings_can_be_edited_by_hand(tmp_path):
    SettingsStore(tmp_path).update(language="es")
    edit(tmp_path / "settings.json", b'"es"', b'"en"')
    assert (SettingsStore(tmp_path).read().language, SettingsStore(tmp_path).notices()) == ("en", [])
