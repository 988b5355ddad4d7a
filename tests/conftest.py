import gc
import os
import tempfile
from functools import cache, wraps
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from solo.story import loader
from solo.words import set_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
gc.set_threshold(500_000)  # At the default of 700, collections take a tenth of the run.


def loading_shipped_files_once(load):
    """The adventures, lessons and kits that ship cannot change during a run, so the tests share them.

    A test that alters an adventure takes its own, from `load.__wrapped__`.
    """
    root, shared = Path(__file__).resolve().parent.parent, cache(load)

    @wraps(load)
    def load_or_share(path, **options):
        if not {root / "adventures", root / "solo"} & set(Path(path).parents):
            return load(path, **options)
        loaded = shared(Path(path), **options)
        return loader.Loaded(loaded.adventure, list(loaded.diagnostics), list(loaded.paths))

    return load_or_share


loader.load = loading_shipped_files_once(loader.load)


def pytest_collection_finish():
    gc.freeze()  # The tests and their parameters live to the end, so no collection need go through them.


def pytest_sessionfinish():
    gc.freeze()  # pytest collects five times on its way out.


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
