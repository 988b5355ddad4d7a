import pytest

from tests.systems.hitos.support import JUMP, LOOTER, MARTA, asked, check, ids, rolls, scene


@pytest.mark.parametrize(
    ("name", "difficulty"),
    [("easy", 10), ("medium", 15), ("hard", 20), ("very hard", 25), ("extreme", 30), ("impossible", 35)],
)
def test_each_named_difficulty_is_the_middle_of_its_band(name, difficulty):
    check(f"""
        dice 5 2 8  4 2 8
        do `roll {difficulty - 5} + 0, {name}`
        expect last.outcome == "success"
        do `roll {difficulty - 5} + 0, difficulty {name}`
        expect last.outcome == "failure"
    """)


@pytest.mark.parametrize(
    ("dice", "total", "outcome"),
    [("7 7 2", 16, "success"), ("3 9 3", 12, "failure"), ("10 1 6", 15, "success"), ("1 1 1", 10, "fumble")],
)
def test_the_middle_die_counts_even_in_a_double(dice, total, outcome):
    check(f'dice {dice}\ndo `{JUMP}`\nexpect last.total == {total} and last.outcome == "{outcome}"')


def test_modifiers_add_up_and_may_be_conditional():
    check(f"dice 5 5 5\ndo `{JUMP}, +3, -1, +9 if hero.drama > 5`\nexpect last.total == 16")


def test_a_skill_of_ones_own_is_rolled_and_is_zero_for_others():
    check(
        """
        dice 5 5 5
        do `roll intellect + código morse`
        expect last.total == 8 and hero.codigo_morse == 0 and clerk.codigo_morse == 7
        """,
        "name: Clerk\nskills: {Código Morse: 7}",
    )


def test_the_event_marks_the_die_that_counts_and_shows_the_reroll():
    (event,) = rolls(check(f"dice 4 2 7  4\ndo `{JUMP}` with invoke, reroll-low"))
    assert [(die.face, die.mark, die.extra) for die in event.dice] == [
        (4, "counts", False),
        (2, "replaced", False),
        (7, "idle", False),
        (4, "counts", True),
    ]
    why = " ".join(map(str, event.why))
    assert "Reflexes 5 + Fitness 4 = 9" in why
    assert "4 + 4 = 8" in why
    assert "8 + 9 = 17" in why
    assert "was 50%" in why
    assert "0% without the aspect and 100% with it" in why
    assert event.facts["outcome"] == "success"


def test_a_labels_roll_shows_its_stakes_and_can_be_taken_back():
    game = scene(f"- Jump `{JUMP}`\n  - success: Up.\n  - failure: Down. `damage 3`", "").game
    game.answer("1")
    stakes = game.prompt.question.stakes()
    assert ids(game.prompt.question) == ["roll", "back"]
    assert stakes.odds.success == 0.5
    assert "Failure: it can cost 3 damage." in map(str, stakes.details)


@pytest.mark.parametrize(
    ("outcome", "aspects"), [("critical", 1), ("success", 0), ("failure", 0), ("fumble", 1)]
)
def test_a_dictated_outcome_throws_nothing_and_has_its_effects(outcome, aspects):
    scene(
        f"- Jump `{JUMP}`\n  - success: Up.\n  - failure: Down.",
        f'choose "Jump" gets {outcome}\nexpect last.outcome == "{outcome}" and hero.temporary == {aspects}',
    )


VERSUS = f"{JUMP}, vs looter reflexes + combat"


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ("2 5 9  3 6 8", "success"),
        ("2 5 9  3 8 9", "failure"),
        ("2 5 9  3 7 8  2 3 4  5 6 7", "failure"),
        ("9 9 9  10 10 2", "failure"),
        ("2 2 3  1 1 9", "success"),
        ("10 10 2  10 10 9", "critical"),
        ("1 1 5  2 2 3", "fumble"),
    ],
    ids=["higher", "lower", "tie", "their critical", "their fumble", "two criticals", "our fumble"],
)
def test_an_opposed_roll_ranks_criticals_and_fumbles_before_totals(dice, outcome):
    check(f'dice {dice}\ndo `{VERSUS}`\nexpect last.outcome == "{outcome}"', LOOTER)


def test_an_opponents_wounds_count():
    check(
        f"do `damage 3, looter`\ndo `damage 3, looter`\ndice 2 5 9  3 8 9\ndo `{VERSUS}`\nexpect last.succeeded",
        LOOTER,
    )


def test_an_aspect_can_be_invoked_against_the_opponents_roll():
    check(
        f"""
        dice 2 5 9  7 8 9  8
        do `{VERSUS}` with accept, invoke, reroll-high
        expect last.succeeded and hero.drama == 1
        expect text "−8 + 7 = −1"
        """,
        LOOTER,
    )


def helpers(*scores):
    sheets = [f"name: H{n}\nrole: ally\nskills: {{fitness: {score}}}" for n, score in enumerate(scores)]
    return "".join(f"do `join h{n}`\n" for n in range(len(scores))), sheets


@pytest.mark.parametrize(
    ("scores", "bonus"),
    [
        ((), 0),
        ((2,), 5),
        ((2, 4), 9),
        ((2, 3, 4), 12),
        ((2,) * 4, 14),
        ((2,) * 5, 15),
        ((1, 1), 0),
        ((5, 9, 1), 11),
        ((2, 2, 2, 2, 2, 7), 16),
    ],
)
def test_a_joint_action_follows_the_table(scores, bonus):
    joins, sheets = helpers(*scores)
    check(f"{joins}dice 5 5 5\ndo `{JUMP}, together`\nexpect last.total == {14 + bonus}", *sheets)


def test_half_an_odd_skill_is_not_rounded_down():
    joins, sheets = helpers(2)
    hero = MARTA.replace("fitness: 4", "fitness: 5")
    check(f"{joins}dice 5 5 5\ndo `{JUMP}, together`\nexpect last.total == 15", *sheets, hero=hero)


def test_a_prolonged_action_takes_an_interval_a_roll():
    check(f"""
        dice 6 6 6  2 2 2  10 10 3  7 7 7
        do `{JUMP}, extended 3, every 2 hours`
        expect last.outcome == "success" and last.rolls == 4 and last.successes == 3
        expect elapsed == 480 and hero.temporary == 1
    """)


def test_a_prolonged_action_can_be_stopped_and_a_fumble_ends_it():
    check(f"""
        dice 6 6 6
        do `{JUMP}, extended 2` with stop
        expect last.outcome == "failure" and last.successes == 1 and elapsed == 0
        dice 6 6 6  1 1 6
        do `{JUMP}, extended 2`
        expect last.outcome == "fumble"
    """)


def test_the_choice_to_go_on_shows_the_odds_of_finishing():
    question = asked(check(""), f"{JUMP}, extended 2", "6 6 6", ["accept"])
    assert ids(question) == ["continue", "stop"]
    assert float(question.stakes().odds.success) == pytest.approx(500 / 528)


def test_a_single_roll_can_take_time():
    check(f"dice 2 2 2\ndo `{JUMP}, every 10 minutes`\nexpect elapsed == 10 and not last.succeeded")


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [("10 10 2  10 10 3", "failure"), ("1 1 2  1 1 3", "success")],
    ids=["a critical that is outdone", "a fumble that wins"],
)
def test_a_critical_or_fumble_leaves_its_aspect_whoever_wins(dice, outcome):
    theirs = 12 if outcome == "failure" else 7
    check(
        f'dice {dice}\ndo `{JUMP}, vs {theirs}`\nexpect last.outcome == "{outcome}" and hero.temporary == 1'
    )


def test_a_tied_critical_leaves_its_aspect_before_the_dice_are_thrown_again():
    check(
        f"dice 10 10 2  10 10 3  5 6 7  2 3 4\ndo `{JUMP}, vs 9`\n"
        'expect last.outcome == "success" and last.total == 15 and hero.temporary == 1'
    )


def test_the_rulebooks_abbreviations_name_the_characteristics():
    hero = "name: Ana\nrole: hero\ncaracterísticas: {FOR: 4, REF: 5, VOL: 6, INT: 7}"
    for short, score in (("FOR", 4), ("REF", 5), ("VOL", 6), ("INT", 7)):
        check(f"dice 2 3 4\ndo `tirar {short} + cultura`\nexpect last.total == {3 + score}", hero=hero)


def test_the_kinds_of_roll_have_the_rulebooks_names():
    check("dice 5 6 7  2 3 4\ndo `tirar 4 + 5, enfrentada 5 + 6`\nexpect last.succeeded")
    check(f"dice 5 6 7  5 6 7\ndo `{JUMP}, acción conjunta, acción prolongada 2`\nexpect last.rolls == 2")
