import pytest

from solo.saves.folder import saves_folder


@pytest.fixture
def saves():
    return saves_folder()
