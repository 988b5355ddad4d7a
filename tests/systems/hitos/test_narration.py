"""How a fight is told, and when auto-play gives it back."""

import pytest
import yaml

from solo.rules.combat.lines import MOMENTS
from solo.systems.hitos.combat.narration import NARRATOR
from solo.systems.hitos.weapons import WEAPONS
from tests.systems.hitos.support import HITOS, LOOTER, MARTA, OGRE, asked, check

TALKER = f"{LOOTER}lines: {{attack: Swings., miss: Misses., hurt: Winces., flee: Bolts., fall: Drops.}}"


def seen(player):
    """What the screen shows of the rules' events."""
    shown = (event.words if event.brief is None else event.brief for event in player.shown if event.rule)
    return [str(words) for words in shown if words]


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ("2 3 4", ["Misses.", "10 against 15 · a miss"]),
        ("2 8 9", ["Swings.", "15 against 15 · 3 damage, healthy"]),
    ],
)
def test_a_blow_is_a_sentence_and_one_line_of_working(dice, told):
    sentence, working, *_rest = seen(check(f"dice {dice}\ndo `defend looter`", TALKER))
    assert sentence.startswith(told[0])
    assert working == told[1]


def test_massive_damage_is_told_with_the_blow_and_then_the_fall():
    lines = seen(check("dice 2 3 4  2 2 2\ndo `attack looter, nonlethal`", TALKER))
    assert lines[1:4] == [
        "13 against 12 · 7 damage, massive: down",
        "Massive damage test: 6 against 12 · failure",
        "Drops.",
    ]
    assert "stable" in lines[4]


def test_a_foe_who_runs_says_their_line_once():
    steps = "dice 9 9 9  2 2 2  2 3 4  9 9 9\ndo `fight looter`"
    lines = seen(check(steps, f"{TALKER}\ntactics: flees when hurt"))
    assert lines[-5].endswith("Winces.")
    assert lines[-3] == "Massive damage test: 13 against 12 · success"
    assert lines[-2:] == ["Bolts.", "The fight is won."]


@pytest.mark.parametrize("weapon", list(WEAPONS))
@pytest.mark.parametrize("outcome", ["success", "failure"])
def test_every_weapon_has_plain_words(weapon, outcome):
    player = check(f"seed 1\ndo `attack ogre, nonlethal, weapon {weapon}` gets {outcome}", OGRE)
    assert any(event.type == "narration" and str(event.words) for event in player.shown)


def test_each_kind_has_three_plain_sentences():
    assert min(len(both) for kinds in NARRATOR.sentences.values() for both in kinds.values()) >= 3


@pytest.mark.parametrize(("file", "key"), [("foes.yaml", "lines"), ("foes.es.yaml", "frases")])
def test_every_stock_foe_has_lines_for_every_moment(file, key):
    for foe in yaml.safe_load((HITOS.folder / file).read_text(encoding="utf-8")):
        assert [MOMENTS.find(moment) for moment in foe[key]] == list(MOMENTS)


@pytest.mark.parametrize(("damage", "hands_back"), [(0, False), (17, True)])
def test_auto_play_hands_back_when_the_next_blow_may_well_fell_the_hero(damage, hands_back):
    hero = MARTA.replace("drama: 2", "drama: 0") + f"damage: {damage}"
    player = check("seed 1", OGRE, hero=hero)
    asked(player, "fight ogre", "9 9 9  2 2 2  2 2 3  2 2 3")
    events = player.game.answer("auto")
    stop = [str(event.words) for event in events if "the next blows" in str(event.words)]
    # The ogre hits on a middle 8: 216 throws in 1,000.
    assert (stop == ["Auto-play hands back to you: the next blows may put you down (22%)."]) == hands_back
    assert not hands_back or player.game.state.world.fight.round == 2


def test_an_even_gunfight_starts_with_no_warning():
    assert asked(check(""), "fight gunman", "9 9 9  2 2 2").stakes().warnings == ()
