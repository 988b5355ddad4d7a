"""Downtime's activities, and the whole loop in free play. The figures are the SRD's."""

from contextlib import suppress
from random import Random

import pytest

from solo.engine.faults import Refusal
from solo.rules.creation import random_sheet
from solo.rules.registry import get_system
from solo.words import LANGUAGES, speaking
from tests.campaigns import campaign, say, settle
from tests.systems.blades.invariants import check_sheet
from tests.systems.blades.support import WREN, asked, check, in_procedure, leader, offered

RESULTS = [("3 1 1", 1), ("4 1 1", 2), ("6 1 1", 3), ("6 6 1", 5)]
BEGIN = 'seed 1\nchoose "Begin"\n'


@pytest.mark.parametrize(("status", "count"), [(0, 2), (-3, 1)])
def test_there_are_two_activities_or_one_at_war_and_more_for_coin_or_rep(status, count):
    work, rest = 'choose "long-term"\n', 'expect no choice "long-term"\n'
    more = (
        f'choose "for 1 coin"\n{work}{rest}choose "for 1 rep"\n{work}{rest}expect hero.coin + hero.rep == 0'
    )
    hero = leader(f"coin: 1, rep: 1, factions: [{{name: Mark, status: {status}}}]")
    in_procedure("downtime", BEGIN + work * count + rest + more, hero)


@pytest.mark.parametrize(("faces", "ticks"), RESULTS)
def test_a_project_ticks_and_heat_falls_by_the_result(faces, ticks):
    assert check(f"dice {faces}\ndo `project`").game.hero.projects[0].ticks == ticks
    check(f"dice {faces}\ndo `reduce heat`\nexpect hero.heat == {8 - ticks}", hero=leader("heat: 8"))


def test_a_project_goes_on_until_its_clock_is_full():
    steps = 'dice 6 1 1\ndo `project` with clock-4\ndice 1 1 1\ndo `project`\nexpect text "Finished"'
    assert check(steps).game.hero.projects == []


@pytest.mark.parametrize(("faces", "quality"), [("3 1", 1), ("5 1", 2), ("6 1", 3), ("6 6", 4)])
def test_an_assets_quality_starts_from_the_tier(faces, quality):
    check(f'dice {faces}\ndo `acquire`\nexpect text "quality {quality},"', hero=leader("tier: 2"))


def test_past_a_critical_each_level_of_an_asset_is_2_coin():
    steps = 'dice 6 1\ndo `acquire` with raise, raise\nexpect text "quality 5,"\nexpect hero.coin == 1'
    check(steps, hero=leader("tier: 2, coin: 4"))


def test_an_asset_serves_one_score_and_is_easier_to_get_again():
    steps = """
        dice 4
        do `acquire`
        do `roll sway` gets success with a-bought-watchman
        expect last.effect == "great" and count("A bought watchman") == 2
        do `score over`
        expect not has("A bought watchman")
        dice 1 1
        do `acquire`
    """
    check(steps, hero=leader("tier: 1"))


def test_a_dangerous_asset_is_2_heat():
    in_procedure("downtime", f'{BEGIN}choose "Acquire"\nchoose "poison"\nexpect hero.heat == 2', leader())


def test_a_coin_raises_a_recovery_from_a_6_to_a_critical():
    hero = f"{WREN}coin: 2\nharm: [{{level: 3}}, {{level: 1}}]"
    expected = "hero.harm2 == 1 and hero.harm1 + hero.harm3 == 0 and hero.healing == 1 and hero.coin == 1"
    check(f"dice 6 1\ndo `recover 2` with raise\nexpect {expected}", hero=hero)


def test_no_coin_is_asked_for_what_is_already_enough():
    assert asked("reduce heat", "tinker", "roll", hero=leader("heat: 1, coin: 4")).prompt.kind == "story"


def test_a_friend_gives_a_die_once_a_downtime():
    hero, helped = f"{WREN}friend: Pim\nstress: 8", "dice 1 1 1\ndo `indulge` with friend\n"
    assert "friend" not in offered(asked("indulge", before=helped, hero=hero))
    assert "friend" in offered(asked("indulge", before=f"{helped}do `downtime over`", hero=hero))


def test_upgrades_help_training_and_rolls():
    steps = "do `train`\nexpect hero.xp == 2\ndice 1 1 1 1\ndo `project`"
    check(steps, hero=leader("upgrades: [training, workshop]"))


@pytest.mark.parametrize(
    ("price", "expected"),
    [
        ('choose "brag"', "expect hero.heat == 2"),
        ('dice 1 1\nchoose "attract"', "expect at kit-the-usual-suspects"),
        ('choose "lost"', 'expect hero.harm2 == 0\nexpect no choice "Train"'),
        ('choose "cut off"', 'do `stress 1`\nexpect no choice "Indulge"\nchoose "new place"'),
    ],
)
def test_overindulgence(price, expected):
    hero = leader(more="stress: 1\nharm: [{level: 2}]")
    in_procedure("downtime", f'choose "Begin"\ndice 2 1\nchoose "Indulge"\n{price}\n{expected}', hero)


@pytest.mark.parametrize("language", LANGUAGES)
def test_creation_gives_a_playbook_its_ability_a_past_a_friend_and_a_rival(language):
    with speaking(language):
        heroes = [random_sheet(get_system("blades").create(), Random(seed)) for seed in range(20)]
    groups = {(hero.playbook, ability.group) for hero in heroes for ability in hero.own_abilities.values()}
    names = ("Eel", "Bollard", "Mourner") if language == "en" else ("Anguila", "Noray", "Plañidera")
    assert groups == set(zip(("eel", "bollard", "mourner"), names, strict=True))
    assert all(hero.heritage and hero.background and hero.friend and hero.rival for hero in heroes)


def test_a_ready_made_hero_takes_a_playbook_and_may_name_someone_already_met():
    with campaign() as session:
        say(session, "/npc Mara", "/playbook", "bollard", "had-worse", "write " + "x" * 61, "write Hill folk")
        settle(session)
        hero = session.game.hero
        assert (list(hero.own_abilities), hero.heritage, hero.friend) == (["had_worse"], "Hill folk", "Mara")


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_answers_lead_through_score_after_score_and_are_saved(language):
    random = Random(language)
    loop = [
        "/gather",
        "/score",
        "/flashback",
        "/roll prowl",
        "/fight thug",
        "/payoff",
        "/downtime",
        "/session",
    ]
    with speaking(language), campaign() as session:
        for line in ["/start", "/playbook", *loop * 4]:
            with suppress(Refusal):
                session.answer(line)
            while not session.is_free:
                enabled = [option.id for option in session.prompt.options if option.enabled]
                answer = random.choice(enabled or ["My own words"])
                session.answer("write so" if answer == "write" else answer)
                assert not session.game.fault
            check_sheet(session.game.table, session.game.hero)
        world = session.game.state.world
        assert session.game.hero.crew
    with speaking("en"), campaign() as session:
        assert session.game.state.world == world
