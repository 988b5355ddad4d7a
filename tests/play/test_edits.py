"""An edited adventure keeps its saves."""

import pytest

from solo.engine.dice import Dice
from solo.play.session import Session
from tests.saving import MILL, arena, carry, choose, labels, sacks, said, texts, written

HOME = '- Go home `end victory, "Home"`\n'
CARRY = "- Carry a sack"
EDITS = {
    "reworded text": lambda text: text.replace("The wheel turns", "The great wheel groans"),
    "a choice inserted above": lambda text: text.replace(CARRY, f"- Drown `end defeat`\n{CARRY}"),
    "choices reordered": lambda text: text.replace(HOME, "").replace(CARRY, HOME + CARRY),
    "a choice removed": lambda text: text.replace(HOME, ""),
    "a new variable": lambda text: text.replace("{sacks: 0}", "{mice: 9, sacks: 0}"),
    "a clock removed": lambda text: text.replace("clocks: {dawn: 4}\n", "").replace(" `tick dawn`", ""),
    "a scene renamed": lambda text: text.replace("#the-yard", "#the-court").replace(
        "## The yard\n", '## The court\n\n`was "the-yard"`\n'
    ),
    "a new title": lambda text: text.replace("title: The Mill", "title: The Old Mill"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_game_at_a_menu_goes_on_and_can_still_be_undone(mill, saves, edit):
    with Session.open(mill, saves) as session:
        carry(session, 20)
    with Session.open(written(mill.path, EDITS[edit](MILL)), saves) as session:
        assert (session.resumed, sacks(session), session.opening.entries) == (True, 20, [])
        assert "That makes 21." in said(choose(session, "Carry"))
        session.rewind(4)
        assert "That makes 4." in said(choose(session, "Carry"))


@pytest.mark.parametrize("edit", EDITS)
def test_answers_in_a_roll_are_dropped_by_name_and_never_applied_elsewhere(mill, saves, edit):
    with Session.open(mill, saves, dice=Dice([4, 2])) as session:
        carry(session, 1)
        choose(session, "Climb")
        session.answer("roll")
    with Session.open(written(mill.path, EDITS[edit](MILL)), saves) as session:
        assert "dropped: Climb the wheel; Roll." in said(session.opening)
        assert (session.prompt.kind, session.game.ending, sacks(session)) == ("story", None, 1)
        assert texts(session.transcript)[-2] == "That makes 1."


def test_variables_are_added_at_their_start_and_removed_ones_forgotten(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 3)
    edited = MILL.replace("{sacks: 0}", "{bags: 7}").replace("sacks", "bags")
    with Session.open(written(mill.path, edited), saves) as session:
        assert session.game.state.variables == {"bags": 7}


def test_a_choice_taken_once_stays_taken_when_others_are_put_above_it(tmp_path, saves):
    story = "## A\n\n{}- Search `once`\n\n  Dust.\n- Leave `end`\n"
    with Session.open(written(tmp_path / "a.md", story.format("")), saves) as session:
        choose(session, "Search")
    with Session.open(written(tmp_path / "a.md", story.format("- Sing `once`\n\n  La.\n")), saves) as session:
        assert labels(session) == ["Sing", "Leave"]


def test_a_scene_that_is_gone_sends_play_back_and_can_be_had_again(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 15)
        choose(session, "Go down")
    without = MILL.replace("## The cellar", "## The attic").replace("#the-cellar", "#the-attic")
    with Session.open(written(mill.path, without), saves) as session:
        assert "“the-cellar” is gone. Play goes back to “The yard”" in said(session.opening)
        assert (session.game.scene, sacks(session)) == ("the-yard", 15)
        assert "It smells of mice." not in texts(session.transcript)
    with Session.open(written(mill.path, MILL), saves) as session:
        session.go_to("Before the edit (16)")
        assert session.game.scene == "the-cellar"


def test_with_every_scene_gone_play_starts_again_and_the_old_game_is_bookmarked(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 20)
    with Session.open(written(mill.path, MILL.replace("yard", "lane")), saves) as session:
        assert (session.game.scene, sacks(session)) == ("the-lane", 0)
        assert "is gone" in said(session.opening)
        assert [bookmark.choices for bookmark in session.bookmarks] == [20]


def test_a_scene_moved_to_another_file_keeps_its_game(mill, saves):
    with Session.open(mill, saves) as session:
        choose(session, "Go down")
    above, below = MILL.split("## The cellar")
    (mill.path.parent / "below.md").write_text(
        "## The cellar" + below.replace("(#", "(mill.md#"), encoding="utf-8"
    )
    with Session.open(written(mill.path, above.replace("(#", "(below.md#")), saves) as session:
        assert (session.game.scene, session.opening.entries) == ("the-cellar", [])


def test_a_variable_that_changes_type_starts_again(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 3)
    edited = MILL.replace("{sacks: 0}", "{sacks: none}").replace("sacks += 1", 'sacks = "some"')
    with Session.open(written(mill.path, edited), saves) as session:
        assert sacks(session) == "none"


def test_a_hero_taken_out_of_the_adventure_plays_on(mill, saves):
    with Session.open(mill, saves, hero="Odile") as session:
        carry(session, 1)
    with Session.open(written(mill.path, MILL.replace("Odile", "Marek")), saves) as session:
        choose(session, "Climb")
        assert (session.game.hero.name, session.prompt.kind) == ("Odile", "rules")


def test_a_nested_menu_that_is_gone_gives_way_to_the_scenes(tmp_path, saves):
    story = '## A\n\n- {}\n\n  Well?\n\n  - Agree `end victory`\n  - Refuse\n\n    No.\n- Leave `end defeat, "Gone"`\n'
    with Session.open(written(tmp_path / "a.md", story.format("Talk")), saves) as session:
        choose(session, "Talk")
    with Session.open(written(tmp_path / "a.md", story.format("Threaten")), saves) as session:
        assert labels(session) == ["Threaten", "Leave"]


def test_a_change_of_system_is_never_silent(tmp_path, saves):
    Session.open(written(tmp_path / "a.md", arena("blades")), saves).close()
    with Session.open(written(tmp_path / "a.md", arena("dread")), saves) as session:
        assert "has changed its system" in said(session.opening)
