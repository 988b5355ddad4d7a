import shutil
import signal
import sys

import pytest

from solo.play.reading import read_game
from solo.play.session import Session
from solo.saves.folder import saves_folder
from solo.story.loader import load
from tests.tui.pilots import in_library
from tests.tui.stories import ROAD

pytest.importorskip("termios")

from tests.benchmarks.screen import Terminal

BACK_TO_THE_SHELL = "\x1b[?1049l"
RESTORING = (
    BACK_TO_THE_SHELL,
    "\x1b[?1003l",
    "\x1b[?1004l",
    "\x1b[?2004l",
    "\x1b[<u",
    "\x1b[?25h",
    "\x1b[?7h",
)
"""The first screen; no reports of the mouse, the focus, pastes or kitty keys; the cursor; wrapping."""
CRASHING = """
import sys
from solo.cli import main
from solo.tui.screens.play import PlayScreen

PlayScreen.action_sheet = lambda screen: 1 / 0
main(sys.argv[1:])
"""


def written_in(path):
    _header, story = read_game(load(path).playable(), saves_folder())
    return [entry for entry in story if entry.type in ("choice", "note")]


@pytest.mark.skipif(not shutil.which("bash"), reason="It needs a shell with job control.")
def test_ctrl_z_and_ctrl_c_each_give_the_terminal_back_and_fg_paints_it_again():
    job = '"$0" -m solo play "$1"; echo stopped=$?; read; fg'
    with Terminal(["-mc", job, sys.executable, in_library(ROAD)], saves_folder(), "bash") as terminal:
        terminal.seconds_until("mile 0 of")
        terminal.press("\x1a")
        terminal.seconds_until(f"stopped={128 + signal.SIGTSTP}")
        assert terminal.echoes()
        assert [code for code in RESTORING if code not in terminal.printed] == []
        terminal.press("\n")
        terminal.seconds_until("mile 0 of")
        terminal.quit("\x03")
    assert BACK_TO_THE_SHELL in terminal.printed
    assert terminal.status == 0


def test_no_odd_input_loses_a_note_and_sigterm_restores_the_terminal():
    path, latin_1, unreadable_key = in_library(ROAD), "\udce9", "\x1b[97:65;2u"
    with Terminal(["-m", "solo", "play", path], saves_folder()) as terminal:
        terminal.seconds_until("mile 0 of")
        terminal.press(f"ncaf{latin_1} {unreadable_key}y \x1b[200~t{latin_1} ñ\x1b[201~\r1")
        terminal.seconds_until("mile 1 of")
        terminal.press("")
        terminal.send_signal(signal.SIGTERM)
        for code in RESTORING:
            terminal.seconds_until(code)  # It fails if the process ends without printing it.
        assert terminal.echoes()
        terminal.quit("")
    assert terminal.status == 128 + signal.SIGTERM
    note, choice = written_in(path)
    assert (note.text, choice.type) == ("caf\ufffd y t\ufffd ñ", "choice")


@pytest.mark.parametrize("face", [[], ["--plain"]])
def test_a_closed_terminal_ends_the_game_and_is_no_crash(face):
    path = in_library(ROAD)
    with Terminal(["-m", "solo", "play", path, *face], saves_folder()) as terminal:
        terminal.seconds_until("mile 0 of")
        terminal.press("1\r" if face else "1")
        terminal.seconds_until("mile 1 of")
        assert terminal.hang_up() == 128 + signal.SIGHUP
    assert len(written_in(path)) == 1
    assert not (saves_folder() / "logs").exists()


def test_after_a_crash_the_terminal_is_restored_and_then_told_where_the_log_is():
    with Terminal(["-c", CRASHING, "play", in_library(ROAD)], saves_folder()) as terminal:
        terminal.seconds_until("mile 0 of")
        terminal.quit("s")
    told = terminal.printed.partition(BACK_TO_THE_SHELL)[2]
    assert ".log" in told
    assert "Traceback" not in terminal.printed
    assert terminal.status != 0


def test_keys_typed_before_the_story_is_painted_each_reach_the_screen_that_they_were_meant_for():
    path = in_library(ROAD)
    with Terminal(["-m", "solo", "play", path], saves_folder()) as terminal:
        terminal.seconds_until("Opening")
        terminal.quit("1nquiet 1 day\r1\x11")
    typed = written_in(path)
    assert [entry.type for entry in typed] == ["choice", "note", "choice"]
    assert typed[1].text == "quiet 1 day"


def refusal_of(*arguments):
    with Terminal(["-m", "solo", "play", *arguments], saves_folder()) as terminal:
        terminal.quit("")
    return terminal.status, terminal.printed.rpartition(BACK_TO_THE_SHELL)[2]


def test_a_faulty_adventure_is_told_of_after_the_terminal_is_restored():
    status, told = refusal_of(in_library("---\ntitle: Lost\n---\n\n## Here\n\n- [Go](#nowhere)\n"))
    assert status == 1
    assert "story.md:7" in told
    assert "nowhere" in told


def test_a_slot_that_is_in_play_is_told_of_after_the_terminal_is_restored():
    path = in_library(ROAD)
    with Session.open(load(path).playable(), saves_folder()):
        status, told = refusal_of(path)
    assert status == 1
    assert "another" in told
