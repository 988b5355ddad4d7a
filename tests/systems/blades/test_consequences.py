import pytest

from tests.systems.blades.support import asked, check, offered


def entry(body, spec="tinker", outcome="partial, failure"):
    return f"- Try `roll {spec}`\n  - {outcome}: {body}"


NEXT_POSITION = 'dice 6\ndo `roll 1`\nexpect last.position == "{}"'


@pytest.mark.parametrize(("position", "severity"), [("controlled", 1), ("risky", 2), ("desperate", 3)])
def test_position_sets_the_level_of_harm_and_the_ticks(position, severity):
    check(
        f'dice 1\nchoose "Try"\nexpect hero.harm{severity} == 1 and alarm == {severity}',
        entry('`harm "Cut"` `tick alarm`', f"1, {position}"),
    )


@pytest.mark.parametrize(
    ("faces", "stress"), [("1 1 1", 8), ("2 4 1", 5), ("5 3 3", 4), ("6 1 1", 3), ("6 6 1", 2)]
)
def test_resisting_costs_six_less_the_highest_die_and_a_critical_clears_one(faces, stress):
    check(
        f"""
        do `stress 3`
        dice {faces}
        do `harm 2 "Cut"` with resist
        expect hero.stress == {stress} and hero.harm1 == 1
        """
    )


def test_resisting_with_no_dice_keeps_the_lower_and_is_never_critical():
    steps = """
        dice 6 2
        do `harm "A"` with resist
        expect hero.stress == 4
        dice 6 6
        do `harm "B"` with resist
        expect hero.stress == 4
    """
    check(steps, hero="name: Wren\nrole: hero")


def test_resisting_fatal_harm_leaves_it_severe():
    check('dice 6 1 1\ndo `harm 4 "Shot"` with resist\nexpect hero.harm3 == 1 and not hero.dead')


@pytest.mark.parametrize(
    ("body", "attribute"),
    [
        ('`harm "Cut"`', "prowess"),
        ("`tick alarm`", "insight"),
        ('`harm "Fright", resolve`', "resolve"),
        ("`tick alarm, prowess`", "prowess"),
    ],
)
def test_the_attribute_is_the_clauses_else_prowess_for_harm_else_the_actions(body, attribute):
    player = check('seed 1\nchoose "Try" gets partial with resist', entry(body))
    assert [event.facts["attribute"] for event in player.shown if event.type == "roll" and event.dice] == [
        attribute
    ]


def test_outside_a_roll_resolve_resists_what_is_not_harm():
    player = check('dice 6 1\ndo `complication "Seen"` with resist\nexpect last.resisted')
    assert "resists with Resolve" in str(next(event.words for event in player.shown if event.type == "roll"))


@pytest.mark.parametrize(
    ("body", "ticks"), [("tick alarm", 1), ("tick alarm 4", 3), ("tick alarm 4, avoidable", 0)]
)
def test_resisting_takes_one_tick_off_unless_it_is_avoidable(body, ticks):
    check(f'choose "Try" gets failure with armor\nexpect alarm == {ticks}', entry(f"`{body}, armor`"))


def test_a_tick_under_success_is_no_consequence():
    check(
        'choose "Try" gets partial\nexpect alarm == 1\n' + NEXT_POSITION.format("desperate"),
        entry("`tick alarm`", outcome="success"),
    )


@pytest.mark.parametrize(("answer", "ticks"), [("accept", 1), ("armor", 2)])
def test_reduced_effect_lowers_later_progress(answer, ticks):
    check(
        f'choose "Try" gets partial with {answer}\nexpect job == {ticks}',
        entry("`reduced effect, armor` `progress job`"),
    )


def test_reduced_effect_outside_a_roll_falls_on_the_next():
    check(
        """
        do `reduced effect`
        dice 6 6
        do `roll 1`
        expect last.effect == "limited"
        do `roll 1`
        expect last.effect == "standard"
        """
    )


def test_a_worse_position_lasts_for_one_action_roll():
    check(
        "do `worse position`\ndice 6\ndo `roll 1, fortune`\n"
        + NEXT_POSITION.format("desperate")
        + "\n"
        + NEXT_POSITION.format("risky")
    )


def test_a_lost_opportunity_removes_the_choice_unless_resisted():
    steps = """
        choose "Try" gets failure with armor
        expect choice "Try"
        choose "Try" gets failure
        expect no choice "Try"
    """
    check(steps, entry("`lost opportunity, protección`"))


def test_an_unwritten_consequence_from_desperate_is_level_3_harm():
    check("dice 5\ndo `roll 1, desperate`\nexpect hero.harm3 == 1")


@pytest.mark.parametrize(("outcome", "position"), [("failure", "risky"), ("partial", "desperate")])
def test_only_a_failure_that_jumps_is_its_own_consequence(outcome, position):
    check(f'choose "Try" gets {outcome}\n' + NEXT_POSITION.format(position), entry("→ [Room](#room)"))


def test_armor_is_gone_until_the_next_loadout():
    assert "armor" not in offered(asked("harm 1", before="do `harm 1` with armor"))
    check(
        "do `harm 1` with armor\nexpect hero.armor == 0 and hero.harm1 == 0\ndo `loadout`\nexpect hero.armor == 1"
    )


def test_harm_passes_up_through_every_full_row():
    check(
        "do `harm 1`\n" * 5
        + "expect hero.harm1 == 2 and hero.harm2 == 2 and hero.harm3 == 1\ndo `harm 1`\nexpect hero.dead"
    )


def test_harm_hinders_once_and_only_its_attributes_actions():
    check("""
        do `harm 1`
        do `harm 1`
        do `harm 2`
        do `harm 2`
        dice 6
        do `roll prowl`
        expect last.effect == "limited"
        dice 6 1 1
        do `roll tinker`
        expect last.effect == "standard"
    """)


def test_under_level_3_harm_there_is_no_roll_without_a_push_or_help():
    game = asked("roll tinker", before="do `harm 3`")
    assert game.prompt.default == "push-act"
    assert not {"roll", "push-die"} & set(offered(game))
    check("do `harm 3`\ndice 6 1 1\ndo `roll tinker`\nexpect hero.stress == 2")
    check(
        """
        do `harm 3`
        do `join moth`
        dice 6 1 1 1
        do `roll tinker` with assist
        expect hero.stress == 0 and moth.stress == 1
        """
    )


def test_the_player_is_warned_that_harm_would_be_fatal():
    accept = asked("harm 3", before="do `harm 3`").prompt.options[0].option
    assert str(accept.detail) == "Level 3 harm, which is fatal"


def test_harm_and_stress_may_fall_on_an_ally():
    check(
        """
        do `harm 2 "Shot", on moth` with armor
        do `stress 2, on moth`
        expect moth.harm1 == 1 and moth.stress == 2 and hero.harm1 == 0
        """
    )


@pytest.mark.parametrize(
    ("before", "instruction", "advice"),
    [
        ("", "harm 1", "accept"),
        ("", "harm 2", "armor"),
        ("do `harm 1` with armor", "harm 2", "resist"),
        ("do `harm 1` with armor\ndo `stress 8`", "harm 2", "accept"),
        ("do `harm 1` with armor\ndo `stress 8`", "harm 4", "resist"),
    ],
)
def test_a_careful_player_resists_what_is_worth_it(before, instruction, advice):
    assert asked(instruction, before=before).prompt.question.advised() == advice


@pytest.mark.parametrize(
    "instruction", ['complication "Seen"', "worse position", "reduced effect", "lost opportunity"]
)
def test_armor_stops_what_is_not_harm_only_where_the_author_says(instruction):
    assert "armor" not in offered(asked(instruction))
    assert "armor" in offered(asked(f"{instruction}, armor"))


def test_only_more_armor_follows_armor():
    heavy = "name: Wren\nrole: hero\narmor: 3"
    assert offered(asked("harm 3", "armor", hero=heavy)) == ["accept", "armor"]
    check("do `harm 3` with armor, armor\nexpect hero.harm1 == 1 and hero.armor == 1", hero=heavy)
    check("do `harm 1` with armor\nexpect hero.harm1 == 0 and hero.armor == 2", hero=heavy)


@pytest.mark.parametrize(
    ("between", "state"),
    [
        *(
            (step, '"risky" and last.effect == "standard"')
            for step in ("downtime over", "loadout", "rest 1 hour", "wait 8 hours")
        ),
        ("wait 1 hour", '"desperate" and last.effect == "limited"'),
    ],
)
def test_a_setback_does_not_outlast_the_score(between, state):
    check(
        f"do `worse position`\ndo `reduced effect`\ndo `{between}`\ndice 6\ndo `roll 1`\nexpect last.position == {state}"
    )
