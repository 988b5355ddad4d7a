"""Kills, locks, full disks and crashes, each against a real `solo play`. SOLO_KILLS makes the run longer."""

import os
import re
import signal
import subprocess
import sys
from random import Random

import pytest

from solo.play.session import Session
from tests.saving import MILL, JsonPlayer, bound_by_permissions, carry, contents, sacks, texts, written
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="They use Linux's signals and limits.")

KILLS = int(os.environ.get("SOLO_KILLS", "6"))


@pytest.fixture
def mill(tmp_path):
    return written(tmp_path / "mill.md", MILL)


@pytest.fixture
def saves(tmp_path, mill):
    with Session.open(mill, tmp_path / "saves") as session:
        carry(session, 2)
    return tmp_path / "saves"


def saved_sacks(mill, saves):
    with Session.open(mill, saves) as session:
        assert session.opening.entries == []
        assert texts(session.transcript)[3::2] == [f"That makes {n + 1}." for n in range(sacks(session))]
        return sacks(session)


def error_of(line):
    return " ".join(event["text"] for event in line["events"] if event["type"] == "error")


def test_a_kill_at_any_moment_loses_no_acknowledged_answer_and_leaves_no_lock(mill, saves):
    random = Random(9)
    for kill in range(KILLS):
        number, status = (signal.SIGTERM, 143) if kill % 2 else (signal.SIGKILL, -signal.SIGKILL)
        with JsonPlayer(mill.path, saves) as player:
            start = player.read()["state"]["vars"]["sacks"]
            player.send("1\n" * 500)
            heard = random.randrange(1, 25)
            for _line in range(heard):
                player.read()
            sum(range(random.randrange(300_000)))  # So that the kill falls anywhere within a save.
            player.process.send_signal(number)
            acknowledged = start + heard + player.process.stdout.read().count("\n")
            assert player.process.wait() == status
        assert saved_sacks(mill, saves) in (acknowledged, acknowledged + 1)


def test_a_second_process_is_refused_with_the_slots_name(mill, saves):
    with JsonPlayer(mill.path, saves, "--slot", "Night shift") as first:
        first.read()
        with JsonPlayer(mill.path, saves, "--slot", "Night shift") as second:
            status, errors = second.finish()
        assert (status, errors.count("\n"), "“Night shift”" in errors) == (1, 1, True)
        assert first.answer("1")["saved"]


def test_when_no_file_can_grow_the_old_save_stays_whole_and_the_next_try_succeeds(mill, saves):
    import resource

    with JsonPlayer(mill.path, saves) as player:
        player.read()
        before = contents(saves)
        limits = resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE, (100, limits[1]))
        line = player.answer("1")
        assert (line["saved"], line["state"]["vars"], contents(saves)) == (False, {"sacks": 3}, before)
        assert re.search(r"Could not save to .*game\.json: the file would be too large", error_of(line))
        resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE, limits)
        assert player.answer("1")["saved"]
        assert player.finish() == (0, "")
    assert saved_sacks(mill, saves) == 4


@pytest.mark.parametrize("mended", [True, False])
def test_a_read_only_folder_is_played_from_and_left_whole(mill, saves, mended):
    def set_modes(writable):
        for path in (saves, *saves.rglob("*")):
            path.chmod((0o555 if path.is_dir() else 0o444) | (0o200 * writable))

    before = contents(saves)
    set_modes(False)
    probe = subprocess.run(["test", "-w", saves], preexec_fn=bound_by_permissions, check=False)
    if probe.returncode == 0:
        pytest.skip("This user cannot be made to respect permissions.")
    with JsonPlayer(mill.path, saves, preexec_fn=bound_by_permissions) as player:
        assert "permission is denied" in error_of(player.read())
        assert player.answer("1")["state"]["vars"] == {"sacks": 3}
        assert contents(saves) == before
        set_modes(mended)
        status, errors = player.finish()
    set_modes(True)
    assert (status, "Could not save" in errors) == ((0, False) if mended else (1, True))
    assert saved_sacks(mill, saves) == (3 if mended else 2)


def test_ctrl_c_leaves_without_a_traceback(mill, saves):
    with JsonPlayer(
        mill.path, saves, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as player:
        player.read()
        player.answer("1")
        player.process.send_signal(signal.SIGINT)
        assert (player.process.wait(), player.process.stderr.read().strip()) == (130, "")
    assert saved_sacks(mill, saves) == 3


def test_a_closed_pipe_is_the_end_of_play(mill, saves):
    with JsonPlayer(mill.path, saves) as player:
        player.read()
        player.process.stdout.close()
        player.send("1")
        assert (player.process.wait(), player.process.stderr.read()) == (0, "")


CRASH = """
import sys, tty, types
from solo.cli import main
from solo.engine.driver import Driver

def crash(driver, choice):
    driver.state.variables["sacks"] = 999
    tty.setraw(0)
    sys.modules["solo.tui"] = types.ModuleType("solo.tui")
    raise ZeroDivisionError("a bug")

Driver.choose = crash
main(sys.argv[1:])
"""


def test_a_crash_restores_the_terminal_keeps_the_save_and_names_the_log(mill, saves):
    import pty
    import termios

    keyboard, terminal = pty.openpty()
    modes = termios.tcgetattr(terminal)
    os.write(keyboard, b"1\n")
    command = [sys.executable, "-c", CRASH, "play", mill.path, "--json", "--saves", saves]
    crashed = subprocess.run(
        command,
        cwd=ROOT,
        stdin=terminal,
        stdout=terminal,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    assert termios.tcgetattr(terminal) == modes
    shown = b""
    os.write(terminal, b"DONE")
    while b"DONE" not in shown:
        shown += os.read(keyboard, 65536)
    os.close(keyboard), os.close(terminal)
    assert b"\x1b[?25h\x1b[?1049l" in shown
    (log,) = saves.glob("logs/*.log")
    assert (crashed.returncode, str(log) in crashed.stderr, "Traceback" in crashed.stderr) == (
        70,
        True,
        False,
    )
    assert "ZeroDivisionError: a bug" in log.read_text(encoding="utf-8")
    assert saved_sacks(mill, saves) == 2


def test_a_command_whose_reader_has_gone_leaves_quietly(saves):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "solo", "saves", "--saves", saves]
    listed = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (listed.returncode, listed.stderr) == (141, b"")
