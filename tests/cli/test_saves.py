import io
import json

import pytest

from solo.play.session import Session
from solo.saves.folder import saves_folder
from tests.saving import MILL, carry, contents, from_the_future, run, sacks, standing, written


@pytest.fixture
def mill(tmp_path):
    adventure = written(tmp_path / "mill.md", MILL)
    with Session.open(adventure) as session:
        carry(session, 40)
        session.bookmark("Forty")
        session.rewind(4)
    return adventure


def slots(capsys, *arguments):
    return [game["slot"] for game in json.loads(run(capsys, "saves", *arguments, "--json")[1])["saves"]]


def test_the_list_says_where_each_game_stands(mill, capsys):
    status, output, _errors = run(capsys, "saves")
    assert status == 0
    assert "the-mill --slot main\n    The Mill · Wren · The yard · 3 choices · " in output
    (game,) = json.loads(run(capsys, "saves", "--json", "list", mill.path)[1])["saves"]
    assert (game["adventure"], game["slot"], game["choices"], game["ending"]) == ("the-mill", "main", 3, None)


def test_a_copy_is_whole_and_never_replaces_a_game(mill, capsys):
    assert run(capsys, "saves", "copy", "the-mill", "spare")[0] == 0
    status, _output, errors = run(capsys, "saves", "copy", "the-mill", "main", "--slot", "spare")
    assert (status, "already has a game" in errors) == (1, True)
    with Session.open(mill, slot="spare") as session:
        session.go_to("Forty")
        session.rewind(2)
        assert sacks(session) == 1


def test_a_game_is_copied_into_a_new_version_kept_beside_the_old(mill, capsys, tmp_path):
    second = written(tmp_path / "mill-2.md", MILL.replace("mice", "rats"))
    assert run(capsys, "saves", "copy", mill.path, "main", "--into", second.path)[0] == 0
    with Session.open(second) as session:
        carry(session, 1)
        assert sacks(session) == 4
    with Session.open(mill) as session:
        assert sacks(session) == 3


def test_an_export_opens_on_another_machine_bookmarks_and_all(mill, capsys, tmp_path):
    with Session.open(mill) as session:
        before = standing(session)
        assert run(capsys, "saves", "export", "the-mill", tmp_path / "game.solo")[0] == 0
    mill.path.unlink()
    elsewhere = tmp_path / "elsewhere"
    for _time in range(2):
        assert run(capsys, "saves", "--saves", elsewhere, "import", tmp_path / "game.solo")[0] == 0
    assert sorted(slots(capsys, "--saves", elsewhere)) == ["main", "main-2"]
    with Session.open(written(tmp_path / "there" / "m.md", MILL), elsewhere) as session:
        assert standing(session) == before
        session.go_to("Forty")
        assert session.transcript[3].text == "That makes 1."


def test_an_export_replaces_a_file_only_by_force(mill, capsys):
    assert run(capsys, "saves", "export", "the-mill", mill.path)[0] == 1
    assert mill.path.read_text(encoding="utf-8") == MILL
    assert run(capsys, "saves", "export", "the-mill", mill.path, "--force")[0] == 0


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda data: data[:200], "cut short"),
        (from_the_future, "newer version"),
        (lambda data: data.replace(b"That makes", b"\\u001b[2J"), "control characters"),
    ],
)
def test_a_bad_export_is_refused_and_changes_nothing(mill, capsys, tmp_path, spoil, told):
    file = tmp_path / "game.solo"
    run(capsys, "saves", "export", "the-mill", file)
    file.write_bytes(spoil(file.read_bytes()))
    before = contents(saves_folder())
    status, _output, errors = run(capsys, "saves", "import", file)
    assert (status, told in errors, contents(saves_folder())) == (1, True, before)


@pytest.mark.parametrize(("typed", "left"), [("", ["main"]), ("n\n", ["main"]), ("y\n", []), ("Sí\n", [])])
def test_deleting_asks_first_and_needs_no_adventure_file(mill, capsys, monkeypatch, typed, left):
    mill.path.unlink()
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert "Delete this game for good?" in run(capsys, "saves", "delete", "the-mill")[2]
    assert slots(capsys) == left


def test_a_game_in_play_cannot_be_deleted(mill, capsys):
    with Session.open(mill):
        status, _output, errors = run(capsys, "saves", "delete", "the-mill", "--yes")
    assert (status, "“main” is open" in errors, slots(capsys)) == (1, True, ["main"])


def test_a_wrong_slot_gets_a_suggestion(mill, capsys):
    status, _output, errors = run(capsys, "saves", "delete", "the-mill", "--slot", "mian", "--yes")
    assert (status, "Did you mean “main”?" in errors) == (1, True)


def test_a_damaged_game_is_listed_with_its_fault_beside_the_others(mill, capsys):
    run(capsys, "saves", "copy", "the-mill", "spare")
    for path in saves_folder().glob("games/*/spare/game.json*"):
        path.write_bytes(b"")
    status, output, _errors = run(capsys, "saves")
    assert (status, "3 choices" in output, "is damaged (it is empty)" in output) == (1, True, True)
