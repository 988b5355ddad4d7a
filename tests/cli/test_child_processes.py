"""No process that `solo` starts outlives it. Each child holds the pipe open, so its end shows that all are gone."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="They use POSIX's signals.")

STORY = "## Here\n\n- Stop `end`\n"
SIMULATE = """
import multiprocessing, signal, sys
from solo.authoring.simulation import batches
from solo.cli import main, simulations

def simulate(*arguments):
    return batches.simulate(*arguments[:-1], lambda runs: print(len(multiprocessing.active_children()), flush=True))

signal.signal(signal.SIGINT, signal.default_int_handler)
simulations.simulate, batches._START_METHOD = simulate, sys.argv[1]
main(["simulate", sys.argv[2], "--runs", "1000000000", "--jobs", "2"])
"""
ENDLESS_CHECK = """
from solo.lsp import background

def check(*arguments):
    while True:
        pass

background._check = check
background.main()
"""


@contextmanager
def started(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *arguments], cwd=ROOT, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("start_method", "name", "status"),
    [("fork", "SIGTERM", 143), ("fork", "SIGINT", 130), ("fork", "SIGKILL", -9), ("spawn", "SIGKILL", -9)],
)
def test_killing_simulate_leaves_no_worker(tmp_path, start_method, name, status):
    (tmp_path / "story.md").write_text(STORY, encoding="utf-8")
    with started("-c", SIMULATE, start_method, tmp_path / "story.md") as process:
        assert process.stdout.readline() == b"2\n"
        process.send_signal(signal.Signals[name])
        _printed, errors = process.communicate(timeout=60)
    assert (process.returncode, b"Traceback" in errors) == (status, False)


def test_the_background_check_ends_when_its_server_has_gone():
    with started("-c", ENDLESS_CHECK) as process:
        process.stdin.write(json.dumps(["en", "story.md", {}]).encode())
        process.stdin.close()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (1, b"")
