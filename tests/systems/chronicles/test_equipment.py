import pytest

from solo.systems.chronicles.equipment import GEAR, SERVICES
from tests.systems.chronicles.support import misses, run

# Each service's Availability and dice, in the order of the rulebook's table.
SERVICE_TABLE = {
    "academics": "33 22 32", "computer": "32 23 22", "crafts": "32 23 32", "investigation": "33 32 22",
    "medicine": "43 42 42", "occult": "43 32 41", "politics": "33 32 32", "science": "23 32 22",
    "athletics": "32 33 44", "brawl": "32 33 11", "drive": "22 33 42", "firearms": "32 33 42",
    "larceny": "32 32 43", "stealth": "33 32 22", "survival": "31 23 22", "weaponry": "32 32 32",
    "animal ken": "32 21 32", "empathy": "32 32 21", "expression": "33 22 31", "intimidation": "43 32 32",
    "persuasion": "33 43 32", "socialize": "31 42 31 32", "streetwise": "32 22 21", "subterfuge": "22 32",
}  # fmt: skip
# Dice, Durability, Size, Structure and Availability, at the cheapest grade.
GEAR_TABLE = {
    "cache": "12151", "survival gear": "12231", "advanced survival gear": "22333", "mechanic's tools": "12231",
    "first aid kit": "01231", "advanced first aid kit": "11232", "flashlight": "12131",
    "personal computer": "12321", "smartphone": "12111", "handcuffs": "24141", "climbing gear": "23222",
    "lockpicks": "22222", "pocket lockpicks": "12111", "gas mask": "51232", "crowbar": "23241",
    "suppressor": "22122", "cash": "11211", "disguise": "11321", "fashion": "11211",
}  # fmt: skip


def test_the_services_are_as_the_rulebook_lists_them():
    listed = {
        skill: " ".join(f"{s.availability}{s.bonus}" for s in SERVICES.values() if s.skill == skill)
        for skill in SERVICE_TABLE
    }
    assert listed == SERVICE_TABLE


@pytest.mark.parametrize(("name", "figures"), GEAR_TABLE.items())
def test_each_piece_of_gear_is_as_the_rulebook_gives_it_and_adds_its_dice(name, figures):
    gear = GEAR[name]
    assert f"{gear.bonus}{gear.durability}{gear.size}{gear.structure}{gear.availability}" == figures
    run(f'do `give "{name}"`; dice {misses(2 + int(figures[0]))}; do `roll 2, using "{name}"`')
