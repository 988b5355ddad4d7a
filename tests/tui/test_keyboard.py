"""What terminals really send. The sequences are from the kitty protocol's tables."""

import pytest

from solo.tui import keyboard
from solo.tui.input_parser import InputParser
from tests.tui.pilots import in_library, playing, running
from tests.tui.stories import ROAD

pytestmark = pytest.mark.usefixtures("no_bundled_adventures")

BLUR, FOCUS = "\x1b[O", "\x1b[I"
CAPS_LOCK, LEFT_CONTROL = "\x1b[57358;65;65u", "\x1b[57442;5u"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def parsed(sent):
    return list(InputParser().feed(sent.encode()))


async def send(ui, sent):
    for message in parsed(sent):
        ui.app.post_message(message)
    await ui.settle()


@pytest.mark.parametrize(
    ("sent", "key", "character"),
    [
        ("W", "w", "W"),
        ("Ñ", "ñ", "Ñ"),
        ("\x1b[119;65;87u", "w", "W"),
        ("\x1b[119;2u", "w", "W"),
        ("\x1b[113;197u", "ctrl+q", None),
        ("\x1b[32u", "space", " "),
        ("\x1b[57413u", "plus", "+"),
        ("\x1b[57412;129;45u", "minus", "-"),
        ("\x1b[57410;129u", "slash", "/"),
        ("\x1b[57411u", "asterisk", "*"),
        ("\x1b[57409;129;44u", "full_stop", ","),
        ("\x1b[57406;129u", "7", "7"),
        ("\x1b[57414;129u", "enter", None),
    ],
)
def test_a_key_has_one_name_and_types_its_character(sent, key, character):
    (event,) = parsed(sent)
    keyboard.normalize(event, lambda _key: False)
    assert (event.key, event.character) == (key, character)


def test_a_paste_is_one_event_whatever_it_holds_and_however_it_is_cut_up():
    text, parser = "ñ \x1b[31mred\x1b[0m\r1\r\x1b" + "x" * 40, InputParser()
    sent = f"a{pasted(text)}\x1b[97:65;2ub".encode()
    before, paste, after = (event for byte in sent for event in parser.feed(bytes([byte])))
    assert (before.key, paste.text, after.key) == ("a", text, "b")


def test_every_lock_and_modifier_is_no_key_and_nothing_else_is_dropped():
    events = {code: parsed(f"\x1b[{code};66u")[0] for code in range(57358, 57455)}
    dropped = [code for code, event in events.items() if keyboard.is_lone_modifier(event)]
    assert dropped == [57358, 57359, 57360, *range(57441, 57455)]


async def test_keys_work_out_of_focus_and_with_caps_lock_and_a_paste_is_kept_whole():
    in_library(ROAD)
    async with running() as ui:
        await send(ui, BLUR)
        ui.app.screen.perform("open_path")  # With no key, as the first screen opens: a key brings focus back.
        await ui.settle()
        await send(ui, f"{FOCUS}A{CAPS_LOCK}\x1b[57413u" + pasted("one\r\ntwo\n\nthree\n"))
        assert "A+one two three" in ui.text
        await ui.press("escape")
        await send(ui, f"{BLUR}N\r{BLUR}O" + pasted("Is it\rfar? " + "x" * 500) + "\r")
        assert "A question may have 500 characters." in ui.text
        await send(ui, "\x1b[H\x1b[1;5C\x1b[1;5C\x1b[1;5C\x0b\r")
        assert "“Is it far?”" in ui.text


async def test_the_players_own_keys_come_first_and_ctrl_z_undoes_writing(monkeypatch):
    async with playing(in_library(ROAD), keys={"undo": "N", "sheet": "ctrl+z"}) as ui:
        suspended = []
        monkeypatch.setattr(ui.app, "action_suspend_process", lambda: suspended.append(True))
        await send(ui, "1N")
        assert "Back to an earlier choice." in ui.text
        await send(ui, "\x1a")
        assert (len(ui.app.screen_stack), suspended) == (3, [])
        await ui.press("escape")
        await send(ui, "n\x1a")
        assert suspended == [True]
        await send(ui, "Oops\x1a")
        assert ("Oops" in ui.text, suspended) == (False, [True])
        await ui.press("escape", "f2", "9")
        await ui.click("Hint   ")
        await send(ui, f"{LEFT_CONTROL}{CAPS_LOCK}K")
        assert ui.app.settings.keys["hint"] == "k"
