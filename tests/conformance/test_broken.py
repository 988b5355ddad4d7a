import re
from pathlib import Path

import pytest

from solo.authoring.checking import Checker

BROKEN = sorted((Path(__file__).parent / "cases" / "broken").glob("*.md"))


@pytest.mark.parametrize("path", BROKEN, ids=lambda path: path.stem)
def test_each_marked_fault_is_found_on_its_line_and_no_other_error_is(path):
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    marked = {(code, number) for number, line in lines for code in re.findall(r"<!-- ([a-z-]+) -->", line)}
    found = Checker(budget=100_000).check(path)
    assert marked
    assert marked <= {(fault.code, fault.place.line) for fault in found}
    assert {(fault.code, fault.place.line) for fault in found if fault.is_error} <= marked
