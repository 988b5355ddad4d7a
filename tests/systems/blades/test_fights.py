import pytest

from tests.systems.blades.support import asked, check, offered

ENDINGS = "- Brawl `fight {}`\n  - won: Won.\n  - fled: Fled.\n  - surrendered: Gave up.\n  - lost: Lost."


def first_roll(fight, options="", before=""):
    """The facts of a fight's first roll, on any dice."""
    player = check(f"seed 1\n{before}\ndo `fight {fight}`" + (f" with {options}" if options else ""))
    facts = next(event.facts for event in player.shown if event.facts and "position" in event.facts)
    crit = facts["outcome"] == "critical"
    assert not crit, "This seed's first roll must show the effect as it was planned."
    return facts["action"], facts["position"], facts["effect"]


@pytest.mark.parametrize(
    ("faces", "clock", "harm"), [("6 6", 3, 0), ("6 1", 2, 0), ("4 1", 2, 1), ("3 1", 0, 1)]
)
def test_one_roll_settles_both_sides_of_an_attack(faces, clock, harm):
    check(f"dice {faces}\ndo `attack brute`\nexpect brute.clock == {clock} and hero.harm2 == {harm}")


@pytest.mark.parametrize(("intent", "dead"), [("", "false"), (", intent kill", "true")])
def test_a_full_clock_puts_a_foe_down_or_kills(intent, dead):
    check(
        f"""
        dice 6 1  6 1
        do `attack brute`
        choose "Hit"
        expect brute.down and brute.dead == {dead}
        expect no choice "Hit"
        """,
        f"- Hit `attack brute{intent}`",
    )


def test_an_attacks_entry_may_name_another_consequence():
    check(
        'dice 1 1\nchoose "Hit"\nexpect alarm == 2 and hero.harm2 == 0',
        "- Hit `attack brute`\n  - failure: `tick alarm`",
    )


@pytest.mark.parametrize(
    ("entry", "faces", "first", "both"), [("partial", "4 1", 1, 3), ("failure", "1 1", 0, 1)]
)
def test_reduced_effect_weakens_the_attack_that_lands_or_else_the_next(entry, faces, first, both):
    steps = f'dice {faces}  6 1\nchoose "Hit"\nexpect brute.clock == {first}\nchoose "Hit"\nexpect brute.clock == {both}'
    check(steps, f"- Hit `attack brute`\n  - {entry}: `reduced effect`")


def test_a_stock_foe_who_is_down_is_replaced():
    check(
        """
        dice 6 1
        do `attack guard, extreme`
        expect guard.down
        dice 6 1
        do `attack guard`
        expect guard.clock == 2 and not guard.down
        """
    )


@pytest.mark.parametrize(
    ("clause", "answer", "outcome", "state"),
    [
        ("", "accept", "failure", "hero.harm2 == 1"),
        ("", "armor", "partial", "hero.harm1 == 1"),
        (", controlled", "armor", "success", "hero.harm1 == 0"),
        (", desperate", "protect", "success", "moth.harm3 == 1"),
    ],
)
def test_a_defence_is_harm_to_resist(clause, answer, outcome, state):
    check(
        f'do `join moth`\ndo `defend brute{clause}` with {answer}\nexpect last.outcome == "{outcome}" and {state}'
    )


@pytest.mark.parametrize(("outcome", "harm"), [("success", 0), ("partial", 1), ("failure", 2)])
def test_a_forced_defence_marks_its_harm(outcome, harm):
    check(
        f'choose "Duck" gets {outcome}\nexpect hero.harm1 + 2 * hero.harm2 == {harm}', "- Duck `defend brute`"
    )


def test_a_fight_is_won_by_filling_every_clock():
    player = check(
        'dice 6 1  6 1  6 1  4 1\ndo `fight brute, guard`\nexpect last.outcome == "won" and brute.down'
    )
    assert [(harm.level, harm.name) for harm in player.game.hero.harm] == [(2, "Cracked ribs")]


def test_a_fight_is_lost_when_harm_runs_out_of_rows():
    check('dice 1 1  1  1  1\ndo `fight brute`\nexpect last.outcome == "lost" and hero.dead')


def test_a_trauma_ends_the_fight_after_the_blow_has_landed():
    check(
        """
        do `stress 7`
        dice 6 1 1
        do `fight brute` with push-die
        expect last.outcome == "lost" and brute.clock == 2 and hero.trauma == 1
        """
    )


@pytest.mark.parametrize(
    ("fight", "options", "expected"),
    [
        ("brute", "", ("skirmish", "risky", "standard")),
        ("brute", "finesse", ("finesse", "risky", "standard")),
        ("2 guard", "finesse", ("finesse", "risky", "limited")),
        ("brute", "wreck", ("wreck", "risky", "limited")),
        ("brute", "hunt", ("hunt", "risky", "limited")),
        ("brute", "command", ("command", "risky", "limited")),
        ("brute", "prowl", ("prowl", "risky", "limited")),
        ("brute, ambush", "prowl", ("prowl", "controlled", "standard")),
        ("brute, ambushed", "", ("skirmish", "desperate", "standard")),
        ("brute, at range", "", ("hunt", "risky", "standard")),
        ("brute, at range", "skirmish", ("skirmish", "risky", "limited")),
        ("marksman, cover", "", ("hunt", "controlled", "standard")),
        ("brute, cover", "", ("skirmish", "risky", "standard")),
        ("marksman, foe cover", "", ("hunt", "risky", "limited")),
        ("wraith, with sway or wreck", "", ("sway", "desperate", "standard")),
        ("wraith, controlled, potency +1", "", ("skirmish", "controlled", "great")),
        ("gang", "", ("skirmish", "risky", "limited")),
        ("3 guard", "", ("skirmish", "risky", "limited")),
        ("7 guard", "", ("skirmish", "risky", "zero")),
        ("brute, thug", "target-thug", ("skirmish", "controlled", "standard")),
        ("brute", "wreck, rethink, finesse", ("finesse", "risky", "standard")),
    ],
)
def test_the_moment_sets_a_moves_position_and_effect(fight, options, expected):
    assert first_roll(fight, options) == expected


def test_a_cohort_adds_its_scale():
    assert first_roll("gang", before="do `join crows`") == ("skirmish", "risky", "standard")


def test_an_ambush_helps_only_the_first_round():
    check('dice 6 1  6 1\ndo `fight brute, ambush`\nexpect last.position == "risky"')


def test_command_has_full_effect_on_a_foe_at_half_their_clock():
    check('dice 6 1  6 1\ndo `fight brute` with skirmish, command\nexpect last.outcome == "won"')


def test_a_setup_spends_a_round_to_improve_the_next():
    check(
        'dice 6 6  6 1\ndo `fight brute, great` with setup\nexpect last.outcome == "won" and last.effect == "extreme"'
    )


def test_the_hero_can_lead_the_allies():
    check(
        """
        do `join moth`
        dice 1 1  6
        do `fight brute, extreme` with group
        expect last.outcome == "won" and hero.stress == 1
        """
    )


def test_a_foe_who_presses_on_closes_after_one_round():
    check('dice 6  6 1\ndo `fight brute, at range`\nexpect text "Brute closes in."')


def test_a_foe_who_keeps_its_distance_backs_off_when_the_hero_fails():
    check(
        """
        dice 6 1  1 1  6  6
        do `fight marksman` with skirmish
        expect text "closes with Marksman"
        expect text "backs away"
        """
    )


@pytest.mark.parametrize("fight", ["thug", "brute, intent rout"])
def test_a_foe_may_run_at_half_its_clock(fight):
    check(f'dice 6 1\ndo `fight {fight}`\nexpect last.outcome == "won"\nexpect text "breaks and runs"')


def test_an_ally_who_keeps_their_distance_only_assists():
    sniper = "name: Sniper\nrole: ally\ntactics: keeps its distance"
    player = check("do `join sniper`\nseed 1", ENDINGS.format("brute"), sniper)
    game = player.game
    game.dice.script.extend([1, 1])
    for answer in ("3", "fight"):
        game.answer(answer)
    assert "group" not in offered(game)
    game.answer("skirmish")
    assert "assist" in offered(game)
    game.answer("roll")
    assert "accept" in offered(game)
    assert "protect" not in offered(game)


def test_an_ally_who_flees_when_hurt_leaves_once_harmed():
    coward = "name: Coward\nrole: ally\ntactics: flees when hurt"
    check(
        'do `join coward`\ndice 4 1  6 1\ndo `fight brute` with protect\nexpect text "Coward breaks and runs."',
        "",
        coward,
    )


def test_fleeing_takes_a_prowl_roll_and_a_partial_gets_away_hurt():
    check(
        'dice 4 1\nchoose "Brawl" with flee\nexpect text "Fled."\nexpect hero.harm2 == 1',
        ENDINGS.format("brute"),
    )
    check('dice 1 1\nchoose "Brawl" with flee, surrender\nexpect text "Gave up."', ENDINGS.format("brute"))


def test_there_is_no_way_out_that_the_author_has_not_written():
    assert not {"flee", "surrender"} & set(offered(asked("fight brute")))


def test_nonlethal_foes_put_the_hero_down_in_place_of_killing():
    check("dice 1 1  1  1  1\ndo `fight brute, nonlethal`\nexpect hero.down and not hero.dead")
    check("do `harm 3`\ndo `defend brute, desperate, no letal`\nexpect hero.down and not hero.dead")


def test_sparring_never_maims():
    check(
        """
        dice 1 1  1  1
        do `fight brute, intent spar`
        expect last.outcome == "lost" and hero.harm3 == 0 and not hero.down
        """
    )


def test_sides_that_cannot_hurt_each_other_break_off():
    check("dice " + "6 1 " * 10 + '\nchoose "Brawl"\nexpect text "Fled."', ENDINGS.format("brute, zero"))


def test_a_forced_win_puts_the_foes_down():
    check('choose "Brawl" gets won\nexpect brute.down', ENDINGS.format("brute"))


def test_four_moves_come_first_each_with_its_chance():
    usual = [offer.option for offer in asked("fight brute").prompt.options if not offer.option.minor]
    assert [(option.id, float(option.chance())) for option in usual] == [
        ("skirmish", 0.75),
        ("finesse", 0.5),
        ("hunt", 0.5),
        ("wreck", 0.25),
    ]


def test_a_fight_can_play_itself_out():
    check('dice 6 1  6 1\ndo `fight brute` with auto\nexpect last.outcome == "won"')
