import re

import pytest

from solo.rules.registry import get_system


@pytest.fixture(scope="session")
def topics():
    reference = (get_system("chronicles").folder / "reference.md").read_text(encoding="utf-8")
    return set(re.findall(r"^## .* <!-- (\S+) -->$", reference, re.MULTILINE))
