import pytest
from hypothesis import HealthCheck, settings

from solo.words import set_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_saves_and_english(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SOLO_SAVES", str(tmp_path_factory.mktemp("saves")))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    yield
    set_language("en")
