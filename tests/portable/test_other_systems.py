"""Windows and macOS, simulated by changing the `sys.platform` that `solo.portable` sees."""

import ctypes
import json
import plistlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from solo.authoring.importing.offers import free_folder
from solo.cli.root import chosen_language
from solo.play.export.files import write_file
from solo.portable.shell import quoted
from solo.saves.errors import SaveError
from tests.saving import run


@pytest.fixture
def pretend(monkeypatch, tmp_path):
    def pretend(platform, display_language=0x0409):
        kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: display_language)
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        for module in ("languages", "names", "shell"):
            monkeypatch.setattr(f"solo.portable.{module}.sys", SimpleNamespace(platform=platform))

    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return pretend


def test_the_environment_names_the_language_as_it_does_for_gettext(pretend, monkeypatch):
    pretend("linux")
    for variables, wanted in [
        ({}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LANGUAGE": "es", "LC_ALL": "en_US.UTF-8"}, "es"),
        ({"LANGUAGE": "ca:es_ES:en", "LANG": "ca_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "en:es", "LANG": "es_ES.UTF-8"}, "en"),
        ({"LANGUAGE": "", "LANG": "es_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "es", "LC_ALL": "C"}, "en"),
    ]:
        with monkeypatch.context() as patch:
            for name, value in variables.items():
                patch.setenv(name, value)
            assert (chosen_language([]), chosen_language(["--lang=en"])) == (wanted, "en"), variables


@pytest.mark.parametrize(("number", "wanted"), [(0x0C0A, "es"), (0x080A, "es"), (0x0407, "en"), (0, "en")])
def test_windows_display_language_is_used_when_the_environment_names_none(
    pretend, monkeypatch, number, wanted
):
    pretend("win32", number)
    assert chosen_language([]) == wanted
    monkeypatch.setenv("LANG", "en_US")
    assert chosen_language([]) == "en"


def test_a_macs_first_known_language_is_used_when_the_environment_names_none(pretend):
    pretend("darwin")
    assert chosen_language([]) == "en"
    preferences = Path("Library/Preferences/.GlobalPreferences.plist")
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(
        plistlib.dumps({"AppleLanguages": ["ca-ES", "es-419", "en"]}, fmt=plistlib.FMT_BINARY)
    )
    assert chosen_language([]) == "es"


def test_windows_wildcards_are_expanded_in_paths_and_nowhere_else(pretend, capsys):
    pretend("win32")
    Path("[old]").mkdir()
    for name in ("a.md", "b.md", "[old]/c.md"):
        Path(name).write_text("## Room\n\n- [Leave](#nowhere)\n", encoding="utf-8")

    def checked(command, *typed):
        found = json.loads(run(capsys, command, *typed, "--json")[1])["diagnostics"]
        return sorted({Path(each["file"]).name for each in found})

    assert checked("check", "*.md") == checked("test", "~/?.md") == ["a.md", "b.md"]
    assert checked("check", "[old]/*.md", "~/a.md") == ["a.md", "c.md"]
    assert checked("check", "z*.md") == ["z*.md"]
    assert "“*.md”" in run(capsys, "odds", "blades", "2", "--hero", "*.md")[2]


def test_a_printed_command_is_quoted_for_the_systems_shell(pretend):
    words = [r"C:\tales\heist.md", "my heist", "Wren's"]
    pretend("win32")
    assert list(map(quoted, words)) == [r"C:\tales\heist.md", '"my heist"', '"Wren\'s"']
    pretend("darwin")
    assert quoted("my heist") == "'my heist'"


def test_windows_device_names_are_never_written_to(pretend, capsys):
    pretend("win32")
    for command in ("new con", "new NUL.md", "map a.md -o aux.html", "import a.md -o com1/book"):
        status, _out, err = run(capsys, *command.split())
        assert (status, "for a device" in err) == (1, True), command
    with pytest.raises(SaveError, match="“con” for a device"):
        write_file(Path("con.yaml"), "name: Con")
    assert free_folder(Path("Aux.md"), Path()) == Path("aux-2")
    assert list(Path().iterdir()) == []
    assert run(capsys, "new", "conquest")[0] == 0
