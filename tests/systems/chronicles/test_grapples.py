import pytest

from tests.systems.chronicles.fighting import FIRST, GUN, LAST, fight
from tests.systems.chronicles.support import hits, misses

GRABBED = f"{FIRST} {hits(1, 3)}"
WIN, LOSE, TIE = f"{hits(2, 4)} {misses(4)}", f"{misses(4)} {hits(2, 4)}", misses(8)


@pytest.mark.parametrize(
    ("wins", "moves", "claim", "cast"),
    [
        (1, "damage", "rat.bashing == 2", {}),
        (1, "bite", "rat.bashing == 1", {}),
        (1, "bite", "rat.lethal == 2", {"hero": {"kind": "vampire"}}),
        (2, "control-weapon, damage", "rat.lethal == 4", {"rat": {"weapon": "machete"}}),
        (3, "control-weapon, disarm, damage", "rat.bashing == 2", {"rat": {"weapon": "machete"}}),
        (2, "control-weapon, damage", "rat.lethal == 3", {"hero": {"items": ["baton"]}}),
    ],
)
def test_the_winner_of_a_grapple_makes_a_move(wins, moves, claim, cast):
    fight("rat", f"{GRABBED} {f'{WIN} ' * wins}", f"grapple, {moves}, surrender", claim, **cast)


def test_the_foe_makes_a_move_on_a_win_and_nobody_on_a_tie():
    fight(
        "rat",
        f"{GRABBED} {TIE} {LOSE}",
        "grapple, struggle, struggle, surrender",
        "hero.bashing == 2 and rat.wounds == 0",
    )


def test_breaking_free_leaves_an_action():
    fight(
        "rat", f"{GRABBED} {WIN} {hits(3, 3)}", "grapple, break-free, attack, surrender", "rat.bashing == 3"
    )


def test_a_foe_dragged_down_must_spend_an_action_to_get_up():
    fight(
        "rat",
        f"{GRABBED} {WIN} {WIN}",
        "grapple, drop-prone, break-free, stand, wait, surrender",
        'text "Rat gets up"',
    )


def test_restraining_takes_a_hold_first_and_wins_the_fight():
    fight(
        "rat",
        f"{GRABBED} {WIN} {WIN}",
        "grapple, hold, restrain",
        'last.outcome == "won" and rat.wounds == 0',
    )


def test_exceptional_successes_give_a_move_on_the_grab_and_two_after():
    dice = f"{FIRST} {hits(5, 6)}  {hits(5, 7)} {misses(4)}"
    strong = {"attributes": {"strength": 5}}
    fight(
        "rat",
        dice,
        "grapple, hold, damage, restrain",
        'last.outcome == "won" and rat.bashing == 5',
        hero=strong,
    )


def test_a_hold_leaves_no_defense_against_others():
    fight(
        "rat, mole",
        f"9 1 1 {hits(1, 3)} 2  {WIN} {hits(1, 4)}",
        "grapple, hold, surrender",
        "hero.bashing == 1",
    )


def test_a_foe_used_as_cover_takes_the_shot():
    dice = f"9 1 1 {hits(1, 3)} {misses(4)}  {WIN} {hits(3, 4)}"
    fight(
        "rat, mole", dice, "grapple, take-cover, surrender", "rat.lethal == 4 and hero.wounds == 0", mole=GUN
    )


def test_handcuffs_restrain_on_a_roll_less_the_foes_strength():
    fight(
        "rat", f"{GRABBED} {WIN} 8 2", "grapple, cuff", 'last.outcome == "won"', hero={"items": ["handcuffs"]}
    )


def test_a_chain_adds_its_damage_to_a_grab():
    fight("rat", f"{FIRST} {misses(4)} 2", "grapple, surrender", hero={"weapon": "chain"})


def test_a_pinned_foe_can_be_given_a_killing_blow_or_let_go():
    pin = f"9 1 1 {hits(1, 3)} 2  {WIN} {misses(4)}  {WIN} 2"
    fight(
        "rat, mole",
        f"{pin} 2",
        "grapple, hold, restrain, killing-blow, surrender",
        'rat.bashing == 4 and condition("guilty")',
    )
    fight("rat, mole", f"{pin}", "grapple, hold, restrain, release, surrender", 'text "Rat is free again"')


def test_a_disarmed_foe_must_spend_an_action_on_the_weapon():
    options = "grapple, control-weapon, disarm, break-free, wait, wait, surrender"
    fight(
        "rat",
        f"{GRABBED} {WIN} {WIN} {WIN}",
        options,
        'text "picks the weapon up"',
        rat={"weapon": "machete"},
    )


def test_a_stunned_foe_sits_out_one_struggle():
    fight(
        "rat",
        f"{FIRST} {hits(1, 4)}  {hits(2, 4)}  {misses(4 + 4)}",
        "grapple, struggle, damage, struggle, surrender",
        "rat.bashing == 2",
        before="do `tilt stunned, to rat`",
    )


def test_a_stunned_hero_sits_out_one_struggle():
    fight(
        "rat",
        f"{LAST} {hits(1, 3)}  {hits(2, 4)}",
        "surrender",
        "hero.bashing == 2",
        before="do `tilt stunned`",
        rat={"grapples": True},
    )


def test_an_improvised_weapon_keeps_its_own_damage_whatever_its_name_and_whoever_controls_it():
    # Durability 4 makes it +3, where a listed knife is +0.
    rat = {"weapon": {"name": "knife", "durability": 4, "size": 1}}
    options = "grapple, control-weapon, damage, surrender"
    fight("rat", f"{GRABBED} {WIN} {WIN}", options, "rat.lethal == 5", rat=rat, hero={"items": ["knife"]})
