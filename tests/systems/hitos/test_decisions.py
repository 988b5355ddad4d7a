"""Which questions are worth stopping for, and what their options warn of."""

from fractions import Fraction
from itertools import product

import pytest

from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN
from solo.systems.hitos.health import DAMAGE, DamageSpec
from tests.systems.hitos.support import HITOS, JUMP, LOOTER, MARTA, OGRE, asked, check, ids, option, scene

BROKE = MARTA.replace("drama: 2", "drama: 0")
PLAIN = "  - success: Yes.\n  - failure: No."
WITH_CRITICAL = f"  - critical: Wow.\n{PLAIN}"
RAIN = f'{JUMP}, easy, against "Rain"'


def after_dice(instruction, entries, dice, *others, answers=(), hero=MARTA):
    """The question that is open once the story's own roll has been thrown."""
    player = scene(f"- Try `{instruction}`\n{entries}", "", *others, hero=hero)
    player.step(f"dice {dice}")
    game = player.game
    for answer in ("1", "roll", *answers):
        game.answer(answer)
    return game.prompt.question


def stakes_of(instruction, entries=PLAIN, *others, hero=MARTA):
    return scene(f"- Try `{instruction}`\n{entries}", "", *others, hero=hero).game.prompt.options[0].stakes()


@pytest.mark.parametrize(
    ("entries", "dice", "stops"),
    [
        (PLAIN, "6 7 9", False),
        (PLAIN, "6 7 10", False),
        (PLAIN, "2 5 9", True),
        (WITH_CRITICAL, "6 7 9", False),
        (WITH_CRITICAL, "6 7 10", True),
        (WITH_CRITICAL, "6 10 10", False),
        ("  - critical, success: Yes.\n  - failure: No.", "6 7 10", False),
        (f'{PLAIN}\n  - always: `if last.outcome == "critical"` Wow.', "6 7 10", True),
        ("  - success: By {last.total - 15}.\n  - failure: No.", "6 7 9", True),
    ],
)
def test_a_success_stops_only_for_what_the_story_would_make_of_a_better_one(entries, dice, stops):
    question = after_dice(JUMP, entries, dice)
    assert ids(question) == ["accept", "invoke"]
    assert question.foregone() == (None if stops else "accept")


def test_chasing_a_critical_shows_its_chance():
    # One or both of two dice: 1 - 0.9 * 0.9.
    assert "19%" in str(option(after_dice(JUMP, WITH_CRITICAL, "6 7 10"), "invoke").detail)


def test_a_typed_success_passes_and_its_moot_invocation_still_works():
    assert asked(check(""), JUMP, "6 7 10").foregone() == "accept"
    check(f"dice 6 7 9\ndo `{JUMP}` with invoke, reroll-none\nexpect last.total == 18 and hero.drama == 1")


@pytest.mark.parametrize(("needed", "foregone"), [(2, "accept"), (1, None)])
def test_only_the_last_success_of_a_prolonged_action_can_be_a_critical(needed, foregone):
    assert after_dice(f"{JUMP}, extended {needed}", WITH_CRITICAL, "6 7 10").foregone() == foregone


@pytest.mark.parametrize(
    ("instruction", "dice", "answers", "foregone"),
    [
        (f"{JUMP}, vs 9", "5 6 7", [], None),
        (f"{JUMP}, vs 2", "5 6 7", [], "accept"),
        (f"{JUMP}, vs 9", "5 6 7  2 3 4", ["accept"], "accept"),
        (f"{JUMP}, vs 9", "5 6 7  7 8 9", ["accept"], None),
        ("attack ogre", "3 4 8", [], None),
        ("attack looter", "4 5 8", [], "accept"),
        ("attack wall", "4 5 8", [], "accept"),
        ("defend looter", "2 3 4", [], "accept"),
        ("defend looter", "2 8 9", [], None),
    ],
)
def test_opposed_rolls_and_blows_stop_while_something_is_left_to_gain(instruction, dice, answers, foregone):
    question = asked(check("", OGRE, LOOTER, "name: Wall\narmor: 99"), instruction, dice, answers)
    assert question.foregone() == foregone


def test_a_felling_blow_stops_if_the_story_reads_its_damage():
    assert after_dice("attack looter", "  - success: For {last.damage}.", "4 5 8", LOOTER).foregone() is None


@pytest.mark.parametrize(("damage", "foregone"), [(12, None), (7, "accept")])
def test_a_weekly_success_stops_only_if_it_leaves_damage(damage, foregone):
    hero = f"{MARTA}damage: {damage}\nconsolidated: {damage}"
    assert asked(check("", hero=hero), "wait 1 week", "2 8 9").foregone() == foregone


@pytest.mark.parametrize(("dice", "foregone"), [("2 3 9", "reroll-none"), ("2 3 4", None)])
def test_rerolls_are_asked_about_only_when_the_dice_in_hand_fall_short(dice, foregone):
    assert asked(check(""), JUMP, dice, ["invoke", "aspect-wiry"]).foregone() == foregone


@pytest.mark.parametrize(
    ("clause", "hero", "foregone"),
    [
        (', own aspects "Wiry" "Stubborn"', MARTA, "aspect-wiry"),
        (', own aspects "Wiry" "Stubborn"', BROKE, None),
        ("", MARTA, None),
    ],
)
def test_which_aspect_matters_if_it_is_exhausted_or_the_player_is_the_judge(clause, hero, foregone):
    assert asked(check("", hero=hero), JUMP + clause, "2 3 9", ["invoke"]).foregone() == foregone


@pytest.mark.parametrize(
    ("hero", "dice", "foregone"),
    [(BROKE, "6 7 9", "accept"), (MARTA, "2 3 4", "accept"), (MARTA, "6 7 9", None)],
)
def test_an_aspect_against_passes_if_it_cannot_be_cancelled_or_does_no_harm(hero, dice, foregone):
    assert asked(check("", hero=hero), RAIN, dice).foregone() == foregone


@pytest.mark.parametrize(
    ("instruction", "dice", "paid"),
    [(JUMP, "2 3 9", "invoke"), (RAIN, "6 7 9", "cancel"), ("damage 2", "", "heal-fully")],
)
def test_what_costs_drama_says_so_and_warns_of_the_last_point(instruction, dice, paid):
    plenty, last = (option(asked(check(steps), instruction, dice), paid) for steps in ("", "do `drama -1`"))
    assert (plenty.spends, plenty.warning, str(last.warning)) == (True, "", "it spends your last drama")


@pytest.mark.parametrize(
    ("entries", "dice", "obvious"),
    [
        (PLAIN, "2 3 10", True),
        # Keeping all three is a sure success, but only a reroll can bring a second 10.
        (WITH_CRITICAL, "2 3 10", False),
        (WITH_CRITICAL, "1 2 3", True),
        ("  - success: By {last.total - 15}.\n  - failure: No.", "1 2 3", False),
    ],
)
def test_the_best_reroll_is_obvious_unless_another_offers_something_else(entries, dice, obvious):
    question = after_dice(f'{JUMP}, aspects "Rain"', entries, dice, answers=["invoke"])
    assert question.default.startswith("reroll-")
    assert question.obvious == obvious


@pytest.mark.parametrize(
    ("failure", "advice"),
    [
        ("No.", "accept"),
        ("→ [On](#room)", "accept"),
        ('`if false` `end defeat, "Lost"`', "accept"),
        ("`damage 1`", "accept"),
        ("`damage 50`", "invoke"),
        ('`end defeat, "Lost"`', "invoke"),
    ],
)
def test_the_advice_keeps_the_last_drama_for_a_failure_that_the_stakes_warn_of(failure, advice):
    hero = MARTA.replace("drama: 2", "drama: 1")
    assert after_dice(JUMP, f"  - failure: {failure}", "2 3 9", hero=hero).advised() == advice


@pytest.mark.parametrize(
    ("damage", "spec", "danger"),
    [
        (0, DamageSpec(5, "", True), None),
        (0, DamageSpec(6, "", True), MAY_KILL),
        (16, DamageSpec(2, "marta", True), MAY_KILL),
        (16, DamageSpec(2, "", False), MAY_PUT_DOWN),
        (16, DamageSpec(9, "looter", True), None),
    ],
)
def test_damage_is_dangerous_if_it_is_massive_or_fills_the_track(damage, spec, danger):
    assert DAMAGE.danger(check("", LOOTER, hero=f"{MARTA}damage: {damage}").game.table, spec) == danger


@pytest.mark.parametrize(
    ("damage", "days", "danger"), [(8, 7, MAY_KILL), (7, 7, None), (16, 6, None), (6, 70, None)]
)
def test_time_is_dangerous_if_a_fumbled_week_could_fill_the_track(damage, days, danger):
    table = check("", hero=f"{MARTA}damage: {damage}\nconsolidated: {damage}").game.table
    assert HITOS.time_danger(table, days * 24 * 60, False) == danger


@pytest.mark.parametrize(
    ("damage", "every", "warnings"),
    [(12, "1 week", 2), (7, "1 week", 1), (12, "1 hour", 0), (0, "1 week", 0)],
)
def test_odds_that_span_a_week_warn_that_wounds_may_change(damage, every, warnings):
    hero = f"{MARTA}damage: {damage}\nconsolidated: {damage}"
    assert len(stakes_of(f"{JUMP}, every {every}", hero=hero).warnings) == warnings


@pytest.mark.parametrize(("dice", "warning"), [("6 8 9", MAY_KILL), ("2 8 9", "")])
def test_letting_a_massive_blow_stand_may_kill(dice, warning):
    assert option(asked(check("", LOOTER), "defend looter", dice), "accept").warning == warning


def test_a_blow_at_the_hero_gives_its_chance_of_felling_them():
    throws = [sorted(faces) for faces in product(range(1, 11), repeat=3)]
    # The ogre hits on a middle 8 for low + 5, always massive, and Marta's test fails on a middle 5 or less.
    hits = Fraction(sum(middle >= 8 for _low, middle, _high in throws), 1000)
    assert hits / 2 == Fraction(108, 1000)
    assert [str(w) for w in stakes_of("defend ogre", PLAIN, OGRE).warnings] == [
        "It may kill you: 11% to leave you dying."
    ]


@pytest.mark.parametrize(("clause", "against"), [("", False), (', against "Dark"', True)])
def test_an_attack_shows_its_exact_chance_to_hurt(clause, against):
    def hurts(faces):
        low, middle, high = sorted(faces)
        die = -middle if against and middle in (low, high) else low if against else middle
        hit = middle == 10 or (middle > 1 and die + 10 >= 11)
        return hit and (high if against else low + high) + 1 > 8

    expected = Fraction(0)
    for first in product(range(1, 11), repeat=3):
        held = [face for face in first if face < 6 or not against]
        ends = [(*held, *new) for new in product(range(1, 11), repeat=3 - len(held))]
        expected += Fraction(sum(map(hurts, ends)), 1000 * len(ends))
    player = check("", "name: Knight\narmor: 8\nskills: {combat: 3}")
    question = asked(player, f"fight knight{clause}", "9 9 9  2 2 2")
    assert option(question, "attack").chance() == expected


def test_an_opposed_roll_is_a_draw_only_where_that_entry_is_written():
    drawn = f"  - draw: Even.\n{PLAIN}"
    steps = 'dice 4 5 6  3 5 7\nchoose "Try"\nexpect text "Even."\nexpect last.outcome == "draw" and not last.succeeded'
    scene(f"- Try `{JUMP}, vs 9`\n{drawn}", steps)
    scene(f"- Try `{JUMP}, vs 9`\n  - tablas: Even.\n{PLAIN}", steps)
    again = 'dice 4 5 6  3 5 7  7 8 9  2 3 4\nchoose "Try"\nexpect last.outcome == "success"'
    scene(f"- Try `{JUMP}, vs 9`\n{PLAIN}", again)
    scene(f"- Try `{JUMP}, vs 9, extended 1`\n{drawn}", again)


def test_the_odds_of_a_draw_are_those_of_equal_middle_dice():
    middles = [sorted(faces)[1] for faces in product(range(1, 11), repeat=3)]
    equal = sum(Fraction(middles.count(face), 1000) ** 2 for face in range(1, 11))
    odds = stakes_of(f"{JUMP}, vs 9", f"  - draw: Even.\n{PLAIN}").odds
    assert (odds.chances["draw"], odds.success) == (equal, (1 - equal) / 2)
    assert stakes_of(f"{JUMP}, vs 9").odds.success == Fraction(1, 2)
