"""The step between sessions. Marta's Stamina is 6: she is wounded from 7 damage, and incapacitated from 13."""

import pytest

from solo.words import speaking
from tests.campaigns import campaign, say, settle
from tests.support import play, room
from tests.systems.hitos.support import MARTA, OGRE

WEEK = 7 * 24 * 60


def interlude(steps, damage=0, consolidated=None, before="", more="", language="en"):
    consolidated = damage if consolidated is None else consolidated
    hero = f"{MARTA}damage: {damage}\nconsolidated: {consolidated}\n{more}"
    story = room("hitos", hero, OGRE, front=f"language: {language}")
    story = story.replace("- Stop", "- [Lie low](kit:interlude)\n- Stop")
    return play(story, f'{before}\nchoose "Lie low"\n{steps}')


def choices(player):
    return {str(option.label): str(option.warning) for option in player.game.prompt.options}


@pytest.mark.parametrize("change", ["-2", "+3"])
def test_drama_goes_back_to_its_starting_value_from_below_or_above(change):
    player = interlude('choose "Go on"\nexpect hero.drama == 2', before=f"do `drama {change}`")
    assert player.game.scene == "room"


def test_exhausted_aspects_come_back_and_those_of_the_session_end():
    before = 'do `drama -2`\ndo `invoke "Stubborn"`\ndo `aspect "Lucky", session`'
    steps = 'expect text "Exhausted aspects: 1"\nchoose "Go on"\nexpect aspect("Stubborn") and not aspect("Lucky")'
    interlude(steps, before=before)


def test_a_night_erases_half_the_fresh_damage_and_consolidates_the_rest():
    interlude('choose "Rest for a night"\nexpect hero.damage == 9 and hero.consolidated == 9', 14, 4)


def test_eight_hours_heal_the_healthy_fully():
    interlude('choose "Rest for a night"\nexpect hero.damage == 0 and elapsed == 8 * 60', 6)


@pytest.mark.parametrize(("language", "week"), [("en", "A week in bed"), ("es", "Una semana en cama")])
@pytest.mark.parametrize(
    ("damage", "dice", "options", "left"),
    [
        (12, "2 4 9", "", 12 - 4),
        (12, "2 3 9", "", 12),
        (12, "2 10 10", "", 12 - 10),
        (12, "2 4 9", " with invoke, reroll-none", 12 - 9),
        (8, "1 1 7", "", 8 + 7),
        (16, "2 9 10", "", 16 - 2),
        (16, "2 8 10", "", 16),
        (16, "2 10 10", "", 16 - 10),
        (16, "2 5 9", " with invoke, reroll-none", 16 - 5),
        (13, "1 1 4", "", 13 + 4),
    ],
)
def test_a_week_is_a_stamina_test_at_10_if_wounded_and_15_if_incapacitated(
    language, week, damage, dice, options, left
):
    steps = f'dice {dice}\nchoose "{week}"{options}\nexpect hero.damage == {left} and elapsed == {WEEK}'
    interlude(steps, damage, language=language)


def test_four_weeks_go_through_each_state_in_turn():
    interlude('dice 3 9 9  2 3 9  2 6 9\nchoose "Four weeks"\nexpect hero.damage == 0', 14)


@pytest.mark.parametrize(("damage", "warning"), [(7, ""), (8, "it may kill you")])
def test_a_week_warns_if_a_fumbled_10_would_use_up_all_resistance(damage, warning):
    shown = choices(interlude("", damage))
    assert shown["A week in bed: Stamina 6 against 10"] == warning
    assert shown["Four weeks in bed"] == "it may kill you"


def test_a_wound_that_worsens_can_kill():
    interlude('dice 1 1 5  2 8 9\nchoose "A week in bed"\nexpect hero.dead\nexpect ended defeat', 13)


def test_one_who_survives_it_comes_round_and_may_go_on():
    steps = 'dice 1 1 5  2 10 10\nchoose "A week in bed"\nchoose "Go on"\nexpect hero.damage == 17 and not hero.down'
    interlude(steps, 13)


def test_a_doctor_heals_half_of_stamina_once_for_a_point_of_the_next_sessions_drama():
    player = interlude('choose "Call a doctor"\nexpect hero.damage == 9 and hero.drama == 2', 12)
    assert not [label for label in choices(player) if "doctor" in label]
    for step in ('choose "Go on"', "expect hero.drama == 1", 'choose "Lie low"', 'choose "Go on"'):
        player.step(step)
    assert player.game.hero.drama == 2


@pytest.mark.parametrize(("dice", "left"), [("2 5 8", 9), ("2 4 8", 12)])
def test_a_medic_has_one_try_at_12_on_their_own_wounds(dice, left):
    """She adds Intellect 3 and Profession 6, less 2 for her wounds."""
    player = interlude(f'dice {dice}\nchoose "Treat"\nexpect hero.damage == {left}', 12, more="medic: true")
    assert "Treat the wounds yourself" not in choices(player)


def test_allies_mend_over_the_same_time():
    steps = 'choose "Let a week go by"\nexpect ogre.damage == 0'
    interlude(steps, before="do `join ogre`\ndo `damage 5, ogre`")


@pytest.mark.parametrize(
    ("language", "line"), [("en", "/interlude"), ("es", "/interludio"), ("en", "/session")]
)
def test_in_free_play_it_brings_the_fallen_round_and_ends_one_session(language, line):
    with speaking(language), campaign("hitos") as session:
        say(session, "/drama -9", "/damage 99, nonlethal")
        assert session.game.hero.down
        say(session, line)
        settle(session)
        hero = session.game.hero
        assert (hero.down, hero.damage, session.game.state.world.story.sessions) == (False, 0, 1)


@pytest.mark.parametrize("line", ["/interlude", "/session"])
def test_a_dead_heros_session_still_ends(line):
    with campaign("hitos") as session:
        say(session, "/drama -9", "/rig 2 2 2 2 2 2", "/damage 99")
        assert "Others will have to finish" in say(session, line)
        assert (session.is_free, session.game.state.world.story.sessions) == (True, 1)
