import pytest

from solo.systems.chronicles.armory import ARMORS, WEAPONS
from tests.systems.chronicles.support import hits, misses, run

STRONG = {"attributes": {"strength": 4}}
TOUGH = {"size": 20}

# Damage, Initiative, Strength, Size, Availability, short range and rounds, as the rulebook's tables give them.
WEAPON_TABLE = """
light revolver 1 0 2 1 2 20 6, heavy revolver 2 -2 3 1 2 35 6, light pistol 1 0 2 1 3 20 18,
heavy pistol 2 -2 3 1 3 30 8, small smg 1 -2 2 1 3 25 31, large smg 2 -3 3 2 3 50 31, rifle 4 -5 2 3 2 200 6,
assault rifle 3 -3 3 3 3 150 43, shotgun 3 -4 3 2 2 20 6, crossbow 2 -5 3 3 3 40 1, sap 0 -1 1 1 1 0 0,
brass knuckles 0 0 1 1 1 0 0, baton 1 -1 2 2 0 0 0, crowbar 2 -2 2 2 1 0 0, tire iron 1 -3 2 2 2 0 0,
chain 1 -3 2 2 1 0 0, small shield 0 -2 2 2 2 0 0, large shield 2 -4 3 3 2 0 0, knife 0 -1 1 1 1 0 0,
rapier 1 -2 1 2 2 0 0, machete 2 -2 2 2 2 0 0, hatchet 1 -2 1 1 1 0 0, axe 3 -4 3 3 2 0 0,
chainsaw 5 -6 4 3 3 0 0, spear 2 -2 2 4 1 0 0"""
# General, ballistic, Strength, Defense, Speed and Availability.
ARMOR_TABLE = """
reinforced clothing 1 0 1 0 0 1, kevlar vest 1 3 1 0 0 1, flak jacket 2 4 1 -1 0 2, riot gear 3 5 2 -2 -1 3,
leather 2 0 2 -1 0 1, chainmail 3 1 3 -2 -2 2, plate 4 2 3 -2 -3 4"""


def rows(table, columns):
    split = [row.strip().rsplit(" ", columns) for row in table.split(",")]
    return [(name, *map(int, figures)) for name, *figures in split]


def wounds(who, bashing, lethal):
    return f"expect {who}.bashing == {bashing} and {who}.lethal == {lethal}"


@pytest.mark.parametrize("row", rows(WEAPON_TABLE, 7), ids=lambda row: row[0])
def test_each_weapon_is_as_its_row_and_adds_its_damage(row):
    name, damage, _initiative, strength, _size, _availability, short, _rounds = row
    w = WEAPONS[name]
    assert (w.damage, w.initiative, w.strength, w.size, w.availability, w.short_range, w.capacity) == row[1:]
    dice = (4 if short else 3) - (strength > 2)
    run(f"dice {hits(1, dice)}; do `attack rat`; {wounds('rat', 0, 1 + damage)}", hero={"weapon": name})


@pytest.mark.parametrize("row", rows(ARMOR_TABLE, 6), ids=lambda row: row[0])
def test_each_armor_is_as_its_row_and_stops_a_rifle_shot_so_far(row):
    name, general, ballistic, _strength, defense, speed, _availability = row
    a = ARMORS[name]
    assert (a.general, a.ballistic, a.strength, a.defense, a.speed, a.availability) == row[1:]
    run(
        f"""expect hero.defense == {3 + defense} and hero.speed == {9 + speed}
        dice {hits(4, 4)}; do `defend rat`; {wounds("hero", ballistic, 8 - ballistic - general)}""",
        hero=TOUGH | {"armor": name},
        rat={"weapon": "rifle"},
    )


@pytest.mark.parametrize(
    ("hero", "clauses", "dice"),
    [
        ({}, "", 3),
        ({}, ", surprised", 4),
        ({}, ", prone", 5),
        ({}, ", at arm, +2", 3),
        ({"armor": "plate"}, "", 2),
        ({"weapon": "spear", "off_hand": "small shield"}, "", 2),
        ({"weapon": "brass knuckles", "skills": {"weaponry": 0}}, "", 3),
        ({"weapon": "knife"}, ", thrown, distance 8", 2),
        ({"weapon": "hatchet"}, ", thrown, distance 5", 1),
        ({"weapon": "light pistol"}, ", distance 20", 4),
        ({"weapon": "light pistol"}, ", distance 40", 3),
        ({"weapon": "light pistol"}, ", distance 80", 2),
        ({"weapon": "light pistol"}, ", distance 81, +5", 1),
        ({"weapon": "light pistol"}, ", aim 3, concealment 2", 5),
        ({"weapon": "light pistol"}, ", prone", 2),
        ({"weapon": "light pistol"}, ", burst long", 4),
        ({"weapon": "light pistol", "items": ["suppressor"]}, "", 6),
        ({"weapon": "small smg"}, ", burst short", 5),
        ({"weapon": "small smg"}, ", ráfaga media", 6),
        ({"weapon": "small smg"}, ", burst long", 7),
        ({"weapon": "small smg"}, ", sin armas", 3),
        ({"weapon": {"name": "Stool", "durability": 2, "size": 3}}, "", 2),
        ({"conditions": ["blinded"]}, ", +2", 2),
    ],
)
def test_an_attack_has_the_dice_that_its_sources_give(hero, clauses, dice):
    run(f"dice {misses(dice)}; do `attack rat{clauses}`; expect rat.wounds == 0", hero=hero)


@pytest.mark.parametrize(
    ("hero", "rat", "dice"),
    [
        ({}, {}, 4),
        ({"weapon": "tire iron"}, {}, 3),
        ({"weapon": "spear"}, {"weapon": "knife"}, 3),
        ({"weapon": "spear"}, {"weapon": "machete"}, 4),
        ({"off_hand": "small shield"}, {}, 2),
        ({"off_hand": "large shield"}, {"weapon": "light pistol"}, 4),
        ({"conditions": ["leg wrack"]}, {}, 6),
        ({"conditions": ["stunned"]}, {}, 6),
        ({"conditions": ["fully blinded"]}, {}, 7),
    ],
)
def test_defense_comes_off_a_blow(hero, rat, dice):
    run(f"dice {misses(dice)}; do `defend rat, +3`; expect last.succeeded", hero=hero, rat=rat)


def test_willpower_adds_two_to_defense():
    run("dice 2 2; do `defend rat, +3` with willpower; expect hero.willpower == 4")


def test_a_dodge_cancels_successes_before_the_weapon_is_added():
    run(
        f"""dice {hits(2, 6)} {hits(3, 4)}; do `defend rat` with dodge; {wounds("hero", 0, 3)}
        dice {hits(2, 6)} {hits(2, 4)}; do `defend rat` with dodge; expect last.succeeded and last.damage == 0""",
        rat={"weapon": "machete"},
    )


def test_a_shotgun_has_nine_again():
    run("dice 9 2 2 2  8; do `attack rat`; expect last.damage == 5", hero=STRONG | {"weapon": "shotgun"})


@pytest.mark.parametrize(
    ("weapon", "rat", "clauses", "dice", "taken"),
    [
        ("", {}, "", hits(2, 3), (2, 0)),
        ("", {"armor": "reinforced clothing"}, "", hits(1, 3), (0, 0)),
        ("knife", {"armor": "reinforced clothing"}, "", hits(1, 3), (1, 0)),
        ("machete", {"armor": "kevlar vest"}, "", hits(1, 3), (0, 2)),
        ("rapier", {"armor": "kevlar vest"}, "", hits(1, 3), (0, 2)),
        ("rifle", {"armor": "kevlar vest"}, ", piercing 2", hits(1, 4), (1, 3)),
        ("rifle", {"armor": "kevlar vest"}, ", piercing 4", hits(1, 4), (0, 5)),
        ("rifle", {"armor": "kevlar vest"}, ", at leg", hits(1, 2), (0, 5)),
        ("rifle", {"armor": "kevlar vest", "helmet": True}, ", at head", hits(1, 1), (3, 1)),
        ("rifle", {"kind": "vampire"}, "", hits(1, 4), (5, 0)),
        ("light pistol", {}, ", cover 2", hits(4, 4), (0, 0)),
        ("rifle", {}, ", cover 3", hits(1, 4), (0, 2)),
        ("rifle", {}, ", cover 3, transparent", hits(1, 4), (0, 4)),
        ("machete", {}, ", touch", hits(3, 3), (0, 0)),
    ],
)
def test_a_hit_does_the_damage_that_gets_through(weapon, rat, clauses, dice, taken):
    run(f"dice {dice}; do `attack rat{clauses}`; {wounds('rat', *taken)}", hero={"weapon": weapon}, rat=rat)


def test_a_human_shield_takes_the_whole_shot_and_stops_its_stamina():
    run(
        f"dice {hits(1, 4)}; do `attack rat, human shield mole`; {wounds('mole', 0, 5)}; {wounds('rat', 0, 3)}",
        hero={"weapon": "rifle"},
    )


def test_an_animals_bite_is_a_weapon():
    run(f"dice 8; do `defend rat`; {wounds('hero', 0, 2)}", rat={"bite": 1})


@pytest.mark.parametrize(
    ("weapon", "part", "dice", "needed", "tilt"),
    [
        ("", "arm", 7, 3, "arm wrack"),
        ("", "leg", 7, 3, "leg wrack"),
        ("", "head", 6, 5, "stunned"),
        ("sap", "head", 6, 2, "stunned"),
        ("", "hand", 5, 1, "arm wrack"),
        ("", "eye", 4, 1, "blinded"),
    ],
)
def test_a_specified_target_tilts_at_its_threshold(weapon, part, dice, needed, tilt):
    for successes, claim in ((needed - 1, "not condition"), (needed, "condition")):
        run(
            f'dice {hits(successes, dice)}; do `defend rat, +8, at {part}`; expect {claim}("{tilt}")',
            rat={"weapon": weapon},
        )


def test_a_lasting_tilt_resolves_when_the_last_wound_heals():
    run(
        'dice 8; do `defend rat, +4, at hand`; do `wait 15 minutes`; expect not condition("arm wrack") and hero.beats == 1'
    )


def test_a_killing_blow_is_the_whole_pool_and_ignores_armor():
    run(
        f'do `attack rat, killing blow`; {wounds("rat", 0, 6)}; expect condition("guilty")',
        hero={"weapon": "machete"},
        rat={"armor": "plate"},
    )


def test_an_improvised_weapon_does_its_durability_less_one():
    run('do `equip "Pipe", durability 3, size 2`; dice 8 2 2; do `attack rat`; expect rat.lethal == 3')


@pytest.mark.parametrize(
    ("outcome", "damage"), [("exceptional", 0), ("success", 0), ("failure", 1), ("dramatic", 5)]
)
def test_a_forced_defense_is_seen_from_the_heros_side(outcome, damage):
    run(
        f'choose "Duck" gets {outcome}; expect last.outcome == "{outcome}" and hero.bashing == {damage}',
        choices="- Duck `defend rat`",
    )


@pytest.mark.parametrize(("cancelled", "outcome"), [(0, "exceptional"), (1, "success")])
def test_a_dodge_comes_off_the_successes_before_they_are_graded(cancelled, outcome):
    left = 5 - cancelled
    run(
        f"dice {hits(5, 6)} {hits(cancelled, 2)}; do `attack rat, dodging`; {wounds('rat', left, 0)};"
        f'expect last.outcome == "{outcome}" and last.successes == {left};'
        f'expect condition("inspired") == {str(not cancelled).lower()}',
        hero=STRONG,
    )


@pytest.mark.parametrize(
    ("instruction", "dice", "outcome"),
    [
        ("defend rat, +4", hits(5, 5), "dramatic"),
        ("defend rat, -1", "1", "exceptional"),
        ("resist 7", hits(5, 5), "dramatic"),
        ("resist 2", "1", "exceptional"),
    ],
)
def test_a_foes_roll_gives_the_hero_neither_a_beat_nor_inspired(instruction, dice, outcome):
    run(
        f'dice {dice}; do `{instruction}`; expect last.outcome == "{outcome}";'
        'expect hero.beats == 0 and not condition("inspired")'
    )


def test_the_heros_own_botched_dodge_gives_a_beat():
    run(
        f"dice 1 {misses(4)}; do `defend rat` with dodge; expect hero.beats == 1",
        hero={"armor": "plate", "skills": {"athletics": 0}},
    )


def test_a_blow_at_a_dead_stock_foe_meets_another():
    run(
        "do `damage 50 aggravated, to thug`; expect thug.dead;"
        'choose "Hit" gets success; expect not thug.dead and thug.wounds == 1',
        choices="- Hit `attack thug`",
    )


@pytest.mark.parametrize(("weapon", "offered"), [("knife", "choice"), ("machete", "no choice")])
def test_only_what_is_smaller_than_ones_strength_can_be_thrown(weapon, offered):
    run(f'expect {offered} "Hurl"', hero={"weapon": weapon}, choices="- Hurl `attack rat, thrown`")


@pytest.mark.parametrize("manner", ["", ", touch", ", with machete", ", killing blow"])
def test_a_blow_by_hand_reaches_only_as_far_as_speed_and_an_arm(manner):
    choices = f"- Near `attack rat, distance 10{manner}`\n- Far `attack rat, distance 11{manner}`"
    run('expect choice "Near"; expect no choice "Far"', choices=choices)
    run(
        f"do `attack rat, distance 100{manner}`; expect not last.succeeded and not rat.touched and rat.wounds == 0"
    )


def test_a_foes_punch_does_not_land_from_afar_either():
    run("do `defend rat, distance 100`; expect last.succeeded and hero.wounds == 0")


def test_being_stunned_costs_one_blow_whoever_strikes_it():
    run("do `tilt stunned, to rat`; do `defend rat`; dice 8; do `defend rat`; expect hero.bashing == 1")
    run(
        "do `tilt stunned`; do `attack rat`; dice 8 2 2; do `attack rat`; expect rat.bashing == 1 and hero.beats == 0"
    )


@pytest.mark.parametrize(("own", "outcome"), [(0, "success"), (1, "exceptional")])
def test_informed_is_counted_once_against_a_dodge(own, outcome):
    run(
        f"do `condition informed`; dice {hits(own, 4)} 2 2; do `attack rat, dodging` with informed;"
        f'expect last.outcome == "{outcome}"'
    )


@pytest.mark.parametrize(("skill", "dice"), [("brawl", 3), ("weaponry", 3), ("firearms", 4)])
def test_armor_too_heavy_costs_a_die_outside_a_fight(skill, dice):
    run(f"dice {misses(dice)}; do `roll wits + {skill}, -1`", hero={"armor": "plate"})
