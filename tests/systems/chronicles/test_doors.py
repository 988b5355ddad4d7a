import pytest

from tests.systems.chronicles.support import hits, misses, run

CHOICES = "- Charm `roll 4, door rat`\n- Lean `roll 6, force rat`"


@pytest.mark.parametrize(
    ("clauses", "doors"),
    [
        ("", 2),
        (", breaking point", 4),
        (", against aspiration", 3),
        (", punto de ruptura, contra aspiración, contra virtud", 6),
    ],
)
def test_doors_are_the_lower_of_resolve_and_composure_plus_what_is_asked(clauses, doors):
    run(f"do `persuade rat{clauses}`; expect rat.doors == {doors}")


@pytest.mark.parametrize(
    ("level", "minutes"), [("perfect", 0), ("excellent", 60), ("good", 1440), ("average", 10080)]
)
def test_each_roll_takes_the_impressions_interval(level, minutes):
    run(f"do `persuade rat, impression {level}`; dice 8; do `roll 1, door rat`; expect elapsed == {minutes}")


def test_the_same_persuade_does_nothing_and_another_keeps_open_doors_open():
    run(
        """do `persuade rat`; do `doors rat -1`; do `persuade rat`; expect rat.doors == 1
        do `persuade rat, breaking point`; expect rat.doors == 3
        do `persuade rat, breaking point, anew`; expect rat.doors == 4"""
    )


def test_an_aspiration_let_down_closes_two_doors():
    run("do `persuade rat`; do `doors rat -1`; do `doors rat +2`; expect rat.doors == 3")


@pytest.mark.parametrize(
    ("ending", "doors"),
    [
        ("do `doors rat -2`", 1),
        ("do `refuse rat`", 4),
        ("dice 1; do `roll 0, door rat`", 4),
        ("dice 8; do `roll 3, force rat`", 1),
        ("dice 8 2; do `roll 3, force rat, leverage 1`", 4),
    ],
)
def test_a_later_maneuver_remembers_how_the_last_one_went(ending, doors):
    run(
        f"do `persuade rat`; {ending}; do `persuade rat, anew`; expect rat.doors == {doors} and not rat.refused"
    )


def test_a_later_maneuver_has_at_least_one_door():
    run(
        "do `doors rat -1`; do `persuade rat, anew`; expect rat.doors == 1",
        rat={"attributes": {"resolve": 1}},
    )


def test_a_failed_forcing_is_final():
    run(
        f'dice {misses(4)}; choose "Lean"; do `persuade rat, anew`; expect rat.refused; expect no choice "Lean"',
        choices=CHOICES,
    )


def test_hostility_stops_all_but_force_and_a_week_of_it_is_refusal():
    run(
        """do `persuade rat`; do `impression rat -3`; expect no choice "Charm"; expect choice "Lean"
        do `wait 6 days`; do `impression rat +1`; do `impression rat -1`; do `wait 6 days`; expect not rat.refused
        do `wait 1 day`; expect rat.refused and hero.beats == 0""",
        choices=CHOICES,
    )


def test_a_paragraphs_roll_against_someone_who_refused_fails_without_dice():
    run('do `refuse rat`; do `roll 5, door rat`; expect last.outcome == "failure" and elapsed == 0')


def test_souring_the_impression_after_a_failure_gives_a_beat():
    run(
        'do `persuade rat, impression good`; dice 2; choose "Ask"; expect hero.beats == 1 and rat.impression == "average"',
        choices="- Ask `roll 1, door rat`\n  - failure: `impression rat -1`",
    )


def test_failures_count_against_one_target_only():
    run(
        f"dice 2 2 2; do `roll 3, door rat`; dice {hits(1, 3)}; do `roll 3, door mole`; dice 8 2; do `roll 3, door rat`"
    )


def test_doors_closed_along_the_way_outlast_a_change_of_goal():
    run("do `persuade rat`; do `doors rat +2`; do `persuade rat, against virtue`; expect rat.doors == 5")
