"""Past a limit the refusal is quick and small, so each case runs under a cap on memory and processor time."""

import subprocess
import sys

import pytest

from solo.story.loader import load_text
from tests.support import ROOT, limited

END = "\n\n`end`\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{before}'] * 9)}]\n"
    for before, name in zip("abcdefgh", "bcdefghi", strict=True)
)
TOO_LARGE = {
    "bytes": lambda: "## A\n\n" + "word " * 4_100_000,
    "scenes": lambda: "".join(f"## {number}\n" for number in range(50_001)),
    "quotes": lambda: "## A\n\n" + ">" * 100_000 + " deep" + END,
    "lists": lambda: "## A\n\n" + "- " * 100_000 + "deep" + END,
    "brackets": lambda: "## A\n\n`if " + "(" * 100_000 + "`" + END,
    "digits": lambda: "## A\n\n`if " + "9" * 100_000 + "` Yes." + END,
    "a text": lambda: '## A\n\n`give "' + "x" * 1_000_000 + '"`' + END,
    "dice": lambda: '## A\n\n{dice("9999d6")}' + END,
    "YAML aliases": lambda: f"---\n{BOMB}---\n## A{END}",
    "YAML depth": lambda: "---\nvars: " + "[" * 50_000 + "]" * 50_000 + f"\n---\n## A{END}",
}
AWKWARD = {
    "open braces": lambda: "## A\n\n" + "{" * 100_000 + END,
    "open brackets": lambda: "## A\n\n" + "](#a b" * 50_000 + END,
    "open comments": lambda: "## A\n\n" + "<!--" * 50_000 + END,
    "stars": lambda: "## A\n\n" + "*a **b " * 30_000 + END,
    "one long paragraph": lambda: (
        "---\nvars: {n: 1}\n---\n## A\n\n" + "`if n` [x](#a) `roll 1` " * 20_000 + END
    ),
    "many broken links": lambda: "".join(f"## s{n}\n\n[x](#t{n})\n" for n in range(10_000)),
    "many unknown names": lambda: "## A\n\n" + "".join(f"`verb{n}`\n\n" for n in range(3_000)),
}


# Windows has no such caps, and macOS refuses the one on memory.
CAPPED = limited(AS=2**30, CPU=30) if sys.platform == "linux" else None


def check(tmp_path, text):
    (tmp_path / "a.md").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "solo", "check", str(tmp_path / "a.md")]
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", preexec_fn=CAPPED, check=False
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("case", TOO_LARGE)
def test_past_a_limit_an_adventure_is_refused(tmp_path, case):
    status, output = check(tmp_path, TOO_LARGE[case]())
    assert status == 1
    assert "error[too-large]" in output


@pytest.mark.parametrize("case", AWKWARD)
def test_awkward_text_gets_an_answer(tmp_path, case):
    assert check(tmp_path, AWKWARD[case]())[0] in (0, 1)


def test_nesting_just_inside_the_limit_loads():
    nested = "".join(f"{'  ' * depth}- Deeper `once`\n" for depth in range(39))
    assert load_text(f"## A\n\n{nested}- Stop `end`").diagnostics == []
