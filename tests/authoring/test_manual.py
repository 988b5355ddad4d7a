"""The examples in docs/diagnostics.md and docs/testing.md do what their pages say."""

import re

import pytest

from solo.authoring.checking import Checker
from tests.support import ROOT, failed_walkthroughs, fenced

PAGE = (ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8")
ENTRIES = dict(re.findall(r"^### `([a-z-]+)`\n(.*?)(?=^### `|\Z)", PAGE, re.MULTILINE | re.DOTALL))
WARNINGS = PAGE.partition("\n## Warnings\n")[2]
REPORTED = re.compile(
    r'(?:Mistake|Unreadable|\.error|\.warning|"error",|"warning",|CODE =)\(?\s*"([a-z]+-[a-z-]+)"'
)


@pytest.mark.parametrize("code", ENTRIES)
def test_each_example_has_its_fault_and_no_other_error(code, tmp_path):
    examples = re.findall(r"^(`{3,})markdown\n(.*?)^\1$", ENTRIES[code], re.MULTILINE | re.DOTALL)
    second = "luck.md" if code == "bad-table" else "hall.es.md"
    for name, (_fence, text) in zip(("hall.md", second), examples, strict=False):
        (tmp_path / name).write_text(text, encoding="utf-8")
    found = Checker(budget=100_000).check(tmp_path / "hall.md")
    assert (code, f"### `{code}`" not in WARNINGS) in {(fault.code, fault.is_error) for fault in found}
    assert {fault.code for fault in found if fault.is_error} <= {code}


def test_every_code_that_the_source_reports_has_an_entry():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "solo").rglob("*.py"))
    codes = {code for source in sources for code in REPORTED.findall(source)}
    assert "translation-drift" in codes
    only_in_an_editor = {"failed-walkthrough", "not-proved"}
    assert codes - only_in_an_editor <= ENTRIES.keys()
    editors = (ROOT / "docs" / "editors.md").read_text(encoding="utf-8")
    assert all(f"`{code}`" in editors for code in only_in_an_editor)


def test_the_walkthrough_on_the_testing_page_passes(tmp_path):
    (tmp_path / "gate.md").write_text(fenced("testing.md", "markdown"), encoding="utf-8")
    assert failed_walkthroughs(tmp_path / "gate.md") == []
