import pytest


@pytest.fixture
def few_playouts(monkeypatch):
    monkeypatch.setattr("solo.learn.coach.estimates.FIRST", 12)
    monkeypatch.setattr("solo.learn.coach.estimates.BATCH", 24)
    monkeypatch.setattr("solo.learn.coach.estimates.BATCHES", 2)
