"""The command lines of the three engines. The peers are installed where git ignores them."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.measure import FOLDER, Command

INKJS_VERSION = "2.4.0"
BARDIC_VERSION = "0.10.2"

_SOLO = (sys.executable, "-m", "solo")
_INKJS = FOLDER / f"inkjs-{INKJS_VERSION}" / "node_modules" / "inkjs"
_BARDIC = FOLDER / f"bardic-{BARDIC_VERSION}" / "bin"
_PLAYERS = Path(__file__).parent / "peers"


def install_peers() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise SystemExit("The benchmark runs inkjs, so it needs Node.js and npm.")
    if not _INKJS.exists():
        _run("npm", "install", "--prefix", _INKJS.parents[1], "--no-package-lock", f"inkjs@{INKJS_VERSION}")
    if not (_BARDIC / "bardic").exists():
        _run(sys.executable, "-m", "venv", _BARDIC.parent)
        _run(_BARDIC / "python", "-m", "pip", "install", "--quiet", f"bardic=={BARDIC_VERSION}")


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=sys.stderr)


def solo_check(story: Path) -> Command:
    return [*_SOLO, "check", "--strict", story]


def solo_simulate(story: Path, runs: int, policy: str = "random", program: Command = _SOLO) -> Command:
    options = ["--runs", str(runs), "--policy", policy, "--jobs", "1", "--seed", "1", "--json"]
    return [*program, "simulate", story, *options]


def solo_check_deep(story: Path, program: Command) -> Command:
    return [*program, "check", "--deep", "--json", story]


def ink_compile(story: Path) -> Command:
    return ["node", _INKJS / "bin" / "inkjs-compiler.js", "-o", f"{story}.json", story]


def ink_play(story: Path, runs: int) -> Command:
    return ["node", _PLAYERS / "play_ink.js", _INKJS, f"{story}.json", runs]


def bardic_compile(story: Path) -> Command:
    return [_BARDIC / "bardic", "compile", story, "-o", f"{story}.json"]


def bardic_play(story: Path, runs: int) -> Command:
    return [_BARDIC / "python", _PLAYERS / "play_bardic.py", f"{story}.json", runs]
