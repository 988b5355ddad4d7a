import pytest

from solo.engine import commands
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.play.reading import read_game
from solo.play.session import Session
from solo.rules.events import Event
from solo.saves.errors import SaveError
from solo.story.prose import ITALIC, Run
from tests.saving import MILL, carry, choose, contents, labels, sacks, said, standing, texts, written


def test_a_new_game_shows_its_first_scene_in_styled_runs(mill, saves):
    with Session.open(mill, saves) as session:
        assert not session.resumed
        assert texts(session.opening.added) == ["The yard", "The wheel turns slowly."]
        assert session.transcript[1].runs == (Run("The wheel turns "), Run("slowly", ITALIC), Run("."))


def test_a_game_resumes_in_the_middle_of_a_roll_with_the_same_dice(mill, saves):
    with Session.open(mill, saves, dice=Dice([4, 2])) as session:
        choose(session, "Climb")
        session.answer("roll")
        assert "resist" in [option.id for option in session.prompt.options]
        before = standing(session)
    with Session.open(mill, saves) as session:
        assert session.resumed
        assert session.opening.entries == []
        assert standing(session) == before
        assert [die.face for entry in session.recap() for die in entry.dice] == [4, 2]


def test_a_first_scene_that_rolls_at_once_is_not_told_twice(tmp_path, saves):
    story = "---\nsystem: blades\n---\n## A\n\nRun! `roll prowl`\n\n- failure: Ouch.\n\nOn. `end`"
    adventure = written(tmp_path / "a.md", story)
    for _opening in range(2):
        with Session.open(adventure, saves) as session:
            assert session.prompt.kind == "rules"
            assert texts(session.transcript).count("Run!") == 1


def test_a_throw_of_real_dice_waits_through_a_restart(mill, saves):
    with Session.open(mill, saves, dice=Dice(ask=True)) as session:
        choose(session, "Climb")
        session.answer("roll")
    with Session.open(mill, saves, dice=Dice(ask=True)) as session:
        assert session.prompt.kind == "dice"
        assert "You reach the loft." in said(session.answer("6 1"))


def test_turning_real_dice_off_throws_what_was_waiting(mill):
    session = Session.unsaved(mill, dice=Dice(ask=True))
    choose(session, "Climb")
    session.answer("roll")
    assert [len(entry.dice) for entry in session.ask_for_dice(False).added if entry.dice] == [2]


def test_new_keeps_the_old_game_under_another_name(mill, saves):
    for count in (40, 2):
        with Session.open(mill, saves, new=True) as session:
            carry(session, count)
    with Session.open(mill, saves, new=True) as session:
        assert "kept as “main-3”" in said(session.opening)
        assert sacks(session) == 0
    with Session.open(mill, saves, slot="main-2") as session:
        assert sacks(session) == 40
        session.rewind(2)
        assert sacks(session) == 1


def test_a_wrong_hero_leaves_the_old_game_in_its_slot(mill, saves):
    Session.open(mill, saves).close()
    before = contents(saves)
    with pytest.raises(Refusal, match="Odile"):
        Session.open(mill, saves, new=True, hero="Odilee")
    assert contents(saves) == before
    with Session.open(mill, saves, hero="Odile") as session:
        assert session.game.hero.name == "Wren"
        assert "--new" in said(session.opening)


def test_a_seed_of_any_size_survives_saving(mill, saves):
    Session.open(mill, saves, seed=-(10**30)).close()
    with Session.open(mill, saves) as session:
        assert session.game.state.seed == -(10**30)


def test_undo_cuts_the_transcript_and_keeps_the_players_notes(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 2)
        session.note("Count the \x1b[31msacks\ud800")
        session.add(Event("oracle", "Yes, but…"))
        update = session.undo()
        assert (update.kept, texts(update.added)) == (4, ["Count the [31msacks", "Yes, but…"])
        assert [entry.type for entry in update.transient] == ["undo"]
    _header, transcript = read_game(mill, saves)
    assert texts(transcript)[2:] == ["Carry a sack", "That makes 1.", "Count the [31msacks", "Yes, but…"]


def test_backing_out_of_a_roll_leaves_no_trace_in_the_transcript(mill):
    session = Session.unsaved(mill)
    choose(session, "Climb")
    assert session.answer("back").kept == len(session.transcript) == 2


@pytest.mark.parametrize("act", [lambda s: s.note(" \x1b "), lambda s: s.note("x" * 20_001), Session.undo])
def test_a_refusal_changes_nothing(mill, saves, act):
    with Session.open(mill, saves) as session:
        before = standing(session), contents(saves)
        with pytest.raises(Refusal):
            act(session)
        assert (standing(session), contents(saves)) == before


def test_any_earlier_choice_can_be_gone_back_to(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 70)
        choose(session, "Go down")
        choose(session, "Go up")
    with Session.open(mill, saves) as session:
        choices = session.earlier_choices()
        assert [(choice.scene, choice.label) for choice in choices[:3]] == [
            ("The cellar", "Go up"),
            ("The yard", "Go down"),
            ("The yard", "Carry a sack"),
        ]
        assert [choice.depth for choice in choices] == list(range(72, 0, -1))
        assert session.earlier_choices(2) == choices[:2]
        assert [checkpoint.snapshot.get("choices", 0) for checkpoint in session.checkpoints()] == [
            0,
            *range(73),
        ]
        session.rewind(6)
        assert (sacks(session), session.transcript[-1].text) == (5, "That makes 5.")
        for depth in (0, -1, 7):
            with pytest.raises(Refusal):
                session.rewind(depth)


def test_undo_goes_back_from_an_ending_after_a_restart(mill, saves):
    with Session.open(mill, saves) as session:
        choose(session, "Go home")
    with Session.open(mill, saves) as session:
        assert (session.prompt, session.game.ending.id) == (None, "home")
        session.undo()
        assert "Go home" in labels(session)


def test_a_bookmark_outlasts_an_undo_that_passes_it(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 50)
        choose(session, "Climb")
        session.bookmark("On the wheel")
        marked = standing(session)
        session.rewind(1)
        session.note("Try the cellar")
        choose(session, "Go down")
    with Session.open(mill, saves) as session:
        update = session.go_to("on the WHEEL")
        assert (update.kept, update.added[-1].text) == (2, "Try the cellar")
        assert standing(session)[:2] == marked[:2]
        assert session.transcript[:-1] == marked[2]
        session.go_to("On the wheel")
        assert texts(session.transcript).count("Try the cellar") == 1
        session.forget_bookmark("On the wheel")
        with pytest.raises(Refusal, match="no bookmark"):
            session.go_to("On the wheel")


def test_ironman_has_no_way_back_even_after_a_restart(mill, saves):
    with Session.open(mill, saves, ironman=True) as session:
        carry(session, 1)
    with Session.open(mill, saves) as session:
        assert (session.can_undo, session.earlier_choices()) == (False, [])
        for act in (session.undo, session.bookmark, lambda: session.rewind(1), lambda: session.copy_to("b")):
            with pytest.raises(Refusal, match="ironman"):
                act()
        assert sacks(session) == 1


def test_ironman_may_undo_out_of_the_adventures_own_fault(tmp_path, saves):
    story = (
        "---\nvars: {key: false}\n---\n## A\n\n- [Go](#b)\n- Stop `end`\n\n## B\n\n- Out `needs key` `end`"
    )
    with Session.open(written(tmp_path / "a.md", story), saves, ironman=True) as session:
        assert [entry.facts["code"] for entry in choose(session, "Go").transient] == ["stuck"]
        session.undo()
        assert session.game.scene == "a"


def test_a_copy_goes_its_own_way_and_never_replaces_a_game(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 40)
        session.copy_to("Before dawn")
        carry(session, 1)
        with pytest.raises(SaveError, match="already has a game"):
            session.copy_to("before DAWN")
    with Session.open(mill, saves, slot="Before dawn") as session:
        assert (sacks(session), session.transcript[3].text) == (40, "That makes 1.")


def test_the_summary_counts_endings_across_games(mill, saves):
    with Session.open(mill, saves, slot="first") as session:
        choose(session, "Go home")
    with Session.open(mill, saves, dice=Dice([6, 1])) as session:
        assert [ending.id for ending in session.summary().endings_found] == ["home"]
        carry(session, 1)
        session.undo()
        choose(session, "Climb")
        session.answer("roll")
        session.note("Mice?")
        choose(session, "Go down")
        choose(session, "Eat")
        summary = session.summary()
    assert (summary.choices, summary.dice, summary.rolls["good"], summary.undos, summary.notes) == (
        3,
        2,
        1,
        1,
        1,
    )
    assert (summary.scenes_seen, summary.scenes, len(summary.endings_found), summary.endings) == (2, 2, 2, 2)


def test_an_unsaved_session_undoes_across_pages_and_writes_nothing(mill, saves, monkeypatch):
    monkeypatch.setenv("SOLO_SAVES", str(saves))
    with Session.unsaved(mill) as session:
        carry(session, 50)
        session.rewind(3)
        assert (sacks(session), session.slot) == (2, None)
    assert not saves.exists()


def test_the_transcript_is_read_by_index_slice_and_search(tmp_path, saves):
    adventure = written(tmp_path / "mill.md", MILL.replace("That makes", "Súmalo:"))
    with Session.open(adventure, saves) as session:
        carry(session, 100)
    _header, transcript = read_game(adventure, saves)
    assert len(transcript) == 202
    assert texts(transcript[63:66]) == ["Súmalo: 31.", "Carry a sack", "Súmalo: 32."]
    assert transcript[-1].text == "Súmalo: 100."
    assert list(transcript.search("SUMALO: 10")) == [21, 201]
    assert list(transcript.search("sumalo: 10", 200, backwards=True)) == [21]
    with pytest.raises(IndexError):
        transcript[202]


def test_a_reload_shows_the_new_text_and_runs_nothing_twice(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 2)
        edited = written(mill.path, MILL.replace("turns *slowly*.", "has stopped. `set sacks += 10`"))
        assert "The wheel has stopped." in said(session.reload(edited))
        assert (sacks(session), session.adventure) == (2, edited)


def test_an_authors_intervention_is_saved_and_can_be_undone(mill, saves):
    with Session.open(mill, saves) as session:
        assert "It smells of mice." in said(session.intervene(lambda game: commands.jump(game, "the-cellar")))
    with Session.open(mill, saves) as session:
        assert session.game.scene == "the-cellar"
        session.undo()
        assert session.game.scene == "the-yard"
