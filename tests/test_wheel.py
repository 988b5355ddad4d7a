"""Installed outside the checkout, `solo` has all of its data."""

import json
import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support import ROOT


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_under(folder):
    return {
        path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"
    }


def test_the_wheel_holds_the_whole_package_and_the_adventures(installed):
    assert files_under(ROOT / "solo") <= files_under(installed / "solo")
    assert files_under(ROOT / "adventures") == files_under(installed / "solo/bundled")


@pytest.mark.skipif(
    sys.platform == "win32", reason="No variable moves the data folder, so it would write to the real one."
)
def test_a_bundled_adventure_plays_by_its_id_and_saves_in_the_users_data_folder(installed, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "SOLO_SAVES"}
    environment |= {
        "PYTHONPATH": str(installed),
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / "data"),
    }
    command = [sys.executable, "-m", "solo", "play", "unclaimed-luck", "--json", "--lang", "es"]
    done = subprocess.run(
        command, input="?\n", cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    assert "no es una opción" in json.loads(done.stdout.split("\n")[1])["events"][0]["text"]
    assert list(tmp_path.rglob("solo/**/*.json"))
    assert not (installed / "saves").exists()
