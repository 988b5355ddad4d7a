"""`solo play`: its command line, and which face it opens."""

from types import SimpleNamespace

import pytest
from msgspec import structs

from solo.cli import faces
from solo.saves.settings import SettingsStore
from solo.words import language
from tests.saving import MILL, run, written


@pytest.fixture
def mill(tmp_path):
    return written(tmp_path / "mill.md", MILL).path


@pytest.fixture
def opened(monkeypatch):
    """Stands in for both faces, and records what they are asked."""
    calls = []

    def record(face, launcher):
        flags = structs.asdict(launcher)
        calls.append(SimpleNamespace(face=face, id=launcher.adventure.id, language=language(), **flags))

    monkeypatch.setattr("solo.plain.games.play", lambda launcher: record("solo.plain", launcher))
    monkeypatch.setattr(
        "solo.tui.launch.play", lambda _saves, _name, prepare: record("solo.tui.launch", prepare())
    )
    return calls


@pytest.mark.parametrize(
    ("terminal", "term", "flags", "face"),
    [
        (True, "xterm", [], "solo.tui.launch"),
        (True, "xterm", ["--plain"], "solo.plain"),
        (True, "dumb", [], "solo.plain"),
        (False, "xterm", [], "solo.plain"),
    ],
)
def test_the_full_screen_needs_a_capable_terminal(
    mill, opened, capsys, monkeypatch, terminal, term, flags, face
):
    stream = SimpleNamespace(isatty=lambda: terminal)
    monkeypatch.setattr(faces, "sys", SimpleNamespace(stdin=stream, stdout=stream))
    monkeypatch.setenv("TERM", term)
    run(capsys, "play", mill, *flags)
    assert opened[0].face == face


def test_every_flag_reaches_the_face(mill, opened, capsys):
    flags = [
        "--slot",
        "b",
        "--new",
        "--hero",
        "Odile",
        "--seed",
        "4",
        "--dice",
        "4,2",
        "--watch",
        "--ironman",
    ]
    run(capsys, "play", mill, *flags)
    (call,) = opened
    assert (call.slot, call.new, call.hero, call.seed, call.watch, call.ironman) == (
        "b",
        True,
        "Odile",
        4,
        True,
        True,
    )
    assert list(call.dice.script) == [4, 2]


def test_an_adventure_once_opened_by_path_is_found_by_its_id(mill, opened, capsys):
    assert run(capsys, "play", "the-mill")[0] == 1
    run(capsys, "play", mill)
    assert run(capsys, "play", "the-mill")[0] == 0
    assert [call.id for call in opened] == ["the-mill"] * 2


def test_the_language_is_the_flag_then_the_setting(mill, opened, capsys, tmp_path):
    SettingsStore(tmp_path).update(language="es")
    for flags in ([], ["--lang", "en"]):
        run(capsys, "play", mill, "--saves", tmp_path, *flags)
    assert [call.language for call in opened] == ["es", "en"]


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--plain"], "not both"),
        (["--dice", "four"], "--dice"),
        (["--slot", ""], "empty"),
        (["--hero", "Odilia"], "Did you mean “Odile”?"),
    ],
)
def test_a_wrong_command_line_exits_with_2(mill, capsys, flags, told):
    status, output, errors = run(capsys, "play", mill, "--json", *flags)
    assert (status, output) == (2, "")
    assert told in errors


def test_a_faulty_or_missing_adventure_never_starts(tmp_path, capsys):
    (tmp_path / "a.md").write_text("## A\n\n[Go](#nowhere)\n", encoding="utf-8")
    for name, told in (("a.md", "a.md:3:1: error[broken-link]"), ("b.md", "error[bad-file]")):
        status, output, errors = run(capsys, "play", tmp_path / name, "--json", "--saves", tmp_path / "saves")
        assert (status, output) == (1, "")
        assert told in errors
    assert not (tmp_path / "saves").exists()


def test_bare_solo_opens_the_library_of_the_chosen_saves(capsys, monkeypatch, tmp_path):
    folders = []
    monkeypatch.setattr("solo.plain.library.open_library", folders.append)
    assert (run(capsys, "--saves", tmp_path)[0], folders) == (0, [tmp_path])
