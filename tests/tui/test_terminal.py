import pytest

from solo.saves.folder import saves_folder
from tests.tui.pilots import shelved
from tests.tui.stories import ROAD

pytest.importorskip("termios")

from tests.benchmarks.screen import Terminal

BACK_TO_THE_SHELL = "\x1b[?1049l"
CRASHING = """
import sys
from solo.cli import main
from solo.tui.screens.play import PlayScreen

PlayScreen.action_sheet = lambda screen: 1 / 0
main(sys.argv[1:])
"""


def test_ctrl_c_restores_the_terminal_and_leaves_with_no_error():
    with Terminal(["-m", "solo", "play", shelved(ROAD)], saves_folder()) as terminal:
        terminal.seconds_until("mile 0 of")
        terminal.quit("\x03")
    assert BACK_TO_THE_SHELL in terminal.printed
    assert terminal.status == 0


def test_after_a_crash_the_terminal_is_restored_and_then_told_where_the_log_is():
    with Terminal(["-c", CRASHING, "play", shelved(ROAD)], saves_folder()) as terminal:
        terminal.seconds_until("mile 0 of")
        terminal.quit("s")
    told = terminal.printed.partition(BACK_TO_THE_SHELL)[2]
    assert ".log" in told
    assert "Traceback" not in terminal.printed
    assert terminal.status != 0
