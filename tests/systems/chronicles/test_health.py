import pytest

from tests.systems.chronicles.support import hits, misses, run

VAMPIRE = {"kind": "vampire", "vitae": 7}


def track(bashing, lethal, aggravated=0):
    return f"expect hero.bashing == {bashing} and hero.lethal == {lethal} and hero.aggravated == {aggravated}"


@pytest.mark.parametrize(("wounds", "penalty"), [(4, 0), (5, 1), (6, 2), (7, 3)])
def test_the_last_three_boxes_cost_dice(wounds, penalty):
    run(f"dice {misses(6 - penalty)}; do `roll wits + composure`", hero={"bashing": wounds})


@pytest.mark.parametrize(
    ("before", "damage", "after"),
    [
        ((7, 0), "1 bashing", (6, 1)),
        ((7, 0), "2 lethal", (5, 2)),
        ((6, 0), "2 lethal", (5, 2)),
        ((1, 6), "2 bashing", (0, 6, 1)),
        ((0, 7), "1 lethal", (0, 6, 1)),
        ((2, 5), "1 aggravated", (1, 5, 1)),
    ],
)
def test_a_full_track_worsens_its_mildest_wound(before, damage, after):
    run(f"dice 8 2; do `damage {damage}`; {track(*after)}", hero={"bashing": before[0], "lethal": before[1]})


def test_failing_the_stamina_roll_is_falling_and_healing_a_box_is_waking():
    run("dice 2 2; do `damage 7 bashing, to rat`; expect rat.down; do `wait 15 minutes`; expect not rat.down")


def test_willpower_helps_the_hero_stay_conscious_and_last_is_left_alone():
    run(
        "dice 8 8; do `roll 2`; dice 2 2 2 2 8; do `damage 7 bashing` with willpower; expect last.successes == 2"
    )


def test_a_track_with_no_bashing_bleeds_a_point_a_minute_until_treated():
    run(
        f"""dice 8 2; do `damage 7 lethal`; do `wait 3 minutes`; {track(0, 4, 3)}
        do `treat`; do `wait 2 days`; {track(0, 3, 3)}"""
    )


def test_bleeding_ends_in_death():
    run(
        "dice 8 2; do `damage 7 lethal, rat`; do `wait 6 minutes`; expect not rat.dead; do `wait 500 weeks`; expect rat.dead"
    )


def test_healing_time_carries_over_between_waits_and_kinds():
    run(
        f"""do `wait 10 minutes`; do `wait 10 minutes`; {track(1, 1, 1)}
        do `wait 2 days 9 minutes`; {track(0, 1, 1)}
        do `wait 1 week`; {track(0, 0, 1)}
        do `wait 1 minute`; {track(0, 0)}""",
        hero={"bashing": 2, "lethal": 1, "aggravated": 1},
    )


def test_a_vampire_stays_up_until_torpor_and_time_heals_nothing():
    run(
        """do `damage 13 bashing, to rat`; do `wait 9 weeks`; expect rat.wounds == 7 and not rat.down
        do `damage 1 bashing, to rat`; do `wait 1 hour`; expect rat.down and rat.lethal == 7
        do `damage 7 lethal, to rat`; expect rat.dead""",
        rat=VAMPIRE,
    )


def test_vitae_mends_two_bashing_or_one_lethal_and_five_mend_an_aggravated_in_a_day():
    run(
        f"""do `mend`; {track(0, 1, 1)}; do `mend`; expect hero.vitae == 5 and elapsed == 0
        do `mend`; expect hero.wounds == 0 and hero.vitae == 0 and elapsed == 1440
        do `vitae +30`; expect hero.vitae == 10""",
        hero=VAMPIRE | {"bashing": 2, "lethal": 1, "aggravated": 1},
    )


def test_a_mortal_cannot_mend():
    run(
        'expect no choice "Mend"; do `mend`; expect hero.bashing == 1',
        hero={"bashing": 1},
        choices="- Mend `mend`",
    )


def test_poison_does_its_toxicity_less_the_successes():
    run(f"dice 8; do `poison 3`; {track(0, 2)}; do `poison 2` with give-in; {track(0, 4)}")


def test_a_gas_mask_adds_five_dice():
    run(f'dice {hits(3, 6)}; do `poison 3, using "gas mask"`; {track(0, 0)}', hero={"items": ["gas mask"]})


def test_a_lasting_poison_strikes_each_interval_until_it_runs_out():
    run(
        f"""dice 2 2 2; do `poison 1, every 1 hour, for 3 hours`; do `wait 59 minutes`; expect afflicted("poison")
        dice 8 2 2  2 2 2; do `wait 1 day`; {track(0, 2)}; expect not afflicted("poison")"""
    )


def test_a_poison_that_strikes_each_turn_is_over_at_once():
    run(f"dice 2 2 2  2 2 2; do `poison 1, every turn, doses 2`; {track(0, 2)}; expect elapsed == 0")


def test_a_cured_poison_stops():
    run("dice 8 2 2; do `poison 1, every hour`; do `cure poison`; do `wait 1 day`; expect hero.wounds == 0")


def test_a_disease_lasts_until_enough_successes_in_a_row():
    run(
        f"""dice 8 2; do `disease 2, every 1 hour, damage 2 lethal, remission 2`
        dice 2 2  8 2; do `wait 2 hours`; {track(0, 2)}; expect afflicted("disease")
        dice 8 2; do `wait 1 day`; expect not afflicted("disease")"""
    )


def test_a_drug_costs_two_dice_until_one_success():
    run(
        """dice 2 2 2; do `drug 1`; dice 2 2; do `roll 4`
        dice 2 2 2  8 2 2; do `wait 5 hours`; expect not condition("drugged") and hero.beats == 0"""
    )


@pytest.mark.parametrize(("level", "wounds"), [(1, (1, 0)), (2, (2, 0)), (3, (0, 3))])
def test_an_environment_costs_its_level_in_dice_and_then_in_damage(level, wounds):
    run(
        f"""do `exposure {level}`; dice {misses(6 - level)}; do `roll 6`
        do `wait 2 hours`; {track(0, 0)}; do `wait 90 minutes`; {track(*wounds)}
        expect condition("scarred") == {str(level > 1).lower()}
        do `exposure 0`; do `wait 1 week`; {track(0, 0)}"""
    )


def test_survival_gear_lowers_every_level_but_the_fourth():
    run(
        """do `exposure 2, for 1 week`; expect hero.wounds == 0 and hero.environment == 0
        do `exposure 4, for 1 minute`; expect hero.dead""",
        hero={"items": ["advanced survival gear"]},
    )


@pytest.mark.parametrize(
    ("clauses", "dealt"),
    [
        ("wood", 4),
        ("stone", 3),
        ("steel", 2),
        ("steel, reinforced 1", 1),
        ("steel, piercing 1", 3),
        ("steel, pried", 4),
        ("steel, aggravated", 5),
    ],
)
def test_durability_comes_off_an_objects_damage(clauses, dealt):
    run(f'do `smash "Door" 5, size 5, {clauses}`; expect last.damage == {dealt}', hero={"items": ["crowbar"]})


def test_structure_is_durability_plus_size():
    run(
        """do `smash "Door" 6, wood, size 5`; expect damaged("door") and not broken("door")
        do `smash "Door" 2, wood, size 5`; expect broken("Door"); do `repair "Door" 5`; expect not damaged("Door")"""
    )


def test_a_damaged_tool_costs_a_die_and_a_broken_one_gives_none():
    run(
        """do `smash "crowbar" 6`; dice 2 2 2 2; do `roll 2, using "crowbar"`
        do `smash "crowbar" 4`; dice 2 2; do `roll 2, using "crowbar"`
        do `smash "first aid kit" 3`; dice 2; do `roll 2, using "first aid kit"`""",
        hero={"items": ["crowbar", "first aid kit"]},
    )


def test_only_the_elements_own_damage_waits_for_safety():
    run(
        """do `exposure 1`; do `wait 3 hours`; do `damage 2 bashing`; do `damage 1 lethal`; do `wait 45 minutes`
        expect hero.bashing == 1 and hero.lethal == 1
        do `exposure 0`; do `wait 15 minutes`; expect hero.bashing == 0"""
    )


def test_a_vampire_cannot_mend_the_elements_damage_until_safe():
    run(
        """do `exposure 1`; do `wait 3 hours`; do `damage 1 bashing`; do `mend 2`
        expect hero.bashing == 1 and hero.vitae == 9
        do `exposure 0`; do `mend`; expect hero.bashing == 0""",
        hero={"kind": "vampire"},
    )
