"""Which games are an adventure's: an edited or moved one keeps them, and a namesake gets its own."""

import pytest

from solo.play.session import Session
from solo.saves.errors import BadName
from solo.saves.listing import all_games
from tests.saving import MILL, carry, choose, said, written

EDITED = MILL.replace("It smells of mice.", "It smells of rats.")
NAMESAKE = """\
---
title: The Mill
vars: {sacks: 0}
---
## The yard

Cotton hangs in the air, and the looms never stop.

- Clock in `set sacks -= 1`
- [Strike](#the-cellar)

## The cellar

The union meets here. `end`
"""


@pytest.fixture(autouse=True)
def three_sacks(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 3)


def opened(path, markdown, saves):
    with Session.open(written(path, markdown), saves) as session:
        return session.game.state.variables["sacks"]


@pytest.mark.parametrize("text", [MILL, EDITED], ids=["as it was", "and edited"])
def test_a_moved_file_keeps_its_games(mill, saves, tmp_path, text):
    mill.path.unlink()
    assert opened(tmp_path / "año nuevo" / "m.md", text, saves) == 3


@pytest.mark.parametrize("first_is_gone", [False, True])
def test_a_different_adventure_with_the_same_id_and_scenes_is_kept_apart(
    mill, saves, tmp_path, first_is_gone
):
    if first_is_gone:
        mill.path.unlink()
    with Session.open(written(tmp_path / "cotton.md", NAMESAKE), saves) as session:
        assert not session.resumed
        assert f"Another adventure, at {mill.path}, also has the id “the-mill”" in said(session.opening)
        session.answer("1")
    assert opened(mill.path, MILL, saves) == 3
    assert opened(tmp_path / "cotton.md", NAMESAKE, saves) == -1


def test_a_variant_beside_the_original_is_kept_apart(saves, tmp_path):
    assert opened(tmp_path / "variant.md", EDITED, saves) == 0


def test_an_exact_copy_shares_the_games_until_it_becomes_another_story(mill, saves, tmp_path):
    copy = tmp_path / "copy.md"
    assert opened(copy, MILL, saves) == 3
    assert opened(copy, EDITED, saves) == 3
    assert opened(copy, NAMESAKE, saves) == 0
    assert opened(mill.path, EDITED, saves) == 3


def test_another_story_written_over_the_file_does_not_take_its_games(mill, saves):
    assert opened(mill.path, NAMESAKE.replace("title: The Mill", "title: Cotton\nid: the-mill"), saves) == 0
    assert opened(mill.path, MILL, saves) == 3


def test_games_follow_the_text_when_a_namesake_takes_its_old_path(mill, saves, tmp_path):
    written(mill.path, NAMESAKE)
    assert opened(tmp_path / "moved.md", MILL, saves) == 3
    assert opened(mill.path, NAMESAKE, saves) == 0


def test_a_long_adventure_is_known_after_a_move_and_a_fifth_of_it_rewritten(saves, tmp_path):
    def story(rewritten):
        lines = (f"Line {n} {'anew' if rewritten and n % 5 == 0 else 'as ever'}." for n in range(1000))
        return "---\nid: long\nvars: {sacks: 0}\n---\n## A\n\n{}\n\n- Carry a sack `set sacks += 1`\n- Stop `end`\n".replace(
            "{}", "\n".join(lines)
        )

    with Session.open(written(tmp_path / "a.md", story(False)), saves) as session:
        carry(session, 1)
    (tmp_path / "a.md").unlink()
    assert opened(tmp_path / "b.md", story(True), saves) == 1


def with_id(text, new_id):
    return text.replace("vars:", f"id: {new_id}\nvars:")


def test_games_and_endings_follow_an_id_that_is_added_changed_or_removed(mill, saves):
    with Session.open(mill, saves, slot="done") as session:
        choose(session, "Go home")
    for text in (with_id(MILL, "one"), with_id(EDITED, "two"), MILL):
        with Session.open(written(mill.path, text), saves) as session:
            assert session.game.state.variables["sacks"] == 3
            assert [ending.id for ending in session.summary().endings_found] == ["home"]
    assert len(all_games(saves)) == 2


def test_games_follow_a_file_that_is_moved_as_it_gets_an_id(mill, saves, tmp_path):
    mill.path.unlink()
    assert opened(tmp_path / "mill" / "adventure.md", with_id(MILL, "one"), saves) == 3


def test_a_copy_or_another_story_with_an_id_of_its_own_starts_afresh(mill, saves, tmp_path):
    assert opened(tmp_path / "fork.md", with_id(MILL, "fork"), saves) == 0
    assert opened(mill.path, with_id(NAMESAKE, "cotton"), saves) == 0


@pytest.mark.parametrize("spelling", ["CANCIÓN.md", "cancio\u0301n.md"])
def test_one_file_is_one_adventure_however_its_name_is_spelt(mill, saves, tmp_path, spelling):
    first = mill.path.rename(tmp_path / "canción.md")
    assert opened(first, MILL, saves) == 3
    if not (tmp_path / spelling).exists():
        (tmp_path / spelling).hardlink_to(first)  # As on a file system that ignores the difference.
    assert opened(tmp_path / spelling, EDITED, saves) == 3


ESCAPES = [
    "..",
    ".",
    "../../../out",
    "/tmp/out",
    "..\\..\\out",
    "C:\\out",
    "~",
    "nul",
    "a.lock",
    "%2E%2E",
    "磨坊",
]


def test_no_slot_or_id_leaves_the_saves_folder_or_collides(tmp_path):
    saves = tmp_path / "a" / "b" / "c" / "saves"
    for number, name in enumerate(ESCAPES):
        adventure = written(tmp_path / f"{number}.md", MILL.replace("system:", f"id: '{name}'\nsystem:"))
        assert adventure.id == name
        for slot in (name, "main"):
            with Session.open(adventure, saves, slot=slot) as session:
                assert (session.resumed, session.save_error) == (False, None)
    games = all_games(saves)
    assert {(game.header.adventure.id, game.slot) for game in games} == {
        (name, slot) for name in ESCAPES for slot in (name, "main")
    }
    assert {game.folder.resolve().parent.parent for game in games} == {saves / "games"}
    outside = [path for path in (tmp_path / "a").rglob("*") if not path.is_relative_to(saves)]
    assert all(saves.is_relative_to(path) for path in outside)


@pytest.mark.parametrize("name", ["", " \t", "\x1b\x00", "x" * 61, "磨" * 30])
def test_a_name_that_no_folder_could_have_is_refused(mill, saves, name):
    with pytest.raises(BadName):
        Session.open(mill, saves, slot=name)


def test_case_and_the_way_accents_are_typed_do_not_make_another_slot(mill, saves):
    Session.open(mill, saves, slot="Canción").close()
    for typed in ("cancio\u0301n", "Canción".encode().decode("ascii", "surrogateescape")):
        with Session.open(mill, saves, slot=typed) as session:
            assert (session.resumed, session.slot) == (True, "Canción")
