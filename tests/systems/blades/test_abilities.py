"""Own traits, abilities and gear in Blades' rolls."""

from fractions import Fraction

import pytest

from solo.rules.homebrew.advances import all_advances, apply_advance
from solo.rules.homebrew.reading import shipped_abilities
from solo.rules.registry import get_system
from tests.support import diagnostics, room
from tests.systems.blades.support import WREN, asked, check, offered, why

BLADES = get_system("blades")


def having(*abilities, more=""):
    """Wren, with abilities that are called Knack, and Knack 2 and so on."""
    names = ("Knack", "Knack 2")
    listed = ", ".join(f"{{name: {name}, {keys}}}" for name, keys in zip(names, abilities, strict=False))
    return f"{WREN}abilities: [{listed}]\n{more}"


def option(game, option_id):
    return next(each.option for each in game.prompt.options if each.id == option_id)


def test_an_own_trait_is_rolled_like_an_action_under_its_own_name():
    player = check(
        'dice 2 6\ndo `roll dark art`\nexpect last.outcome == "success"\nexpect text "rolls Dark Ärt"',
        hero=f"{WREN}traits: {{Dark Ärt: 2}}",
    )
    assert "Dark Ärt gives 2 dice." in why(player)


def test_an_ability_is_an_option_with_exact_odds_and_is_paid_for_only_with_the_throw():
    game = asked("roll prowl", hero=having("on: [prowl], cost: stress 1, gives: +1d"))
    assert option(game, "knack").chance() == 1 - Fraction(1, 2) ** 3
    game.answer("knack")
    assert game.hero.stress == 0
    game.answer("roll")
    assert game.hero.stress == 1


@pytest.mark.parametrize(
    ("gives", "position", "effect"),
    [
        ("effect +1", "risky", "great"),
        ("potency +2", "risky", "extreme"),
        ("position +1", "controlled", "standard"),
        ('"position -1, scale +1"', "desperate", "great"),
    ],
)
def test_it_moves_position_and_effect_and_why_names_it(gives, position, effect):
    steps = f'dice 6 1\ndo `roll prowl` with knack\nexpect last.position == "{position}" and last.effect == "{effect}"'
    assert "for Knack" in why(check(steps, hero=having(f"on: [prowess], gives: {gives}")))


def test_it_is_offered_only_for_the_action_that_is_picked():
    game = asked("roll prowl or sway", "knack", "sway", hero=having("on: [prowl], gives: +1d"))
    assert "knack" not in offered(game)
    assert "1 die" in str(game.prompt.question.stakes().summary)


def test_a_trade_that_an_ability_leaves_no_room_for_is_taken_off():
    steps = 'dice 6 1\ndo `roll prowl` with trade-for-position, knack\nexpect last.position == "controlled"'
    check(steps + ' and last.effect == "standard"', hero=having("on: [prowl], gives: position +1"))


def test_effect_that_the_story_has_no_use_for_is_moot():
    choice = "- Climb `roll prowl`\n  - success: Up.\n  - failure: Down."
    game = check("", choice, hero=having("on: [prowl], gives: effect +1")).game
    game.answer("3")
    assert option(game, "knack").moot


def test_the_last_stress_that_it_costs_is_a_trauma_only_after_the_action():
    hero = having("on: [prowl], cost: stress 2, gives: +1d", more="stress: 7")
    assert option(asked("roll prowl", hero=hero), "knack").warning
    choices = "## Down\n\n`when hero.down`\n\n`revive` `return`"
    check(
        "dice 6 1 1\ndo `roll prowl` with knack\nexpect last.succeeded and hero.trauma == 1",
        choices,
        hero=hero,
    )


def test_harm_as_a_cost_cannot_be_resisted():
    hero = having('on: [prowl], cost: harm 1 "Burn", gives: +1d')
    check("dice 6 1 1\ndo `roll prowl` with knack\nexpect hero.harm1 == 1 and hero.armor == 1", hero=hero)


def test_an_ally_adds_their_own_dice_to_a_group_action():
    ally = "name: Fly\nrole: ally\nactions: {prowl: 1}\nabilities: [{name: Soft, on: [prowl], gives: +1d, always: true}]"
    check('do `join fly`\ndice 4 1  1 6\ndo `roll prowl, group`\nexpect last.outcome == "success"', "", ally)


def test_damage_adds_ticks_and_attack_adds_dice_to_a_strike_alone():
    hero = having('on: [attack, damage], gives: "+1d, harm +1"')
    player = check("dice 6 1 1\ndo `attack brute` with knack\nexpect brute.clock == 3", hero=hero)
    assert "+1 for Knack." in why(player)
    assert "knack" not in offered(asked("roll skirmish", hero=hero))


def test_a_foes_abilities_count_against_the_hero():
    ogre = """name: Ogre
abilities:
  - {name: Hide, on: [defense], gives: "+1d, harm -1", always: true}
  - {name: Club, on: [damage], gives: harm +1, always: true}"""
    player = check("dice 4\ndo `attack ogre`\nexpect ogre.clock == 1 and hero.harm3 == 1", "", ogre)
    assert "-1d for Hide (Ogre)." in why(player)


def test_what_is_always_on_lessens_harm_unasked():
    hero = having("on: [defense], gives: harm -1, always: true")
    check("do `harm 2`\nexpect hero.harm1 == 1\ndo `harm 1`\nexpect hero.harm1 == 1", hero=hero)
    check('do `complication "Seen"`\nexpect not last.resisted', hero=hero)


def test_special_armor_is_one_box_for_all_abilities_until_the_loadout():
    hero = having(
        "on: [defense], cost: special armor, gives: harm -2", "on: [any], cost: special armor, gives: +1d"
    )
    spent = "do `harm 3` with knack\nexpect hero.harm1 == 1 and not hero.special_armor\n"
    assert "knack-2" not in offered(asked("roll sway", before=spent, hero=hero))
    assert "knack-2" in offered(asked("roll sway", before=f"{spent}do `loadout`", hero=hero))


def test_resisting_with_an_ability_adds_its_dice_and_takes_off_its_stress():
    hero = having('on: [prowess resistance], gives: "+1d, stress -1"')
    player = check(
        "dice 1 1 1 3\ndo `harm 2` with knack\nexpect hero.stress == 2 and hero.harm1 == 1", hero=hero
    )
    assert "+1d for Knack." in why(player)
    assert "knack" not in offered(asked("harm 2, resolve", hero=hero))


def test_less_stress_on_resisting_never_clears_any():
    hero = having("on: [resistance], gives: stress -1, always: true", more="stress: 2")
    check("dice 6 1 1\ndo `harm 2` with resist\nexpect hero.stress == 2", hero=hero)
    odds = asked("harm 2", hero=hero).prompt.question.stakes().odds.chances
    assert odds["0_stress"] + odds["clearing_1_stress"] == 1 - Fraction(4, 6) ** 3


@pytest.mark.parametrize(
    ("on", "instruction", "dice"),
    [
        ("fortune", "roll 1, fortune", 2),
        ("gathering", "roll hunt, gathering", 2),
        ("hunt", "roll hunt, gathering", 2),
        ("engagement", "roll 1, engagement", 2),
        ("downtime", "indulge", 3),
        ("recover", "recover 2", 3),
        ("fortune", "roll 1, engagement", 1),
        ("any", "roll 1, entanglement", 1),
    ],
)
def test_dice_on_rolls_with_no_position(on, instruction, dice):
    hero = having(f"on: [{on}], gives: +1d, always: true", more="harm: [{level: 1}]")
    check(f"dice {'4 ' * dice}\ndo `{instruction}`", hero=hero)


def test_auto_play_uses_what_is_free():
    hero = having("on: [attack], gives: effect +2")
    check("dice 6 1\ndo `fight brute` with auto\nexpect brute.down", hero=hero)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("on: [engagement], gives: effect +1", "nothing on “engagement”"),
        ("on: [prowl], gives: harm +1", "nothing on “prowl”"),
        ("on: [prowl], gives: +1", "A number alone"),
        ("on: [prowl], gives: rote", "not a clause"),
    ],
)
def test_what_would_do_nothing_is_an_error(keys, cause):
    [found] = diagnostics(room("blades", having(keys)))
    assert cause in str(found.message)


def test_experience_buys_a_traits_dot_for_six_and_an_ability_for_eight():
    hero = check("", hero=f"{WREN}xp: 14\ntraits: {{gloom: 1}}").game.hero
    advances = {each.id: each for each in all_advances(BLADES, hero, shipped_abilities(BLADES, "en"))}
    for bought in ("gloom", "had-worse"):
        apply_advance(BLADES, hero, advances[bought])
    assert (hero.xp, hero.rating("gloom"), list(hero.own_abilities)) == (0, 2, ["had_worse"])


def test_the_playbooks_abilities_are_sound_and_alike_in_both_languages():
    def readings(language):
        abilities = shipped_abilities(BLADES, language).abilities.values()
        names = ", ".join(f'"{ability.name}"' for ability in abilities)
        hero = f"{WREN}harm: [{{level: 1}}]\nabilities: [{names}]"
        game = check("do `loadout light`", hero=hero, front=f"language: {language}").game
        read = [game.table.read_ability(game.hero, ability) for ability in abilities]
        assert all(read)
        return [
            (each.on, each.always, each.per, gives, [(verb.names, spec) for verb, spec in costs])
            for each, (gives, costs) in zip(abilities, read, strict=True)
        ]

    assert len(readings("en")) == 18
    assert readings("en") == readings("es")
