"""Plays or tests `solo` from a clone, on any system. It first installs what that needs into `.venv`.

python run.py play [ADVENTURE] [OPTIONS]    the library, or one adventure
python run.py test [PYTEST'S ARGUMENTS]     the tests, on every core
python run.py install                       only installs, with the tools for development
"""

# An old Python must get as far as being told that it is too old.
from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST = (3, 11)


def install(*, development: bool) -> None:
    """Brings `.venv` up to date with pyproject.toml."""
    project = (ROOT / "pyproject.toml").read_bytes()
    stamps = [VENV / ".dev", VENV / ".play"] if development else [VENV / ".play"]
    if PYTHON.exists() and stamps[0].exists() and stamps[0].read_bytes() == project:
        return
    if not PYTHON.exists():
        if sys.version_info < OLDEST:
            sys.exit(f"solo needs Python 3.11 or later, and {sys.executable} is {sys.version.split()[0]}.")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit(1)
    print(f"Installing into {VENV}; this takes a minute.", file=sys.stderr)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([PYTHON, *pip, "--editable", ".[dev]" if development else "."], cwd=ROOT):
        sys.exit(1)
    for stamp in stamps:
        stamp.write_bytes(project)


def become(module: str, *arguments: str) -> None:
    """Runs a module of `.venv` in place of this process, so that signals and the exit status are its own."""
    command = [str(PYTHON), "-m", module, *arguments]
    if sys.platform == "win32":
        # There `exec` would hand the console back to the shell while the program still runs.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(command: str = "", *arguments: str) -> None:
    if command not in ("play", "test", "install"):
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    install(development=command != "play")
    if command == "test":
        os.chdir(ROOT)
        # The tests start `solo` many times, and without bytecode each start would compile all of it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        become("pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments)
    elif command == "play" and arguments and not arguments[0].startswith("-"):
        become("solo", "play", *arguments)
    elif command == "play":
        become("solo", *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
