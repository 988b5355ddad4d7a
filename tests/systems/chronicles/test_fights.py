from itertools import cycle

import pytest

from solo.engine.game import Game
from solo.systems.chronicles.armory import ARMORS, WEAPONS
from tests.systems.chronicles.fighting import BEATEN, ENTRIES, FIRST, GUN, LAST, fight
from tests.systems.chronicles.invariants import check_sheet
from tests.systems.chronicles.support import hits, misses, run


def test_the_higher_initiative_acts_first():
    fight("rat", FIRST, "surrender", 'last.outcome == "surrendered"')
    fight("rat", f"{LAST} 8", "surrender", "hero.bashing == 1")


def test_two_weapons_cost_the_worse_penalty_and_one_more():
    """The rulebook's club and riot shield: −5, so 10 + 5 − 5 ties with 6 + 4 and loses on the modifier."""
    armed = {"weapon": "crowbar", "off_hand": "large shield"}
    fight("rat", "10 6  2", "surrender", hero=armed)
    fight("rat", "10 5", "surrender", hero=armed)


def test_dropping_a_weapon_is_free_and_ends_its_initiative_penalty():
    fight(
        "rat", f"5 5  2  {hits(1, 3)}", "drop, attack, surrender", "rat.bashing == 1", hero={"weapon": "axe"}
    )


def test_an_ambushed_hero_has_no_action_no_defense_and_no_initiative_in_the_first_turn():
    fight("rat, ambushed", f"{hits(1, 6)} {hits(1, 1)}  1  {hits(2, 4)}  9", "surrender", "hero.bashing == 2")


def test_an_ambush_by_the_hero_catches_those_who_do_not_beat_it():
    fight("rat, ambush", f"8  8 2 2  9  {hits(4, 4)}  1", "attack, surrender", "rat.bashing == 4")


def test_defense_drops_with_each_attack_and_comes_back_next_turn():
    fight("rat, mole", f"9 1 1  {misses(1 + 2)}  {misses(1 + 2)}", "wait, wait, surrender")


def test_defense_can_be_saved_for_the_next_attacker():
    fight("rat, mole", f"9 1 1  {misses(4 + 1)}", "wait, no-defense, surrender")


def test_willpower_adds_three_to_an_attack_and_two_to_defense():
    fight(
        "rat",
        f"{FIRST} {hits(1, 6)}  9",
        "willpower, attack, willpower, surrender",
        "hero.willpower == 3 and hero.wounds == 0",
    )


def test_dodging_early_gives_up_the_action_and_wears_down_before_doubling():
    dice = f"1 9 9  {hits(1, 6)} {hits(1, 4)}  {hits(1, 4)} {hits(3, 4)}  2  2 2"
    fight("rat, mole", dice, "dodge, surrender", "hero.bashing == 2")


def test_a_botched_dodge_costs_a_point_of_defense_next_turn():
    slow = {"skills": {"athletics": 0}, "attributes": {"wits": 1}}
    fight(
        "rat, mole",
        f"1 9 9  2 2 {misses(4)}  1 {misses(4)}  {misses(4 + 4)}",
        "dodge, surrender",
        "hero.beats == 1",
        hero=slow,
    )


def test_a_full_track_rolls_stamina_each_turn():
    fight(
        "rat",
        f"{FIRST} {hits(1, 3)}  8 2  2  {misses(3)}  2 2",
        "",
        'last.outcome == "won" and rat.down',
        rat={"bashing": 6},
    )


def test_aim_builds_to_three_and_is_lost_to_any_other_action():
    fight(
        "rat",
        f"{FIRST} 2 2 2 {misses(7)} 2 {misses(4)} 2",
        "aim, aim, aim, attack, attack, surrender",
        hero=GUN,
    )
    fight("rat", f"{FIRST} 2 2 {misses(4)} 2", "aim, wait, attack, surrender", hero=GUN)


@pytest.mark.parametrize(
    ("option", "pools"),
    [
        ("short-burst", [5]),
        ("medium-burst", [6]),
        ("long-burst", [7]),
        ("medium-spray", [4, 4]),
        ("long-spray", [5, 5]),
    ],
)
def test_a_burst_adds_dice_and_each_of_several_targets_takes_one(option, pools):
    shots = " ".join(hits(1, pool) for pool in pools)
    claim = f"rat.lethal == 2 and mole.lethal == {2 * (len(pools) - 1)}"
    fight("rat, mole", f"9 1 1 {shots} 2 2 2", f"{option}, surrender", claim, hero={"weapon": "small smg"})


def test_a_burst_needs_its_rounds_and_a_magazine_reloads_without_losing_defense():
    dice = f"{FIRST} {misses(7)} 2  2  {misses(7)} 2"
    fight("rat", dice, "long-burst, reload, long-burst, surrender", hero={"weapon": "small smg"})


def test_a_crossbow_takes_three_turns_without_defense_to_reload():
    dice = f"10 1 {misses(3)} 2  {misses(4 * 3)}  {hits(1, 3)} 2"
    fight(
        "rat",
        dice,
        "attack, reload, reload, reload, attack, surrender",
        "rat.lethal == 3",
        hero={"weapon": "crossbow"},
    )


def test_concealment_costs_the_shooter_its_level_and_the_hidden_one_less():
    fight("rat, concealment 3", f"{FIRST} 2 2  2", "hide, attack, surrender", hero=GUN, rat=GUN)
    fight("rat, foe concealment 2", f"{FIRST} 2 2  2 2 2", "attack, surrender", hero=GUN, rat=GUN)


def test_cover_stops_a_weaker_gun():
    fight("rat, cover 2", f"{FIRST} {hits(4, 4)}", "take-cover, surrender", "hero.wounds == 0", rat=GUN)


def test_a_hostage_takes_the_shot_and_a_death_outside_the_intent_costs_willpower():
    dice = f"10 1 {hits(4, 4)}  2 2"
    setup = 'rat, human shield mole, intent "Talk"'
    fight(
        setup,
        dice,
        "attack",
        "mole.dead and hero.willpower == 4",
        before="seed 1",
        hero={"weapon": "rifle"},
        mole={"size": 1, "attributes": {"stamina": 1}},
        rat={"bashing": 1},
    )


def test_going_prone_is_two_dice_off_shots_and_two_onto_blows():
    fight("rat", f"{LAST} 2 2  2 2", "prone, surrender", rat=GUN)
    fight("rat", f"{FIRST} 2 2 2", "prone, surrender")


def test_a_fighter_moves_its_speed_and_attacks_or_runs_twice_as_far():
    fight("rat, distance 10", f"{FIRST} {hits(1, 3)} 2", "attack, surrender", "rat.bashing == 1")
    fight(
        "rat, distance 37",
        f"{FIRST}",
        "advance, surrender",
        'text "Julia moves to 19 m"',
        'text "Rat moves to 1 m"',
    )
    fight("rat", f"{FIRST}", "retreat, surrender", 'text "Julia moves to 19 m"')


def test_a_foe_that_keeps_its_distance_backs_away_as_it_shoots():
    fight(
        "rat",
        f"{LAST} {misses(4)}",
        "surrender",
        'text "Rat moves to 10 m"',
        rat=GUN | {"tactics": "keeps its distance"},
    )


def test_a_foe_that_flees_when_hurt_goes_at_half_its_boxes():
    fight(
        "rat",
        f"{FIRST} {hits(3, 3)} 2 {hits(1, 3)}",
        "",
        'last.outcome == "won" and not rat.down',
        rat={"tactics": "flees when hurt"},
    )


def test_only_a_faster_foe_has_to_be_outrun():
    fight("rat", FIRST, "flee", 'last.outcome == "fled"')
    fight(
        "rat",
        f"{FIRST} 2 2 2  2  2  8 2 2  2",
        "flee, flee",
        'last.outcome == "fled"',
        rat={"species_factor": 8},
    )


def test_a_stunned_foe_loses_an_action_and_a_wracked_arm_its_weapon():
    expert = {"skills": {"brawl": 5}, "attributes": {"strength": 5}}
    fight("rat", f"{FIRST} {hits(5, 6)}", "attack-head, surrender", 'text "stunned"', hero=expert)
    fight(
        "rat",
        f"{FIRST} {hits(1, 5)}",
        "attack-hand, surrender",
        'text "picks the weapon up"',
        hero=expert,
        rat=GUN,
    )


def test_a_tilt_outlasts_the_fight_as_a_condition_and_returns_in_the_next():
    player = fight("rat", f"{FIRST} 10  9", "attack-eye, surrender")
    assert [held.name for held in player.game.table.character("rat").conditions] == ["blinded"]
    for step in (
        f"dice {FIRST} {hits(1, 4)} 9",
        'choose "Fight" with attack, surrender',
        "expect hero.wounds == 0",
    ):
        player.step(step)
    player.finish()


def test_a_flashlight_blinds_for_one_turn():
    dice = f"{FIRST} 8 2  2 2  9  8"
    fight("rat", dice, "dazzle, wait, surrender", "hero.bashing == 1", hero={"items": ["flashlight"]})


def test_a_thrown_weapon_is_gone_and_a_carried_one_can_be_drawn():
    dice = f"{FIRST} 8 2  2  2  {hits(1, 3)} 2"
    fight(
        "rat",
        dice,
        "throw, draw-1, attack, surrender",
        "rat.lethal == 4",
        hero={"weapon": "knife", "items": ["machete"]},
    )


def test_a_touch_does_no_damage():
    fight("rat", f"{FIRST} {hits(2, 3)} 2", "touch, surrender", "rat.touched and rat.wounds == 0")


def test_an_environmental_tilt_changes_every_attack_and_a_fitting_specialty_adds_a_die():
    boxer = {"specialties": {"brawl": ["Boxing", "Grappling"]}}
    fight('rat, tilt "Strobe" +1', f"{FIRST} {misses(5)} 2 2", "attack, surrender", hero=boxer)


def test_an_ally_fights_and_the_hero_can_change_target():
    fight(
        "rat",
        f"9 5 1 {hits(1, 3)} {hits(1, 4)} 2 2 2",
        "attack, surrender",
        "rat.bashing == 2",
        before="do `join mole`",
        mole={"bashing": 1},
    )
    fight("rat, mole", f"9 1 1 {hits(1, 3)} 2 2 2", "target-2, attack, surrender", "mole.bashing == 1")


def test_a_vampire_mends_without_losing_the_action():
    fight(
        "rat",
        f"{FIRST} {misses(3)} 2",
        "mend, attack, surrender",
        "hero.bashing == 1 and hero.vitae == 9",
        hero={"kind": "vampire", "bashing": 3},
    )


def test_the_beaten_down_pay_willpower_for_violence_and_surrender_repays_it():
    dice = f"{LAST} 8  {misses(3)} 2"
    fight(
        "rat",
        dice,
        "attack, surrender",
        "hero.willpower == 3 and hero.beats == 1",
        front=BEATEN,
        hero={"willpower": 3},
        rat={"weapon": "knife"},
    )


@pytest.mark.parametrize(
    ("setup", "successes", "rat", "outcome"),
    [
        ("rat", 2, {}, "fled"),
        ("rat", 3, {}, "won"),
        ("rat, intent kill", 3, {}, "fled"),
        ("rat", 3, {"remorseless": True}, "fled"),
    ],
)
def test_more_bashing_than_stamina_beats_down_those_who_can_hope_for_mercy(setup, successes, rat, outcome):
    more, options = ("2", "attack, flee") if outcome == "fled" else ("", "attack")
    fight(
        setup,
        f"{FIRST} {hits(successes, 3)} {more}",
        options,
        f'last.outcome == "{outcome}"',
        front=BEATEN,
        rat=rat | {"willpower": 2},
    )


@pytest.mark.parametrize(("clause", "offered"), [("", True), (", deadly", False)])
def test_nobody_can_surrender_to_killers(clause, offered):
    game = run(f"do `rig {FIRST}`", front=BEATEN, choices=f"- Fight `fight rat{clause}`{ENTRIES}").game
    game.answer("1")
    game.answer("fight")
    ids = [option.id for option in game.prompt.options]
    assert "flee" in ids
    assert ("surrender" in ids) == offered


def test_sides_that_cannot_hurt_each_other_break_off():
    fight(
        "rat, distance 50",
        FIRST,
        ", ".join(["wait"] * 10),
        'last.outcome == "fled"',
        rat={"tactics": "keeps its distance"},
    )


@pytest.mark.parametrize(
    ("clauses", "dice", "claim"),
    [
        ("", f"{hits(3, 4)} {hits(1, 4)}", 'last.outcome == "won" and rat.lethal == 4 and not rat.dead'),
        (", intent kill", f"{hits(1, 4)} {misses(4)}", "rat.dead"),
        ("", f"{hits(1, 4)} {hits(3, 4)}", 'last.outcome == "lost" and hero.bashing == 2'),
        ("", f"{hits(1, 4)} {hits(1, 4)}", 'last.outcome == "lost" and hero.wounds == 0'),
        ("", f"10 8 8 8 8 {hits(4, 4)}", "hero.willpower == 4 and rat.lethal == 3"),
        (", mole", f"{hits(1, 4)} {misses(5)}", 'last.outcome == "won"'),
        (', tilt "Dark" -4', "1 2", 'condition("stunned") and hero.beats == 1'),
    ],
)
def test_down_and_dirty_is_one_contested_roll(clauses, dice, claim):
    fight(f"rat, quick{clauses}", dice, "", claim, hero={"weapon": "machete", "willpower": 3})


def test_a_foe_who_runs_from_down_and_dirty_does_no_damage():
    fight(
        "rat, quick",
        f"{misses(4)} 8",
        "",
        'last.outcome == "lost" and hero.wounds == 0',
        rat={"tactics": "flees when hurt"},
    )


@pytest.mark.parametrize("quick", ["", ", quick"])
@pytest.mark.parametrize("outcome", ["won", "lost", "fled", "surrendered"])
def test_a_forced_fight_throws_nothing(quick, outcome):
    run(
        f'choose "Fight" gets {outcome}; expect last.outcome == "{outcome}"',
        choices=f"- Fight `fight rat{quick}`{ENTRIES}",
    )


def test_a_fight_resumes_at_any_question():
    start = run("", choices=f"- Fight `fight guard, gunman, distance 12`{ENTRIES}").game.adventure
    game = Game.new(start, seed=3)
    game.answer("1")
    while game.prompt and game.prompt.kind == "rules":
        resumed = Game.resume(start, game.checkpoint)
        assert [option.id for option in resumed.prompt.options] == [
            option.id for option in game.prompt.options
        ]
        assert resumed.hero == game.hero
        game.answer(game.prompt.default)
    assert game.state.turn > 3


def test_shooting_from_cover_trades_it_for_concealment():
    dice = f"{FIRST} {misses(4)}  2 2  8"
    fight("rat, cover 2", dice, "take-cover, attack, surrender", "hero.lethal == 2", hero=GUN, rat=GUN)


def test_cover_takes_the_damage_that_passes_it_until_it_is_destroyed():
    claims = ("hero.lethal == 7", 'text "shot to pieces"')
    dice = f"{FIRST} {hits(4, 4)}"
    fight("rat, cover 1", dice, "take-cover, surrender", *claims, hero={"size": 20}, rat={"weapon": "rifle"})


def test_emboscada_is_the_heros_ambush_as_in_the_other_systems():
    fight("rat, emboscada", "8  8 2 2  9", "surrender", 'text "Rat is taken by surprise"')


def test_a_hostage_is_told_apart_from_a_foe_of_the_same_kind():
    # Stamina 2 stops a +1 pistol, so the shot hurts the hostage alone, and the thug still has to be faced.
    dice = f"{FIRST} {hits(1, 4)} {misses(2)}"
    claims = ('text "Thug is in the way"', 'text "Thug is unharmed"', 'last.outcome == "surrendered"')
    fight("thug, human shield thug", dice, "attack, defend, surrender", *claims, hero=GUN)


@pytest.mark.parametrize(("weapon", "armor"), list(zip(WEAPONS, cycle(ARMORS))))
def test_a_fight_with_any_weapon_and_armor_plays_itself_to_an_end(weapon, armor):
    arms = {"weapon": weapon, "armor": armor}
    choices = f"- Fight `fight rat, distance 30`{ENTRIES}"
    player = run('seed 1; choose "Fight" with auto', choices=choices, hero=arms, rat=arms)
    world = player.game.table.world
    assert world.last["outcome"] in ("won", "lost", "fled", "surrendered")
    check_sheet(player.game.table, player.game.hero)


def test_the_hero_can_move_and_then_shoot():
    fight("rat, distance 25", f"{FIRST} {misses(4)} 2 2 2 2", "step-in, attack, surrender", hero=GUN, rat=GUN)
    back = ('text "Julia moves to 10 m"', "rat.lethal == 2")
    fight("rat", f"{FIRST} {hits(1, 4)} 2", "step-back, attack, surrender", *back, hero=GUN)


def test_the_hero_moves_only_once_a_turn():
    game = run(f"do `rig {FIRST}`", choices=f"- Fight `fight rat, distance 15`{ENTRIES}").game
    for answer in ("1", "fight", "step-in"):
        game.answer(answer)
    assert not {"attack", "advance", "retreat", "step-in", "flee"} & {
        option.id for option in game.prompt.options
    }


def test_one_willpower_pays_for_both_moves_of_a_beaten_down_grappler():
    dice = f"{LAST} 8  {hits(1, 6)}  {hits(5, 7)} {misses(4)}"
    hero, rat = {"attributes": {"strength": 5}}, {"weapon": "knife", "size": 20, "remorseless": True}
    claim = "rat.bashing == 10 and hero.willpower == 4"  # Less two actions, and one back for the surrender.
    fight("rat", dice, "grapple, damage, damage, surrender", claim, front=BEATEN, hero=hero, rat=rat)


def test_a_surrender_gives_no_beat_without_beaten_down():
    fight("rat", FIRST, "surrender", "hero.beats == 0")


def test_foes_share_the_heros_environment():
    fight("rat", f"{FIRST} 2 2  2 2 2", "attack, surrender", before="do `exposure 1`", rat=GUN)
    run(f"do `exposure 1`; dice {misses(3)}; do `defend rat`; expect rat.environment == 0", rat=GUN)
    run(f"do `exposure 1`; dice 8  {misses(3)}; do `roll 2, vs rat strength + brawl`; expect last.succeeded")
    dice, waits = f"{FIRST} 2 2 2", "wait, wait, wait, surrender"
    fight("rat", dice, waits, "rat.lethal == 4 and hero.lethal == 4", before="do `exposure 4`")
