"""The table of entanglements, and each one's ways out. The figures are the SRD's."""

import pytest

from tests.learn.commands import solo
from tests.systems.blades.support import in_procedure, leader

FACTIONS = "[{name: Calm, tier: 2}, {name: Foe, tier: 3, status: -1}, {name: Pal, tier: 4, status: 3}]"


def entangled(heat, face, steps, turf=0, factions=FACTIONS):
    crew = f"tier: 1, heat: {heat}, wanted: 1, coin: 9, rep: 6, turf: {turf}, upgrades: [gang], factions: {factions}"
    return in_procedure(
        "entanglement", f'dice {face}\nchoose "Begin"\n{steps}', leader(crew, "friend: Pim")
    ).game


TABLE = {
    (0, 3): [{"gang-trouble", "the-usual-suspects"}, {"rivals", "the-unquiet-dead"}, {"cooperation"}],
    (4, 5): [{"gang-trouble", "questioning"}, {"reprisals", "the-unquiet-dead"}, {"a-show-of-force"}],
    (6, 8): [{"flipped", "interrogation"}, {"demonic-notice", "a-show-of-force"}, {"arrest"}],
}


@pytest.mark.parametrize(("face", "row"), [(1, 0), (3, 0), (4, 1), (5, 1), (6, 2)])
@pytest.mark.parametrize(
    ("heat", "column"), [(heat, column) for heats, column in TABLE.items() for heat in heats]
)
def test_the_table(heat, column, face, row):
    picks = ["choose 1", "choose 2"] if row < 2 else [""]
    visited = {scene for pick in picks for scene in entangled(heat, face, pick).state.visits}
    assert visited - {"room", "kit-trouble-calls"} == {f"kit-{scene}" for scene in column[row]}


def test_with_no_wanted_level_the_lower_of_two_dice_counts():
    in_procedure("entanglement", 'dice 6 1\nchoose "Begin"\nexpect at kit-the-usual-suspects', leader())


@pytest.mark.parametrize(
    ("heat", "face", "steps", "expected"),
    [
        (6, 6, ["Pay"], "hero.coin == 5"),
        (6, 6, ["Hand one"], "hero.heat == 0 and hero.wanted == 0"),
        (0, 6, ["Beg off"], "hero.rep == 2"),
        (0, 6, ["Refuse"], "hero.status == 2"),
        (6, 4, ["demon", "Hide"], "hero.rep == 3"),
        (0, 1, ["own gang", "Apologise"], "hero.rep == 4"),
        (6, 1, ["picks me up", "Pay"], "hero.coin == 6"),
        (6, 1, ["picks me up", "Face it"], "hero.harm2 == 1 and hero.wanted == 2 and hero.heat == 0"),
        (4, 1, ["one of the crew", "Pay"], "hero.coin == 7"),
        (4, 4, ["hits back", "amends"], "hero.coin == 6 and hero.rep == 3"),
        (0, 4, ["neutral", "Pay"], "hero.coin == 7"),
        (0, 4, ["neutral", "Give way"], "hero.rep == 4"),
        (0, 4, ["neutral", "the door"], "hero.status == -1"),
        (4, 6, ["Give way"], "hero.weak_hold"),
        (4, 6, ["war"], "hero.status == -3 and hero.at_war"),
        (0, 1, ["a friend", "Pay"], "hero.coin == 8"),
    ],
)
def test_the_ways_out(heat, face, steps, expected):
    entangled(
        heat, face, "".join(f'choose "{step}"\n' for step in steps) + f"expect at room\nexpect {expected}"
    )


@pytest.mark.parametrize(
    ("heat", "who", "faces", "added"),
    [
        (4, "crew", "3 1", 2),
        (4, "crew", "4 1", 1),
        (4, "crew", "6 1", 0),
        (0, "friend", "3 1", 2),
        (0, "friend", "5 1", 0),
    ],
)
def test_how_much_they_talk(heat, who, faces, added):
    game = entangled(heat, 1, f'choose "{who}"\ndice {faces}\nchoose 2\nexpect hero.heat == {heat + added}')
    assert game.hero.friend_busy == (faces == "5 1")


def test_the_beating_and_the_talking_are_resisted_separately():
    steps = 'choose "me up"\ndice 6 1\nchoose "Face it" with accept, resist\nexpect hero.harm2 == 1 and hero.heat == 6'
    entangled(6, 1, steps)


def test_a_show_of_force_takes_turf_before_hold():
    entangled(4, 6, 'expect no choice "lose hold"\nchoose "turf"\nexpect hero.turf == 0', turf=1)


def test_with_no_ally_cooperation_is_nothing():
    entangled(0, 6, "expect at room\nexpect hero.rep == 6", factions="[]")


def test_the_odds_name_the_trouble_and_promise_no_success(tmp_path):
    typing = ["2", "1", "1", "quit"]
    out = solo("learn", "blades", "10", "--saves", str(tmp_path), typing=typing).out
    assert "Open the door (Entanglement roll, 1 die)" in out
    assert "Odds: the worst kind, 17%; the middling kind, 33%; the lesser kind, 50%." in out
