from fractions import Fraction

import icepool
import pytest

from solo.systems.dread.combat.damage import RollStats, chance_landed_by, chance_of_wound, forecast
from tests.support import play, room
from tests.systems.dread.support import ScriptedScene, brute, dice, hero, wounds

STILL = "defends: none; relentless: true"


@pytest.mark.parametrize(
    ("weapon", "multiplier"),
    [("unarmed", 1), ("blunt", 2), ("dangerous", 4), ("lethal", 8), ("improvised", 2), ("baton", 2), ("knife", 4),
     ("bat", 4), ("axe", 8), ("chainsaw", 8), ("pistol", 4), ("revolver", 4), ("shotgun", 8), ("pump shotgun", 8),
     ("assault rifle", 8), ("motosierra", 8)],
)  # fmt: skip
def test_the_table_of_multipliers_at_arms_reach(weapon, multiplier):
    scene = ScriptedScene(hero(f"weapon: {weapon}"), brute(STILL)).do("attack brute, point blank", 1)
    assert scene.last["damage"] == multiplier


@pytest.mark.parametrize(
    ("weapon", "shots"),
    [("bow", 1), ("crossbow", 1), ("pistol", 3), ("revolver", 3), ("shotgun", 1), ("double-barreled shotgun", 2),
     ("pump shotgun", 3), ("assault rifle", 4)],
)  # fmt: skip
def test_the_table_of_shots(weapon, shots):
    scene = ScriptedScene(hero(f"weapon: {weapon}"), brute())
    assert scene.hero.ammo == shots
    assert scene.do("attack brute", 0).hero.ammo == shots - 1
    assert scene.do("reload").hero.ammo == shots


def test_only_a_weapon_without_a_magazine_takes_minutes_to_reload():
    assert ScriptedScene(hero("weapon: pistol; ammo: 0")).do("reload").elapsed == 0
    assert ScriptedScene(hero("weapon: revolver; ammo: 0")).do("reload").elapsed == 2


def test_an_empty_gun_is_a_club():
    scene = ScriptedScene(hero("weapon: pistol; ammo: 0", fortitude=7, agility=2), brute(STILL))
    assert scene.do("attack brute", rerolls="7 7 9 9 9").last["damage"] == 4


def test_each_side_multiplies_before_the_subtraction():
    scene = ScriptedScene(hero("weapon: knife"), brute("weapon: baton")).do("attack brute", 3, 2)
    assert (scene.last["damage"], wounds(scene["brute"])) == (8, (0, 1, 0))


def test_raw_hits_decide_so_a_tie_is_nobody_and_a_weak_winner_does_no_damage():
    scene = ScriptedScene(hero("weapon: axe"), brute()).do("attack brute", 2, 2)
    assert (scene.last["outcome"], scene.last["damage"]) == ("failure", 0)
    scene.do("attack brute", 1, 3)
    assert (scene.last["outcome"], wounds(scene.hero), wounds(scene["brute"])) == (
        "serious",
        (0, 0, 0),
        (0, 0, 0),
    )


def test_a_dodge_rolls_agility_and_never_strikes_back():
    scene = ScriptedScene(hero("weapon: axe", fortitude=2, agility=8), brute())
    scene.do("defend brute", 1, rerolls="8 8 8 8 9", answers="dodge")
    assert (scene.last["outcome"], scene.last["hits"], wounds(scene["brute"])) == ("success", 4, (0, 0, 0))


def test_taking_a_blow_throws_no_dice():
    scene = ScriptedScene(hero(), brute("weapon: baton")).do("defend brute", 3, answers="take")
    assert (scene.last["outcome"], scene.last["damage"], scene.hero.injured) == ("failure", 6, 1)


@pytest.mark.parametrize(("agility", "outcome"), [(4, "serious"), (5, "serious"), (6, "failure")])
def test_a_foe_takes_the_likelier_defense(agility, outcome):
    assert ScriptedScene(hero(), brute(agility=agility)).do("attack brute", 1, 3).last["outcome"] == outcome


def test_a_distant_shot_needs_three_hits_and_cannot_be_defended():
    scene = ScriptedScene(hero("weapon: pump shotgun"), brute(fortitude=6))
    assert scene.do("attack brute", 2).last["outcome"] == "failure"
    assert scene.do("attack brute", 3).last["damage"] == 12


def test_a_point_blank_shot_has_no_minimum_and_can_be_defended():
    assert (
        ScriptedScene(hero("weapon: pistol"), brute()).do("attack brute, point blank", 2, 1).last["damage"]
        == 7
    )


def test_returning_fire_rolls_agility_and_spends_a_shot():
    scene = ScriptedScene(hero("weapon: pistol", fortitude=2, agility=8), brute("weapon: pistol"))
    scene.do("defend brute", 3, rerolls="8 8 8 8 9")
    assert (scene.last["damage"], scene["brute"].bruised, scene.hero.ammo, scene["brute"].ammo) == (
        4,
        1,
        2,
        2,
    )


def test_a_distant_shot_can_be_dodged_only_into_cover():
    scene = ScriptedScene(hero(fortitude=9), brute("weapon: pistol"))
    assert scene.do("defend brute, cover", 3, 3).last["succeeded"]
    assert scene.do("defend brute", 3).last["damage"] == 12


@pytest.mark.parametrize(
    ("weapon", "clause", "hits"), [("pistol", "easy", 3), ("pistol", "aimed", 4), ("baton", "thrown", 1)]
)
def test_a_shot_rolls_agility_an_aimed_one_focus_and_a_throw_fortitude(weapon, clause, hits):
    scene = ScriptedScene(hero(f"weapon: {weapon}", fortitude=3, agility=4, focus=6), brute(fortitude=9))
    assert scene.do(f"attack brute, {clause}", rerolls="3 4 5 6 7").last["hits"] == hits


def test_a_dangerous_blow_adds_one_to_the_multiplier_and_its_wound_costs_self_control():
    scene = ScriptedScene(hero(), brute("weapon: baton")).do("defend brute, dangerous", 2, 2)
    assert scene.hero.self_control == 5
    scene.do("defend brute, dangerous, unaware", 2)
    assert (scene.last["damage"], scene.hero.self_control) == (6, 4)


@pytest.mark.parametrize(("armor", "damage", "left"), [("common", 5, 2), ("heavy", 3, 4), ("9", 0, 8)])
def test_armor_absorbs_and_then_wears(armor, damage, left):
    scene = ScriptedScene(hero("weapon: knife"), brute(f"{STILL}; armor: {armor}")).do("attack brute", 2)
    assert (scene.last["damage"], scene["brute"].armor) == (damage, left)
    assert scene.do("attack brute", 0)["brute"].armor == left


def test_five_hits_double_the_wounds_only_before_rerolls():
    def fresh():
        return ScriptedScene(hero("weapon: baton; skills: {brawl: 1}"), brute(STILL))

    assert wounds(fresh().do("attack brute", 5)["brute"]) == (0, 2, 0)
    assert wounds(fresh().do("attack brute", 4, rerolls="1")["brute"]) == (0, 1, 0)


def test_doubling_applies_to_every_wound_of_the_blow():
    # 5 × 4 = 20 at Fortitude 7 is two maimed wounds, and four of them kill.
    assert ScriptedScene(hero("weapon: knife"), brute(STILL, fortitude=7)).do("attack brute", 5)["brute"].dead


@pytest.mark.parametrize(
    ("throws", "expected"), [((1,), (0, 0, 0)), ((2,), (1, 0, 0)), ((3,), (0, 1, 0)), ((4, 3), (0, 0, 1))]
)
def test_a_pulled_blow_is_a_level_lighter_or_one_wound_fewer(throws, expected):
    scene = ScriptedScene(hero("weapon: bat"), brute(STILL)).do("attack brute, pulled", *throws)
    assert wounds(scene["brute"]) == expected


def test_a_knockout_is_at_minus_one_and_needs_an_injury():
    scene = ScriptedScene(hero("weapon: baton"), brute(STILL))
    assert not scene.do("attack brute, knockout", rerolls="4 4 5 5 5")["brute"].down
    assert scene.do("attack brute, knockout", 3)["brute"].down
    assert scene.do("wait 59 minutes")["brute"].down
    assert not scene.do("wait 1 minute")["brute"].down


def test_a_pulled_knockout_counts_the_lighter_wound():
    assert (
        not ScriptedScene(hero("weapon: bat"), brute(STILL))
        .do("attack brute, knockout, pulled", 2)["brute"]
        .down
    )
    struck = ScriptedScene(hero("weapon: bat"), brute(STILL)).do("atacar brute, noquear, medido", 3)["brute"]
    assert (struck.down, wounds(struck)) == (True, (0, 1, 0))


def test_a_hero_who_is_knocked_out_can_be_revived():
    cellar = "## Cellar\n\n`when hero.down`\n\nYou wake. `revive` `return`\n"
    player = play(
        room("dread", hero(), brute("weapon: baton")) + cellar,
        f"{dice(3)}\ndo `defend brute, knockout, unaware`",
    )
    player.step('expect text "You wake."')
    assert (player.game.hero.down, player.game.hero.minutes_unconscious) == (False, 0)


def test_a_stock_foe_that_is_down_gives_way_to_a_fresh_one():
    scene = ScriptedScene(hero("weapon: axe")).do("attack thug, unaware", 4)
    assert scene["thug"].dead
    assert wounds(scene.do("attack thug, unaware", 1)["thug"]) == (0, 1, 0)


def test_a_dictated_blow_wounds_without_dice():
    markdown = room("dread", hero("weapon: knife"), brute()).replace(
        "- Stop", "- Stab `attack brute`\n- Stop"
    )
    assert play(markdown, 'choose "Stab" gets success').game.table.character("brute").maimed == 1


def test_weapon_and_armor_can_be_changed():
    change_event = ScriptedScene().do("weapon pump shotgun").do("armadura mayor").hero
    assert (change_event.ammo, change_event.armor) == (3, 5)


def test_the_odds_of_a_blow_match_icepool():
    attack, block = 5 @ (icepool.d10 <= 6), 5 @ (icepool.d10 <= 4)
    damage = icepool.map(
        lambda ours, theirs: 4 * ours - 2 * theirs - 3 if ours > theirs else 0, attack, block
    )
    landings = forecast(
        RollStats(6, 0, fortitude=6, armor=0, multiplier=4),
        RollStats(4, 0, fortitude=4, armor=3, multiplier=2),
    )
    assert chance_landed_by(landings, "attacker") == Fraction((attack > block).probability(True))
    assert chance_landed_by(landings, "defender") == Fraction((attack < block).probability(True))
    assert chance_of_wound(landings, "attacker", "maimed") == Fraction((damage > 8).probability(True))
