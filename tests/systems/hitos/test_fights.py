import pytest

from tests.systems.hitos.support import LOOTER, MARTA, MEDIC, OGRE, asked, check, ids, option, rolls, scene

HERO_FIRST = "5 5 5  2 2 2"
FOE_FIRST = "2 2 2  9 9 9"
MISS = "2 2 3"
KILL = "3 4 8  9 9 9  2 2 2"
"""Marta's pistol deals the looter's 12 Resistance; he passes the first test and fails the second."""
FISTS = MARTA.replace("weapon: pistol", "weapon: unarmed")


def fight(instruction, steps, *others, hero=MARTA, entries=("won", "lost", "fled", "surrendered")):
    lines = "".join(f"\n  - {entry}: It is {entry}." for entry in entries)
    return scene(f"- Brawl `{instruction}`{lines}", steps, *others, hero=hero)


def rollers(player):
    return [event.facts["who"] for event in rolls(player) if event.rule == "hitos.attack"]


def test_initiative_is_rolled_once_and_sets_the_order():
    player = check(
        f'dice {FOE_FIRST}  {MISS}  1 1 5  {MISS}  3 4 8  9 9 9  2 2 2\ndo `fight looter` with cancel\nexpect last.outcome == "won"',
        LOOTER,
    )
    assert rollers(player) == ["looter", "marta", "looter", "marta"]


def test_a_tie_in_initiative_goes_to_the_higher_score():
    assert rollers(check(f"dice 4 4 4  6 6 6  {KILL}\ndo `fight looter`", LOOTER)) == ["marta"]


def test_wounds_slow_initiative():
    question = asked(check("", LOOTER, hero=f"{MARTA}damage: 7"), "fight looter", f"5 5 5  6 6 6  {MISS}")
    assert "Looter has" in str(question.words)


def test_an_ambush_is_a_free_round_at_lower_defense_before_initiative():
    player = check(f"dice {KILL}\ndo `fight looter, ambush`", LOOTER)
    assert "Defense 10" in str(rolls(player)[0].words)


def test_being_ambushed_lowers_defense_for_that_round_only():
    player = check(
        f"dice 2 6 7  {FOE_FIRST}  2 6 7  {KILL}\ndo `fight looter, ambushed`\nexpect hero.damage == 3",
        LOOTER,
    )
    assert rollers(player) == ["looter", "looter", "marta"]


@pytest.mark.parametrize(("clause", "damage"), [("", 0), (", unaware", 0), (", caught unaware", 3)])
def test_only_the_side_caught_unaware_loses_defense(clause, damage):
    check(
        f"dice {FOE_FIRST}  2 6 7  {KILL}\ndo `fight looter{clause}`\nexpect hero.damage == {damage}", LOOTER
    )


def test_unaware_foes_are_easier_to_hit_in_the_first_round():
    hero = MARTA.replace("combat: 5", "combat: 0")
    unaware = asked(check("", LOOTER, hero=hero), "fight looter, unaware", HERO_FIRST)
    # She adds 5 against 10, and a middle die of 5 or more comes up 648 times in 1,000.
    assert float(option(unaware, "attack").chance()) == 0.648


def test_the_usual_actions_come_first_and_any_foe_can_be_picked():
    question = asked(check("", LOOTER, OGRE), "fight ogre, looter", f"{HERO_FIRST}  2 2 2")
    assert ids(question) == ["attack", "attack-ogre", "wait", "auto"]
    assert str(question.options[0].label) == "Attack Looter"
    assert [fighter.name for fighter in question.fight().fighters] == ["Marta", "Ogre", "Looter"]


def test_fleeing_is_an_opposed_roll_and_failing_costs_the_turn():
    fight(
        "fight looter",
        f'dice {HERO_FIRST}  2 2 2  9 9 9  {MISS}  5 5 5  5 5 5\nchoose "Brawl" with flee, flee\nexpect last.outcome == "fled"',
        LOOTER,
    )


def test_a_stock_foe_chases_with_its_own_wounds():
    player = fight(
        "fight brute",
        f'dice {HERO_FIRST}  3 4 8  9 9 9  {MISS}  5 5 5  6 6 6\nchoose "Brawl" with attack, flee',
    )
    assert "wounds 2" in str(rolls(player)[-1].words)


def test_surrender_needs_no_roll():
    fight(
        "fight looter",
        f'dice {HERO_FIRST}\nchoose "Brawl" with surrender\nexpect last.outcome == "surrendered"',
        LOOTER,
    )


def test_at_range_a_fighter_with_no_firearm_spends_a_turn_closing_in():
    player = check(
        f'dice {FOE_FIRST}  {KILL}\ndo `fight looter, at range`\nexpect text "Looter closes in on Marta"',
        LOOTER,
    )
    assert rollers(player) == ["marta"]


def test_a_foe_who_keeps_its_distance_shoots_until_caught():
    sniper = f"{LOOTER}weapon: pistol\ntactics: keeps its distance"
    player = check("", sniper, hero=FISTS)
    assert ids(asked(player, "fight looter", f"{HERO_FIRST}  {MISS}"))[0] == "close-in"
    player.game.answer("close-in")
    player.game.answer("accept")
    assert ids(player.game.prompt.question)[0] == "attack"


def test_a_foe_who_flees_when_hurt_leaves_once_wounded():
    check(
        f'dice {HERO_FIRST}  2 4 5  9 9 9\ndo `fight looter`\nexpect last.outcome == "won" and looter.damage == 8 and not looter.down',
        f"{LOOTER}tactics: flees when hurt",
    )


def test_sides_that_cannot_hurt_each_other_break_off():
    check(
        'seed 1\ndo `fight looter`\nexpect last.outcome == "fled"\nexpect text "break off"',
        f"{LOOTER}armor: 99",
        hero=f"{MARTA}armor: 99",
    )


def test_an_aspect_against_bears_on_the_first_attack_only():
    check(
        f'dice {HERO_FIRST}  2 2 3  {MISS}  {KILL}\ndo `fight looter, against "Dark"`\nexpect hero.drama == 3',
        LOOTER,
    )


def test_the_scenes_aspects_can_be_invoked():
    check(
        f'dice {HERO_FIRST}  {KILL}\ndo `fight looter, aspects "Crates"` with invoke, aspect-crates, reroll-none\nexpect hero.drama == 1',
        LOOTER,
    )


PAL = "name: Pal\nrole: ally\ncharacteristics: {strength: 8}\ndamage: 26"
"""Stamina 9, Defense 8, and one point of Resistance left."""
PAL_FALLS = "2 2 2  9 9 9  2 2 2  9 9 9    3 4 5  6 6 6"
"""The order is the second looter, Marta, Pal, the first looter. Pal is hit, and passes his first test."""


def test_a_dying_ally_tests_once_in_each_round():
    player = check("do `join pal`", LOOTER, PAL)
    asked(player, "fight 2 looter", f"{PAL_FALLS}  {MISS}  {MISS}", ["wait", "accept", "accept"])
    assert player.game.table.character("pal").unstable
    player.step("dice 5 5 5  2 2 3")
    player.game.answer("wait")
    assert player.game.table.character("pal").dead


@pytest.mark.parametrize(("medic", "dice"), [("", "9 9 9"), ("medic: true", "3 3 3")])
def test_the_hero_can_give_first_aid_with_a_profession_only_if_a_medic(medic, dice):
    player = check("do `join pal`", LOOTER, PAL, hero=MARTA + medic)
    question = asked(player, "fight 2 looter", f"{PAL_FALLS}  {dice}  {MISS}", ["first-aid"])
    assert "= 12 against difficulty 12" in str(question.words)
    player.game.answer("accept")
    assert player.game.table.character("pal").stable


def test_an_ally_who_is_a_medic_spends_a_turn_on_first_aid():
    player = check("do `join pal`\ndo `join doc`", LOOTER, PAL, MEDIC)
    initiative = "2 2 2  2 2 2  7 7 7  2 2 2  9 9 9"
    asked(player, "fight 2 looter", f"{initiative}  3 4 5  6 6 6  5 5 5")
    assert player.game.table.character("pal").stable


def test_a_medic_saves_the_hero_after_a_lost_fight():
    fight(
        "fight ogre",
        """
        do `join doc`
        dice 2 2 2  2 2 2  9 9 9  1 8 9  2 2 2  9 9 9  5 5 5
        choose "Brawl"
        expect last.outcome == "lost" and hero.stable
        """,
        OGRE,
        MEDIC,
    )


def test_nobody_dies_in_a_nonlethal_fight():
    check(
        f"dice {FOE_FIRST}  1 8 9  2 2 2\ndo `fight ogre, nonlethal`\nexpect hero.stable and not hero.dead",
        OGRE,
    )


@pytest.mark.parametrize(
    ("outcome", "claim"), [("won", "looter.down and not hero.down"), ("lost", "hero.down and not hero.dead")]
)
def test_a_dictated_fight_leaves_the_loser_down(outcome, claim):
    fight("fight looter", f'choose "Brawl" gets {outcome}\nexpect {claim}', LOOTER)


def test_a_sequel_on_an_ally_goes_against_their_next_attack_once():
    """Pal adds 13 against Defense 12, and deals M + 3, or C + 3 with an aspect against."""
    pal = "name: Pal\nrole: ally\nskills: {combat: 10}\nweapon: melee"
    player = check(
        "do `join pal`",
        OGRE,
        pal,
        hero=MARTA.replace("drama: 2", "drama: 0").replace("combat: 5", "combat: 0"),
    )
    initiative, others_miss = "2 2 2  9 9 9  2 2 2", f"{MISS}  {MISS}"
    dice = f"{initiative}  1 1 5  {others_miss}  2 4 9  5  {others_miss}  2 4 9"
    ogre = player.game.table.character("ogre")
    asked(player, "fight ogre", dice)
    damage = [ogre.damage]
    for _round in range(2):
        for answer in ("attack", "accept", "accept"):
            player.game.answer(answer)
        damage.append(ogre.damage)
    assert damage == [0, 4 + 3, 4 + 3 + 9 + 3]
    assert player.game.table.hero.drama == 0


@pytest.mark.parametrize("clause", ["por sorpresa", "surprise"])
def test_attacking_by_surprise_is_the_heros_ambush(clause):
    assert rollers(check(f"dice {KILL}\ndo `fight looter, {clause}`", LOOTER)) == ["marta"]


def test_cover_is_an_aspect_to_invoke_against_an_attack():
    question = asked(check("", LOOTER), "fight looter, ambushed, cover", "7 8 9", ["invoke"])
    assert question.default == "aspect-cover"


def test_the_foes_cover_goes_against_the_first_attack():
    question = asked(check("", LOOTER), "fight looter, ambush, foe cover", "7 8 9", ["attack"])
    assert ids(question)[:2] == ["accept", "cancel"]
    assert "Foes in cover" in str(question.words)


def test_an_intent_to_subdue_leaves_the_fallen_stable():
    check(
        "dice 3 4 8  9 9 9\ndo `fight looter, ambush, intent subdue`\nexpect looter.stable and not looter.dead",
        LOOTER,
    )


@pytest.mark.parametrize(("foe", "expected"), [("tom__jerry", "attack-tom-jerry"), ("tom_", "attack-tom")])
def test_a_targets_option_id_has_no_doubled_or_trailing_hyphen(foe, expected):
    question = asked(check("", LOOTER, f"{OGRE}id: {foe}"), f"fight looter, {foe}, ambush")
    assert ids(question)[:2] == ["attack", expected]
