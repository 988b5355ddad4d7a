"""All that format 2 first held opens whole. If this fails, add a migration: never remake the samples.

Each expected value follows from what `added_samples` typed, and from the samples' own Markdown.
"""

import re
import shutil

import pytest
from msgspec.structs import replace

from solo.engine.dice import Dice
from solo.learn.mastery import LearnerProgress
from solo.play.library import Library
from solo.rules.registry import get_system
from solo.saves.roster import Roster
from solo.saves.settings import Settings, SettingsStore
from tests.campaigns import elements, say
from tests.saves.added_samples import adventure, campaign, finish_roll, lesson
from tests.saves.samples import SAMPLES
from tests.saving import ROLLS, choose, labels, run, texts


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """No two tests play the same game or change the same hero."""
    return shutil.copytree(SAMPLES / "format-2-added", tmp_path_factory.mktemp("added") / "samples")


def undisturbed(session):
    assert session.resumed
    assert [entry.text for entry in session.opening.entries if entry.type in ("notice", "error")] == []
    return session


def test_the_samples_hold_no_path_but_a_made_up_one():
    stored = b"".join(path.read_bytes() for path in (SAMPLES / "format-2-added").rglob("*.json"))
    assert set(re.findall(rb'"(?:home|played_from|path)":"([^"]+)/', stored)) == {b"/adventures"}


@pytest.mark.parametrize("system", ROLLS)
def test_a_roll_waits_for_its_real_dice(folder, system):
    with undisturbed(adventure(folder, system, "roll", dice=Dice(ask=True))) as session:
        throw = session.prompt.throw
        session.answer(" ".join([{"blades": "6", "dread": "1"}.get(system, "9")] * throw.count))
        finish_roll(session)
        assert (session.transcript[-1].text, session.game.state.variables["laps"]) == ("Over.", 1)


@pytest.mark.parametrize("system", ROLLS)
def test_a_fight_is_in_its_second_round_and_can_be_fought_out(folder, system):
    with undisturbed(adventure(folder, system, "fight")) as session:
        fight = session.game.state.world.fight
        assert (session.prompt.kind, fight.round, fight.foes) == ("rules", 2, ["thug"])
        finish_roll(session)
        assert (session.game.state.world.fight, session.save_error) == (None, None)


def test_a_question_waits_for_its_text(folder):
    with undisturbed(adventure(folder, "ferry", "asked")) as session:
        assert str(session.prompt.words) == "What is the boat called?"
        session.answer("Otter")
        assert session.transcript[-1].text == "You board the Otter."


def test_a_game_is_at_its_second_beat_with_a_keepsake_and_an_authors_value(folder):
    with undisturbed(adventure(folder, "ferry", "away")) as session:
        assert labels(session) == ["Land", "Jump"]
        assert session.game.state.variables == {"boat": "Heron", "fare": 5}
        choose(session, "Land")
    hero = Roster(folder / "saves").get("away")
    assert (hero.xp, hero.count("oar"), hero.count("ticket")) == (2, 1, 0)


def test_a_hero_who_went_home_is_not_written_again_and_one_who_fell_may_be(folder):
    roster = Roster(folder / "saves")
    assert [(past.adventure, past.ending) for past in roster.outings("home")] == [("The Ferry", "Across")]
    with undisturbed(adventure(folder, "ferry", "home")) as session:
        assert (session.game.ending.name, session._playthrough.whereabouts) == ("Across", "home")
    with undisturbed(adventure(folder, "ferry", "fallen")) as session:
        assert (session.game.ending.name, roster.get("fallen").dead) == ("Under", True)
        session.undo()
        choose(session, "Land")
    assert (roster.get("fallen").dead, roster.get("fallen").xp) == (False, 2)


def test_the_roster_remembers_a_deleted_heros_game(folder):
    roster = Roster(folder / "saves")
    roster.add(replace(roster.get("wren"), id="deleted", name="Deleted", crew=None))
    with undisturbed(adventure(folder, "ferry", "deleted-copy")) as session:
        for answer in ("Heron", "1", "1"):
            session.answer(answer)
        assert session.game.ending.name == "Across"
    assert [hero.xp for hero in roster.heroes() if hero.name == "Deleted"] == [0]


def test_heroes_who_are_still_due_go_home(folder):
    roster = Roster(folder / "saves")
    assert (roster.get("late").xp, roster.get("later").xp) == (0, 0)
    adventure(folder, "ferry", "late").close()
    campaign(folder, "Due", "kit.md").close()
    assert [hero.xp for hero in roster.heroes() if hero.name.startswith("Late")] == [2, 3]


def test_the_roster_has_homebrew_and_a_crew(folder):
    vera, wren = map(Roster(folder / "saves").get, ("vera", "wren"))
    assert (vera.kind, vera.mask, vera.dirge) == ("vampire", "Fixer", "Witness")
    (gaze,) = vera.own_abilities.values()
    assert (gaze.name, gaze.cost, gaze.per) == ("Iron gaze", ("vitae -1",), "scene")
    assert [(trait.name, trait.rating) for trait in vera.own_traits.values()] == [("Gloom", 2)]
    assert [(gear.name, gear.kind) for gear in vera.own_gear.values()] == [("Bone saw", "weapon")]
    assert (wren.playbook, wren.friend, wren.rival, wren.stash) == ("eel", "Pim", "Old Mercer", 12)
    assert [(each.name, each.size, each.ticks) for each in wren.projects] == [("Map the drains", 6, 2)]
    crew = wren.crew
    assert (crew.name, crew.tier, crew.weak, crew.rep, crew.heat) == ("The Spare Keys", 1, True, 4, 3)
    (almoners,) = crew.factions
    assert (almoners.name, almoners.tier, almoners.status, almoners.goal.size) == ("The Almoners", 2, 1, 8)


@pytest.mark.parametrize("name", ["Harbour", "Imported"])
def test_a_campaign_and_its_export_are_whole_inside_a_typed_fight(folder, capsys, name):
    if name == "Imported":
        run(capsys, "saves", "import", folder / "export.json", "--slot", name, "--saves", folder / "saves")
    with undisturbed(campaign(folder, name, "kit.md")) as session:
        world, found = session.game.state.world, elements(session)
        assert (session.prompt.kind, world.fight.foes, session.game.hero.name) == ("rules", ["bo"], "Pip")
        crowd = {f"P{number}" for number in range(70)} - {"P7"}
        assert found.keys() >= crowd | {"Mara", "The pier", "The pilot", "Tide", "Bo"}
        assert ("P7" in found, found["Mara"].notes, found["The pilot"].closed) == (False, "owes me", True)
        assert (world.clocks["tide"], world.story.trouble, world.story.sessions) == (1, 3, 1)
        assert [sheet.xp for sheet in world.cast.values() if sheet.name == "Ash"] == [1]
        assert session._playthrough.former_heroes.keys() == {"ash"}
        assert session.transcript[0].text == "First light."
        assert any("Is it guarded?" in text for text in texts(session.transcript))
        session.go_to("Few")
        assert list(elements(session)) == ["Mara", "The pier", "The pilot"]
        assert "Sleet" in say(session, "/table weather")
        say(session, "/learn Luck")
        assert session.game.hero.own_traits["luck"].rating == 2


def test_a_score_is_being_planned(folder):
    """It is in the system's own kit, whose words may change, but not the ids of its scenes and variables."""
    with undisturbed(campaign(folder, "Score")) as session:
        game = session.game
        assert (game.scene, session.prompt.kind) == ("kit-the-engagement", "story")
        # Stealth is the third plan. A target of a higher Tier takes the die that boldness gives.
        assert (game.state.variables["kit_plan"], game.state.variables["kit_dice"]) == (3, 0)
        assert (game.hero.load, game.hero.crew.name) == (3, "The Spare Keys")


def test_a_vampire_has_stalked_someone(folder):
    with undisturbed(campaign(folder, "Night")) as session:
        game = session.game
        assert (game.scene, session.prompt.kind) == ("kit-the-throat", "story")
        # Waking costs 1 of her 7 Vitae. Stalking takes an hour, and raises Notice by 1.
        assert (game.hero.vitae, game.state.variables["kit_hours"], game.state.variables["kit_notice"]) == (
            6,
            1,
            1,
        )


def test_a_lesson_goes_on_from_half_way(folder):
    with lesson(folder) as session:
        assert (session.resumed, session.game.state.variables["rungs"]) == (True, 1)


def test_an_exam_the_new_settings_and_an_opened_file_are_kept(folder):
    saves = folder / "saves"
    assert [LearnerProgress(saves).has_passed(get_system(each)) for each in ("hitos", "dread")] == [
        True,
        False,
    ]
    assert SettingsStore(saves).read() == Settings(quick_rolls=True, terse=True)
    assert list(Library(saves)._opened.all()) == ["/adventures/ferry.md"]
