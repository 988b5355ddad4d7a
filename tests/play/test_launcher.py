from solo.engine.dice import Dice
from solo.play.launcher import GameLauncher
from solo.rules.characters import ready_made_heroes
from solo.rules.registry import get_system
from solo.saves.roster import Roster
from solo.saves.settings import SettingsStore
from solo.story.loader import load
from tests.dialogue import story


def launcher_in(folder, **options):
    return GameLauncher(folder / "saves", load(story(folder)).playable(), **options)


def test_a_game_is_new_only_if_its_slot_is_empty_or_the_player_asks(tmp_path):
    assert launcher_in(tmp_path).starts_new_game()
    launcher_in(tmp_path).open().close()
    assert not launcher_in(tmp_path).starts_new_game()
    assert launcher_in(tmp_path, new=True).starts_new_game()
    assert launcher_in(tmp_path, slot="other").starts_new_game()


def test_choosing_a_roster_hero_starts_a_new_game_with_them_and_the_next_game_asks_again(tmp_path):
    launcher = launcher_in(tmp_path)
    launcher.open().close()
    hero = ready_made_heroes(get_system("blades"))[0]
    hero.name = "Mine"
    Roster(launcher.saves).add(hero)
    options = launcher.hero_options()
    assert [(each.sheet.name, each.from_roster) for each in options] == [("Wren", False), ("Mine", True)]
    launcher.choose_hero(options[1])
    with launcher.open() as session:
        assert (session.game.hero.name, session.resumed) == ("Mine", False)
    launcher.play_again(session)
    assert (launcher.starts_new_game(), launcher.hero) == (True, None)


def test_the_setting_for_real_dice_holds_unless_the_face_declines_it(tmp_path):
    launcher = launcher_in(tmp_path)
    SettingsStore(launcher.saves).update(real_dice=True)
    for use_settings in (True, False):
        with launcher.open(for_a_program=not use_settings) as session:
            assert session.game.dice.ask == use_settings


def test_each_game_gets_all_of_the_scripted_dice(tmp_path):
    launcher = launcher_in(tmp_path, new=True, dice=Dice([6, 3]))
    for _game in range(2):
        with launcher.open() as session:
            session.answer("1")
            session.answer(session.prompt.default)
            thrown = next(entry.dice for entry in session.transcript if entry.dice)
            assert [die.face for die in thrown] == [6, 3]
