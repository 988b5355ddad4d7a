"""Plain mode, heroes and exports in real processes."""

import json
import os
import signal
import subprocess
import sys
from threading import Thread

import pytest

from solo.play.reading import read_game
from solo.saves.folder import saves_folder
from solo.story.loader import load
from tests.dialogue import HEIST, NOT_PLAIN, real_solo, story
from tests.support import ROOT


def read_to_prompt(descriptor):
    heard = b""
    while not (heard.endswith(b"\n> ") or heard == b"> "):
        chunk = os.read(descriptor, 4096)
        assert chunk, heard
        heard += chunk
    return heard.decode()


def started(*arguments, **options):
    return subprocess.Popen([sys.executable, "-m", "solo", *map(str, arguments)], cwd=ROOT, **options)


def test_a_hero_is_made_plays_is_improved_and_the_game_is_exported(tmp_path):
    path = story(tmp_path)
    made = real_solo("character", "new", "blades", "--lang", "es", typed=["Ñu", "acechar 2", "resto", ""])
    assert "Ñu ya está en tu elenco" in made.stdout
    played = real_solo("play", path, typed=["2", "2", "note So \x1b[31mquiet", "oracle even Alone?", "1"])
    assert (played.returncode, played.stderr) == (0, "")
    assert not NOT_PLAIN.findall(played.stdout)
    hero = json.loads(real_solo("character", "advance", "ñu", "prowl", "--json").stdout)
    assert (hero["experience"], hero["sheet"]["actions"]["prowl"]) == (7 - 6, 3)
    assert "> **Note:** So \\[31mquiet\n" in real_solo("export", path).stdout


def test_bare_solo_in_a_pipe_opens_the_library_and_leaves_at_the_end_of_input():
    result = real_solo()
    assert (result.returncode, result.stderr) == (0, "")
    assert "Play an adventure" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_a_dumb_terminal_gets_wrapped_lines_and_ctrl_d_leaves(tmp_path):
    path = story(tmp_path, HEIST.replace("burns.", "burns" + " and burns" * 20 + "."))
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "dumb", "COLUMNS": "50"}
    with started("play", path, stdin=theirs, stdout=theirs, env=environment) as process:
        os.close(theirs)
        opening = read_to_prompt(ours).replace("\r", "")
        os.write(ours, b"\x04")
    os.close(ours)
    assert process.returncode == 0
    assert not NOT_PLAIN.findall(opening)
    assert opening.split().count("burns") == 20
    assert max(map(len, opening.splitlines())) < 50


def test_watching_takes_up_an_edit_and_plays_on_past_a_fault(tmp_path):
    path = story(tmp_path)
    with started("play", path, "--watch", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def after_saving(markdown):
            story(tmp_path, markdown)
            os.write(process.stdin.fileno(), b"\n")
            return read_to_prompt(process.stdout.fileno())

        read_to_prompt(process.stdout.fileno())
        edited = after_saving(HEIST.replace("lantern", "candle"))
        broken = after_saving(HEIST.replace("[Walk round](#the-vault)", "[Walk round](#nowhere)"))
        process.communicate()
    assert "A single candle burns." in edited
    assert "error[broken-link]" in broken
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_free_play_gives_a_mistaken_line_back_and_takes_a_paste_whole_or_not_at_all(locale):
    long_paragraph = "La marea\tsubía. " * 400 + "Fin."
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "LC_ALL": locale, "INPUTRC": os.devnull}
    arguments = ("campaign", "Harbour", "--system", "blades", "--plain")
    with started(*arguments, stdin=theirs, stdout=theirs, env=environment) as process:
        os.close(theirs)

        def after(keys):
            # The terminal takes no more keys once its echo is full, so they are sent while it is read.
            Thread(target=os.write, args=(ours, keys.encode())).start()
            return read_to_prompt(ours)

        try:
            opening = read_to_prompt(ours)
            for _question in range(3):
                after("1\r")
            after("/dice 3d\r")
            mended = after("\x1b[A1+39\r")
            after("/roll prowl\r")
            pasted = after("I creep.\r\r1\r\rIt creaks.\r")
            after("back\r")
            after(long_paragraph + "\r")
            os.write(ours, b"\x04")
            process.wait()
        finally:
            process.kill()
    os.close(ours)
    assert (process.returncode, NOT_PLAIN.findall(opening.replace("\r", ""))) == (0, [])
    assert "42" in mended
    assert "Nothing that you pasted was taken" in pasted
    assert long_paragraph.split() == real_solo("export", "--campaign", "Harbour").stdout.split()[-1201:]


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_a_paste_stays_whole_in_a_note_and_a_question_and_sigterm_keeps_a_note_in_hand(tmp_path):
    from tests.benchmarks.screen import Terminal

    path = story(tmp_path)
    with Terminal(["-m", "solo", "play", path, "--plain"], saves_folder()) as terminal:
        terminal.seconds_until("\n> ")
        terminal.press("note Caf\udce9\r\r1\r")
        terminal.seconds_until("Noted.")
        terminal.press("oracle even Is it\rfar")
        terminal.rest()
        terminal.press("?\r")
        terminal.seconds_until("“Is it far?”")
        terminal.press("note\r")
        terminal.seconds_until("ends it.\r\n> ")
        terminal.press("Unfinished\r")
        terminal.seconds_until("\n> ")
        terminal.send_signal(signal.SIGTERM)
        terminal.quit("")
        assert (terminal.status, terminal.echoes()) == (143, True)
    _header, entries = read_game(load(path).playable(), saves_folder())
    assert [entry.text for entry in entries if entry.type == "note"] == ["Caf\ufffd\n\n1", "Unfinished"]
