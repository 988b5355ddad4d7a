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
CRASHING = """
import sys
from solo.cli import main
from solo.tui.screens.play import PlayScreen

PlayScreen.action_sheet = lambda screen: 1 / 0
main(sys.argv[1:])
"""


def test_ctrl_c_restores_the_terminal_and_leaves_with_no_error():
    with Terminal(["-m", "solo", "play", in_library(ROAD)], saves_folder()) as terminal:
        terminal.seconds_until("mile 0 of")
        terminal.quit("\x03")
    assert BACK_TO_THE_SHELL in terminal.printed
    assert terminal.status == 0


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
    _header, story = read_game(load(path).playable(), saves_folder())
    typed = [entry for entry in story if entry.type in ("choice", "note")]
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
