import pytest

from tests.saving import MILL, written


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def mill(tmp_path):
    return written(tmp_path / "mill.md", MILL)
