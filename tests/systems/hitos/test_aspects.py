import pytest

from solo.engine.faults import Refusal
from tests.systems.hitos.support import JUMP, LOOTER, MARTA, asked, check, ids, scene

BROKE = MARTA.replace("drama: 2", "drama: 0")
RAIN = f'{JUMP}, against "Rain"'


@pytest.mark.parametrize(
    ("dice", "die"), [("2 5 8", 8), ("4 4 7", 8), ("3 3 7", 7), ("4 4 4", 12), ("2 9 9", 18)]
)
def test_an_aspect_for_counts_the_high_die_or_a_greater_sum(dice, die):
    check(
        f"dice {dice}\ndo `{JUMP}` with invoke, reroll-none\nexpect last.total == {9 + die} and hero.drama == 1"
    )


@pytest.mark.parametrize(
    ("reroll", "new", "die"),
    [
        ("low", "5", 10),
        ("mid", "2", 7),
        ("high", "3", 5),
        ("low-mid", "7 3", 14),
        ("low-high", "3 4", 5),
        ("mid-high", "2 3", 4),
        ("all", "3 4 6", 6),
    ],
)
def test_any_set_of_dice_can_be_rerolled(reroll, new, die):
    check(f"dice 7 2 5  {new}\ndo `{JUMP}` with invoke, reroll-{reroll}\nexpect last.total == {9 + die}")


def test_criticals_and_fumbles_are_read_after_the_reroll():
    check(f"""
        dice 1 1 9  3 4
        do `{JUMP}` with invoke, reroll-low-mid
        expect last.outcome == "success" and hero.temporary == 0
        dice 1 5 9  1
        do `{JUMP}` with invoke, reroll-mid
        expect last.outcome == "fumble"
    """)


@pytest.mark.parametrize(("dice", "die"), [("2 3 5", 2), ("4 4 4", -4), ("2 7 9  6 6", -6), ("6 5 4  9", 4)])
def test_an_aspect_against_counts_the_low_die_or_a_negative_double(dice, die):
    check(f"dice {dice}\ndo `{RAIN}`\nexpect last.total == {9 + die} and hero.drama == 3")


def test_a_critical_survives_an_aspect_against():
    check(f'dice 7 8 2  10 10\ndo `{RAIN}`\nexpect last.outcome == "critical"')


def test_an_accepted_aspect_leaves_no_invocation_and_a_cancelled_one_does():
    assert asked(check(""), RAIN, "2 3 5", ["accept"]) is None
    check(
        f"dice 2 3 9\ndo `{RAIN}` with cancel, invoke, reroll-none\nexpect last.total == 18 and hero.drama == 0"
    )


def test_cancelling_needs_a_point():
    player = check("", hero=BROKE)
    assert ids(asked(player, RAIN, "2 3 5")) == ["accept"]
    player.game.answer("accept")
    assert player.game.hero.drama == 1


def test_aspects_without_a_sheet_cost_and_pay_nothing():
    check("""
        dice 2 3 9
        do `roll 4 + 5, for`
        expect last.total == 18 and hero.drama == 2
        dice 2 3 9  4
        do `roll 4 + 5, against`
        expect last.total == 11 and hero.drama == 2
    """)


def test_the_rolled_traits_aspects_come_first_and_others_can_be_invoked():
    player = check("do `join pal`", "name: Pal\nrole: ally\nmilestones: [Owes me]")
    offered = ids(asked(player, JUMP, "2 3 4", ["invoke"]))
    assert offered[:2] == ["aspect-quick-hands", "aspect-walks-every-line"]
    assert {"aspect-owes-me", "aspect-implicit", "aspect-deaf-in-one-ear"} <= set(offered)


def test_with_no_drama_only_own_aspects_serve_and_each_once_a_session():
    player = check(
        f"""
        do `aspect "Fog"`
        dice 2 3 9
        do `{JUMP}` with invoke, aspect-stubborn, reroll-none
        expect hero.exhausted == 1 and not aspect("Stubborn") and aspect("Wiry")
        """,
        hero=BROKE,
    )
    offered = ids(asked(player, JUMP, "2 3 4", ["invoke"]))
    assert "aspect-wiry" in offered
    assert not {"aspect-stubborn", "aspect-fog", "aspect-implicit"} & set(offered)


def test_an_exhausted_aspect_stays_so_when_drama_returns():
    player = check(f"dice 2 3 9\ndo `{JUMP}` with invoke, reroll-none\ndo `drama +1`", hero=BROKE)
    assert asked(player, f'{JUMP}, aspects "Quick hands"', "2 3 4") is None


def test_a_list_limits_the_aspects_and_leaves_out_those_of_absent_heroes():
    player = check("", "name: Other\nrole: hero\nmilestones: [Born at sea]")
    question = asked(player, f'{JUMP}, aspects "wiry" "A rope" "Born at sea"', "2 3 4", ["invoke"])
    assert ids(question) == ["aspect-wiry", "aspect-a-rope"]


def test_aspects_that_differ_only_in_punctuation_are_both_offered():
    question = asked(check(""), f'{JUMP}, aspects "Run" "Run!"', "2 3 4", ["invoke"])
    assert [str(option.label) for option in question.options] == ["Run", "Run!"]


@pytest.mark.parametrize(("dice", "advice"), [("2 3 9", "invoke"), ("6 7 9", "accept")])
def test_a_careful_player_invokes_only_to_save_a_roll(dice, advice):
    assert asked(check(""), JUMP, dice).advised() == advice


@pytest.mark.parametrize(("dice", "advice"), [("6 7 9", "cancel"), ("2 3 4", "accept")])
def test_a_careful_player_cancels_only_to_keep_a_success(dice, advice):
    assert asked(check(""), RAIN, dice).advised() == advice


def test_a_session_resets_drama_both_ways_and_restores_aspects():
    check(f"""
        do `drama +4`
        do `session`
        expect hero.drama == 2
        do `drama -9`
        expect hero.drama == 0
        dice 2 3 9
        do `{JUMP}` with invoke, reroll-none
        do `session`
        expect hero.drama == 2 and hero.exhausted == 0
    """)


def test_complications_pay_once_a_scene():
    check("""
        do `complication`
        do `complication "Another"`
        expect hero.drama == 3
        choose "Next room"
        do `complication`
        expect hero.drama == 4
    """)


def test_bringing_something_in_costs_a_point_or_a_named_aspect():
    scene(
        '- A rope `invoke`\n- A friend `invoke "Stubborn"`',
        """
        choose "A rope"
        choose "A friend"
        expect hero.drama == 0 and hero.exhausted == 0
        expect no choice "A rope"
        choose "A friend"
        expect hero.exhausted == 1
        expect no choice "A friend"
        """,
    )


def test_a_fumbles_aspect_goes_against_the_next_roll_once():
    check(f"""
        dice 1 1 5  2 4 5  2 4 5
        do `{JUMP}`
        do `{JUMP}`
        expect last.total == 11 and hero.drama == 3 and hero.temporary == 1
        do `{JUMP}`
        expect last.total == 13
    """)


def test_a_fumbles_aspect_waits_behind_the_authors():
    check(f"""
        dice 1 1 5  2 4 5  2 4 5
        do `{JUMP}`
        do `{RAIN}`
        expect text "“Rain” works against"
        do `{JUMP}`
        expect text "“Rattled” works against"
    """)


NAMING = f"""\
- Jump `{JUMP}`
  - fumble: Ow. `aspect "Sprain"` `aspect "Dust"`
  - success: Up. `aspect "High ground"`
  - failure: Down.
"""


def test_only_the_first_aspect_of_a_critical_or_fumble_entry_names_the_temporary_one():
    scene(
        NAMING,
        """
        dice 1 1 5
        choose "Jump"
        expect hero.temporary == 2
        expect no text "Rattled"
        choose "Next room"
        expect aspect("Sprain") and not aspect("Dust")
        """,
    )


def test_a_critical_that_falls_back_to_success_keeps_the_stock_name():
    scene(
        NAMING,
        """
        dice 10 10 5
        choose "Jump"
        expect text "gains the aspect “On a roll”"
        choose "Next room"
        expect aspect("On a roll") and aspect("En racha") and not aspect("High ground")
        """,
    )


def test_a_scenes_aspect_can_last_the_session_or_be_removed():
    check("""
        do `aspect "Fog", session`
        do `aspect "fog"`
        choose "Next room"
        expect aspect("Fog") and hero.temporary == 1
        do `aspect "Fog", remove`
        expect hero.temporary == 0
    """)


def test_an_opponents_critical_leaves_no_aspect_outside_combat():
    check(
        f"dice 5 5 5  10 10 2\ndo `{JUMP}, vs looter will + combat`\nexpect looter.temporary + hero.temporary == 0",
        LOOTER,
    )


@pytest.mark.parametrize(
    ("instruction", "dice", "answers", "detail"),
    [
        (JUMP, "2 3 9", [], "Failure"),
        ("defend looter", "2 8 9", [], "The attack hits"),
        (f"{JUMP}, vs 9", "2 3 9", [], "The opponent has yet to roll"),
        (f"{JUMP}, vs 9", "2 3 9  3 3 3", ["accept"], "A tie: both roll again"),
    ],
)
def test_the_offer_says_what_the_dice_mean_as_they_stand(instruction, dice, answers, detail):
    assert str(asked(check("", LOOTER), instruction, dice, answers).options[0].detail) == detail


def test_a_complication_pays_again_in_a_later_scene_whoever_was_played_between():
    check(
        """
        do `complication`
        do `play as bruno`
        choose "Next room"
        do `play as marta`
        do `complication`
        expect hero.drama == 4
        """,
        "name: Bruno\nrole: hero",
    )


@pytest.mark.parametrize(
    ("instruction", "dice", "answers"),
    [(JUMP, "2 3 4", []), ("attack thug", "1 1 4", []), ("fight thug", "9 9 9  2 2 2  1 1 4", ["attack"])],
)
def test_own_aspects_limits_the_heros_own_in_any_risk(instruction, dice, answers):
    question = asked(
        check(""), f'{instruction}, own aspects "Wiry", aspects "A rope"', dice, [*answers, "invoke"]
    )
    assert {"aspect-wiry", "aspect-a-rope"} <= set(ids(question))
    assert not {"aspect-quick-hands", "aspect-stopped-the-night-mail"} & set(ids(question))


def test_a_misspelt_own_aspect_is_a_mistake():
    with pytest.raises(Refusal, match="No character has the aspect “Wirey”"):
        check(f'do `{JUMP}, own aspects "Wirey"`')
