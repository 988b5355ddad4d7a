import pytest


@pytest.fixture
def no_bundled_adventures(monkeypatch, tmp_path):
    monkeypatch.setattr("solo.play.library.bundled_folder", lambda: tmp_path / "nothing-bundled")
