import pytest

from tests.systems.hitos.support import JUMP, LOOTER, MARTA, MEDIC, asked, check, ids, scene


def hurt(damage, consolidated=0):
    return f"{MARTA}damage: {damage}\nconsolidated: {consolidated}"


@pytest.mark.parametrize(
    ("damage", "state", "penalty"),
    [
        (0, "healthy", 0),
        (6, "healthy", 0),
        (7, "wounded", 2),
        (12, "wounded", 2),
        (13, "incapacitated", 5),
        (17, "incapacitated", 5),
    ],
)
def test_each_state_has_its_band_and_its_penalty(damage, state, penalty):
    check(
        f'dice 5 5 5\ndo `{JUMP}`\nexpect hero.state == "{state}" and last.total == {14 - penalty}',
        hero=hurt(damage),
    )


def test_a_blow_of_stamina_calls_for_a_test_at_twelve_with_no_penalty():
    check("dice 2 6 9\ndo `damage 6`\nexpect hero.damage == 14 and not hero.down", hero=hurt(8))


def test_a_stamina_test_leaves_no_aspect_and_does_not_replace_last():
    check(
        f'dice 2 2 3  10 10 10\ndo `{JUMP}`\ndo `damage 6`\nexpect hero.temporary == 0 and last.outcome == "failure"'
    )


def test_the_dying_test_each_round_until_one_fails():
    check("dice 2 5 9  9 9 9  9 9 2  8 8 8\ndo `damage 6`\nexpect hero.dead and hero.damage == 18")


def test_a_fumble_fails_even_the_toughest():
    giant = "name: Giant\ncharacteristics: {strength: 19}"
    check("dice 1 1 9  1 1 9\ndo `damage 20, giant`\nexpect giant.dead", giant)


def test_damage_past_resistance_consolidates_marks():
    check("dice 10 10 2\ndo `damage 5`\nexpect hero.damage == 18 and hero.consolidated == 4", hero=hurt(17))


def test_a_medic_tries_once_a_round_at_twelve():
    check(
        "do `join doc`\ndice 9 9 9  2 4 9  9 9 9  2 5 9\ndo `damage 1`\nexpect hero.stable and hero.down and not hero.dead",
        MEDIC,
        hero=hurt(17),
    )


def test_a_medic_who_has_not_joined_does_nothing():
    check("dice 9 9 9  2 4 9\ndo `damage 1`\nexpect hero.dead", MEDIC, hero=hurt(17))


def test_a_hero_who_is_a_medic_tends_an_ally():
    check(
        "do `join pal`\ndice 6 6 6  2 3 9\ndo `damage 1, pal`\nexpect pal.stable",
        "name: Pal\nrole: ally\ncharacteristics: {strength: 8}\ndamage: 26",
        hero=f"{MARTA}medic: true",
    )


def test_the_stable_stay_down_and_test_no_more_until_healed():
    check(
        """
        dice 2 2 2
        do `damage 5, nonlethal, looter`
        expect looter.stable
        do `damage 9, looter, nonlethal`
        do `rest 2 weeks`
        expect looter.state == "dying" and not looter.dead
        do `heal 1, looter`
        expect not looter.down
        """,
        LOOTER,
    )


def test_revive_leaves_one_resistance():
    scene(
        "- Fall `damage 3, nonlethal` `revive`",
        'choose "Fall"\nexpect hero.damage == 17 and hero.state == "incapacitated" and not hero.down',
        hero=hurt(16),
    )


def test_shrugging_off_halves_all_fresh_damage_for_a_point():
    check(
        "do `damage 4`\ndo `damage 5` with shrug-off\nexpect hero.damage == 4 and hero.consolidated == 4 and hero.drama == 1"
    )


def test_shrugging_off_comes_before_the_first_test_for_dying():
    question = asked(check(""), "damage 6", "2 5 9")
    assert question.advised() == "shrug-off"
    check("dice 2 5 9\ndo `damage 6` with shrug-off\nexpect hero.damage == 9 and not hero.down")


def test_shrugging_off_needs_drama():
    assert asked(check("do `drama -2`"), "damage 2") is None


def test_consolidated_damage_opens_the_other_healings():
    assert ids(asked(check("", hero=hurt(3, 3)), "damage 1", answers=["shrug-off"])) == [
        "heal-shock",
        "heal-fully",
    ]
    check("do `damage 1` with shrug-off, heal-fully\nexpect hero.damage == 0", hero=hurt(3, 3))
    check("dice 2 7 8\ndo `damage 1` with shrug-off, heal-week\nexpect hero.damage == 3", hero=hurt(9, 9))


@pytest.mark.parametrize(
    ("before", "instruction", "after"),
    [
        ((5, 0), "rest 3 hours", (5, 0)),
        ((5, 0), "wait 2 days", (5, 0)),
        ((5, 0), "rest 4 hours", (2, 2)),
        ((10, 4), "rest 4 hours", (7, 7)),
        ((6, 6), "rest 8 hours", (0, 0)),
        ((7, 0), "rest 8 hours", (3, 3)),
        ((7, 0), "rest 12 hours", (0, 0)),
        ((7, 7), "rest 6 days", (7, 7)),
        ((9, 4), "heal 5", (4, 0)),
    ],
)
def test_rest_and_sleep(before, instruction, after):
    check(
        f"do `{instruction}`\nexpect hero.damage == {after[0]} and hero.consolidated == {after[1]}",
        hero=hurt(*before),
    )


@pytest.mark.parametrize(
    ("damage", "dice", "options", "left"),
    [
        (12, "2 4 9", "", 8),
        (12, "2 3 9", "", 12),
        (12, "10 10 3", "", 2),
        (12, "2 3 9", " with invoke, reroll-none", 3),
        (12, "6 6 2", " with invoke, reroll-none", 0),
        (12, "1 1 4", "", 16),
        (16, "3 9 10", "", 13),
        (16, "3 8 10", "", 16),
        (16, "10 10 3", "", 6),
        (16, "3 5 9", " with invoke, reroll-none", 11),
        (14, "1 1 3", "", 17),
    ],
)
def test_the_weekly_test_follows_the_table(damage, dice, options, left):
    check(
        f"dice {dice}\ndo `wait 1 week`{options}\nexpect hero.damage == {left} and hero.consolidated == {left}",
        hero=hurt(damage, damage),
    )


def test_days_add_up_to_a_week():
    check("do `wait 4 days`\ndice 2 4 9\ndo `wait 3 days`\nexpect hero.damage == 8", hero=hurt(12, 12))


def test_a_long_rest_passes_through_each_state():
    check("dice 4 9 10  5 6 7\ndo `rest 3 weeks`\nexpect hero.damage == 0", hero=hurt(16, 16))


def test_a_fumbled_week_can_kill():
    check("dice 1 1 9  2 2 2\ndo `wait 500 weeks`\nexpect hero.dead", hero=hurt(16, 16))


@pytest.mark.parametrize(
    ("before", "steps", "after"),
    [
        ((5, 0), "do `wait 1 week`", 0),
        ((6, 6), "do `wait 4 days`\ndo `wait 3 days`", 0),
        ((12, 0), "do `wait 1 week`", 0),
        ((16, 0), "dice 2 3 9\ndo `wait 1 week`", 8),
        ((12, 12), "dice 2 7 9\ndo `wait 2 weeks`", 0),
        ((5, 0), "do `wait 6 days`\ndo `damage 5`\ndo `wait 1 day`", 10),
    ],
)
def test_a_week_of_waiting_has_its_nights_of_rest(before, steps, after):
    check(f"{steps}\nexpect hero.damage == {after}", hero=hurt(*before))


def test_a_point_of_drama_heals_the_healthy_fully_and_the_lesser_healing_is_moot():
    assert [option.id for option in asked(check(""), "damage 5").options if not option.moot] == [
        "accept",
        "heal-fully",
    ]
    check("do `damage 5` with heal-fully\nexpect hero.damage == 0 and hero.drama == 1")
    assert "heal-fully" not in ids(asked(check("", hero=hurt(2)), "damage 5"))


@pytest.mark.parametrize("blow", ["do `damage 1, looter`", "dice 2 3 4\ndo `attack looter`"])
def test_new_damage_sets_the_stable_dying_again(blow):
    *dice, act = blow.split("\n")
    steps = ["dice 2 2 2", "do `damage 5, nonlethal, looter`", *dice, "dice 2 2 2", act, "expect looter.dead"]
    check("\n".join(steps), LOOTER)


DOCTOR = f"{MARTA}medic: true"
TOUGH = "name: Stranger\ncharacteristics: {strength: 8}\ndamage: 26"


def test_a_medic_hero_may_tend_a_stranger_or_stand_by():
    check(
        "dice 6 6 6  2 3 9\ndo `damage 1, stranger` with first-aid\nexpect stranger.stable",
        TOUGH,
        hero=DOCTOR,
    )
    check("dice 6 6 6  2 3 9\ndo `damage 1, stranger`\nexpect stranger.dead", TOUGH, hero=DOCTOR)
    assert asked(check("", TOUGH), "damage 1, stranger", "6 6 6  2 3 9") is None


def test_a_medic_hero_may_tend_a_foe_after_the_fight():
    steps = (
        "dice 9 9 9  2 2 2  2 3 4  6 6 6  2 3 9\ndo `fight stranger` with first-aid\nexpect stranger.stable"
    )
    check(steps, TOUGH, hero=DOCTOR)


@pytest.mark.parametrize(("hero", "offered"), [(DOCTOR, True), (MARTA, False)])
def test_only_a_medic_is_offered_a_dying_foe_in_a_fight(hero, offered):
    dice = "9 9 9  2 2 2  2 2 2  2 3 4  6 6 6  2 2 3"
    question = asked(
        check("", TOUGH, LOOTER, hero=hero), "fight stranger, looter", dice, ["attack", "accept", "accept"]
    )
    assert ("first-aid" in ids(question), question.advised()) == (offered, "attack")
