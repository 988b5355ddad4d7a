import pytest

from tests.systems.blades.support import WREN, asked, check, offered

CREW = "do `join moth`\ndo `join pike`\n"


def test_the_least_stressed_ally_assists_unless_another_is_named():
    check(
        CREW
        + """
        dice 6 1  6 1
        do `roll 1` with assist
        do `roll 1` with assist-pike
        expect moth.stress == 1 and pike.stress == 4 and last.assisted
        """
    )


def test_only_one_ally_assists():
    assert "assist-pike" not in offered(asked("roll 1", "assist", before=CREW))


def test_help_adds_to_a_push():
    check(CREW + 'dice 1 1 6\ndo `roll 1` with assist, push-die\nexpect last.outcome == "success"')


def test_an_ally_whose_help_fills_their_track_is_out_until_a_rest():
    check(
        """
        do `join moth`
        do `stress 8, on moth`
        dice 6 1
        do `roll 1` with assist
        expect moth.down and moth.trauma == 1
        do `rest 8 hours`
        expect not moth.down
        """
    )


@pytest.mark.parametrize(
    ("faces", "outcome", "stress"),
    [("1 2  3  3 3", "failure", 3), ("6 1  6  1 4", "success", 0), ("2 2  1  6 6", "critical", 2)],
)
def test_the_best_result_counts_and_the_leader_pays_for_each_bad_one(faces, outcome, stress):
    player = check(
        CREW
        + f'dice {faces}\ndo `roll prowl, group`\nexpect last.outcome == "{outcome}" and hero.stress == {stress}'
    )
    assert [event.facts["character"] for event in player.shown if event.type == "roll"] == [
        "wren",
        "moth",
        "pike",
    ]


def test_nobody_both_rolls_and_assists():
    assert "assist" not in offered(asked("roll prowl, group", before="do `join moth`"))
    check(
        CREW
        + "dice 6 1 1  4 4\ndo `roll prowl, group` with assist\nexpect moth.stress == 1 and hero.stress == 0"
    )


def test_a_cohort_rolls_its_quality_and_may_be_directed_with_command():
    check(
        """
        do `join crows`
        dice 4  1 1 6
        do `roll finesse, group`
        dice 4 4  1 1 6
        do `roll finesse, group` with command
        expect last.outcome == "success"
        """
    )


@pytest.mark.parametrize("before", ["do `join crows`", "do `join moth`\ndo `harm 3, on moth`"])
def test_neither_a_cohort_nor_the_badly_hurt_assist_or_protect(before):
    assert "assist" not in offered(asked("roll 1", before=before))
    assert offered(asked("harm 1", before=before)) == ["accept", "resist", "armor"]


def test_a_protector_takes_the_harm_and_resists_with_their_own_dice():
    check(
        CREW
        + """
        dice 3 1
        do `harm 2 "Cut"` with protect, resist
        expect moth.harm1 == 1 and moth.stress == 3 and hero.harm1 + hero.harm2 + hero.stress == 0
        """
    )


def test_a_protector_who_takes_a_worse_position_sits_out_one_action():
    before = "do `join moth`\ndo `worse position` with protect\n"
    assert "assist" not in offered(asked("roll 1", before=before))
    check(before + 'dice 6  6 1\ndo `roll 1`\nexpect last.position == "risky"\ndo `roll 1` with assist')


@pytest.mark.parametrize(
    ("face", "options", "state"),
    [
        (6, "roll", 'last.effect == "great" and last.position == "risky"'),
        (6, "setup-position", 'last.effect == "standard" and last.position == "controlled"'),
        ("4 6 6", "resist", 'last.effect == "great"'),
        ("3 6 6", "resist", 'last.effect == "standard"'),
    ],
)
def test_a_setup_of_four_or_better_helps_the_next_action_only(face, options, state):
    check(
        f"""
        dice {face} 6 6
        do `roll 1, setup` with {options}
        do `roll 1`
        expect {state}
        do `roll 1`
        expect last.effect == "standard" and last.position == "risky"
        """
    )


def test_a_setup_lifts_an_effect_that_disadvantages_sank_to_zero():
    check('dice 6 6\ndo `roll 1, setup`\ndo `roll 1, scale -4`\nexpect last.effect == "limited"')


@pytest.mark.parametrize(
    ("instruction", "option"),
    [("roll skirmish", "group"), ("attack brute", "group"), ("fight brute, extreme", "skirmish, lead-group")],
)
def test_the_player_may_lead_any_roll(instruction, option):
    check(
        f"do `join moth`\ndice 1 2  6\ndo `{instruction}` with {option}\nexpect last.succeeded and hero.stress == 1"
    )


def test_leading_can_be_taken_off_again_and_needs_someone_to_lead():
    check("do `join crows`\ndice 6\ndo `roll finesse` with group, command, group\nexpect last.succeeded")
    assert "group" not in offered(asked("roll prowl"))
    assert "group" not in offered(asked("roll prowl", "assist", before="do `join moth`"))


def test_leading_three_against_one_adds_their_scale():
    check(CREW + "dice 6 1  1  1 1\ndo `attack brute` with group\nexpect brute.clock == 3")


def test_a_cohorts_bad_roll_costs_no_stress():
    check("do `join crows`\ndice 6 1  1 1 1\ndo `roll prowl, group`\nexpect hero.stress == 0")


@pytest.mark.parametrize(
    ("options", "state"),
    [
        ("group", "hero.harm2 == 1 and moth.harm2 == 1 and pike.harm2 == 1"),
        ("group, armor", "hero.harm1 == 1 and moth.harm1 == 1 and pike.harm1 == 1"),
        ("group, protect", "hero.harm2 == 0 and moth.harm2 == 1 and pike.harm2 == 1"),
    ],
)
def test_a_groups_harm_falls_on_all_who_rolled(options, state):
    choices = "- Climb `roll prowl`\n  - partial, failure: `harm`"
    check(CREW + f'dice 4 1  4  4 1\nchoose "Climb" with {options}\nexpect {state}', choices)


def test_a_share_of_harm_puts_an_ally_down_and_does_not_kill():
    check(
        'do `join pike`\ndice 4 1  4 1\nchoose "Climb" with group\nexpect pike.down and not pike.dead',
        "- Climb `roll prowl`\n  - partial, failure: `harm 4`",
    )


@pytest.mark.parametrize(
    ("faces", "options", "state"),
    [
        ("6 1", "", 'last.effect == "great" and pike.harm2 == 0'),
        ("6 1", ", setup-position", 'last.position == "controlled"'),
        ("4 1", "", 'last.effect == "great" and pike.harm2 == 1'),
        ("3 1", "", 'last.effect == "standard" and pike.harm2 == 1'),
    ],
)
def test_an_ally_sets_the_hero_up_at_their_own_risk(faces, options, state):
    check(
        f"do `join pike`\ndice {faces}  6\ndo `roll 1` with ally-setup{options}\nexpect {state} and hero.harm2 == 0"
    )


def test_an_ally_sets_up_a_blow_once_and_then_there_is_no_going_back():
    game = asked("fight brute", "skirmish", before=CREW)
    game.dice.script.extend([1, 1])
    for answer in ("ally-setup-pike", "accept"):
        game.answer(answer)
    assert [harm.name for harm in game.table.character("pike").harm] == ["Black eye"]
    assert not {"ally-setup", "ally-setup-pike", "rethink"} & set(offered(game))


@pytest.mark.parametrize("push", ["push-effect", "push-die"])
def test_a_badly_hurt_leader_whose_push_and_helper_are_taken_up_can_still_come_to_roll(push):
    hurt = f"{WREN}harm: [{{level: 3, name: Gored}}]"
    game = asked("roll prowl", "assist", push, "assist", "group", before="do `join moth`", hero=hurt)
    for expected in (push, "push-act", "roll"):
        assert game.prompt.default == expected
        assert game.prompt.question.advised() in offered(game)
        game.answer(expected)
