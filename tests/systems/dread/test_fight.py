"""Throws are in order: initiative (ours, theirs), then each attack and its defense."""

from itertools import product

import pytest

from solo.engine.game import Game
from solo.rules.sheet import TACTICS
from solo.systems.dread.weapons import WEAPONS
from tests.support import adventure, play, room
from tests.systems.dread.invariants import check_sheet
from tests.systems.dread.support import ScriptedFight, brute, hero, sheet, wounds

WE_LEAD, THEY_LEAD = (3, 1), (1, 3)
GUN = "weapon: pistol"
SNIPER = f"{GUN}; tactics: keeps its distance"
PAU = sheet("Pau", role="ally")
GOON = sheet("Goon")


def test_the_side_that_wins_senses_opens_every_round():
    fight = ScriptedFight("brute", hero(), brute(), throws=WE_LEAD)
    assert "attack" in fight.take("attack", 2, 2).options
    assert fight.round == 2
    fight = ScriptedFight("brute", hero(), brute(), throws=(*THEY_LEAD, 2))
    assert list(fight.options)[:3] == ["block", "dodge", "take"]


def test_defending_spends_the_turn():
    fight = ScriptedFight("brute", hero(), brute(), throws=(*THEY_LEAD, 2)).take("block", 2, 1)
    assert (fight.round, "block" in fight.options) == (2, True)


def test_taking_a_blow_keeps_the_turn_against_a_foe_who_has_none_left():
    fight = ScriptedFight("brute", hero("weapon: knife"), brute(), throws=(*THEY_LEAD, 2)).take("take")
    assert (fight.round, fight.hero.bruised) == (1, 1)
    assert fight.take("attack", 3, 3).outcome == "won"


def test_a_success_keeps_the_turn_on_ones_side_and_a_failure_hands_it_over():
    def after(*throws):
        fight = ScriptedFight("brute, goon", hero(), PAU, brute(), GOON, allies=["pau"]).take(
            "lead-ines", *WE_LEAD
        )
        return fight.take("attack").take("target-brute", *throws).told

    assert "Pau attacks Goon" in after(2, 1, 1, 1)
    assert "Goon attacks Pau" in after(1, 1, 1, 1)


def test_the_player_picks_the_leader_and_who_goes_next():
    friends = hero(), sheet("Pau", role="ally", senses=8), sheet("Rut", role="ally")
    fight = ScriptedFight("brute", *friends, brute(), allies=["pau", "rut"])
    assert fight.question.advised() == "lead-pau"
    fight.take("lead-pau", 2, 2, 2, 1)
    assert list(fight.options)[:2] == ["next-ines", "next-rut"]


def test_initiative_is_rolled_again_once_a_leader_is_out():
    fight = ScriptedFight(
        "brute, goon", hero("weapon: axe"), brute(), sheet("Goon", "leader: true"), throws=WE_LEAD
    )
    fight.take("attack").take("target-goon", 4, 0, 0, *THEY_LEAD, 1)
    assert "Brute has the initiative" in fight.told


def test_an_ambush_takes_the_initiative_and_only_its_first_blow_is_dangerous():
    fight = ScriptedFight("brute, ambush", hero(), brute()).take("attack", 3, 0)
    assert (wounds(fight["brute"]), fight["brute"].self_control) == ((0, 1, 0), 4)
    assert "knockout" not in fight.options
    assert wounds(fight.take("attack", 3, 0)["brute"]) == (1, 1, 0)


def test_any_ambusher_may_go_first():
    assert "next-pau" in ScriptedFight("brute, ambush", hero(), PAU, brute(), allies=["pau"]).options


def test_being_ambushed_gives_them_the_first_blow():
    assert (
        ScriptedFight("brute, ambushed", hero(), brute(), throws=(2,)).take("dodge", 1, 0).hero.self_control
        == 4
    )


def test_an_ambush_allows_a_knockout_which_may_be_pulled():
    fight = ScriptedFight("brute, ambush", hero(), brute()).take("knockout", 3, 0)
    assert (fight.outcome, fight["brute"].minutes_unconscious) == ("won", 60)
    fight = ScriptedFight("brute, ambush", hero("weapon: knife"), brute()).take("pulled-knockout", 3, 0)
    assert (fight.outcome, wounds(fight["brute"])) == ("won", (0, 1, 0))


def test_a_blow_can_be_pulled_and_subduing_pulls_counterattacks_too():
    assert wounds(
        ScriptedFight("brute", hero("weapon: knife"), brute(), throws=WE_LEAD).take("pull", 2, 0)["brute"]
    ) == (1, 0, 0)
    fight = ScriptedFight("brute, to subdue", hero("weapon: knife"), brute(), throws=(*THEY_LEAD, 0)).take(
        "block", 2, 0
    )
    assert wounds(fight["brute"]) == (1, 0, 0)


def test_an_ordered_ally_acts_at_once_and_the_hero_goes_on():
    fight = (
        ScriptedFight("brute", hero(), PAU, brute(), allies=["pau"])
        .take("lead-ines", *WE_LEAD)
        .take("order-pau", 1, 1)
    )
    assert (fight.round, "order-pau" in fight.options) == (1, False)
    assert fight.take("attack", 2)["brute"].bruised == 1


def test_a_refused_order_costs_the_turn():
    panicked = sheet("Pau", "self_control: 0", role="ally")
    fight = (
        ScriptedFight("brute", hero(), panicked, brute(), allies=["pau"])
        .take("lead-ines", *WE_LEAD)
        .take("order-pau", 1, 1)
    )
    assert fight.round == 2


def test_an_ally_can_be_ordered_into_cover():
    fight = (
        ScriptedFight("brute, cover", hero(), PAU, brute(), allies=["pau"])
        .take("lead-ines", *WE_LEAD)
        .take("shelter-pau")
    )
    assert "in cover" in [str(row.label) for row in fight.question.fight().fighters[1].rows]


def test_a_readied_attack_comes_just_before_its_trigger():
    fight = ScriptedFight("brute", hero("weapon: axe"), brute(), throws=WE_LEAD).take("ready-attack", 4, 0)
    assert (fight.outcome, wounds(fight.hero)) == ("won", (0, 0, 0))


def test_a_readied_hand_weapon_meets_a_charge_and_blocking_it_costs_the_attack():
    fight = ScriptedFight("brute, at a distance", hero(), brute(), throws=WE_LEAD).take("ready-move", 2, 1)
    assert (fight.round, fight["brute"].bruised) == (2, 1)


def test_a_readied_attack_is_lost_if_nothing_triggers_it():
    fight = ScriptedFight("brute", hero(), brute(), throws=WE_LEAD).take("ready-move", 1)
    assert (fight.round, fight.hero.bruised) == (2, 1)
    assert "ready" not in [str(row.label) for row in fight.question.fight().fighters[0].rows]


def test_aiming_makes_the_next_shot_roll_focus():
    fight = ScriptedFight(
        "brute, at a distance", hero(GUN, agility=2, focus=8), brute(SNIPER), throws=WE_LEAD
    ).take("aim", 0)
    assert str(fight.options["attack"].detail).startswith("Focus 8")


def test_moving_spoils_the_aim():
    fight = ScriptedFight(
        "brute, at a distance", hero(GUN, agility=2, focus=8), brute(SNIPER), throws=WE_LEAD
    ).take("aim", 0)
    assert str(fight.take("close-in", 0).take("take").options["attack"].detail).startswith("Agility 2")


def test_a_magazine_reloads_in_a_turn_and_a_revolver_not_at_all():
    fight = ScriptedFight("brute, at a distance", hero(f"{GUN}; ammo: 0"), brute(), throws=WE_LEAD)
    assert fight.take("reload", 0).hero.ammo == 3
    assert (
        "reload"
        not in ScriptedFight("brute", hero("weapon: revolver; ammo: 0"), brute(), throws=WE_LEAD).options
    )


def test_a_shotgun_is_eight_at_arms_reach_and_four_from_a_step_back():
    fight = ScriptedFight("brute", hero("weapon: shotgun"), brute(), throws=WE_LEAD)
    assert str(fight.options["attack"].detail).endswith("×8")
    assert str(fight.take("back-off").options["attack"].detail).endswith("×4")


def test_a_thrown_weapon_needs_three_hits_and_leaves_the_hand_empty():
    fight = ScriptedFight("brute, at a distance", hero("weapon: knife"), brute(), throws=WE_LEAD).take(
        "throw", 2, 0
    )
    assert wounds(fight["brute"]) == (0, 0, 0)
    assert str(fight.options["attack"].detail).endswith("unarmed ×1")


def test_nobody_in_cover_can_be_shot_until_someone_closes_in():
    fight = ScriptedFight("brute, dug in", hero(GUN), brute(), throws=WE_LEAD)
    assert "attack" not in fight.options
    assert "attack" in fight.take("close-in").options


def test_taking_cover_keeps_the_action_but_rules_out_attacking():
    fight = ScriptedFight(
        "brute, at a distance, cover", hero(f"{GUN}; ammo: 1"), brute(SNIPER), throws=WE_LEAD
    ).take("take-cover")
    assert "attack" not in fight.options
    assert "shoots" not in fight.take("reload").told


def test_a_turn_that_cover_leaves_empty_says_why():
    fight = ScriptedFight("brute, dug in", hero(GUN), brute(SNIPER), throws=WE_LEAD)
    assert "no move left" not in fight.told
    assert fight.take("take-cover").told.endswith("have no move left to leave it.")


def test_the_move_may_follow_the_action():
    fight = ScriptedFight(
        "brute, at a distance, cover", hero(GUN), brute(SNIPER + "; defends: none"), throws=WE_LEAD
    )
    assert "Ines is behind cover" in fight.take("attack", 1).take("take-cover").told


def test_dodging_a_shot_ends_in_cover_even_when_it_lands():
    fight = ScriptedFight(
        "brute, at a distance, cover", hero(fortitude=9), brute(SNIPER), throws=(*THEY_LEAD, 3)
    ).take("dodge", 2)
    assert (fight.hero.injured, "Ines is behind cover" in fight.told) == (1, True)


def test_crossing_a_line_of_fire_draws_a_shot_that_borrows_the_next_turn():
    fight = ScriptedFight("brute, at a distance", hero(GUN), brute(), throws=WE_LEAD).take("attack", 1)
    assert list(fight.options)[:2] == ["shoot", "hold"]
    # The shot misses, and Brute strikes twice unopposed: in this round, and in the one that was borrowed.
    fight.take("shoot", 2, 1, 1)
    assert (fight.round, fight.hero.ammo, fight.hero.bruised) == (3, 1, 2)


def test_the_shot_down_a_line_can_be_held():
    fight = (
        ScriptedFight("brute, at a distance", hero(GUN), brute(), throws=WE_LEAD)
        .take("attack", 1)
        .take("hold", 0)
    )
    assert (fight.round, fight.hero.ammo) == (2, 2)


def test_the_last_shot_leaves_no_line_of_fire():
    assert (
        ScriptedFight("brute, at a distance", hero(f"{GUN}; ammo: 1"), brute(), throws=WE_LEAD)
        .take("attack", 1, 0)
        .round
        == 2
    )


def test_covering_fire_with_an_assault_rifle_is_at_plus_two():
    fight = ScriptedFight(
        "brute, dug in", hero("weapon: assault rifle"), brute("defends: none"), throws=WE_LEAD
    )
    fight.take("covering-fire").take("stay")
    assert fight.hero.ammo == 3
    assert "Agility 7: 4 hits" in fight.take("shoot", 4).told


def test_a_foe_that_keeps_its_distance_backs_away_to_shoot():
    fight = ScriptedFight("brute", hero(), brute(SNIPER), throws=WE_LEAD).take("pass", 2)
    assert ("Brute backs away" in fight.told, wounds(fight.hero)) == (True, (0, 0, 0))


def test_a_foe_that_flees_when_hurt_dodges_and_is_gone():
    fight = ScriptedFight(
        "brute", hero("weapon: knife"), brute("tactics: flees when hurt"), throws=WE_LEAD
    ).take("attack", 2, 0)
    assert fight.take("attack", 1, 1).outcome == "won"
    assert not fight["brute"].down


def test_getting_up_takes_the_move():
    fight = ScriptedFight("brute", hero(fortitude=4), brute("weapon: knife"), throws=(*THEY_LEAD, 3)).take(
        "take", 0
    )
    assert (fight.hero.prone, "back-off" in fight.options, "flee" in fight.options) == (False, False, False)


def test_fleeing_from_arms_reach_is_a_race_and_from_afar_is_free():
    assert ScriptedFight("brute", hero(), brute(), throws=WE_LEAD).take("flee", 2, 1).outcome == "fled"
    assert ScriptedFight("brute", hero(), brute(), throws=WE_LEAD).take("flee", 1, 2, 0).round == 2
    assert (
        ScriptedFight("brute, at a distance", hero(), brute(), throws=WE_LEAD).take("flee").outcome == "fled"
    )


def test_a_hero_under_attack_can_still_flee_or_surrender():
    assert ScriptedFight("brute", hero(), brute(), throws=(*THEY_LEAD, 2)).take("flee", 2).outcome == "fled"
    fight = ScriptedFight("brute", hero(), brute(), throws=(*THEY_LEAD, 4)).take("surrender")
    assert (fight.outcome, wounds(fight.hero)) == ("surrendered", (0, 0, 0))


def test_first_blood_and_capture_end_a_fight_with_the_hero_alive():
    fight = ScriptedFight("brute, first blood", hero(), brute("weapon: baton"), throws=(*THEY_LEAD, 3)).take(
        "take"
    )
    assert (fight.outcome, fight.hero.down) == ("lost", False)
    fight = ScriptedFight("brute, to capture", hero(), brute("weapon: knife"), throws=(*THEY_LEAD, 4)).take(
        "take", 3
    )
    assert (fight.outcome, wounds(fight.hero), fight.hero.down) == ("lost", (0, 0, 1), False)


def test_a_hero_with_neither_fortitude_nor_agility_left_is_beaten():
    assert ScriptedFight("brute", hero("wounds: {injured: 1, maimed: 2}"), brute()).outcome == "lost"


def test_sides_that_will_not_close_break_off():
    fight = ScriptedFight(
        "brute, at a distance", hero(), brute("tactics: keeps its distance"), throws=WE_LEAD
    )
    for _round in range(10):
        fight.take("pass")
    assert fight.outcome == "fled"


def test_a_dictated_win_puts_the_foes_down():
    markdown = room("dread", hero(), brute()).replace("- Stop", "- Go `fight brute`\n- Stop")
    assert play(markdown, 'choose "Go" gets won').game.table.character("brute").down


def test_defending_against_a_readied_attack_loses_the_move_as_well():
    fight = ScriptedFight("brute, at a distance, cover", hero(GUN), brute(SNIPER), throws=WE_LEAD)
    fight.take("ready-attack", 1, 1)
    assert ("Ines was waiting" in fight.told, "Brute makes for cover" in fight.told) == (True, False)


def test_the_way_to_a_position_leaves_no_trace_in_the_state():
    stayed = ScriptedFight("brute", hero(), brute(), throws=WE_LEAD).take("pass", 0)
    # The hero backs away, and the brute closes in again.
    moved = ScriptedFight("brute", hero(), brute(), throws=WE_LEAD).take("back-off").take("pass", 0)
    assert (stayed.round, "closes in" in moved.told) == (2, True)
    assert moved.game.state.world.fight == stayed.game.state.world.fight


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_tactic_finishes_a_fight_with_any_weapon(weapon):
    for seed, (tactics, place) in enumerate(product(TACTICS, ("cover", "at a distance", "dug in"))):
        gear = f"weapon: {weapon}; armor: heavy; tactics: {tactics}"
        markdown = room("dread", hero(gear), sheet("Pau", gear, "ally"), brute(gear))
        markdown = markdown.replace("## Room\n\n", f"## Room\n\n- Go `join pau` `fight 2 brute, {place}`\n")
        game = Game.new(adventure(markdown), seed=seed)
        game.answer("1")
        while game.prompt and game.prompt.kind == "rules":
            game.answer(game.prompt.question.advised())
        assert game.fault is None
        assert game.state.world.last["outcome"] in ("won", "lost", "fled")
        for character in game.table.characters():
            check_sheet(game.table, character)
