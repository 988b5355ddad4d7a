import pytest

from tests.systems.chronicles.support import hits, misses, run

PICKS = {"items": ["ganzúas", "gas mask", "Lucky coin"], "weapon": "machete"}


@pytest.mark.parametrize(
    ("spec", "dice"),
    [
        ("wits + composure", 6),
        ("stamina", 2),
        ("wits + stealth", 2),
        ("presence + empathy", 2),
        ("wits + occult, +2", 2),
        ("dexterity + larceny, +3, -1", 5),
        ("dexterity + larceny - 1", 2),
        ('dexterity + larceny, specialty "locks", specialty "Safes", specialty "Pockets"', 5),
        ('dexterity + larceny, specialty "Cerraduras"', 4),
        ('dexterity + crafts, specialty "Locks"', 4),
        ('dexterity + larceny, using "lockpicks"', 5),
        ('dexterity + larceny, using "crowbar"', 3),
        ('dexterity + larceny, using "Lucky coin"', 4),
        ('dexterity + larceny, using "Lucky coin" +3', 6),
        ('dexterity + larceny, using "lockpicks", using "gas mask"', 8),
        ('presence + intimidation, using "machete"', 4),
        ('wits + crafts, using "car repair"', 8),
        ("wits + composure, minus rat resolve", 3),
        ("wits + composure, minus rat resolve, their willpower", 1),
        ("wits + composure, minus rat composure, tolerance", 2),
        ("wits + composure, minus rat defense", 5),
        ("wits + composure, minus 2", 4),
        ("(hero.wits + 1), -(hero.stamina) if true, +5 if false", 2),
        ("astucia + armas de fuego, menos rat resolución, +1", 3),
    ],
)
def test_a_pool_has_the_dice_that_its_sources_give(spec, dice):
    vampire = {"kind": "vampire", "blood_potency": 2}
    run(f"dice {hits(1, dice)}; do `roll {spec}`; expect last.successes == 1", hero=PICKS, rat=vampire)


@pytest.mark.parametrize(
    ("spec", "dice", "outcome", "successes"),
    [
        ("3", "7 1 1", "failure", 0),
        ("4", "8 9 8 9", "success", 4),
        ("2", "10 10  10 8  9", "exceptional", 5),
        ("2, again 9", "9 8  9  8", "success", 4),
        ("2, again 8", "8 2  8  2", "success", 2),
        ("2, rote", "10 2  3  4", "success", 1),
        ("0", "10", "success", 1),
        ("0, again 8", "9", "failure", 0),
        ("0, rote", "1", "dramatic", 0),
        ("0, rote", "9  1", "dramatic", 0),
        ("0, rote", "2  10", "success", 1),
        ("2, vs 2", "8 2  9 2", "failure", 1),
        ("5, vs 4", "8 8 8 8 8  9 9 9 9", "exceptional", 5),
        ("5, vs 5", "8 8 8 8 8  9 9 9 9 9", "failure", 5),
        ("0, vs 1", "1  2", "dramatic", 0),
        ("1, vs rat resolve + occult", "8  9", "success", 1),
        ("1, vs rat resolve, their willpower", "8  2 2 2 2 2 2", "success", 1),
    ],
)
def test_dice_are_read_by_the_rules(spec, dice, outcome, successes):
    run(
        f'dice {dice}; do `roll {spec}`; expect last.outcome == "{outcome}" and last.successes == {successes}'
    )


def test_willpower_is_counted_before_the_chance_die():
    run(
        "dice 8 2; do `roll intelligence + occult` with willpower; expect last.succeeded and hero.willpower == 4"
    )


def test_willpower_taken_off_again_costs_nothing():
    run("dice 8; do `roll 1` with willpower, willpower; expect hero.willpower == 5")


def test_a_failure_can_be_made_dramatic_and_five_beats_are_an_experience():
    run(
        """dice 2; do `roll 1` with dramatic; expect last.outcome == "dramatic"
        expect hero.beats == 0 and hero.experiences == 1""",
        hero={"beats": 4},
    )


@pytest.mark.parametrize(
    ("condition", "dice", "outcome"),
    [
        ("inspired", "dice 8 8 8", "exceptional"),
        ("steadfast", "dice 2 2 2", "success"),
        ("informed", "dice 2 2 2", "success"),
        ("informed", "dice 8 2 2", "exceptional"),
        ("shaken", "", "failure"),
    ],
)
def test_a_spent_condition_changes_the_outcome_and_gives_a_beat(condition, dice, outcome):
    regained = condition == "inspired"
    run(
        f"""{dice}; do `roll 3` with {condition}
        expect last.outcome == "{outcome}" and hero.beats == 1 and hero.willpower == {2 + regained}
        expect condition("{condition}") == {str(regained).lower()}""",
        hero={"conditions": [condition], "willpower": 2},
    )


def test_each_pressed_try_of_a_choice_costs_the_next_a_die():
    run(
        'dice 2 2 2  2 2  2; choose "Shove"; choose "Shove"; choose "Shove"; dice 8 2 2; choose "Kick"',
        choices="- Shove `roll 3, pressed`\n- Kick `roll 3, pressed`",
    )


def test_helpers_throw_first_and_each_success_is_a_die():
    run(
        f"do `join rat`; do `join mole`; dice 8 9 2 2  8 2 2 2  {hits(2, 7)}; do `roll strength + brawl, teamwork`"
    )


def test_a_helpers_dramatic_failure_costs_four_dice():
    run("do `join rat`; dice 1  8; do `roll wits + crafts, teamwork`; expect last.successes == 1")


def test_an_extended_action_adds_up_its_rolls_and_their_time():
    run(
        """dice 8 8 2 2  2 2 2 2  8 9 9 2; do `roll intelligence + crafts, extended 5, every 1 hour, pressed`
        expect last.successes == 5 and elapsed == 180 and condition("shaken")"""
    )


def test_an_extended_action_has_as_many_rolls_as_dots_and_specialties():
    rolls = " ".join([hits(1, 6)] * 4)
    run(
        f'dice {rolls}; do `roll dexterity + larceny, +2, specialty "Locks", extended 5`; expect not last.succeeded'
    )


def test_abandoning_an_extended_action_loses_its_successes():
    run(
        "dice 8 2 2  2 2 2; do `roll 3, extended 5` with abandon; expect last.successes == 0 and not last.succeeded"
    )


def test_a_dramatic_failure_costs_the_next_attempts_first_roll_two_dice():
    run(
        """dice 2 2 2 2; choose "Work" with dramatic; expect hero.beats == 1
        dice 8 2  8 2 2 2; choose "Work"; expect last.succeeded
        dice 8 8 2 2; choose "Work" """,
        choices="- Work `roll 4, extended 2`",
    )


@pytest.mark.parametrize(
    ("option", "more", "claim"),
    [
        ("reduce", 1, 'last.outcome == "success" and elapsed == 120'),
        ("faster", 3, 'last.outcome == "success" and elapsed == 105'),
        ("exceptional", 3, 'last.outcome == "exceptional" and condition("inspired")'),
    ],
)
def test_an_exceptional_roll_brings_one_of_three_things(option, more, claim):
    run(
        f"dice {hits(5, 5)} {hits(more, 5)}; do `roll wits + crafts, extended 8, every 1 hour` with {option}; expect {claim}"
    )


def test_the_author_may_name_the_setback():
    run(
        'dice 2 2  8 2; do `roll 2, extended 1, setback "Weary" -1 mental`; dice 8 2; do `roll wits + crafts, -2`'
    )


def test_the_hero_resists_with_a_trait_and_willpower_adds_two():
    run(
        """dice 8 2 2 2; do `resist 7, with composure`; expect last.outcome == "failure"
        dice 2 2; do `resist 7, with composure` with willpower; expect last.succeeded and hero.willpower == 4
        dice 2 2; do `resist rat strength + brawl`"""
    )


@pytest.mark.parametrize(
    ("outcome", "claim"),
    [
        ("exceptional", 'condition("inspired") and rat.persuaded'),
        ("success", "rat.doors == 1"),
        ("dramatic", "hero.beats == 1 and rat.refused"),
    ],
)
@pytest.mark.parametrize("more", ["", ", extended 9"])
def test_a_forced_outcome_throws_nothing_and_has_all_its_effects(outcome, claim, more):
    run(f'choose "Ask" gets {outcome}; expect {claim}', choices=f"- Ask `roll 4, door rat{more}`")


def test_a_vice_works_once_a_scene_and_a_virtue_twice_a_session():
    run(
        """do `vice`; do `vice`; expect hero.willpower == 1
        choose "Next room"; do `vice`; expect hero.willpower == 2
        do `virtue`; do `willpower -5`; do `virtue`; expect hero.willpower == 5
        do `willpower -5`; do `virtue`; expect hero.willpower == 0
        do `session`; do `virtue`; expect hero.willpower == 5""",
        hero={"willpower": 0},
    )


def test_only_a_full_nights_rest_gives_back_willpower():
    run(
        """do `rest 7 hours`; do `wait 1 day`; expect hero.willpower == 0
        do `rest 8 hours`; expect hero.willpower == 1
        do `rest 3 days`; expect hero.willpower == 4""",
        hero={"willpower": 0},
    )


def test_a_cost_that_cannot_be_paid_disables_the_choice():
    run('expect no choice "Endure"', hero={"willpower": 1}, choices="- Endure `willpower -2`")


def test_an_aspiration_gives_its_beat_once():
    run(
        'do `aspiration "get out"`; do `aspiration "Get out"`; expect hero.beats == 1',
        hero={"aspirations": ["Get out"]},
    )


def test_a_condition_changes_only_the_rolls_that_it_names():
    run(
        f"""do `condition "Sore", -2 physical`; do `condition "Keen", +1 crafts`
        dice {misses(3)}; do `roll dexterity + crafts`
        dice {misses(5)}; do `roll wits + brawl`"""
    )


def test_a_condition_is_held_twice_only_about_different_things():
    run(
        """do `condition "Deluded", -1, about "spiders"`; do `condition "deluded", -1, about "Spiders"`
        do `condition "Deluded", -1, about "friends"`; dice 2 2 2; do `roll 5`
        do `resolve "Deluded", about "spiders"`; expect condition("deluded") and hero.beats == 1"""
    )


def test_a_condition_that_lapses_gives_no_beat():
    run(
        """do `condition "Dazed", for 1 hour`; do `wait 59 minutes`; expect condition("Dazed")
        do `wait 1 minute`; do `resolve "Dazed"`; expect not condition("Dazed") and hero.beats == 0"""
    )


def test_a_persistent_condition_gives_a_beat_once_a_session():
    run(
        """do `condition "Haunted", persistent`; do `suffer "Haunted"`; do `suffer "Haunted"`; expect hero.beats == 1
        do `session`; do `suffer "Haunted"`; expect hero.beats == 2 and condition("Haunted")"""
    )


def test_a_roll_explains_its_pool_its_dice_and_what_willpower_bought():
    shown = run("dice 10 2 3 4 5  8; do `roll wits + stealth` with willpower").shown
    (roll,) = (event for event in shown if event.type == "roll")
    why = " ".join(map(str, roll.why))
    assert "Wits 3 + Stealth 0 − untrained 1 + Willpower 3 = 5 dice" in why
    # 1 − 0.7⁵ and 1 − 0.7².
    assert "83% to succeed, against 51%" in why
    assert [(die.face, die.extra) for die in roll.dice if die.mark == "counts"] == [(10, False), (8, True)]


def test_whoever_is_played_earns_beats_whatever_their_role():
    run("do `play as rat`; dice 1; do `roll 0`; expect rat.beats == 1")


def test_persistent_conditions_give_one_beat_a_session_between_them():
    run(
        """do `condition "Haunted", persistent`; do `condition "Lame", persistent`
        do `suffer "Haunted"`; do `suffer "Lame"`; expect hero.beats == 1
        do `session`; do `suffer "Lame"`; expect hero.beats == 2"""
    )


def test_the_nights_of_a_long_door_roll_give_no_willpower():
    run(
        "dice 8 2 2 2; do `roll 1, door rat` with willpower; expect elapsed == 7 * 1440 and hero.willpower == 4"
    )
