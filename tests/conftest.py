import gc
import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from solo.cli.collector import collect_seldom
from solo.words import set_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
collect_seldom()


def pytest_collection_finish():
    gc.freeze()  # The tests and their parameters live to the end, so no collection need go through them.


@pytest.fixture(scope="session")
def all_saves(tmp_path_factory):
    return tmp_path_factory.mktemp("saves")


@pytest.fixture(autouse=True)
def own_saves_and_english(all_saves, monkeypatch):
    # Not pytest's `mktemp`, which lists all the folders that it has made to number the next.
    monkeypatch.setenv("SOLO_SAVES", tempfile.mkdtemp(dir=all_saves))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # Only a power cut could tell.
    yield
    set_language("en")
