import pytest

from tests.systems.blades.support import WREN, asked, check, offered

RESCUE = "\n## Rescue\n\n`when hero.down and not hero.retired and not hero.dead`\n\n`revive` `return`\n\n"
SCARRED = WREN + "traumas: [haunted, soft, cold]"


def test_stress_stops_at_zero_and_a_trauma_loses_the_excess():
    check(
        """
        do `stress -3`
        expect hero.stress == 0
        do `stress 8`
        do `stress 5`
        expect hero.stress == 0 and hero.down and trauma("haunted")
        """
    )


def test_only_conditions_not_yet_held_are_offered():
    game = asked("stress 9", hero=SCARRED)
    assert offered(game) == ["vicious", "reckless", "unstable", "obsessed", "paranoid"]
    assert game.prompt.default == "vicious"


def test_the_action_that_fills_the_track_resolves_before_the_trauma():
    check(
        """
        do `stress 7`
        dice 4 1 1 1  6 6 1
        choose "Try" with push-die, resist
        expect text "Still standing."
        expect job == 2 and hero.harm1 == 1 and hero.trauma == 1 and hero.stress == 0 and hero.down
        """,
        '- Try `roll tinker`\n  - partial, failure: `harm "Cut"` `progress job` `if not hero.down` Still standing.',
    )


def test_the_fourth_trauma_retires_for_good():
    check(
        'choose "Break"\nexpect hero.retired and hero.down and not hero.dead\nexpect ended defeat',
        "- Break `stress 9` `revive`",
        hero=SCARRED,
    )


def test_each_full_week_of_possession_is_a_trauma():
    check("""
        do `possessed`
        do `wait 6 days`
        expect hero.trauma == 0
        do `wait 9 days`
        expect hero.trauma == 2 and not hero.down
        do `exorcised`
        do `wait 3 weeks`
        expect hero.trauma == 2
    """)


def test_a_fourth_trauma_under_possession_is_death():
    check("do `possessed`\ndo `wait 500 weeks`\nexpect hero.trauma == 4 and hero.dead and not hero.retired")


@pytest.mark.parametrize(
    ("faces", "left", "over"), [("3 1", 1, "false"), ("2 4", 0, "false"), ("5 1", 0, "true")]
)
def test_a_vice_clears_the_highest_die_of_the_lowest_attribute(faces, left, over):
    check(
        f"do `stress 4`\ndice {faces}\ndo `indulge`\nexpect hero.stress == {left} and last.overindulged == {over}"
    )


@pytest.mark.parametrize(
    ("faces", "state"),
    [
        ("3 1", "hero.healing == 1 and hero.harm3 == 1"),
        ("5 1", "hero.healing == 2 and hero.harm3 == 1"),
        ("6 1", "hero.healing == 3 and hero.harm3 == 1"),
        ("6 6", "hero.healing == 1 and hero.harm3 == 0 and hero.harm2 == 1 and hero.harm1 == 0"),
    ],
)
def test_recovery_ticks_one_two_three_or_five(faces, state):
    check(f"do `harm 1`\ndo `harm 3`\ndice {faces}\ndo `recover 2`\nexpect {state}")


def test_a_critical_can_fill_the_healing_clock_twice():
    check(
        """
        do `harm 3`
        dice 6  6 6
        do `recover`
        do `recover` with push-die
        expect hero.harm1 == 1 and hero.healing == 0 and hero.stress == 2
        """
    )


@pytest.mark.parametrize(("front", "ticks"), [("", 3), ("rules: [wounds-reopen]", 0)])
def test_new_harm_empties_the_healing_clock_only_by_the_optional_rule(front, ticks):
    check(f"do `harm 1`\ndice 6\ndo `recover`\ndo `harm 1`\nexpect hero.healing == {ticks}", front=front)


def test_recovery_is_disabled_with_nothing_to_heal():
    check('expect no choice "Heal"\ndo `harm 1`\ndo `rest 1 week`\nexpect choice "Heal"', "- Heal `recover`")


def test_an_unfed_vice_costs_stress_for_each_trauma():
    check(
        """
        do `downtime over`
        expect hero.stress == 3
        dice 1 1
        do `indulge`
        do `downtime over`
        expect hero.stress == 2
        """,
        hero=SCARRED,
    )


def test_a_trauma_counts_as_having_indulged():
    check(
        "do `stress 9`\ndo `downtime over`\nexpect hero.stress == 0\ndo `downtime over`\nexpect hero.stress == 1",
        RESCUE,
    )


def test_training_and_the_story_mark_xp():
    check("do `train`\ndo `xp 2`\nexpect hero.xp == 3")
