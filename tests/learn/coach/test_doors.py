from fractions import Fraction

import pytest

from solo.learn.coach import wording
from tests.coaching import chances, hint, played, story

MENU = """- Ask `roll 2, door sexton`
- Threaten `roll 4, force sexton`
- Nag `roll 2, pressed, door sexton`
- Pick the lock `roll 9`
- Bring a cake `doors sexton -1`"""
FROM_ONE_DIE = Fraction(3, 10) + Fraction(7, 10) / 2
"""For one Door. After a failure come chance dice, on which a 10 (success) is as likely as a 1 (the end)."""


def maneuver(choices, doors=1):
    sexton = f"name: Sexton\nattributes: {{resolve: {doors}, composure: {doors}}}"
    return story("chronicles", choices, sexton, "willpower: 0")


def test_a_menu_ranks_forcing_against_opening_and_lists_the_rest_unweighed():
    found, two_fail = hint(played(maneuver(MENU))), Fraction(49, 100)
    assert list(chances(found).items()) == [
        ("1", 1 - two_fail + two_fail * FROM_ONE_DIE),
        ("3", 1 - two_fail + two_fail / 2),  # The failure and the try each cost a die.
        ("2", 1 - Fraction(7, 10) ** 3),
        ("4", None),
        ("5", None),
        ("6", None),
    ]
    ask, _nag, force, lock, cake, _home = map(wording.rating_line, found.listed)
    assert "one by one, 1 week a roll" in ask
    assert "a failure is final" in force
    assert "another aim, 96% to succeed" in lock
    assert cake == "Bring a cake (no roll to weigh)"
    assert "does not read ahead" in str(wording.basis_words(found))


def test_an_exceptional_success_opens_two_doors():
    five_on_one_die = Fraction(1, 10) ** 4 * Fraction(3, 10)
    expected = five_on_one_die + (Fraction(3, 10) - five_on_one_die) * FROM_ONE_DIE + Fraction(7, 10) / 4
    assert hint(played(maneuver("- Ask `roll 1, door sexton`", doors=2))).best.chance == pytest.approx(
        expected
    )


def test_what_a_choice_sets_or_leads_to_changes_no_hint():
    secret = MENU.replace("Threaten", "Threaten `rig 8 8 8`").replace("doors sexton -1", "refuse sexton")
    assert chances(hint(played(maneuver(secret)))) == chances(hint(played(maneuver(MENU))))


@pytest.mark.usefixtures("few_playouts")
@pytest.mark.parametrize("way", ["door", "force"])
def test_either_roll_is_set_beside_the_other_way(way):
    told = str(wording.verdict(hint(played(maneuver(f"- Try `roll 2, {way} sexton`"), "1"))))
    assert "works 30%" in told  # Forcing, with a die off for the Door.
    assert "works 83%" in told
