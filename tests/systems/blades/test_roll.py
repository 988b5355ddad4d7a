import pytest

from tests.systems.blades.support import asked, check, offered, why

WORK = """
- Work `roll tinker`
  - bargain: You bleed for it. `harm 1 "Nick"` `tick alarm`
  - success: `progress job`
  - failure: `tick alarm`
"""


@pytest.mark.parametrize(
    ("spec", "faces", "outcome"),
    [
        ("3", "1 2 3", "failure"),
        ("3", "4 1 1", "partial"),
        ("3", "5 5 5", "partial"),
        ("3", "1 6 5", "success"),
        ("3", "6 2 6", "critical"),
        ("0", "6 3", "failure"),
        ("0", "4 6", "partial"),
        ("0", "6 6", "success"),
        ("1, -3d", "6 6", "success"),
        ("prowl, +2d, -1d", "1 1 6", "success"),
        ("prowl, +(1 + 1)d if hero.stress == 0, -1d if hero.xp > 0", "1 1 1 6", "success"),
    ],
)
def test_the_die_that_counts_gives_the_outcome(spec, faces, outcome):
    check(f'dice {faces}\ndo `roll {spec}`\nexpect last.outcome == "{outcome}"')


@pytest.mark.parametrize(
    ("clauses", "effect", "ticks"),
    [
        ("zero", "zero", 0),
        ("limited", "limited", 1),
        ("standard", "standard", 2),
        ("great effect", "great", 3),
        ("extreme", "extreme", 5),
        ("potency +1", "great", 3),
        ("great, potency 1, tier +1", "extreme", 5),
        ("tier -1, scale -2", "zero", 0),
    ],
)
def test_factors_shift_effect_and_effect_sets_progress(clauses, effect, ticks):
    check(
        f'dice 6\ndo `roll 1, {clauses}`\ndo `progress job`\nexpect last.effect == "{effect}" and job == {ticks}'
    )


def test_a_failed_action_makes_no_progress_under_always():
    check(
        'dice 1\nchoose "Try"\nexpect job == 0',
        "- Try `roll 1`\n  - failure: No.\n  - always: `progress job`",
    )


def test_risky_and_standard_can_be_traded_for_desperate_and_great():
    check("""
        dice 6
        do `roll 1` with trade-for-effect
        expect last.position == "desperate" and last.effect == "great" and hero.xp == 1
        dice 6
        do `roll 1` with trade-for-position
        expect last.position == "controlled" and last.effect == "limited" and hero.xp == 1
    """)


@pytest.mark.parametrize(
    ("instruction", "answers", "missing"),
    [
        ("roll 1, desperate", (), "trade-for-effect"),
        ("roll 1, extreme", (), "push-effect"),
        ("roll 1, controlled", (), "trade-for-position"),
        ("roll 1, zero", (), "trade-for-position"),
        ("roll 1", ("trade-for-effect",), "trade-for-position"),
        ("roll 1", ("push-die",), "push-effect"),
        ("roll 1", (), "push-act"),
        ("roll 1", (), "bargain"),
        ("roll 1", (), "assist"),
    ],
)
def test_what_cannot_be_had_is_not_offered(instruction, answers, missing):
    options = offered(asked(instruction, *answers))
    assert "roll" in options
    assert missing not in options


def test_nothing_is_paid_for_an_option_that_was_taken_off():
    check("dice 6 1\ndo `roll prowl` with push-die, push-die\nexpect hero.stress == 0 and not last.pushed")


def test_push_each_allows_every_push_once():
    steps = """
        do `harm 3 "Gutted"`
        dice 6 1 1
        do `roll prowl` with push-act, push-die, push-effect
        expect hero.stress == 6 and last.effect == "great"
    """
    check(steps, front="rules: [push-each]")


@pytest.mark.parametrize(("first", "second"), [("bargain", "push-die"), ("push-die", "bargain")])
def test_a_bargain_and_a_push_for_a_die_exclude_each_other(first, second):
    game = check("", WORK).game
    game.answer("3")
    assert second in offered(game)
    game.answer(first)
    assert second not in offered(game)


def test_a_bargain_cannot_be_resisted_and_goes_with_a_push_for_effect():
    player = check(
        """
        dice 1 1 1 6
        choose "Work" with bargain, push-effect
        expect hero.harm1 == 1 and alarm == 1 and job == 3 and hero.stress == 2
        """,
        WORK,
    )
    assert "accept" not in [event.facts["id"] for event in player.shown if event.type == "answer"]


def test_the_player_picks_among_actions_and_the_default_has_most_dice():
    check(
        """
        dice 1 1 6
        do `roll finesse or tinker`
        dice 6
        do `roll finesse or tinker` with finesse
        expect last.succeeded
        """
    )


def test_a_controlled_partial_may_be_withdrawn_from():
    check(
        'dice 4\nchoose "Try" with withdraw\nexpect job == 0 and alarm == 0 and not last.succeeded\n'
        'dice 4\nchoose "Try"\nexpect job == 2 and alarm == 2 and last.position == "risky"',
        "- Try `roll 1, controlled`\n  - partial: `progress job` `tick alarm`\n  - failure: No.",
    )


APPROACHES = "".join(
    f"- {label} `roll {action}, controlled`\n  - partial: `progress job` `tick alarm`\n"
    for label, action in (("Pick", "finesse"), ("Charm", "sway"))
)
WITHDRAWN = 'dice 4\nchoose "Pick" with withdraw\n'


@pytest.mark.parametrize(
    ("between", "position"),
    [
        ("", "risky"),
        ('dice 4\nchoose "Charm" with withdraw\n', "risky"),
        ('dice 6\nchoose "Charm"\nexpect last.position == "controlled"\n', "controlled"),
        ('dice 6\nchoose "Pick"\n', "controlled"),
        ('choose "Next"\n', "controlled"),
    ],
)
def test_an_action_withdrawn_from_is_risky_until_a_roll_is_seen_through_or_the_scene_changes(
    between, position
):
    check(f'{WITHDRAWN}{between}dice 6\nchoose "Pick"\nexpect last.position == "{position}"', APPROACHES)


def test_no_trade_makes_it_controlled_again():
    game = check(WITHDRAWN, APPROACHES).game
    game.answer("3")
    assert "trade-for-position" not in offered(game)
    assert "trade-for-effect" in offered(game)


def test_fortune_has_no_position_and_no_consequence():
    check(
        'dice 2 1\nchoose "Luck"\nexpect alarm == 1 and job == 1\n'
        'dice 6\ndo `roll 1`\nexpect last.position == "risky"\n'
        "dice 6 6\ndo `roll insight, fortune`\ndo `progress job`\nexpect job == 6",
        "- Luck `roll 2, fortune`\n  - failure: `tick alarm` `progress job`",
    )


@pytest.mark.parametrize(
    ("outcome", "job", "alarm"), [("critical", 3, 0), ("partial", 2, 0), ("failure", 0, 2)]
)
def test_a_forced_outcome_throws_nothing_and_has_all_its_effects(outcome, job, alarm):
    check(f'choose "Work" gets {outcome}\nexpect job == {job} and alarm == {alarm}', WORK)


def test_the_stakes_name_each_consequence_and_the_bargains_price():
    game = check("", WORK).game
    game.answer("3")
    game.answer("trade-for-effect")
    stakes = game.prompt.question.stakes()
    assert str(stakes.summary) == "Tinker, 3 dice · desperate · great effect"
    assert [str(line) for line in stakes.details[:3]] == [
        "Success gets 3 ticks.",
        "On 4 or 5: level 3 harm.",
        "On 1 to 3: 3 ticks on Alarm.",
    ]
    bargain = next(offer.option for offer in game.prompt.options if offer.id == "bargain")
    assert str(bargain.detail) == "+1d for level 1 harm and 1 tick on Alarm: You bleed for it."


def test_the_explanation_has_each_source_and_the_odds_with_and_without_spending():
    player = check('do `harm 2 "Cut"`\ndice 6 6 2\ndo `roll prowl, +1d` with push-die')
    for part in (
        "Prowl gives 2 dice",
        "-1d for level 2 harm",
        "+1d for pushing",
        "+1 for the critical, so great",
    ):
        assert part in why(player)
    assert "failure 13%.\nWith nothing spent they would have been: critical 3%" in why(player)
    (rolled,) = [event for event in player.shown if event.type == "roll"]
    assert [(die.face, die.mark) for die in rolled.dice] == [(6, "counts"), (6, "counts"), (2, "idle")]
