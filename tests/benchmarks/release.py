"""The released version of solo, installed from this repository's history as a peer, and its adventures."""

import subprocess
import sys
from pathlib import Path

from tests.benchmarks.measure import FOLDER, ROOT

COMMIT = "1ed78a5"
NAME = "the release"
FULL_ADVENTURES = {
    "The Rest of the Way Down": "the-rest-of-the-way-down",
    "Sitting Tenant": "sitting-tenant",
    "One More Than We Buried": "one-more-than-we-buried.md",
    "The Timekeeper": "the-timekeeper.md",
}

_ENVIRONMENT = FOLDER / f"solo-{COMMIT}"

# Without -P, Python would import the checkout, which is the working directory.
PROGRAMS = {
    "`solo`": (sys.executable, "-m", "solo"),
    NAME: (_ENVIRONMENT / "bin" / "python", "-P", "-m", "solo"),
}


def install() -> None:
    if (_ENVIRONMENT / "bin" / "solo").exists():
        return
    found = subprocess.run(
        ["git", "rev-parse", f"{COMMIT}^{{commit}}"], cwd=ROOT, capture_output=True, text=True
    )
    if found.returncode:
        raise SystemExit(
            f"The benchmark installs commit {COMMIT}, so it needs a full clone of the repository."
        )
    source = f"git+{ROOT.as_uri()}@{found.stdout.strip()}"
    for command in (
        [sys.executable, "-m", "venv", _ENVIRONMENT],
        [_ENVIRONMENT / "bin" / "python", "-m", "pip", "install", "--quiet", source],
    ):
        subprocess.run(command, check=True, stdout=sys.stderr)


def adventures() -> Path:
    """The folder of the adventures as they were released."""
    return next(_ENVIRONMENT.glob("lib/*/site-packages/solo/bundled"))
