from random import Random

import pytest
import yaml
from msgspec.structs import replace

from solo.rules.characters import read_character, ready_made_heroes, stock_foes, write_character
from solo.rules.creation import random_sheet
from solo.rules.fields import read_yaml
from solo.rules.registry import get_system
from solo.systems.blades.sheet import Harm, Scoundrel

BLADES = get_system("blades")
VETERAN = Scoundrel(
    id="wren",
    name="Wren",
    role="hero",
    system="blades",
    actions={"prowl": 3, "sway": 4},
    stress=5,
    traumas=["cold"],
    harm=[Harm(1, "Graze"), Harm(3, "Terror", "resolve")],
    healing=2,
    armor=2,
    vice="rare books",
    xp=13,
)


def test_ready_made_and_created_heroes_have_seven_dots_and_none_above_two():
    heroes = ready_made_heroes(BLADES)
    assert len({tuple(hero.actions.items()) for hero in heroes if hero.blurb}) == 3
    for hero in heroes + [random_sheet(BLADES.create(), Random(seed)) for seed in range(50)]:
        assert sum(hero.actions.values()) == 7
        assert max(hero.actions.values()) <= 2
        assert hero.vice


@pytest.mark.parametrize("shipped", [ready_made_heroes, stock_foes])
def test_spanish_twins_differ_only_in_words(shipped):
    def numbers(language):
        return [replace(sheet, name="", blurb="", wound="", lines={}) for sheet in shipped(BLADES, language)]

    assert numbers("en") == numbers("es")
    assert all(a.blurb != b.blurb for a, b in zip(shipped(BLADES, "en"), shipped(BLADES, "es"), strict=True))


@pytest.mark.parametrize(
    "sheet",
    [
        VETERAN,
        replace(VETERAN, traumas=["cold", "soft", "haunted", "vicious"], retired=True, down=True),
        replace(VETERAN, dead=True, down=True),
        replace(VETERAN, quality=0, scale=0),
        *(replace(foe, stock=False) for foe in stock_foes(BLADES)),
    ],
)
def test_a_written_sheet_reads_back_the_same(sheet):
    fields, complaints = read_yaml(yaml.safe_dump(write_character(sheet)), "character")
    assert read_character(fields, BLADES) == sheet
    assert complaints == []


def test_scars_and_xp_carry_over_and_the_last_scores_troubles_do_not():
    battered = replace(VETERAN, down=True, armor_marked=2, possessed=True, worse_position=1, setup="effect")
    assert BLADES.carry_over(battered) == replace(
        VETERAN, stress=0, healing=0, harm=[Harm(2, "Terror", "resolve")]
    )
    assert battered.stress == 5


def test_the_retired_and_the_dead_have_no_more_adventures():
    assert BLADES.can_adventure(replace(VETERAN, down=True))
    assert not BLADES.can_adventure(replace(VETERAN, retired=True))
    assert not BLADES.can_adventure(replace(VETERAN, dead=True))


def test_a_dot_costs_six_xp_and_a_fourth_twelve():
    hero = BLADES.carry_over(VETERAN)
    advances = {advance.id: advance for advance in BLADES.advances(hero)}
    assert (advances["hunt"].cost, advances["prowl"].cost) == (6, 12)
    assert "sway" not in advances
    BLADES.advance(hero, advances["prowl"])
    assert (hero.actions["prowl"], BLADES.experience(hero)) == (4, 1)
